//! The rules of classic, Vanishing, Ultimate and four and five in a row, with no engine and no I/O.
//!
//! ```
//! use tic_tac_toe::game::{Game, Mark, Outcome, Variant};
//!
//! let mut game = Game::from_notation(Variant::Classic, "1 4 2 5")?;
//! let top_right = game.position().parse_move("3")?;
//! game.play(top_right)?;
//! assert_eq!(game.position().outcome(), Some(Outcome::Win(Mark::X)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cell;
mod cell_set;
mod description;
mod grid;
mod history;
mod in_a_row;
mod mark;
mod moves;
mod notation;
mod position;
mod quoting;
mod rules;
mod square;
mod ultimate;
mod vanishing;
mod written;

pub use cell::{Cell, Line};
pub use description::{Description, Help, Naming};
pub use grid::Grid;
pub use history::Game;
pub use in_a_row::InARow;
pub use mark::{Mark, Outcome};
pub use moves::{IllegalMove, Move};
pub use notation::{MoveListError, NotationError};
pub use position::{Position, Variant};
pub use square::{Run, Square};
pub use ultimate::Ultimate;
pub use vanishing::Vanishing;
pub use written::ReadError;

pub(crate) use cell_set::CellSet;
pub(crate) use notation::tidy;
pub(crate) use quoting::escaped;
