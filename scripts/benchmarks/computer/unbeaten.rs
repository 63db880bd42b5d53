//! Hard on 5x5, which is a draw with best play, against opponents of every kind.

use fastrand::Rng;
use tic_tac_toe::computer::Level;
use tic_tac_toe::game::{Game, Variant};

use crate::Result;
use crate::games::{computer, play_match};

/// The opponent picks one of the levels below Hard for each move, and one time in eight plays anywhere.
pub fn run(games: u32) -> Result<()> {
    let variant = Variant::FiveByFive;
    let mut varied = |game: &Game, seed| {
        let mut rng = Rng::with_seed(seed);
        match Level::ALL[rng.usize(..Level::ALL.len())] {
            Level::Hard => {
                Ok(rng.choice(game.position().legal_moves()).ok_or("the game is over")?)
            }
            level => computer(level)(game, seed),
        }
    };
    let empty_board = |_: &mut _| Ok(Game::new(variant));
    let score = play_match(&mut computer(Level::Hard), &mut varied, games, &empty_board)?;
    println!("Hard against varied opponents at 5x5: {score}");
    Ok(())
}
