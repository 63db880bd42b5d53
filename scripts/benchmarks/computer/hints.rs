//! How often hints and marked mistakes name something concrete, and draw it.

use std::collections::BTreeMap;

use fastrand::Rng;
use tic_tac_toe::computer::{Adviser, Analysis, Level, Reason, Review};
use tic_tac_toe::game::Variant;

use crate::Result;
use crate::games::{computer, opening, play_out};

/// How many explanations gave each reason, or none.
#[derive(Default)]
struct Tally(BTreeMap<Option<Reason>, u32>);

/// Asks for a hint at every move of games between middling players, and then reviews them.
pub fn run(variant: Variant, games: u32) -> Result<()> {
    let opening_moves = match variant {
        Variant::Ultimate => 10,
        Variant::Classic | Variant::Vanishing => 2,
        _ => 4,
    };
    let (mut rng, mut hints, mut mistakes) =
        (Rng::with_seed(3), Tally::default(), Tally::default());
    let (mut nothing_to_choose, mut proofs, mut agreed) = (0, 0, 0);
    for _ in 0..games {
        let start = opening(variant, 1, &mut rng)?;
        let game = play_out(start, &mut computer(Level::Medium), &mut rng)?;
        let (mut review, mut analysis) =
            (Review::new(&game).ok_or("no moves")?, Analysis::new(&game));
        analysis.think_while(|| true);
        review.learn(&analysis);
        for step in review.steps().iter().skip(opening_moves) {
            let advice = Adviser::new(step.before).and_then(|mut it| it.think_while(|| true));
            let advice = advice.ok_or("the game is over")?;
            let reason = advice.explanation.reason();
            hints.add(reason);
            nothing_to_choose +=
                u32::from(reason.is_none() && advice.equals == step.before.legal_moves().len());
            step.explanation().into_iter().for_each(|it| mistakes.add(it.reason()));
            if advice.hint.prospect.is_some() {
                proofs += 1;
                agreed += u32::from(step.chances_before == Some(advice.hint.chances));
            }
        }
    }
    println!("{}, {games} games, after {opening_moves} moves", variant.description().id);
    hints.print("Hints");
    println!("    Of the others, {nothing_to_choose} had no worse move to warn of");
    mistakes.print("Mistakes");
    println!(
        "  Hints' proofs that a review finds without being told of them: {agreed} of {proofs}"
    );
    Ok(())
}

impl Tally {
    fn add(&mut self, reason: Option<Reason>) {
        *self.0.entry(reason).or_default() += 1;
    }

    fn print(&self, name: &str) {
        let total: u32 = self.0.values().sum();
        let concrete = total - self.0.get(&None).unwrap_or(&0);
        let percent = 100.0 * f64::from(concrete) / f64::from(total);
        println!("  {name} that are concrete: {concrete} of {total}, {percent:.0}%");
        let reasons =
            self.0.iter().filter_map(|(reason, count)| Some(format!("{:?} {count}", (*reason)?)));
        println!("    {}", Vec::from_iter(reasons).join(", "));
    }
}
