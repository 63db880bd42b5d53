use std::fmt;

use super::Cell;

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
}

impl Move {
    /// The cell within its 3x3 board.
    pub const fn cell(self) -> Cell {
        match self {
            Self::Classic(cell) | Self::Ultimate { cell, .. } => cell,
        }
    }

    /// The small board, in Ultimate.
    pub const fn board(self) -> Option<Cell> {
        match self {
            Self::Classic(_) => None,
            Self::Ultimate { board, .. } => Some(board),
        }
    }

    /// A cell of a small board, or else of the whole board.
    #[cfg(feature = "window")]
    pub(crate) const fn new(board: Option<Cell>, cell: Cell) -> Self {
        match board {
            None => Self::Classic(cell),
            Some(board) => Self::Ultimate { board, cell },
        }
    }

    /// The cell, for a variant with no small boards.
    pub(super) const fn plain_cell(self) -> Result<Cell, IllegalMove> {
        match self {
            Self::Classic(cell) => Ok(cell),
            Self::Ultimate { .. } => Err(IllegalMove::WrongVariant),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Classic(cell) => write!(f, "{cell}"),
            Self::Ultimate { board, cell } => write!(f, "{board}{cell}"),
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
}
