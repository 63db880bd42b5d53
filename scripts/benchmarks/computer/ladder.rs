//! Each level against the one below it.

use tic_tac_toe::computer::Level;
use tic_tac_toe::game::Game;

use crate::Result;
use crate::games::{computer, play_match};
use crate::process::{peak_megabytes, spread, timed};

/// From the empty board, as people play them. The seeds make the games differ.
pub fn run(games: u32) -> Result<()> {
    for (weaker, stronger) in Level::ALL.into_iter().zip(Level::ALL.into_iter().skip(1)) {
        let mut times = Vec::new();
        let mut timed_player = |game: &Game, seed| {
            let (place, seconds) = timed(|| computer(stronger)(game, seed))?;
            times.push(seconds);
            place
        };
        let score = play_match(&mut timed_player, &mut computer(weaker), games, 0)?;
        let (stronger, weaker) = (stronger.number(), weaker.number());
        println!("{stronger} against {weaker}: {score}; CPU time of a move: {}", spread(times));
    }
    println!("Peak memory: {:.0} MB", peak_megabytes(std::process::id())?);
    Ok(())
}
