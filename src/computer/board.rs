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
    /// A solved board looks up the move and the hint, and there is nothing to wait for.
    Ready(Move, Hint),
    Ultimate(ultimate::Thinker),
}

impl Thinker {
    /// `None` if the game is over.
    pub fn at_level(position: Position, level: Level, rng: Rng) -> Option<Self> {
        let ready = |(place, hint)| Self::Ready(place, hint);
        match position {
            Position::Classic(grid) => classic::choose(grid, level, rng).map(ready),
            Position::Vanishing(vanishing) => vanishing::choose(vanishing, level, rng).map(ready),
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
            Self::Ready(..) => {}
            Self::Ultimate(thinker) => thinker.think_briefly(),
        }
    }

    pub fn is_finished(&self) -> bool {
        match self {
            Self::Ready(..) => true,
            Self::Ultimate(thinker) => thinker.is_finished(),
        }
    }

    pub fn simulations(&self) -> u32 {
        match self {
            Self::Ready(..) => 0,
            Self::Ultimate(thinker) => thinker.simulations(),
        }
    }

    pub fn best_move(&self) -> Move {
        match self {
            Self::Ready(place, _) => *place,
            Self::Ultimate(thinker) => thinker.best_move(),
        }
    }

    pub fn hint(&self) -> Hint {
        match self {
            Self::Ready(_, hint) => *hint,
            Self::Ultimate(thinker) => thinker.hint(),
        }
    }
}
