//! A best move, and why, in a child's words.

use std::cmp::Reverse;
use std::fmt;

use super::Prospect;
use super::solver::merits;
use super::tactics::{can_fork, forks};
use crate::game::{Cell, Grid, Move};

/// Why a move is suggested. A hint gives the first of these that is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// It makes three in a line.
    Wins,
    /// It takes a cell that the opponent would win with.
    Blocks,
    /// It makes two threats at once.
    TwoThreats,
    /// It wins against any defence.
    ForcedWin,
    /// The opponent could make two threats, and after it cannot.
    StopsFork,
    /// With best play the game stays a draw.
    KeepsDraw,
    /// The opponent can force a win whatever is played.
    NothingSaves,
    /// Nothing is proven: it did best in an Ultimate search.
    BestFound,
}

impl From<Prospect> for Reason {
    fn from(prospect: Prospect) -> Self {
        match prospect {
            Prospect::Win => Self::ForcedWin,
            Prospect::Draw => Self::KeepsDraw,
            Prospect::Loss => Self::NothingSaves,
        }
    }
}

/// A suggested move. It displays as one ASCII sentence or two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// Where to play.
    pub place: Move,
    /// Why.
    pub reason: Reason,
}

impl Hint {
    /// Of the best moves, the one that is simplest to explain, and then the one with most traps.
    pub(super) fn for_grid(grid: Grid) -> Option<Self> {
        merits(grid)
            .into_iter()
            .map(|(cell, merit)| (merit, cell, reason(grid, cell, merit.prospect())))
            .min_by_key(|&(merit, _, reason)| (Reverse(merit.value), reason, Reverse(merit)))
            .map(|(_, cell, reason)| Self { place: Move::Classic(cell), reason })
    }
}

fn reason(grid: Grid, cell: Cell, prospect: Prospect) -> Reason {
    let (mover, opponent) = (grid.turn(), grid.turn().other());
    let after = grid.with(cell, mover);
    if after.wins(mover) {
        Reason::Wins
    } else if grid.with(cell, opponent).wins(opponent) {
        Reason::Blocks
    } else if forks(grid, cell, mover) {
        Reason::TwoThreats
    } else if prospect != Prospect::Win && can_fork(grid, opponent) && !can_fork(after, opponent) {
        Reason::StopsFork
    } else {
        prospect.into()
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let why = match self.reason {
            Reason::Wins => "it wins the game!",
            Reason::Blocks => "it blocks their three in a row.",
            Reason::TwoThreats => "it makes two threats, and they can only block one.",
            Reason::ForcedWin => "it leads to a forced win, whatever they do.",
            Reason::StopsFork => "it stops a fork, their trick of two threats at once.",
            Reason::KeepsDraw => "it keeps the draw.",
            Reason::NothingSaves => "nothing saves the game now, unless they slip.",
            Reason::BestFound => "it is the best found.",
        };
        write!(f, "Play {}: {why}", self.place)
    }
}
