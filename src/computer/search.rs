//! The computer's thinking, as a value that its caller steps and may drop at any time.

use fastrand::Rng;

use super::engine::{Thinker, engine};
use super::{Hint, Level};
use crate::game::{Move, Position};

/// The search for one move.
///
/// Its work is counted, not timed, so a seed gives the same move on any machine.
pub struct Search(Box<dyn Thinker>);

impl Search {
    /// Starts to think at a level, or gives `None` if the game is over. A level that the board
    /// does not have plays as [the nearest](Level::nearest_on).
    pub fn new(position: Position, level: Level, seed: u64) -> Option<Self> {
        engine(&position).search(level, Rng::with_seed(seed)).map(Self)
    }

    /// Starts an Ultimate search of any size, or gives `None` for a classic or finished game. A very
    /// large one ends early, when it has filled 48 MB.
    pub fn with_simulations(position: Position, simulations: u32, seed: u64) -> Option<Self> {
        engine(&position).careful_search(simulations, Rng::with_seed(seed)).map(Self)
    }

    /// Thinks until it is finished or `there_is_time` says no. Call it again to go on: where it
    /// pauses makes no difference to the move.
    pub fn think_while(&mut self, mut there_is_time: impl FnMut() -> bool) {
        while !self.is_finished() && there_is_time() {
            self.0.think_briefly();
        }
    }

    /// Whether it has done all the work that it can, or proven the result.
    pub fn is_finished(&self) -> bool {
        self.0.is_finished()
    }

    /// How many lines of play it has simulated. Classic needs none.
    pub fn simulations(&self) -> u32 {
        self.0.simulations()
    }

    /// The move that it would play now, which is always legal.
    pub fn best_move(&self) -> Move {
        self.0.best_move()
    }

    /// Advice for the player to move. In classic it is perfect, whatever the level. In Ultimate it
    /// is as good as the level's search, so ask [`Level::Hard`].
    pub fn hint(&self) -> Hint {
        self.0.hint()
    }
}
