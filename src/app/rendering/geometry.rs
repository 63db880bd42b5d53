//! Where things lie on a board that is 1 by 1, with its origin at the top left.

use bevy::prelude::*;

use crate::game::{Cell, Move};

pub const WHOLE_BOARD: Rect = Rect { min: Vec2::ZERO, max: Vec2::ONE };
/// Between the nine tiles.
pub const GAP: f32 = 0.026;
pub const TILE_RADIUS: f32 = 0.038;
/// Between a small board's edge and its cells.
const PADDING: f32 = 0.012;

/// One of the nine tiles: a cell, or a small board.
pub fn tile_area(tile: Cell) -> Rect {
    ninth(WHOLE_BOARD.inflate(GAP / 2.0), tile).inflate(-GAP / 2.0)
}

/// The part of a small board that its cells share.
pub fn grid_area(board: Cell) -> Rect {
    tile_area(board).inflate(-PADDING)
}

pub fn cell_area(place: Move) -> Rect {
    match place.board() {
        None => tile_area(place.cell()),
        Some(board) => ninth(grid_area(board), place.cell()),
    }
}

/// A small board's marks fill more of their cells, to stay legible.
pub fn mark_area(place: Move) -> Rect {
    scaled(cell_area(place), if place.board().is_some() { 0.66 } else { 0.6 })
}

pub fn scaled(area: Rect, factor: f32) -> Rect {
    Rect::from_center_size(area.center(), area.size() * factor)
}

fn ninth(area: Rect, cell: Cell) -> Rect {
    let size = area.size() / 3.0;
    let min = area.min + size * Vec2::new(cell.column() as f32, cell.row() as f32);
    Rect { min, max: min + size }
}
