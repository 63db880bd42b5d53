//! Which classic move to suggest, why, and the runs that show it.

use std::cmp::Reverse;

use super::solver::merits;
use super::tactics::{can_fork, forks};
use crate::computer::{Hint, HintRun, Prospect, Reason};
use crate::game::{Cell, Grid, Mark, Move, Position, Run};

/// Of the best moves, the one that is simplest to explain, and then the one with most traps.
pub(super) fn hint(grid: Grid) -> Option<Hint> {
    let (merit, cell, reason) = merits(grid)
        .into_iter()
        .map(|(cell, merit)| (merit, cell, reason(grid, cell, merit.prospect())))
        .min_by_key(|&(merit, _, reason)| (Reverse(merit.value), reason, Reverse(merit)))?;
    Some(Hint::proven(Position::Classic(grid), Move::Classic(cell), reason, merit.prospect()))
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

pub(super) fn deed(grid: Grid, cell: Cell) -> Option<Reason> {
    Some(reason(grid, cell, Prospect::Draw)).filter(|&reason| reason != Reason::KeepsDraw)
}

/// The runs that draw the reason for playing `cell`.
pub(super) fn runs(grid: Grid, cell: Cell, reason: Reason) -> Vec<HintRun> {
    let (mover, opponent) = (grid.turn(), grid.turn().other());
    let completed = |mark| Position::Classic(grid).runs_completed_by(cell.into(), mark);
    let (mark, runs) = match reason {
        Reason::Wins => (mover, completed(mover)),
        Reason::Blocks => (opponent, completed(opponent)),
        Reason::TwoThreats | Reason::ForcedWin => (mover, threats(grid.with(cell, mover), mover)),
        Reason::StopsFork => (opponent, stopped_fork(grid, cell, opponent)),
        _ => return Vec::new(),
    };
    runs.into_iter().map(|run| HintRun { run, mark }).collect()
}

/// The runs that `mark` could complete with one more move.
fn threats(grid: Grid, mark: Mark) -> Vec<Run> {
    let position = Position::Classic(grid);
    grid.empty_cells().flat_map(|cell| position.runs_completed_by(cell.into(), mark)).collect()
}

/// One fork that `mark` could have made. One that runs through `cell` is the easiest to see.
fn stopped_fork(grid: Grid, cell: Cell, mark: Mark) -> Vec<Run> {
    let crosses_cell = |run: &&Run| run.squares().any(|square| square == cell.into());
    grid.empty_cells()
        .filter(|&corner| forks(grid, corner, mark))
        .map(|corner| threats(grid.with(corner, mark), mark))
        .max_by_key(|runs| runs.iter().filter(crosses_cell).count())
        .unwrap_or_default()
}
