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

mod adviser;
mod analysis;
mod chances;
mod check;
mod classic;
mod coach;
mod comment;
mod engine;
mod explanation;
mod hint;
mod in_a_row;
mod lesson;
mod level;
mod look;
mod mistake;
mod prover;
mod puzzle;
mod review;
mod search;
mod sketch;
mod summary;
mod turning_point;
mod ultimate;
mod vanishing;

pub use adviser::{Adviser, ExplainedHint};
pub use analysis::Analysis;
pub use chances::{Chances, Lead, Prospect};
pub use comment::Comment;
pub use explanation::Explanation;
pub use hint::{Hint, HintLine, Reason, Situation};
pub use level::Level;
pub use mistake::{Missed, Mistake, Severity};
pub use prover::QuickestWin;
pub use review::{Review, ReviewStep, Slip};
pub use search::Search;
pub use summary::Summary;

pub(crate) use check::{Check, Goal, Grade, Judgement};
pub(crate) use coach::{Voice, any_of};
pub(crate) use engine::{engine, is_solved};
pub(crate) use explanation::Branch;
pub(crate) use hint::HintRun;
pub(crate) use in_a_row::Freestyle;
pub(crate) use lesson::LessonStep;
pub(crate) use look::turns;
pub(crate) use puzzle::Puzzle;
pub(crate) use sketch::{Numbered, Sketch};
