use std::fmt;

/// What a player puts in a cell. X always moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// The mark that moves first.
    X,
    /// The mark that moves second.
    O,
}

impl Mark {
    /// The opponent's mark.
    #[must_use]
    #[inline]
    pub const fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    /// Who moves once `moves` moves have been played.
    pub(crate) const fn after(moves: usize) -> Self {
        if moves.is_multiple_of(2) { Self::X } else { Self::O }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::X => "X",
            Self::O => "O",
        })
    }
}

/// How a game ended. It displays as `Player X wins!` or `It's a draw.`
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This mark made a line.
    Win(Mark),
    /// No move is left and nobody made a line.
    Draw,
}

impl Outcome {
    /// The mark that won, unless it was a draw.
    pub const fn winner(self) -> Option<Mark> {
        match self {
            Self::Win(mark) => Some(mark),
            Self::Draw => None,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Win(mark) => write!(f, "Player {mark} wins!"),
            Self::Draw => f.write_str("It's a draw."),
        }
    }
}
