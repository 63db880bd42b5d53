//! The computer's play and its coaching, with no engine, no I/O and no clock.
//!
//! ```
//! use tic_tac_toe::computer::{Level, Search};
//! use tic_tac_toe::game::{Game, Variant};
//!
//! let game = Game::from_notation(Variant::Classic, "9 5 8 7 2")?;
//! let mut search = Search::new(game.position(), Level::Hard, 1).ok_or("the game is over")?;
//! search.think_while(|| true);
//! assert_eq!(search.best_move().to_string(), "3");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod classic;
mod hint;
mod playout;
mod review;
mod search;
mod solver;
mod tactics;
mod tree;

pub use hint::{Hint, Reason};
pub use review::{Review, ReviewStep, Slip};
pub use search::{Level, Search};
pub use solver::Prospect;
