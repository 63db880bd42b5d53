//! The list of the boards, and the one way to ask any of them about its rules.

use super::rules::Rules;
use super::{
    Description, Grid, IllegalMove, InARow, Line, Mark, Move, Outcome, Run, Square, Ultimate,
    Vanishing,
};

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
    /// Four in a row on 5x5: see [`InARow`].
    FiveByFive,
    /// Five in a row on 9x9.
    NineByNine,
    /// Five in a row on 15x15, which is freestyle gomoku.
    FifteenByFifteen,
}

impl Variant {
    /// Every variant, from the simplest.
    pub const ALL: &[Self] = &[
        Self::Classic,
        Self::Vanishing,
        Self::Ultimate,
        Self::FiveByFive,
        Self::NineByNine,
        Self::FifteenByFifteen,
    ];

    /// What its board looks like.
    pub const fn description(self) -> &'static Description {
        match self {
            Self::Classic => &Grid::DESCRIPTION,
            Self::Ultimate => &Ultimate::DESCRIPTION,
            Self::Vanishing => &Vanishing::DESCRIPTION,
            Self::FiveByFive => &InARow::FIVE_BY_FIVE,
            Self::NineByNine => &InARow::NINE_BY_NINE,
            Self::FifteenByFifteen => &InARow::FIFTEEN_BY_FIFTEEN,
        }
    }

    /// The boards of its [kind](Description::kind), itself among them, from the smallest.
    pub fn sizes(self) -> Vec<Self> {
        let is_same_kind = |other: &Self| other.description().kind == self.description().kind;
        Self::ALL.iter().copied().filter(is_same_kind).collect()
    }

    /// One board of each kind: this one for its own, and the middle size for any other.
    #[cfg(feature = "window")]
    pub(crate) fn among_kinds(self) -> Vec<Self> {
        let stand_in = |variant: &Self| {
            let sizes = variant.sizes();
            if sizes.contains(&self) { self } else { sizes[sizes.len() / 2] }
        };
        let mut boards: Vec<Self> = Self::ALL.iter().map(stand_in).collect();
        boards.dedup();
        boards
    }

    /// Every place on this variant's board, in the order of their numbers.
    pub fn places(self) -> Vec<Move> {
        self.description().places()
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
    /// One of the bigger boards.
    InARow(InARow),
}

impl Position {
    /// The empty board of a variant.
    pub fn new(variant: Variant) -> Self {
        variant.description().start
    }

    /// The variant that this is a position of.
    pub const fn variant(&self) -> Variant {
        match self {
            Self::Classic(_) => Variant::Classic,
            Self::Vanishing(_) => Variant::Vanishing,
            Self::Ultimate(_) => Variant::Ultimate,
            Self::InARow(board) => board.variant(),
        }
    }

    fn rules(&self) -> &dyn Rules {
        match self {
            Self::Classic(grid) => grid,
            Self::Vanishing(vanishing) => vanishing,
            Self::Ultimate(ultimate) => ultimate,
            Self::InARow(board) => board,
        }
    }

    /// What the board looks like.
    pub const fn description(&self) -> &'static Description {
        self.variant().description()
    }

    /// The mark that moves next.
    pub fn turn(&self) -> Mark {
        self.rules().turn()
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.rules().outcome()
    }

    /// The mark at a place.
    pub fn mark_at(&self, place: Move) -> Option<Mark> {
        if self.has(place) { self.rules().mark_at(place) } else { None }
    }

    /// The position after the next player marks `place`.
    pub fn play(&self, place: Move) -> Result<Self, IllegalMove> {
        if self.has(place) { self.rules().play(place) } else { Err(IllegalMove::WrongVariant) }
    }

    fn has(&self, place: Move) -> bool {
        self.description().place(place.square()) == Some(place)
    }

    /// Every move that [`play`](Self::play) accepts.
    pub fn legal_moves(&self) -> Vec<Move> {
        self.rules().legal_moves().unwrap_or_else(|| {
            self.variant().places().into_iter().filter(|&place| self.play(place).is_ok()).collect()
        })
    }

    /// The mark that has a [tile](Description): the one in a cell, or the winner of a group.
    pub fn holder(&self, tile: Square) -> Option<Mark> {
        match self.description().place(tile) {
            Some(place) => self.mark_at(place),
            None => self.rules().group_holder(tile),
        }
    }

    /// The winner's runs of tiles. One move can make several.
    pub fn winning_runs(&self) -> Vec<Run> {
        let Some(Outcome::Win(winner)) = self.outcome() else { return Vec::new() };
        let is_won = |run: &Run| run.squares().all(|tile| self.holder(tile) == Some(winner));
        self.description().runs().filter(is_won).collect()
    }

    /// The winner's lines: of cells in classic, of small boards in Ultimate. One move can make two.
    /// A board with more than nine tiles has only [runs](Self::winning_runs).
    pub fn winning_lines(&self) -> Vec<Line> {
        let runs = self.winning_runs();
        Line::ALL.into_iter().filter(|line| runs.contains(&line.run(None))).collect()
    }

    /// The runs that `mark` would complete by taking `tile`.
    pub(crate) fn runs_completed_by(&self, tile: Square, mark: Mark) -> Vec<Run> {
        let is_held = |other| other == tile || self.holder(other) == Some(mark);
        let through = self.description().runs().filter(|run| run.squares().any(|at| at == tile));
        through.filter(|run| run.squares().all(is_held)).collect()
    }

    /// Whether a game that may last long has no run left for either side.
    pub(crate) fn nobody_can_win(&self) -> bool {
        self.rules().nobody_can_win()
    }

    /// The result if the player to move runs out of time.
    pub(crate) fn outcome_on_time(&self) -> Outcome {
        let other = self.turn().other();
        if self.can_still_win(other) { Outcome::Win(other) } else { Outcome::Draw }
    }

    /// Whether a mark could yet win, however badly its opponent had to play.
    fn can_still_win(&self, mark: Mark) -> bool {
        if let Some(outcome) = self.outcome() {
            return outcome == Outcome::Win(mark);
        }
        self.rules().can_still_win(mark).unwrap_or_else(|| {
            let mut next = self.legal_moves().into_iter().filter_map(|place| self.play(place).ok());
            next.any(|position| position.can_still_win(mark))
        })
    }

    /// The groups that the next move may go in.
    pub(crate) fn groups_in_play(&self) -> Vec<Square> {
        self.rules().groups_in_play()
    }

    /// The group that the next move must go in, if there is no choice.
    pub(crate) fn forced_group(&self) -> Option<Square> {
        let groups = self.groups_in_play();
        if groups.len() == 1 { groups.first().copied() } else { None }
    }

    /// Ultimate's small boards, for what deals in their numbers.
    pub(crate) fn small_boards(&self) -> Option<&Ultimate> {
        if let Self::Ultimate(ultimate) = self { Some(ultimate) } else { None }
    }

    /// The place whose mark goes with the next move.
    pub(crate) fn fading(&self) -> Option<Move> {
        self.rules().fading()
    }

    /// How many moves are left, once a game is close to its limit.
    pub(crate) fn countdown(&self) -> Option<u8> {
        self.rules().countdown()
    }
}
