//! A search of a set size, done a little at a time.

use fastrand::Rng;

use super::advice;
use super::levels::Style;
use super::tree::Tree;
use crate::computer::{Chances, Hint, Level};
use crate::game::{Cell, Move, Position, Ultimate};

/// Simulations between two looks at the caller's clock: well under a millisecond of work.
const BATCH: u32 = 32;

pub struct Thinker {
    position: Ultimate,
    tree: Tree,
    /// A move that is played whatever the search finds.
    careless_move: Option<(Cell, Cell)>,
    done: u32,
    wanted: u32,
}

impl Thinker {
    /// `None` if the game is over.
    pub fn at_level(position: Ultimate, level: Level, rng: Rng) -> Option<Self> {
        Self::new(position, &Style::of(level), rng)
    }

    /// `None` if the game is over.
    pub fn with_simulations(position: Ultimate, simulations: u32, rng: Rng) -> Option<Self> {
        Self::new(position, &Style::careful(simulations), rng)
    }

    fn new(position: Ultimate, style: &Style, mut rng: Rng) -> Option<Self> {
        position.outcome().is_none().then(|| Self {
            position,
            tree: Tree::new(position, style.simulations, style.whim, &mut rng),
            careless_move: style.careless_move(position, &mut rng),
            done: 0,
            wanted: style.simulations,
        })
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
        let (board, cell) = self.careless_move.unwrap_or(self.tree.best().place);
        Move::Ultimate { board, cell }
    }

    pub fn hint(&self) -> Hint {
        let (mover, best, prospect) = (self.position.turn(), self.tree.best(), self.tree.proof());
        let (board, cell) = best.place;
        Hint {
            place: Move::Ultimate { board, cell },
            reason: advice::reason(self.position, best.place, prospect),
            prospect,
            chances: match prospect {
                Some(prospect) => Chances::proven(mover, prospect),
                None => Chances::estimated(mover, best.worth),
            },
            position: Position::Ultimate(self.position),
        }
    }
}
