//! What makes one level weaker than the next at Ultimate.

use fastrand::Rng;

use super::tactics::Step;
use crate::computer::Level;
use crate::game::{Cell, Ultimate};

/// Every level plays differently.
pub const LADDER: &[Level] = &Level::ALL;

/// How a level goes about a move.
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
    /// Tuned with `scripts/bench ladder`, so that each level scores about 80% against the last.
    pub fn of(level: Level) -> Self {
        let (simulations, whim, carelessness) = match level {
            Level::Easy | Level::Two => (0, 0.0, 1.0),
            Level::Three => (0, 0.05, 0.52),
            Level::Medium => (4, 0.05, 0.2),
            Level::Five => (14, 0.04, 0.05),
            Level::Six => (110, 0.03, 0.0),
            Level::Seven => (2_000, 0.02, 0.0),
            Level::Hard => (120_000, 0.01, 0.0),
        };
        Self { simulations, whim, carelessness, grabs_boards: level > Level::Easy }
    }

    /// The best that a search of this size can do.
    pub const fn careful(simulations: u32) -> Self {
        Self { simulations, whim: 0.0, carelessness: 0.0, grabs_boards: true }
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
