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

mod analysis;
mod chances;
mod classic;
mod coach;
mod comment;
mod engine;
mod hint;
mod in_a_row;
mod level;
mod mistake;
mod prover;
mod review;
mod search;
mod turning_point;
mod ultimate;
mod vanishing;

pub use analysis::Analysis;
pub use chances::{Chances, Lead, Prospect};
pub use comment::Comment;
pub use hint::{Hint, HintLine, Reason, Situation};
pub use level::Level;
pub use mistake::{Missed, Mistake, Severity};
pub use prover::QuickestWin;
pub use review::{Review, ReviewStep, Slip};
pub use search::Search;

pub(crate) use engine::{engine, is_solved};
pub(crate) use hint::HintRun;
pub(crate) use in_a_row::Freestyle;
