//! Where things lie on a board that is 1 by 1, with its origin at the top left.

use bevy::prelude::*;

use crate::app::rules::Board;
use crate::game::{Description, Move, Naming, Square};

/// Between two tiles, as a share of the distance between their centres.
const GAP: f32 = 0.078;
/// Of a tile's corners, as the same share.
const RADIUS: f32 = 0.114;
/// Between a group's edge and its cells.
const PADDING: f32 = 0.012;
/// The room for the letters and numbers along a lettered board's edges.
pub const MARGIN: f32 = 0.05;
/// The most of a cell's width that a mark takes.
pub const LARGEST_MARK: f32 = 0.66;

#[derive(Clone, Copy)]
pub struct Geometry {
    pub description: &'static Description,
    /// What the tiles cover.
    pub area: Rect,
}

impl Geometry {
    pub fn of(board: &Board) -> Self {
        let description = board.series().game().variant().description();
        let margin = if description.naming == Naming::Lettered { MARGIN } else { 0.0 };
        Self { description, area: Rect::new(margin, 0.0, 1.0, 1.0 - margin) }
    }

    /// With no room for names along the edges.
    pub fn of_thumbnail(description: &'static Description) -> Self {
        Self { description, area: Rect::new(0.0, 0.0, 1.0, 1.0) }
    }

    /// A length that shrinks with the tiles: this share of one tile's part of the board.
    pub fn share_of_tile(self, share: f32) -> f32 {
        share * self.area.width() / self.description.tiles_across() as f32
    }

    /// Whether all the cells lie on one tile, between lines, as on squared paper.
    pub fn is_paper(self) -> bool {
        self.description.has_small_cells() && self.description.groups.is_none()
    }

    pub fn gap(self) -> f32 {
        if self.is_paper() { 0.0 } else { self.share_of_tile(GAP) }
    }

    pub fn radius(self) -> f32 {
        self.share_of_tile(RADIUS)
    }

    /// A group, or a cell of a board with no groups.
    pub fn tile(self, tile: Square) -> Rect {
        let half_gap = self.gap() / 2.0;
        part(self.area.inflate(half_gap), tile.side(), tile).inflate(-half_gap)
    }

    /// The part of a group that its cells share.
    pub fn inside(self, group: Square) -> Rect {
        self.tile(group).inflate(-PADDING)
    }

    pub fn cell(self, place: Move) -> Rect {
        match place.group() {
            None => self.tile(place.square()),
            Some(group) => {
                part(self.inside(group), self.description.cells_across_tile(), place.square())
            }
        }
    }

    /// Where a click plays a cell. One on a group's rim, or in a gap, goes to the nearest.
    pub fn reach(self, place: Move) -> Rect {
        let (cell, tile) = (self.cell(place), self.tile(place.tile()).inflate(self.gap() / 2.0));
        let is_beside = |edges: Vec2| edges.abs().cmplt(cell.size() / 2.0);
        Rect {
            min: Vec2::select(is_beside(cell.min - tile.min), tile.min, cell.min),
            max: Vec2::select(is_beside(cell.max - tile.max), tile.max, cell.max),
        }
    }

    /// Marks fill more of a small cell, to stay legible.
    pub fn mark(self, place: Move) -> Rect {
        scaled(
            self.cell(place),
            if self.description.has_small_cells() { LARGEST_MARK } else { 0.6 },
        )
    }
}

pub fn scaled(area: Rect, factor: f32) -> Rect {
    Rect::from_center_size(area.center(), area.size() * factor)
}

/// Cuts `area` into so many rows and columns, and gives the part that `square` falls on.
fn part(area: Rect, across: usize, square: Square) -> Rect {
    let size = area.size() / across as f32;
    let (column, row) = (square.column() % across, square.row() % across);
    let min = area.min + size * Vec2::new(column as f32, row as f32);
    Rect { min, max: min + size }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Variant;

    #[test]
    fn the_cells_of_any_board_fill_it_and_never_overlap() {
        for description in Variant::ALL.iter().map(|variant| variant.description()) {
            let geometry = Geometry::of_thumbnail(description);
            let cells: Vec<_> = description.places().iter().map(|&at| geometry.cell(at)).collect();
            let all = cells.iter().fold(cells[0], |all, &cell| all.union(cell));
            assert!(
                all.min.abs_diff_eq(Vec2::ZERO, 0.013) && all.max.abs_diff_eq(Vec2::ONE, 0.013)
            );
            for (index, cell) in cells.iter().map(|cell| cell.inflate(-0.001)).enumerate() {
                assert!(cells[..index].iter().all(|&other| cell.intersect(other).is_empty()));
            }
        }
    }
}
