use super::{Cell, Grid, IllegalMove, Line, Mark, Move, Outcome, Ultimate};

/// Which game is being played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Three in a row on one 3x3 board.
    #[default]
    Classic,
    /// Nine small boards in a 3x3: see [`Ultimate`].
    Ultimate,
}

impl Variant {
    /// Every place on this variant's board, in the order of their numbers.
    pub fn places(self) -> Vec<Move> {
        match self {
            Self::Classic => Cell::ALL.map(Move::Classic).into(),
            Self::Ultimate => Ultimate::new().moves().map(ultimate_move).collect(),
        }
    }
}

/// The board of either variant at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Position {
    /// A classic board.
    Classic(Grid),
    /// An Ultimate board.
    Ultimate(Ultimate),
}

impl Position {
    /// The empty board of a variant.
    pub fn new(variant: Variant) -> Self {
        match variant {
            Variant::Classic => Self::Classic(Grid::new()),
            Variant::Ultimate => Self::Ultimate(Ultimate::new()),
        }
    }

    /// The variant that this is a position of.
    pub const fn variant(&self) -> Variant {
        match self {
            Self::Classic(_) => Variant::Classic,
            Self::Ultimate(_) => Variant::Ultimate,
        }
    }

    /// The mark that moves next.
    pub fn turn(&self) -> Mark {
        match self {
            Self::Classic(grid) => grid.turn(),
            Self::Ultimate(ultimate) => ultimate.turn(),
        }
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        match self {
            Self::Classic(grid) => grid.outcome(),
            Self::Ultimate(ultimate) => ultimate.outcome(),
        }
    }

    /// The mark at a place.
    pub fn mark_at(&self, place: Move) -> Option<Mark> {
        match (self, place) {
            (Self::Classic(grid), Move::Classic(cell)) => grid.mark_at(cell),
            (Self::Ultimate(ultimate), Move::Ultimate { board, cell }) => {
                ultimate.mark_at(board, cell)
            }
            _ => None,
        }
    }

    /// The position after the next player marks `place`.
    pub fn play(&self, place: Move) -> Result<Self, IllegalMove> {
        match (self, place) {
            (Self::Classic(grid), Move::Classic(cell)) => grid.play(cell).map(Self::Classic),
            (Self::Ultimate(ultimate), Move::Ultimate { board, cell }) => {
                ultimate.play(board, cell).map(Self::Ultimate)
            }
            _ => Err(IllegalMove::WrongVariant),
        }
    }

    /// Every move that [`play`](Self::play) accepts.
    pub fn legal_moves(&self) -> Vec<Move> {
        match self {
            _ if self.outcome().is_some() => Vec::new(),
            Self::Classic(grid) => grid.empty_cells().map(Move::Classic).collect(),
            Self::Ultimate(ultimate) => ultimate.moves().map(ultimate_move).collect(),
        }
    }

    /// The winner's lines: of cells in classic, of small boards in Ultimate. One move can make two.
    pub fn winning_lines(&self) -> Vec<Line> {
        let mover = self.turn().other();
        match self {
            Self::Classic(grid) => grid.lines_of(mover).collect(),
            Self::Ultimate(ultimate) => ultimate.lines_of(mover).collect(),
        }
    }
}

fn ultimate_move((board, cell): (Cell, Cell)) -> Move {
    Move::Ultimate { board, cell }
}
