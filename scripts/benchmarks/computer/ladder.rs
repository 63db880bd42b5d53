//! A level against the one below it.

use tic_tac_toe::computer::Level;
use tic_tac_toe::game::Game;

use crate::games::{computer, play_match};
use crate::process::{peak_megabytes, spread, timed};
use crate::{Result, level};

/// From the empty board, as people play them. The seeds make the games differ.
pub fn run(stronger: Level, games: u32) -> Result<()> {
    let (weaker, mut times) = (level(stronger.number() - 1)?, Vec::new());
    let mut timed_player = |game: &Game, seed| {
        let (place, seconds) = timed(|| computer(stronger)(game, seed))?;
        times.push(seconds);
        place
    };
    let score = play_match(&mut timed_player, &mut computer(weaker), games, 0)?;
    println!("Level {} against {}: {score}", stronger.number(), weaker.number());
    println!("  CPU time for a move: {}", spread(times));
    println!("  Peak memory: {:.0} MB", peak_megabytes(std::process::id())?);
    Ok(())
}
