//! Ultimate as the exact search for a win plays it.

use super::tactics::Step;
use crate::computer::prover::Battleground;
use crate::game::{Cell, Line, Move, Position, Ultimate};

impl Battleground for Ultimate {
    type Key = Self;

    fn of(position: Position) -> Option<Self> {
        position.small_boards().copied()
    }

    fn key(&self) -> Self {
        *self
    }

    fn after<R>(&mut self, place: Move, look: impl FnOnce(&mut Self) -> R) -> R {
        let mut after = *self;
        if let Move::Ultimate { board, cell } = place {
            after.advance(board, cell);
        }
        look(&mut after)
    }

    fn win_at_once(&self) -> Option<Move> {
        self.winning_move().map(|(board, cell)| Move::Ultimate { board, cell })
    }

    fn attacks(&self, moves: u8) -> Vec<Move> {
        if fewest_marks_to_win(self) > moves { Vec::new() } else { likeliest_first(*self) }
    }

    fn defences(&self, _moves: u8) -> Vec<Move> {
        likeliest_first(*self)
    }
}

fn likeliest_first(position: Ultimate) -> Vec<Move> {
    let rated = position.moves().map(|(board, cell)| {
        let step = Step::new(position, (board, cell));
        let faults = (step.gives_game_away(), !step.takes_board(), step.gives_free_choice());
        (faults, Move::Ultimate { board, cell })
    });
    let mut rated: Vec<_> = rated.collect();
    rated.sort_by_key(|&(faults, _)| faults);
    rated.into_iter().map(|(_, place)| place).collect()
}

/// The player to move needs at least so many marks, even if the opponent never gets in the way.
fn fewest_marks_to_win(position: &Ultimate) -> u8 {
    const OUT_OF_REACH: u8 = 50;
    let mover = position.turn();
    let needs = Cell::ALL.map(|board| {
        if position.boards_of(mover).contains(board) {
            0
        } else if !position.boards_within_reach(mover).contains(board) {
            OUT_OF_REACH
        } else if position.capturing_cells(board, mover).is_empty() {
            2
        } else {
            1
        }
    });
    let of_line = |line: Line| line.cells().iter().map(|board| needs[board.index()]).sum();
    Line::ALL.into_iter().map(of_line).min().unwrap_or(OUT_OF_REACH)
}
