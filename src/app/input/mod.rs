//! Pointers, keys and the focus. They ask for things with intents, and never touch the board.

mod aim;
mod cells;
mod focus;
mod gestures;
mod keyboard;
mod navigation;
mod pacing;
mod shortcut;

use bevy::prelude::*;

pub(super) use aim::Aim;
pub(super) use cells::{BoardCell, playable};
pub(super) use focus::{FirstFocus, Reach};
pub(super) use keyboard::Errand;
pub(super) use pacing::{Backlog, Happening, Pacing};
pub(super) use shortcut::{KeyPress, Modifiers, Shortcut};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        pacing::plugin,
        gestures::plugin,
        aim::plugin,
        keyboard::plugin,
        navigation::plugin,
        focus::plugin,
    ));
}
