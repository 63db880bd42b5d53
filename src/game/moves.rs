use std::fmt;

use super::{Cell, Square};

/// A place to put a mark. It displays as players write it: `5`, or `51` for board 5, cell 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// A cell of the classic board, or of Vanishing's.
    Classic(Cell),
    /// A cell of one of Ultimate's small boards.
    Ultimate {
        /// The small board.
        board: Cell,
        /// The cell within it, which is also the board that the opponent is sent to.
        cell: Cell,
    },
    /// A square of a board whose squares are [lettered](super::Naming::Lettered).
    Square(Square),
}

impl Move {
    /// Where it is on the grid of all the board's cells.
    pub fn square(self) -> Square {
        match self {
            Self::Classic(cell) => cell.into(),
            Self::Ultimate { board, cell } => {
                let (board, cell) = (Square::from(board), Square::from(cell));
                let (row, column) = (3 * board.row + cell.row, 3 * board.column + cell.column);
                Square { side: 9, row, column }
            }
            Self::Square(square) => square,
        }
    }

    /// The group that it lies in, on a board that has groups.
    pub fn group(self) -> Option<Square> {
        self.board().map(Square::from)
    }

    /// The [tile](super::Description) that it lies in: its group, or else its own square.
    pub fn tile(self) -> Square {
        self.group().unwrap_or(self.square())
    }

    /// Its place in reading order, from 1, within its group or else on the whole board.
    pub(crate) const fn number(self) -> usize {
        match self {
            Self::Classic(cell) | Self::Ultimate { cell, .. } => cell.number(),
            Self::Square(square) => square.index() + 1,
        }
    }

    /// The cell within its 3x3 board. A lettered square lies in none, so ask for its
    /// [`square`](Self::square): here it gives the cell that it would be if its board were cut up.
    pub const fn cell(self) -> Cell {
        match self {
            Self::Classic(cell) | Self::Ultimate { cell, .. } => cell,
            Self::Square(square) => Cell::ALL[square.row() % 3 * 3 + square.column() % 3],
        }
    }

    /// The small board, in Ultimate.
    pub const fn board(self) -> Option<Cell> {
        match self {
            Self::Classic(_) | Self::Square(_) => None,
            Self::Ultimate { board, .. } => Some(board),
        }
    }

    /// A cell of a small board, or else of the whole board.
    pub(crate) const fn new(board: Option<Cell>, cell: Cell) -> Self {
        match board {
            None => Self::Classic(cell),
            Some(board) => Self::Ultimate { board, cell },
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Classic(cell) => write!(f, "{cell}"),
            Self::Ultimate { board, cell } => write!(f, "{board}{cell}"),
            Self::Square(square) => write!(f, "{square}"),
        }
    }
}

/// Why the rules refuse a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has already ended.
    #[error("the game is over")]
    GameOver,
    /// The cell holds a mark.
    #[error("cell {0} is taken")]
    Taken(Cell),
    /// The last move sent the player to another small board, the one given.
    #[error("the last move sends you to board {0}")]
    SentTo(Cell),
    /// The small board is won or full.
    #[error("board {0} is closed")]
    BoardClosed(Cell),
    /// A classic move on an Ultimate board, or the reverse.
    #[error("that move belongs to the other variant")]
    WrongVariant,
    /// The lettered square holds a mark.
    #[error("cell {0} is taken")]
    SquareTaken(Square),
}
