//! How often a hint gives each reason.

use std::collections::BTreeMap;

use fastrand::Rng;
use tic_tac_toe::computer::{Level, Search};
use tic_tac_toe::game::{Game, Variant};

use crate::Result;
use crate::games::{computer, finished, play_out};

/// Asks Hard at every move of games between middling players.
pub fn run(games: u32) -> Result<()> {
    let (mut rng, mut counts) = (Rng::with_seed(3), BTreeMap::new());
    for _ in 0..games {
        let game = play_out(Game::new(Variant::Ultimate), &mut computer(Level::Medium), &mut rng)?;
        for (position, _) in game.turns() {
            let hint = finished(Search::new(position, Level::Hard, rng.u64(..)))?.hint();
            *counts.entry(hint.reason).or_insert(0) += 1;
        }
    }
    let total: u32 = counts.values().sum();
    println!("{total} hints");
    for (reason, count) in counts {
        println!("{reason:?}: {:.1}%", 100.0 * f64::from(count) / f64::from(total));
    }
    Ok(())
}
