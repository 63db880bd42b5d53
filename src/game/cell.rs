use std::fmt;

use super::{Move, Run};

/// One of the nine places of a 3x3 grid, numbered 1 to 9 in reading order.
///
/// In Ultimate it also names a small board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// Every cell, in reading order.
    pub const ALL: [Self; 9] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7), Self(8)];

    /// Cell 5.
    pub const CENTRE: Self = Self(4);

    /// The cell with this number, if it is 1 to 9.
    pub const fn from_number(number: usize) -> Option<Self> {
        if matches!(number, 1..=9) { Some(Self::ALL[number - 1]) } else { None }
    }

    /// The cell in this row and column, if both are 0 to 2.
    ///
    /// ```
    /// use tic_tac_toe::game::Cell;
    ///
    /// assert_eq!(Cell::at(1, 1), Cell::from_number(5));
    /// assert_eq!(Cell::at(3, 0), None);
    /// ```
    pub const fn at(row: usize, column: usize) -> Option<Self> {
        if row < 3 && column < 3 { Some(Self::ALL[row * 3 + column]) } else { None }
    }

    /// The number that players see, 1 to 9.
    pub const fn number(self) -> usize {
        self.index() + 1
    }

    /// The row, 0 to 2 from the top.
    pub const fn row(self) -> usize {
        self.index() / 3
    }

    /// The column, 0 to 2 from the left.
    pub const fn column(self) -> usize {
        self.index() % 3
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// A row, a column or a diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Line([Cell; 3]);

impl Line {
    /// The three rows, the three columns and the two diagonals.
    pub const ALL: [Self; 8] = [
        Self::through(1, 2, 3),
        Self::through(4, 5, 6),
        Self::through(7, 8, 9),
        Self::through(1, 4, 7),
        Self::through(2, 5, 8),
        Self::through(3, 6, 9),
        Self::through(1, 5, 9),
        Self::through(3, 5, 7),
    ];

    const fn through(first: u8, middle: u8, last: u8) -> Self {
        Self([Cell(first - 1), Cell(middle - 1), Cell(last - 1)])
    }

    /// Its cells, from one end to the other.
    pub const fn cells(self) -> [Cell; 3] {
        self.0
    }

    /// The same as a run: of the cells of a small board if one is given, and otherwise of tiles.
    pub(crate) fn run(self, board: Option<Cell>) -> Run {
        let [first, _, last] = self.0.map(|cell| Move::new(board, cell).square());
        Run { first, last }
    }
}
