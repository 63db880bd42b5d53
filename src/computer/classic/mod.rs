//! The classic board, which is solved: every answer is looked up, and there is nothing to wait for.

mod advice;
mod levels;
mod solver;
mod tactics;

use fastrand::Rng;

use super::engine::{Engine, Thinker};
use super::{Hint, HintRun, Level, Prospect, Reason};
use crate::game::{Grid, Move};
use levels::LADDER;

impl Engine for Grid {
    fn levels(&self) -> &'static [Level] {
        &LADDER.levels
    }

    fn search(&self, level: Level, mut rng: Rng) -> Option<Box<dyn Thinker>> {
        let hint = advice::hint(*self)?;
        let cell = rng.choice(LADDER.style(level)(*self))?;
        Some(Box::new(Answer { place: Move::Classic(cell), hint }))
    }

    fn runs(&self, place: Move, reason: Reason) -> Vec<HintRun> {
        advice::runs(*self, place.cell(), reason)
    }

    fn deed(&self, place: Move) -> Option<Reason> {
        advice::deed(*self, place.cell())
    }

    fn solution(&self) -> Option<Vec<(Move, Prospect)>> {
        let merits = solver::merits(*self).into_iter();
        Some(merits.map(|(cell, merit)| (Move::Classic(cell), merit.prospect())).collect())
    }
}

/// The move of a level, and the best advice in the same position.
struct Answer {
    place: Move,
    hint: Hint,
}

impl Thinker for Answer {
    fn think_briefly(&mut self) {}

    fn is_finished(&self) -> bool {
        true
    }

    fn best_move(&self) -> Move {
        self.place
    }

    fn hint(&self) -> Hint {
        self.hint
    }
}
