//! Tab and the arrow keys.

use bevy::prelude::*;

use super::{Focus, Shortcut};
use crate::app::Step;
use crate::app::controls::{Controls, Slot, Target};
use crate::app::rules::Board;
use crate::game::{Cell, Move};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, move_focus.in_set(Step::Input));
}

fn move_focus(
    mut shortcuts: MessageReader<Shortcut>,
    board: Res<Board>,
    controls: Res<Controls>,
    mut focus: ResMut<Focus>,
) {
    for &shortcut in shortcuts.read() {
        let cursor = Target::Cell(focus.cursor);
        let target = match (shortcut, focus.target()) {
            (Shortcut::Tab { backwards }, from) => {
                next_stop(&tab_stops(&controls, cursor), from, backwards)
            }
            (Shortcut::Arrow(step), from) if !controls.can_reach(cursor) => {
                menu_neighbour(tab_stops(&controls, cursor), from, step)
            }
            (Shortcut::Arrow(_), _) if board.review().is_some() => continue,
            (Shortcut::Arrow(step), Target::Cell(from)) => Target::Cell(neighbour(from, step)),
            (Shortcut::Arrow(_), Target::Control(_)) => cursor,
            (Shortcut::Confirm, _) => {
                focus.visible = true;
                continue;
            }
            _ => continue,
        };
        focus.move_to(target);
        focus.visible = true;
    }
}

/// The board is one stop, and each button another.
fn tab_stops(controls: &Controls, cursor: Target) -> Vec<Target> {
    let mut stops: Vec<Target> =
        controls.reachable().map(|(slot, _)| Target::Control(slot)).collect();
    if controls.can_reach(cursor) {
        // On the screen the board comes between the opponent and the bar.
        stops.insert(stops.len().min(1), cursor);
    }
    stops
}

fn next_stop(stops: &[Target], from: Target, backwards: bool) -> Target {
    let Some(index) = stops.iter().position(|&stop| stop == from) else { return from };
    stops[(index + if backwards { stops.len() - 1 } else { 1 }) % stops.len()]
}

/// Left and right go button by button; up and down go to the start of a row.
fn menu_neighbour(mut stops: Vec<Target>, mut from: Target, step: IVec2) -> Target {
    if step.y != 0 {
        stops.retain(|stop| !matches!(stop, Target::Control(Slot::Menu { column: 1.., .. })));
        if let Target::Control(Slot::Menu { column, .. }) = &mut from {
            *column = 0;
        }
    }
    next_stop(&stops, from, step.element_sum() < 0)
}

/// The next cell that way, across the edges of small boards, or the same one at the outer edge.
fn neighbour(from: Move, step: IVec2) -> Move {
    let spot = |cell: Cell| IVec2::new(cell.column() as i32, cell.row() as i32);
    let cell_at = |spot: IVec2| Cell::at(spot.y.try_into().ok()?, spot.x.try_into().ok()?);
    let to = match from {
        Move::Classic(cell) => cell_at(spot(cell) + step).map(Move::Classic),
        Move::Ultimate { board, cell } => {
            let (to, three) = (spot(board) * 3 + spot(cell) + step, IVec2::splat(3));
            let both = cell_at(to.div_euclid(three)).zip(cell_at(to.rem_euclid(three)));
            both.map(|(board, cell)| Move::Ultimate { board, cell })
        }
    };
    to.unwrap_or(from)
}
