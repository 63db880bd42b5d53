//! The classic board, which is solved: every answer is looked up, and there is nothing to wait for.

mod advice;
mod levels;
mod solver;
mod tactics;

use fastrand::Rng;

use super::{Hint, Level, Prospect};
use crate::game::{Cell, Grid, Move};

pub(super) use advice::lines;
pub(super) use levels::LADDER;

/// Every legal move with what it can force.
pub(super) fn solution(grid: Grid) -> Vec<(Move, Prospect)> {
    let merits = solver::merits(grid).into_iter();
    merits.map(|(cell, merit)| (Move::Classic(cell), merit.prospect())).collect()
}

/// The move of a level, and the best advice in the same position.
pub(super) struct Choice {
    cell: Cell,
    hint: Hint,
}

impl Choice {
    /// `None` if the game is over.
    pub fn new(grid: Grid, level: Level, mut rng: Rng) -> Option<Self> {
        let hint = advice::hint(grid)?;
        Some(Self { cell: rng.choice(levels::candidates(grid, level))?, hint })
    }

    pub fn place(&self) -> Move {
        Move::Classic(self.cell)
    }

    pub fn hint(&self) -> Hint {
        self.hint
    }
}
