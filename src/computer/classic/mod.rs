//! The classic board, which is solved: every answer is looked up, and there is nothing to wait for.

mod advice;
mod levels;
mod solver;
mod tactics;

use fastrand::Rng;

use super::{Hint, Level, Prospect};
use crate::game::{Grid, Move};

pub(super) use advice::lines;
pub(super) use levels::LADDER;

/// Every legal move with what it can force.
pub(super) fn solution(grid: Grid) -> Vec<(Move, Prospect)> {
    let merits = solver::merits(grid).into_iter();
    merits.map(|(cell, merit)| (Move::Classic(cell), merit.prospect())).collect()
}

/// The move of a level and the best advice in the same position, unless the game is over.
pub(super) fn choose(grid: Grid, level: Level, mut rng: Rng) -> Option<(Move, Hint)> {
    let hint = advice::hint(grid)?;
    Some((Move::Classic(rng.choice(levels::candidates(grid, level))?), hint))
}
