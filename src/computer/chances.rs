//! How a game stands: what is proven, and what is only likely.

use crate::game::{Mark, Outcome};

/// What a player gets if both sides play their best from here on, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Prospect {
    /// The opponent can force a win.
    Loss,
    /// Neither side can force a win.
    Draw,
    /// The player can force a win.
    Win,
}

impl Prospect {
    /// What a finished game brought to `mark`.
    pub(super) fn at_the_end(outcome: Outcome, mark: Mark) -> Self {
        match outcome {
            Outcome::Draw => Self::Draw,
            Outcome::Win(winner) if winner == mark => Self::Win,
            Outcome::Win(_) => Self::Loss,
        }
    }

    /// From a solver's figure, which is above 0 for a win and below 0 for a loss.
    pub(super) const fn of_merit(merit: i16) -> Self {
        match merit {
            ..0 => Self::Loss,
            0 => Self::Draw,
            1.. => Self::Win,
        }
    }

    /// The same prospect, as the opponent sees it.
    #[inline]
    pub(super) const fn reversed(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}

/// The winning chances: each side's expected share of the points, where a draw is half a win.
///
/// They are 0 or 100 percent only with a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Chances {
    percent_for_x: u8,
}

impl Chances {
    /// The chances of `mark`, in whole percent. The two marks' add up to 100.
    pub const fn of(self, mark: Mark) -> u8 {
        match mark {
            Mark::X => self.percent_for_x,
            Mark::O => 100 - self.percent_for_x,
        }
    }

    /// Who is ahead.
    pub const fn lead(self) -> Lead {
        let leader = if self.percent_for_x > 50 { Mark::X } else { Mark::O };
        match self.of(leader) {
            ..58 => Lead::Even,
            58..70 => Lead::Slight(leader),
            70.. => Lead::Clear(leader),
        }
    }

    pub(super) const fn proven(mark: Mark, prospect: Prospect) -> Self {
        match prospect {
            Prospect::Loss => Self::new(mark, 0),
            Prospect::Draw => Self::new(mark, 50),
            Prospect::Win => Self::new(mark, 100),
        }
    }

    /// From the share of the points, 0 to 1, that a search expects for `mark`.
    pub(super) fn estimated(mark: Mark, share: f32) -> Self {
        // The search underrates a large lead: where it expects 85%, games end at 91%.
        let lead = match (share - 0.5).abs() {
            lead @ ..0.22 => lead,
            lead @ ..0.35 => 0.22 + (lead - 0.22) * (0.19 / 0.13),
            lead => 0.41 + (lead - 0.35) * (0.09 / 0.15),
        };
        let share = 0.5 + lead.copysign(share - 0.5);
        Self::new(mark, ((share * 100.0).round() as u8).clamp(1, 99))
    }

    /// How many percentage points `mark` has lost by `later`.
    pub(super) const fn fall_to(self, later: Self, mark: Mark) -> u8 {
        self.of(mark).saturating_sub(later.of(mark))
    }

    const fn new(mark: Mark, percent: u8) -> Self {
        match mark {
            Mark::X => Self { percent_for_x: percent },
            Mark::O => Self { percent_for_x: 100 - percent },
        }
    }
}

/// Who is ahead. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lead {
    /// Neither side has 58 percent.
    Even,
    /// This mark has 58 to 69 percent.
    Slight(Mark),
    /// This mark has 70 percent or more.
    Clear(Mark),
}

#[cfg(test)]
mod tests {
    use super::*;

    fn percent(share: u8) -> u8 {
        Chances::estimated(Mark::X, f32::from(share) / 100.0).of(Mark::X)
    }

    #[test]
    fn only_a_large_lead_is_raised_and_never_to_a_certainty() {
        assert_eq!([0, 15, 28, 50, 72, 85, 100].map(percent), [1, 9, 28, 50, 72, 91, 99]);
        assert!((0..=100).map(percent).is_sorted());
    }
}
