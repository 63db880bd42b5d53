//! A search of a set size, done a little at a time.

use fastrand::Rng;

use super::tree::Tree;
use super::{advice, levels};
use crate::computer::{Chances, Hint, Level};
use crate::game::{Move, Position, Ultimate};

/// Simulations between two looks at the caller's clock: well under a millisecond of work.
const BATCH: u32 = 32;

pub struct Thinker {
    position: Ultimate,
    tree: Tree,
    done: u32,
    wanted: u32,
}

impl Thinker {
    /// `None` if the game is over.
    pub fn new(position: Ultimate, simulations: u32, mut rng: Rng) -> Option<Self> {
        position.outcome().is_none().then(|| Self {
            position,
            tree: Tree::new(position, simulations, &mut rng),
            done: 0,
            wanted: simulations,
        })
    }

    pub fn at_level(position: Ultimate, level: Level, rng: Rng) -> Option<Self> {
        Self::new(position, levels::simulations(level), rng)
    }

    pub fn think_briefly(&mut self) {
        for _ in 0..BATCH {
            if self.is_finished() {
                return;
            }
            self.tree.simulate();
            self.done += 1;
        }
    }

    pub fn is_finished(&self) -> bool {
        self.done == self.wanted || !self.tree.can_grow()
    }

    pub fn simulations(&self) -> u32 {
        self.done
    }

    pub fn best_move(&self) -> Move {
        let (board, cell) = self.tree.best().0;
        Move::Ultimate { board, cell }
    }

    pub fn hint(&self) -> Hint {
        let (board, cell) = self.tree.best().0;
        let (mover, prospect) = (self.position.turn(), self.tree.proof());
        Hint {
            place: Move::Ultimate { board, cell },
            reason: advice::reason(self.position, (board, cell), prospect),
            prospect,
            chances: match prospect {
                Some(prospect) => Chances::proven(mover, prospect),
                None => Chances::estimated(mover, self.tree.best().1),
            },
            position: Position::Ultimate(self.position),
        }
    }
}
