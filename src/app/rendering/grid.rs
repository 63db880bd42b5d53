//! The grid lines, and the cell entities that pointers pick.

use bevy::prelude::*;

use super::figure::{Figure, Figures, Layer, Shape};
use crate::app::controls::Target;
use crate::app::layout::{WHOLE_BOARD, cell_area, small_board_area};
use crate::app::palette::Ink;
use crate::app::rules::Board;
use crate::game::{Cell, Position};

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(super) struct GridLine {
    small_board: Option<Cell>,
    index: usize,
}

/// Picking is on these unseen squares and not on the marks, so a cell is hit whatever it holds.
pub(super) fn show_cells(board: Res<Board>, mut cells: Figures<Target>) {
    cells.show(board.game().variant().places().into_iter().map(|place| {
        (Target::Cell(place), Figure::new(Shape::Unseen, cell_area(place), Ink::Clear, Layer::Cell))
    }));
}

pub(super) fn show_grid(board: Res<Board>, mut lines: Figures<GridLine>) {
    match board.shown() {
        Position::Classic(_) => lines.show(four_lines(None, 0.016, 1.0)),
        Position::Ultimate(ultimate) => {
            let small = Cell::ALL.into_iter().flat_map(|small_board| {
                let strength = if ultimate.owner(small_board).is_some() { 0.25 } else { 1.0 };
                four_lines(Some(small_board), 0.003, strength)
            });
            lines.show(four_lines(None, 0.011, 1.0).chain(small));
        }
    }
}

fn four_lines(
    small_board: Option<Cell>,
    thickness: f32,
    strength: f32,
) -> impl Iterator<Item = (GridLine, Figure)> {
    let area = small_board.map_or(WHOLE_BOARD, small_board_area);
    let across = [1.0 / 3.0, 2.0 / 3.0].map(|y| [Vec2::new(0.015, y), Vec2::new(0.985, y)]);
    let down = across.map(|ends| ends.map(Vec2::yx));
    across.into_iter().chain(down).enumerate().map(move |(index, ends)| {
        let [from, to] = ends.map(|end| area.min + end * area.size());
        let bar = Figure::bar(from, to, thickness, Ink::Grid, Layer::Grid);
        (GridLine { small_board, index }, Figure { strength, ..bar })
    })
}
