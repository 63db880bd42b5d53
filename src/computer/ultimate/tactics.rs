//! What one Ultimate move does, as a person would see it at a glance.

use crate::game::{Cell, CellSet, Mark, Ultimate};

/// A legal move, with the positions on either side of it.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub before: Ultimate,
    pub after: Ultimate,
    pub board: Cell,
    pub cell: Cell,
}

impl Step {
    pub fn new(before: Ultimate, (board, cell): (Cell, Cell)) -> Self {
        let mut after = before;
        after.advance(board, cell);
        Self { before, after, board, cell }
    }

    pub fn mover(&self) -> Mark {
        self.before.turn()
    }

    pub fn opponent(&self) -> Mark {
        self.after.turn()
    }

    pub fn wins(&self) -> bool {
        self.after.boards_of(self.mover()).has_line()
    }

    pub fn takes_board(&self) -> bool {
        self.after.boards_of(self.mover()).contains(self.board)
    }

    pub fn blocks_board(&self) -> bool {
        self.before.capturing_cells(self.board, self.opponent()).contains(self.cell)
    }

    pub fn blocks_game(&self) -> bool {
        winning_cells(&self.before, self.board, self.opponent()).contains(self.cell)
    }

    /// The cells with which the mover would now win this board, and would not have before.
    pub fn new_board_threats(&self) -> CellSet {
        let threats = |position: Ultimate| position.capturing_cells(self.board, self.mover());
        threats(self.after) & !threats(self.before)
    }

    /// A board and cell with which the mover would now win the game, and would not have before.
    pub fn new_game_threat(&self) -> Option<(Cell, Cell)> {
        Cell::ALL.into_iter().find_map(|board| {
            let threats = |position| winning_cells(position, board, self.mover());
            let new = threats(&self.after) & !threats(&self.before);
            new.cells().first().map(|&cell| (board, cell))
        })
    }

    /// A small board that the opponent can win with their reply.
    pub fn board_given_away(&self) -> Option<Cell> {
        let mut boards = self.after.boards_in_play().iter().copied();
        boards.find(|&board| !self.after.capturing_cells(board, self.opponent()).is_empty())
    }

    pub fn gives_free_choice(&self) -> bool {
        self.after.boards_in_play().len() > 1
    }

    pub fn gives_game_away(&self) -> bool {
        self.after.winning_move().is_some()
    }
}

/// The cells of `board` with which `mark` would win the game, if it were sent there.
fn winning_cells(position: &Ultimate, board: Cell, mark: Mark) -> CellSet {
    let deciding = position.boards_of(mark).completions() & position.open_boards();
    if deciding.contains(board) { position.capturing_cells(board, mark) } else { CellSet::EMPTY }
}
