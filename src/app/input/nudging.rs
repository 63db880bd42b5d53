//! Moves a first tap's aim from cell to cell, since a finger covers several small ones.

use bevy::prelude::*;

use super::{Aim, BoardCell};
use crate::app::rules::Board;

/// How far a finger slides for each cell. Half of it is already too far for a tap.
const SLIDE_PER_CELL: f32 = 28.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(nudge).add_observer(slide);
}

/// One step, with right and down positive.
#[derive(Event, Clone, Copy)]
pub struct Nudge(pub IVec2);

/// The aim jumps over cells that cannot be played, and stays put at the edge.
fn nudge(nudge: On<Nudge>, board: Res<Board>, mut aim: ResMut<Aim>) {
    let Some(from) = aim.tapped else { return };
    let (down, right) = (nudge.0.y as isize, nudge.0.x as isize);
    let squares = (1..).map_while(|steps| from.square().offset(steps * down, steps * right));
    let mut places =
        squares.filter_map(|square| board.series().position().description().place(square));
    if let Some(to) = places.find(|&place| board.can_play(place)) {
        aim.tapped = Some(to);
    }
}

/// The finger can be anywhere on the board, so it need not hide the aim that it moves.
fn slide(drag: On<Pointer<Drag>>, mut commands: Commands, cells: Query<(), With<BoardCell>>) {
    if !drag.pointer_id.is_touch() || !cells.contains(drag.entity) {
        return;
    }
    let cells_along = |distance: Vec2| (distance / SLIDE_PER_CELL).round().as_ivec2();
    let steps = cells_along(drag.distance) - cells_along(drag.distance - drag.delta);
    for along in [steps.with_y(0), steps.with_x(0)] {
        for _ in 0..along.abs().max_element() {
            commands.trigger(Nudge(along.signum()));
        }
    }
}
