//! Pointers, keys and the focus. They ask for things with intents, and never touch the board.

mod aim;
mod cells;
mod focus;
mod gestures;
mod keyboard;
mod navigation;
mod nudging;
mod pacing;
mod shortcut;

use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::window::WindowEvent;

pub(super) use aim::Aim;
pub(super) use cells::{BoardCell, playable};
pub(super) use focus::{FirstFocus, Reachable};
pub(super) use gestures::Intruder;
pub(super) use keyboard::PlatformTask;
pub(super) use nudging::Nudge;
pub(super) use pacing::{Backlog, Pacing, PlayerInput};
pub(super) use shortcut::{KeyPress, Modifiers, Shortcut};

use super::awake::keep_drawing;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        pacing::plugin,
        gestures::plugin,
        aim::plugin,
        nudging::plugin,
        keyboard::plugin,
        navigation::plugin,
        focus::plugin,
    ));
    let has_acted = on_more_than_motion
        .or_eager(on_message::<Pointer<Over>>)
        .or_eager(on_message::<Pointer<Out>>)
        .or_eager(on_message::<Pointer<Drag>>)
        .or_eager(resource_changed::<InputFocus>)
        .or_eager(|backlog: Res<Backlog>| !backlog.waiting.is_empty());
    app.add_systems(PostUpdate, keep_drawing.run_if(has_acted));
}

/// A mouse that only glides changes no pixel, and drawing for it would starve a search.
fn on_more_than_motion(mut events: MessageReader<WindowEvent>) -> bool {
    let is_motion =
        |event: &_| matches!(event, WindowEvent::CursorMoved(_) | WindowEvent::MouseMotion(_));
    events.read().filter(|event| !is_motion(event)).count() > 0
}
