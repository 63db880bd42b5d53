//! What makes one level weaker than the next at Ultimate.

use fastrand::Rng;

use super::tactics::Step;
use crate::computer::level::{Ladder, Level};
use crate::game::{Cell, Ultimate};

/// Tuned with `scripts/bench ladder`, so that each level scores about 80% against the last.
pub(super) static LADDER: Ladder<Style, 8> = Ladder {
    levels: Level::ALL,
    styles: [
        Style { grabs_boards: false, ..Style::new(0, 0.0, 1.0) },
        Style::new(0, 0.0, 1.0),
        Style::new(0, 0.05, 0.52),
        Style::new(4, 0.05, 0.2),
        Style::new(14, 0.04, 0.05),
        Style::new(110, 0.03, 0.0),
        Style::new(2_000, 0.02, 0.0),
        Style::new(120_000, 0.01, 0.0),
    ],
};

/// How a level goes about a move.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// The size of its search.
    pub simulations: u32,
    /// It may prefer a move that is worse by up to this share of the points, so that games differ.
    pub whim: f32,
    /// How often it plays at a glance, without asking where the move sends the opponent.
    carelessness: f32,
    /// Whether it then takes a small board when it can, or plays anywhere.
    grabs_boards: bool,
}

impl Style {
    pub const fn new(simulations: u32, whim: f32, carelessness: f32) -> Self {
        Self { simulations, whim, carelessness, grabs_boards: true }
    }

    /// The move that catches the eye, if this is one of the times that the level looks no further.
    pub fn careless_move(&self, position: Ultimate, rng: &mut Rng) -> Option<(Cell, Cell)> {
        if rng.f32() >= self.carelessness {
            return None;
        }
        let mut moves: Vec<_> = position.moves().collect();
        rng.shuffle(&mut moves);
        moves.into_iter().max_by_key(|&place| {
            let step = Step::new(position, place);
            // Passing up a win looks broken, so every level takes it.
            (step.wins(), self.grabs_boards && step.takes_board())
        })
    }
}
