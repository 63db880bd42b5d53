//! Threats and forks on the classic board.

use crate::game::{Cell, Grid, Mark};

/// The cells with which `mark` would make three in a line.
pub(super) fn winning_cells(grid: Grid, mark: Mark) -> Vec<Cell> {
    grid.empty_cells().filter(|&cell| grid.with(cell, mark).wins(mark)).collect()
}

/// Whether `cell` gives `mark` two threats, and leaves the other no win to answer them with.
pub(super) fn forks(grid: Grid, cell: Cell, mark: Mark) -> bool {
    let after = grid.with(cell, mark);
    winning_cells(after, mark).len() >= 2 && winning_cells(after, mark.other()).is_empty()
}

pub(super) fn can_fork(grid: Grid, mark: Mark) -> bool {
    grid.empty_cells().any(|cell| forks(grid, cell, mark))
}

/// What a casual player picks from: a win, else a block, else anything.
pub(super) fn casual_moves(grid: Grid) -> Vec<Cell> {
    [grid.turn(), grid.turn().other()]
        .into_iter()
        .map(|mark| winning_cells(grid, mark))
        .find(|cells| !cells.is_empty())
        .unwrap_or_else(|| grid.empty_cells().collect())
}
