//! Which message fits the game as it stands. The messages themselves are in `assets/locales`.

pub mod clock;
pub mod errors;
pub mod games;
mod labels;
pub mod live;
mod names;
mod spoken;
mod status;

pub use labels::*;
pub use names::Names;
pub use spoken::*;
pub use status::*;
