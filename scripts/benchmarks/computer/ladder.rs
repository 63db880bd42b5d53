//! A level against the one below it.

use tic_tac_toe::computer::Level;
use tic_tac_toe::game::{Game, Variant};

use crate::Result;
use crate::games::{computer, play_match};
use crate::process::{peak_megabytes, spread, timed};

/// From the empty board, as people play them. The seeds make the games differ.
pub fn run(variant: Variant, stronger: Level, games: u32) -> Result<()> {
    if !Level::ladder(variant).contains(&stronger) {
        return Ok(());
    }
    let weaker = Level::ladder(variant).iter().copied().rfind(|&level| level < stronger);
    let (weaker, mut times) = (weaker.ok_or("no level is weaker")?, Vec::new());
    let mut timed_player = |game: &Game, seed| {
        let (place, seconds) = timed(|| computer(stronger)(game, seed))?;
        times.push(seconds);
        place
    };
    let empty_board = |_: &mut _| Ok(Game::new(variant));
    let score = play_match(&mut timed_player, &mut computer(weaker), games, &empty_board)?;
    let board = variant.description().id;
    println!("Level {} against {} at {board}: {score}", stronger.number(), weaker.number());
    println!("  CPU time for a move: {}", spread(times));
    println!("  Peak memory: {:.0} MB", peak_megabytes(std::process::id())?);
    Ok(())
}
