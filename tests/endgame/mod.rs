//! A plain minimax for Ultimate's endgames. It shares only the rules with the search that it checks.

use std::collections::HashMap;

use tic_tac_toe::computer::Prospect;
use tic_tac_toe::game::{Move, Outcome, Position, Variant};

/// The empty cells in boards that nobody has won.
pub fn cells_left(position: Position) -> usize {
    let Position::Ultimate(ultimate) = position else { return 0 };
    let is_open = |place: &Move| place.board().is_some_and(|board| ultimate.owner(board).is_none());
    let places = Variant::Ultimate.places().into_iter();
    places.filter(is_open).filter(|&place| position.mark_at(place).is_none()).count()
}

#[derive(Default)]
pub struct Minimax(HashMap<Position, Prospect>);

impl Minimax {
    /// What the player to move can force.
    pub fn solve(&mut self, position: Position) -> Prospect {
        if let Some(&known) = self.0.get(&position) {
            return known;
        }
        let is_drawn = position.outcome() == Some(Outcome::Draw);
        let mut best = if is_drawn { Prospect::Draw } else { Prospect::Loss };
        for place in position.legal_moves() {
            if best < Prospect::Win {
                best = best.max(self.after(position, place));
            }
        }
        self.0.insert(position, best);
        best
    }

    /// What the player to move can force by playing at `place`. An illegal move loses.
    pub fn after(&mut self, position: Position, place: Move) -> Prospect {
        match position.play(place).map(|next| self.solve(next)) {
            Ok(Prospect::Loss) => Prospect::Win,
            Ok(Prospect::Draw) => Prospect::Draw,
            Ok(Prospect::Win) | Err(_) => Prospect::Loss,
        }
    }
}
