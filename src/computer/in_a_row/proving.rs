//! The bigger boards as the exact search for a win plays them.

use std::cmp::Reverse;

use super::board::Board;
use super::choices::appeal;
use super::forcing::defences;
use super::shapes::{Shape, Threat};
use super::spots::Spot;
use crate::computer::prover::Battleground;
use crate::game::{Move, Position};

impl Battleground for Board {
    type Key = u64;

    fn of(position: Position) -> Option<Self> {
        position.outcome().is_none().then(|| Self::of(&position))
    }

    fn key(&self) -> u64 {
        self.hash()
    }

    fn after<R>(&mut self, place: Move, look: impl FnOnce(&mut Self) -> R) -> R {
        let spot = Spot::of(place.square());
        self.play(spot);
        let seen = look(self);
        self.undo(spot);
        seen
    }

    fn win_at_once(&self) -> Option<Move> {
        self.find(self.turn, Threat::Five)?.square(self.side).map(Move::Square)
    }

    fn attacks(&self, moves: u8) -> Vec<Move> {
        if let Some(block) = self.find(self.turn.other(), Threat::Five) {
            return likeliest_first(self, [block]);
        }
        // The last move but one leaves two squares that win, so the one before makes at least a three.
        let makes_three = |&spot: &Spot| {
            (0..4).any(|direction| self.shape(spot, self.turn, direction) >= Shape::Three)
        };
        let opens_four = || self.find(self.turn, Threat::OpenFour);
        match moves {
            ..=2 => likeliest_first(self, opens_four()),
            3 => likeliest_first(self, self.empty_spots().filter(makes_three)),
            4.. => likeliest_first(self, self.empty_spots()),
        }
    }

    fn defences(&self, moves: u8) -> Vec<Move> {
        let attacker = self.turn.other();
        if let Some(block) = self.find(attacker, Threat::Five) {
            return likeliest_first(self, [block]);
        }
        let Some(danger) = self.find(attacker, Threat::OpenFour).filter(|_| moves >= 2) else {
            return likeliest_first(self, self.empty_spots());
        };
        // Any move but these loses in two.
        let mut spots = Vec::new();
        defences(self, &mut spots);
        spots.extend(self.fours(self.turn).chain([danger]));
        spots.sort_unstable();
        spots.dedup();
        likeliest_first(self, spots)
    }
}

fn likeliest_first(board: &Board, spots: impl IntoIterator<Item = Spot>) -> Vec<Move> {
    let rated = spots.into_iter().map(|spot| (Reverse(appeal(board, spot)), spot));
    let mut rated: Vec<_> = rated.collect();
    rated.sort_unstable();
    rated.into_iter().filter_map(|(_, spot)| spot.square(board.side)).map(Move::Square).collect()
}
