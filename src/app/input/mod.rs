//! Pointers and keys. They ask for things with [`Action`](super::controls::Action)s, and never
//! touch the board.

mod aim;
mod focus;
mod keyboard;
mod navigation;
mod pacing;
mod pointer;
mod shortcut;

use bevy::prelude::*;

pub(super) use aim::{Aim, Digit};
pub(super) use focus::Focus;
pub(super) use shortcut::{KeyPress, Shortcut};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        pacing::plugin,
        pointer::plugin,
        keyboard::plugin,
        navigation::plugin,
        focus::plugin,
        aim::plugin,
    ));
}
