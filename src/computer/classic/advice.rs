//! Which classic move to suggest, why, and the lines that show it.

use std::cmp::Reverse;

use super::solver::merits;
use super::tactics::{can_fork, forks, winning_cells};
use crate::computer::{Chances, Hint, HintLine, Prospect, Reason};
use crate::game::{Cell, Grid, Line, Mark, Move, Position};

/// Of the best moves, the one that is simplest to explain, and then the one with most traps.
pub(super) fn hint(grid: Grid) -> Option<Hint> {
    let (merit, cell, reason) = merits(grid)
        .into_iter()
        .map(|(cell, merit)| (merit, cell, reason(grid, cell, merit.prospect())))
        .min_by_key(|&(merit, _, reason)| (Reverse(merit.value), reason, Reverse(merit)))?;
    Some(Hint {
        place: Move::Classic(cell),
        reason,
        prospect: Some(merit.prospect()),
        chances: Chances::proven(grid.turn(), merit.prospect()),
        position: Position::Classic(grid),
    })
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

/// The lines that draw the reason for playing `cell`.
pub fn lines(grid: Grid, cell: Cell, reason: Reason) -> Vec<HintLine> {
    let (mover, opponent) = (grid.turn(), grid.turn().other());
    let (mark, lines) = match reason {
        Reason::Wins => (mover, grid.with(cell, mover).lines_of(mover).collect()),
        Reason::Blocks => (opponent, grid.with(cell, opponent).lines_of(opponent).collect()),
        Reason::TwoThreats | Reason::ForcedWin => (mover, threats(grid.with(cell, mover), mover)),
        Reason::StopsFork => (opponent, stopped_fork(grid, cell, opponent)),
        _ => return Vec::new(),
    };
    lines.into_iter().map(|line| HintLine { line, mark, board: None }).collect()
}

/// The lines that `mark` could finish with one more move.
fn threats(grid: Grid, mark: Mark) -> Vec<Line> {
    let cells = winning_cells(grid, mark).into_iter();
    cells.flat_map(|cell| grid.with(cell, mark).lines_of(mark)).collect()
}

/// One fork that `mark` could have made. One that runs through `cell` is the easiest to see.
fn stopped_fork(grid: Grid, cell: Cell, mark: Mark) -> Vec<Line> {
    grid.empty_cells()
        .filter(|&corner| forks(grid, corner, mark))
        .map(|corner| threats(grid.with(corner, mark), mark))
        .max_by_key(|lines| lines.iter().filter(|line| line.cells().contains(&cell)).count())
        .unwrap_or_default()
}
