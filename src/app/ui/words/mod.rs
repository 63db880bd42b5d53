//! Every sentence that the window shows or speaks.
//!
//! Each is whole, with gaps only for names and numbers, so that it can be translated. Where a text
//! has several sentences, they are only put side by side.

pub mod help;
mod labels;
mod live;
mod names;
mod notes;
mod saved_games;
mod spoken;
mod status;

pub use labels::*;
pub use live::*;
pub use names::Names;
pub(super) use notes::note;
pub(super) use saved_games::*;
pub use spoken::*;
pub use status::*;
