use super::{Cell, Grid, IllegalMove, Line, Mark, Move, Outcome, Ultimate, Vanishing};

/// How many of a game's last moves are counted down, where there is a limit.
const COUNTDOWN: u8 = 10;

/// Which game is being played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Three in a row on one 3x3 board.
    #[default]
    Classic,
    /// Nine small boards in a 3x3: see [`Ultimate`].
    Ultimate,
    /// The classic board with three marks each: see [`Vanishing`].
    Vanishing,
}

impl Variant {
    /// Every variant, from the simplest.
    pub const ALL: &[Self] = &[Self::Classic, Self::Vanishing, Self::Ultimate];

    /// The small boards that its cells are grouped in, if they are.
    #[cfg(feature = "window")]
    pub(crate) const fn small_boards(self) -> &'static [Cell] {
        match self {
            Self::Classic | Self::Vanishing => &[],
            Self::Ultimate => &Cell::ALL,
        }
    }

    /// Every place on this variant's board, in the order of their numbers.
    pub fn places(self) -> Vec<Move> {
        match self {
            Self::Classic | Self::Vanishing => Cell::ALL.map(Move::Classic).into(),
            Self::Ultimate => Ultimate::new().moves().map(ultimate_move).collect(),
        }
    }
}

/// The board of any variant at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Position {
    /// A classic board.
    Classic(Grid),
    /// An Ultimate board.
    Ultimate(Ultimate),
    /// A Vanishing board.
    Vanishing(Vanishing),
}

impl Position {
    /// The empty board of a variant.
    pub fn new(variant: Variant) -> Self {
        match variant {
            Variant::Classic => Self::Classic(Grid::new()),
            Variant::Vanishing => Self::Vanishing(Vanishing::new()),
            Variant::Ultimate => Self::Ultimate(Ultimate::new()),
        }
    }

    /// The variant that this is a position of.
    pub const fn variant(&self) -> Variant {
        match self {
            Self::Classic(_) => Variant::Classic,
            Self::Vanishing(_) => Variant::Vanishing,
            Self::Ultimate(_) => Variant::Ultimate,
        }
    }

    /// The mark that moves next.
    pub fn turn(&self) -> Mark {
        match self {
            Self::Classic(grid) => grid.turn(),
            Self::Vanishing(vanishing) => vanishing.turn(),
            Self::Ultimate(ultimate) => ultimate.turn(),
        }
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        match self {
            Self::Classic(grid) => grid.outcome(),
            Self::Vanishing(vanishing) => vanishing.outcome(),
            Self::Ultimate(ultimate) => ultimate.outcome(),
        }
    }

    /// The mark at a place.
    pub fn mark_at(&self, place: Move) -> Option<Mark> {
        match self {
            Self::Classic(grid) => grid.mark_at(place.plain_cell().ok()?),
            Self::Vanishing(vanishing) => vanishing.mark_at(place.plain_cell().ok()?),
            Self::Ultimate(ultimate) => ultimate.mark_at(place.board()?, place.cell()),
        }
    }

    /// The position after the next player marks `place`.
    pub fn play(&self, place: Move) -> Result<Self, IllegalMove> {
        match self {
            Self::Classic(grid) => grid.play(place.plain_cell()?).map(Self::Classic),
            Self::Vanishing(vanishing) => vanishing.play(place.plain_cell()?).map(Self::Vanishing),
            Self::Ultimate(ultimate) => {
                let board = place.board().ok_or(IllegalMove::WrongVariant)?;
                ultimate.play(board, place.cell()).map(Self::Ultimate)
            }
        }
    }

    /// Every move that [`play`](Self::play) accepts.
    pub fn legal_moves(&self) -> Vec<Move> {
        if self.outcome().is_some() {
            return Vec::new();
        }
        match self {
            Self::Classic(grid) => grid.empty_cells().map(Move::Classic).collect(),
            Self::Vanishing(vanishing) => vanishing.empty_cells().map(Move::Classic).collect(),
            Self::Ultimate(ultimate) => ultimate.moves().map(ultimate_move).collect(),
        }
    }

    /// The winner's lines: of cells in classic, of small boards in Ultimate. One move can make two.
    pub fn winning_lines(&self) -> Vec<Line> {
        let mover = self.turn().other();
        match self {
            Self::Classic(grid) => grid.lines_of(mover).collect(),
            Self::Vanishing(vanishing) => vanishing.winning_line().into_iter().collect(),
            Self::Ultimate(ultimate) => ultimate.lines_of(mover).collect(),
        }
    }

    /// Whether a game that may last long has no line left for either side.
    pub(crate) fn nobody_can_win(&self) -> bool {
        match self {
            // Its last cell is a move or two away by then.
            Self::Classic(_) => false,
            // Its cells keep coming free.
            Self::Vanishing(_) => false,
            Self::Ultimate(ultimate) => ultimate.nobody_can_win(),
        }
    }

    /// The small boards, for a variant that has them.
    pub(crate) fn small_boards(&self) -> Option<&Ultimate> {
        match self {
            Self::Classic(_) | Self::Vanishing(_) => None,
            Self::Ultimate(ultimate) => Some(ultimate),
        }
    }

    /// The place whose mark goes with the next move.
    pub(crate) fn fading(&self) -> Option<Move> {
        match self {
            Self::Classic(_) | Self::Ultimate(_) => None,
            Self::Vanishing(vanishing) => vanishing.fading().map(Move::Classic),
        }
    }

    /// How many moves are left, once a game is close to its limit.
    pub(crate) fn countdown(&self) -> Option<u8> {
        match self {
            Self::Classic(_) | Self::Ultimate(_) => None,
            Self::Vanishing(vanishing) => Some(vanishing.moves_left())
                .filter(|&left| left <= COUNTDOWN && self.outcome().is_none()),
        }
    }
}

fn ultimate_move((board, cell): (Cell, Cell)) -> Move {
    Move::Ultimate { board, cell }
}
