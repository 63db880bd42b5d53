//! The one seam between the boards and the rest of the computer.
//!
//! Each board has a folder of its own, and only this file names them. Every match here lists all
//! the boards, so the compiler points out what a new one must provide.

use fastrand::Rng;

use super::{Hint, HintLine, Level, Missed, Prospect, Reason, classic, ultimate, vanishing};
use crate::game::{Move, Position, Variant};

/// The levels that play differently.
pub(super) fn ladder(variant: Variant) -> &'static [Level] {
    match variant {
        Variant::Classic => classic::LADDER,
        Variant::Ultimate => ultimate::LADDER,
        Variant::Vanishing => vanishing::LADDER,
    }
}

/// Every legal move with what it can force, on a board that is small enough to be solved.
pub(super) fn solution(position: Position) -> Option<Vec<(Move, Prospect)>> {
    match position {
        Position::Classic(grid) => Some(classic::solution(grid)),
        Position::Ultimate(_) => None,
        Position::Vanishing(vanishing) => Some(vanishing::solution(vanishing)),
    }
}

/// Does a little of the work that a board's solution would otherwise need all at once, and says
/// whether none is left.
#[cfg(feature = "window")]
pub(crate) fn prepare_briefly(variant: Variant) -> bool {
    match variant {
        Variant::Classic | Variant::Ultimate => true,
        Variant::Vanishing => vanishing::advance(),
    }
}

pub(super) fn is_solved(variant: Variant) -> bool {
    solution(Position::new(variant)).is_some()
}

/// The lines that draw the reason for a move.
pub(super) fn lines(position: Position, place: Move, reason: Reason) -> Vec<HintLine> {
    match position {
        Position::Classic(grid) => classic::lines(grid, place.cell(), reason),
        Position::Ultimate(ultimate) => ultimate::lines(ultimate, place, reason),
        Position::Vanishing(vanishing) => vanishing::lines(vanishing, place.cell(), reason),
    }
}

/// What `played` overlooked and `better` did not, short of the game itself.
pub(super) fn oversight(position: Position, played: Move, better: Move) -> Option<Missed> {
    match position {
        // Every mistake there changes the result, so there is nothing smaller to miss.
        Position::Classic(_) | Position::Vanishing(_) => None,
        Position::Ultimate(ultimate) => ultimate::oversight(ultimate, played, better),
    }
}

/// A board's own way of finding a move.
pub(super) enum Thinker {
    Classic(Move, Hint),
    Vanishing(vanishing::Choice),
    Ultimate(ultimate::Thinker),
}

impl Thinker {
    /// `None` if the game is over.
    pub fn at_level(position: Position, level: Level, rng: Rng) -> Option<Self> {
        match position {
            Position::Classic(grid) => {
                classic::choose(grid, level, rng).map(|(place, hint)| Self::Classic(place, hint))
            }
            Position::Vanishing(vanishing) => {
                vanishing::Choice::new(vanishing, level, rng).map(Self::Vanishing)
            }
            Position::Ultimate(ultimate) => {
                ultimate::Thinker::at_level(ultimate, level, rng).map(Self::Ultimate)
            }
        }
    }

    /// `None` if the game is over, or the board needs no simulations.
    pub fn with_simulations(position: Position, simulations: u32, rng: Rng) -> Option<Self> {
        match position {
            Position::Classic(_) | Position::Vanishing(_) => None,
            Position::Ultimate(ultimate) => {
                ultimate::Thinker::with_simulations(ultimate, simulations, rng).map(Self::Ultimate)
            }
        }
    }

    /// Does well under a millisecond of work.
    pub fn think_briefly(&mut self) {
        match self {
            Self::Classic(..) => {}
            Self::Vanishing(_) => _ = vanishing::advance(),
            Self::Ultimate(thinker) => thinker.think_briefly(),
        }
    }

    pub fn is_finished(&self) -> bool {
        match self {
            Self::Classic(..) => true,
            Self::Vanishing(_) => vanishing::is_ready(),
            Self::Ultimate(thinker) => thinker.is_finished(),
        }
    }

    pub fn simulations(&self) -> u32 {
        match self {
            Self::Classic(..) | Self::Vanishing(_) => 0,
            Self::Ultimate(thinker) => thinker.simulations(),
        }
    }

    pub fn best_move(&self) -> Move {
        match self {
            Self::Classic(place, _) => *place,
            Self::Vanishing(choice) => choice.place(),
            Self::Ultimate(thinker) => thinker.best_move(),
        }
    }

    pub fn hint(&self) -> Hint {
        match self {
            Self::Classic(_, hint) => *hint,
            Self::Vanishing(choice) => choice.hint(),
            Self::Ultimate(thinker) => thinker.hint(),
        }
    }
}
