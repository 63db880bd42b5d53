//! What a board looks like, as data. Each board's own file has its row.

use super::{Cell, Move, Position, Run, Square};

/// All that is needed to draw a board, to name its squares and to explain it.
///
/// A board is a square grid of cells, perhaps in groups. A *tile* is what a winning run is made
/// of: a group if the board has groups, and otherwise a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Description {
    /// Its name in flags, links and saves. It never changes.
    pub id: &'static str,
    /// Boards of one kind differ only in size. They are offered together, and share the messages
    /// whose ids begin with this.
    pub kind: &'static str,
    /// How many cells lie along each edge.
    pub side: usize,
    /// How many groups lie along each edge, if the cells are in groups.
    pub groups: Option<usize>,
    /// How many tiles in a row win.
    pub run_length: usize,
    /// How players name a square.
    pub naming: Naming,
    /// The moves of a game under way, which stands for the board where one is chosen.
    pub sample: &'static str,
    /// One item for each paragraph of its help. The text of the first is the message `<kind>-help-1`.
    pub help: &'static [Help],
    /// The terminal's help. Scripts rely on the terminal's lines, so it is always in English.
    pub(crate) terminal_help: &'static str,
    pub(super) start: Position,
}

/// How players name a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Naming {
    /// One digit, as in `5`. The moves are [`Move::Classic`].
    Digit,
    /// A digit for the group and one for the cell, as in `51`. The moves are [`Move::Ultimate`].
    TwoDigits,
    /// A letter and a number, as in `h8`, which suits any side. The moves are [`Move::Square`].
    Lettered,
}

/// What stands beside a paragraph of help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Help {
    /// Nothing.
    Text,
    /// The board after these moves.
    Picture(&'static str),
    /// The same, with an arrow from the last move to the group that it sends the opponent to.
    Sending(&'static str),
}

impl Description {
    /// The move that marks a square, if the square is one of this board's cells.
    pub fn place(&self, square: Square) -> Option<Move> {
        let (row, column) = (square.row(), square.column());
        match self.naming {
            _ if square.side() != self.side => None,
            Naming::Digit => Cell::at(row, column).map(Move::Classic),
            Naming::TwoDigits => Some(Move::Ultimate {
                board: Cell::at(row / 3, column / 3)?,
                cell: Cell::at(row % 3, column % 3)?,
            }),
            Naming::Lettered => Some(Move::Square(square)),
        }
    }

    /// Every place, in reading order, and group by group if there are groups.
    pub fn places(&self) -> Vec<Move> {
        let mut places: Vec<_> = Square::all(self.side).filter_map(|at| self.place(at)).collect();
        places.sort_by_key(|place| place.group());
        places
    }

    /// The places of one tile, in reading order.
    pub fn places_in(&self, tile: Square) -> Vec<Move> {
        self.places().into_iter().filter(|place| place.tile() == tile).collect()
    }

    /// The place in the middle of a group, or else of the whole board.
    pub fn middle(&self, group: Option<Square>) -> Option<Move> {
        let across = if group.is_some() { self.cells_across_tile() } else { self.side };
        let (row, column) = group.map_or((0, 0), |group| (group.row(), group.column()));
        self.place(Square::new(self.side, row * across + across / 2, column * across + across / 2)?)
    }

    /// Every group, in reading order.
    pub fn groups(&self) -> impl Iterator<Item = Square> + use<> {
        Square::all(self.groups.unwrap_or(0))
    }

    /// Every tile, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = Square> + use<> {
        Square::all(self.tiles_across())
    }

    /// How many tiles lie along each edge.
    pub fn tiles_across(&self) -> usize {
        self.groups.unwrap_or(self.side)
    }

    /// How many cells lie along each edge of a tile.
    pub fn cells_across_tile(&self) -> usize {
        self.side / self.tiles_across()
    }

    /// Whether, across a phone, a cell is narrower than a fingertip.
    #[cfg(feature = "window")]
    pub(crate) const fn has_small_cells(&self) -> bool {
        self.side > 7
    }

    /// Every run of tiles that would win.
    pub fn runs(&self) -> impl Iterator<Item = Run> + use<> {
        Run::all(self.tiles_across(), self.run_length)
    }
}
