//! Squares and runs, which describe a board of any size.

use std::{fmt, iter};

use super::Cell;

/// A row and a column of a square grid. It displays as in chess, with `a1` at the bottom left.
///
/// ```
/// use tic_tac_toe::game::Square;
///
/// assert_eq!(Square::new(15, 7, 7).map(|middle| middle.to_string()), Some("h8".to_owned()));
/// assert_eq!(Square::new(3, 3, 0), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    pub(super) side: u8,
    pub(super) row: u8,
    pub(super) column: u8,
}

impl Square {
    /// The square of a grid of this side, if it has one there. A side is at most 26, since each
    /// column needs a letter.
    pub fn new(side: usize, row: usize, column: usize) -> Option<Self> {
        let exists = side <= 26 && row < side && column < side;
        exists.then_some(Self { side: side as u8, row: row as u8, column: column as u8 })
    }

    /// Every square of a grid, in reading order.
    pub fn all(side: usize) -> impl Iterator<Item = Self> {
        (0..side * side).filter_map(move |index| Self::new(side, index / side, index % side))
    }

    /// How many rows, and how many columns, its grid has.
    pub const fn side(self) -> usize {
        self.side as usize
    }

    /// The row, from 0 at the top.
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// The column, from 0 at the left.
    pub const fn column(self) -> usize {
        self.column as usize
    }

    /// Its place in reading order, from 0.
    pub const fn index(self) -> usize {
        self.row() * self.side() + self.column()
    }

    /// The square so many rows down and columns to the right, unless that is off the grid.
    pub fn offset(self, down: isize, right: isize) -> Option<Self> {
        let row = self.row().checked_add_signed(down)?;
        Self::new(self.side(), row, self.column().checked_add_signed(right)?)
    }

    /// The letter of its column.
    pub(crate) const fn letter(self) -> char {
        (b'a' + self.column) as char
    }

    /// The number of its row, from 1 at the bottom.
    pub(crate) const fn rank(self) -> usize {
        self.side() - self.row()
    }
}

impl From<Cell> for Square {
    fn from(cell: Cell) -> Self {
        Self { side: 3, row: cell.row() as u8, column: cell.column() as u8 }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.letter(), self.rank())
    }
}

/// Neighbouring squares of one row, column or diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Run {
    pub(crate) first: Square,
    pub(crate) last: Square,
}

impl Run {
    /// The step down and the step to the right of a row, a column and the two diagonals.
    pub(crate) const DIRECTIONS: [(isize, isize); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

    /// Every run of this length on a grid: those in rows, then columns, then diagonals.
    pub(crate) fn all(side: usize, length: usize) -> impl Iterator<Item = Self> {
        let steps = length as isize - 1;
        Self::DIRECTIONS.into_iter().flat_map(move |(down, right)| {
            Square::all(side).filter_map(move |first| {
                Some(Self { first, last: first.offset(steps * down, steps * right)? })
            })
        })
    }

    /// Its squares, from one end to the other.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        let down = self.last.row.cmp(&self.first.row) as isize;
        let right = self.last.column.cmp(&self.first.column) as isize;
        iter::successors(Some(self.first), move |&square| {
            if square == self.last { None } else { square.offset(down, right) }
        })
    }
}
