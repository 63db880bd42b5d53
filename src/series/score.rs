//! Wins, losses and draws.

use std::iter::Sum;
use std::ops::Add;

use super::{Entry, Purpose};
use crate::game::{Mark, Outcome};

/// Results as Player 1 sees them, whichever mark they had.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl Score {
    const NONE: Self = Self { wins: 0, losses: 0, draws: 0 };

    /// The result of one game: nothing, unless it was played from the start to the end.
    pub(super) fn of(entry: &Entry) -> Self {
        let outcome = entry.outcome().filter(|_| entry.purpose == Purpose::Played);
        Self::for_mark(outcome, entry.seats.own_mark)
    }

    /// As Player 2 sees it.
    pub(super) fn reversed(self) -> Self {
        Self { wins: self.losses, losses: self.wins, ..self }
    }

    pub fn for_mark(outcome: Option<Outcome>, own: Mark) -> Self {
        match outcome {
            None => Self::NONE,
            Some(Outcome::Draw) => Self { draws: 1, ..Self::NONE },
            Some(Outcome::Win(mark)) if mark == own => Self { wins: 1, ..Self::NONE },
            Some(Outcome::Win(_)) => Self { losses: 1, ..Self::NONE },
        }
    }

    pub fn games(self) -> u32 {
        self.wins.saturating_add(self.losses).saturating_add(self.draws)
    }
}

impl Add for Score {
    type Output = Self;

    /// Saturates, since a save can hold any number.
    fn add(self, other: Self) -> Self {
        Self {
            wins: self.wins.saturating_add(other.wins),
            losses: self.losses.saturating_add(other.losses),
            draws: self.draws.saturating_add(other.draws),
        }
    }
}

impl Sum for Score {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        scores.fold(Self::NONE, Add::add)
    }
}
