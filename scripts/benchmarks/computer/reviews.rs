//! What an analysis costs, and whether its judgements are honest.

use std::time::{Duration, Instant};

use fastrand::Rng;
use tic_tac_toe::computer::{Analysis, Level, Review, ReviewStep};
use tic_tac_toe::game::{Game, Variant};

use crate::Result;
use crate::endgame::{Minimax, cells_left};
use crate::games::{computer, opening, play_out, winner};
use crate::process::{peak_megabytes, spread, timed};

/// These are random, so they are not counted as the level's own moves.
const OPENING_MOVES: usize = 2;
/// Minimax soon solves a position with so many cells left.
const SOLVABLE: usize = 16;

pub fn run(variant: Variant, level: Level, games: u32) -> Result<()> {
    let mut rng = Rng::with_seed(4);
    let games: Vec<Game> = (0..games)
        .map(|_| {
            let start = opening(variant, OPENING_MOVES, &mut rng)?;
            play_out(start, &mut computer(level), &mut rng)
        })
        .collect::<Result<_>>()?;
    let board = variant.description().id;
    println!("Level {} against itself at {board}, {} games", level.number(), games.len());
    let reviews = analyse(&games)?;
    print_marks(&games, &reviews);
    if variant == Variant::Ultimate {
        check_endgames(&reviews);
    }
    Ok(())
}

fn analyse(games: &[Game]) -> Result<Vec<Review>> {
    let (mut reviews, mut times, mut looks, mut late_looks) = (Vec::new(), Vec::new(), 0, 0);
    for game in games {
        let (mut analysis, mut last_look) = (Analysis::new(game), Instant::now());
        let look_at_clock = || {
            looks += 1;
            late_looks += u32::from(last_look.elapsed() > Duration::from_millis(1));
            last_look = Instant::now();
            true
        };
        let ((), seconds) = timed(|| analysis.think_while(look_at_clock))?;
        times.push(seconds * 50.0 / game.moves().len() as f64);
        let mut review = Review::new(game).ok_or("no moves")?;
        review.learn(&analysis);
        reviews.push(review);
    }
    println!("  CPU time for 50 moves: {}", spread(times));
    println!("  Looks at the clock that came over 1 ms after the last: {late_looks} of {looks}");
    println!("  Peak memory: {:.0} MB", peak_megabytes(std::process::id())?);
    Ok(reviews)
}

fn print_marks(games: &[Game], reviews: &[Review]) {
    let own_moves = || reviews.iter().flat_map(|review| &review.steps()[OPENING_MOVES..]);
    let marked = own_moves().filter(|step| step.mistake.is_some()).count();
    println!("  Moves marked as mistakes: {marked} of {}", own_moves().count());
    let won = || games.iter().zip(reviews).filter(|(game, _)| winner(game).is_some());
    let explained = won().filter(|(_, review)| review.deciding_index().is_some()).count();
    println!("  Won games with a deciding move: {explained} of {}", won().count());
}

fn check_endgames(reviews: &[Review]) {
    let (mut throws, mut marked, mut proofs, mut true_proofs) = (0, 0, 0, 0);
    for review in reviews {
        let mut minimax = Minimax::default();
        let is_solvable = |step: &&ReviewStep| cells_left(step.before) <= SOLVABLE;
        for step in review.steps().iter().filter(is_solvable) {
            let (had, got) = (minimax.solve(step.before), minimax.after(step.before, step.played));
            throws += u32::from(got < had);
            marked += u32::from(got < had && step.mistake.is_some());
            proofs += u32::from(step.prospect.is_some());
            true_proofs += u32::from(step.prospect == Some(got));
        }
    }
    println!("  With {SOLVABLE} cells left or fewer, by minimax:");
    println!("    Thrown wins and draws that are marked: {marked} of {throws}");
    println!("    Claimed proofs that are true: {true_proofs} of {proofs}");
}
