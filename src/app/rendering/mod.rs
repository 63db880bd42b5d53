//! The board as sprites.
//!
//! The screen is a function of the position shown, so a rematch, an undo, a review or a resumed
//! game needs no drawing code. Systems set each entity's [`shape::Shape`] when the board changes.

mod animation;
mod art;
mod board;
mod cells;
mod confetti;
mod geometry;
mod ghost;
mod groups;
mod numbers;
mod paper;
mod result;
mod shape;
mod sketch;

use bevy::prelude::*;

pub(super) use animation::Animation;
pub(super) use art::{Glyph, Mood, Picture, Pictures};
pub(super) use ghost::RefusedCell;
#[cfg(test)]
pub(super) use shape::{Look, Shape};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_camera);
    app.add_plugins((
        art::plugin,
        shape::plugin,
        animation::plugin,
        board::plugin,
        groups::plugin,
        paper::plugin,
        cells::plugin,
        numbers::plugin,
        ghost::plugin,
        sketch::plugin,
        result::plugin,
        confetti::plugin,
    ));
}

fn spawn_camera(mut commands: Commands) {
    // The pictures have smooth edges of their own, and MSAA is slow without a graphics card.
    commands.spawn((Name::new("Camera"), Camera2d, Msaa::Off, UiPickingCamera));
}
