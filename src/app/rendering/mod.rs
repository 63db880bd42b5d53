//! The board as sprites.
//!
//! Each system says what should be there for the position shown, and [`figure::Figures`] makes the
//! entities match. So a rematch, an undo, a review or a resumed game needs no drawing code.

mod figure;
mod grid;
mod highlights;
mod marks;
mod motion;
mod numbers;
mod pictures;
mod strokes;

use bevy::prelude::*;

pub(super) use pictures::{Picture, Pictures};
#[cfg(test)]
pub(super) use {highlights::Highlight, marks::MarkSprite, strokes::Stroke};

use super::Step;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(pictures::plugin);
    app.add_systems(Startup, (spawn_camera, numbers::spawn_numbers));
    app.add_systems(
        Update,
        (
            (grid::show_cells, grid::show_grid, highlights::show_highlights, strokes::show_strokes),
            (marks::show_marks, marks::show_ghost, numbers::show_numbers),
            (highlights::nudge_refused_cell, motion::advance_motions, figure::draw_figures).chain(),
        )
            .chain()
            .in_set(Step::Present),
    );
}

fn spawn_camera(mut commands: Commands) {
    // The pictures have smooth edges of their own, and MSAA is slow without a graphics card.
    commands.spawn((Name::new("Camera"), Camera2d, Msaa::Off));
}
