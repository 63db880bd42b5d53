//! How the save spells ids.

use crate::choice::Choice;
use crate::series::GameId;

pub(super) fn id(choice: impl Choice) -> String {
    choice.id().to_owned()
}

/// Ids are text, since JavaScript would round a number that large.
pub(super) fn hex(id: u64) -> String {
    format!("{id:x}")
}

pub(super) fn game_id(text: &str) -> Option<GameId> {
    u64::from_str_radix(text, 16).ok().map(GameId)
}
