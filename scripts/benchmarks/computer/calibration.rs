//! Whether games end as the winning chances say that they will.

use std::ops::RangeInclusive;

use fastrand::Rng;
use tic_tac_toe::computer::{Level, Search};
use tic_tac_toe::game::{Game, Mark, Variant};

use crate::Result;
use crate::games::{computer, finished, opening, play_out, winner};

/// The positions of one game share its result, so a few each from many games say the most.
const POSITIONS_A_GAME: usize = 2;
/// Good play from the start stays level until it is proven, which leaves most tenths nearly empty.
/// Long random openings are lopsided, and so are the positions soon after them.
const OPENING_MOVES: RangeInclusive<usize> = 8..=30;
const EARLY_MOVES: usize = 6;
/// The size of the analysis's first look at a position.
const SIMULATIONS: u32 = 12_000;

/// Training never plays at a level, so the network has seen none of these games. The bend in
/// `Chances::estimated` was fitted to those of seed 2, so it has not seen them either.
pub fn run(games: u32) -> Result<()> {
    let (mut rng, mut table) = (Rng::with_seed(3), Table::default());
    for _ in 0..games {
        // Once in a long while, random moves end a game.
        let Ok(start) = opening(Variant::Ultimate, rng.usize(OPENING_MOVES), &mut rng) else {
            continue;
        };
        let game = play_out(start.clone(), &mut computer(Level::Seven), &mut rng)?;
        let played = game.turns().skip(start.moves().len()).take(EARLY_MOVES);
        for (position, _) in rng.choose_multiple(played, POSITIONS_A_GAME) {
            let hint = finished(Search::with_simulations(position, SIMULATIONS, 0))?.hint();
            table.add(hint.chances.of(Mark::X), &game);
        }
    }
    table.print();
    Ok(())
}

/// X's chances and X's points, both in percent, for each tenth of the scale.
#[derive(Default)]
struct Table([Vec<(f64, f64)>; 10]);

impl Table {
    fn add(&mut self, chances_of_x: u8, game: &Game) {
        let points = winner(game).map_or(50.0, |winner| 100.0 * f64::from(winner == Mark::X));
        self.0[usize::from(chances_of_x / 10).min(9)].push((chances_of_x.into(), points));
    }

    fn print(&self) {
        println!("Tenth  Positions  Said  Scored");
        for (tenth, pairs) in self.0.iter().enumerate().filter(|(_, pairs)| !pairs.is_empty()) {
            let count = pairs.len();
            let said = pairs.iter().map(|(said, _)| said).sum::<f64>() / count as f64;
            let scored = pairs.iter().map(|(_, scored)| scored).sum::<f64>() / count as f64;
            println!("{:5}  {count:9}  {said:4.1}  {scored:6.1}", tenth + 1);
        }
    }
}
