//! The computer's thinking, as a value that its caller steps and may drop at any time.

use fastrand::Rng;

use super::tree::Tree;
use super::{Hint, Reason, classic};
use crate::game::{Cell, Grid, Move, Position};

/// Simulations between two looks at the caller's clock: well under a millisecond of work.
const BATCH: u32 = 128;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// For a young child or a beginner.
    Easy,
    /// Sees what is right in front of it, but can be outplayed.
    Medium,
    /// Perfect at classic, and strong at Ultimate.
    Hard,
}

impl Level {
    /// The work behind one Ultimate move. It is not a time, so a seed repeats on any machine.
    const fn simulations(self) -> u32 {
        match self {
            // With no search it plays at random, but still takes a winning move.
            Self::Easy => 0,
            Self::Medium => 500,
            Self::Hard => 550_000,
        }
    }
}

/// The search for one move.
pub struct Search(Kind);

enum Kind {
    /// Classic is solved, so there is nothing to wait for.
    Classic {
        grid: Grid,
        choice: Cell,
    },
    Ultimate {
        tree: Tree,
        done: u32,
        wanted: u32,
    },
}

impl Search {
    /// Starts to think at a level, or gives `None` if the game is over.
    pub fn new(position: Position, level: Level, seed: u64) -> Option<Self> {
        match position {
            Position::Classic(grid) if grid.outcome().is_none() => {
                let choice = Rng::with_seed(seed).choice(classic::candidates(grid, level))?;
                Some(Self(Kind::Classic { grid, choice }))
            }
            _ => Self::with_simulations(position, level.simulations(), seed),
        }
    }

    /// Starts an Ultimate search of any size, or gives `None` for a classic or finished game.
    pub fn with_simulations(position: Position, simulations: u32, seed: u64) -> Option<Self> {
        match position {
            Position::Ultimate(ultimate) if ultimate.outcome().is_none() => {
                let tree = Tree::new(ultimate, simulations, Rng::with_seed(seed));
                Some(Self(Kind::Ultimate { tree, done: 0, wanted: simulations }))
            }
            _ => None,
        }
    }

    /// Thinks until it is finished or `there_is_time` says no. Call it again to go on: where it
    /// pauses makes no difference to the move.
    pub fn think_while(&mut self, mut there_is_time: impl FnMut() -> bool) {
        while !self.is_finished() && there_is_time() {
            if let Kind::Ultimate { tree, done, wanted } = &mut self.0 {
                let batch = BATCH.min(*wanted - *done);
                (0..batch).for_each(|_| tree.simulate());
                *done += batch;
            }
        }
    }

    /// Whether it has done all its work, or proven the result.
    pub fn is_finished(&self) -> bool {
        match &self.0 {
            Kind::Classic { .. } => true,
            Kind::Ultimate { tree, done, wanted } => done == wanted || tree.proof().is_some(),
        }
    }

    /// How many games it has simulated. Classic needs none.
    pub fn simulations(&self) -> u32 {
        match self.0 {
            Kind::Classic { .. } => 0,
            Kind::Ultimate { done, .. } => done,
        }
    }

    /// The move that it would play now, which is always legal.
    pub fn best_move(&self) -> Move {
        match &self.0 {
            Kind::Classic { choice, .. } => Move::Classic(*choice),
            Kind::Ultimate { tree, .. } => tree.best_move(),
        }
    }

    /// Advice for the player to move. In classic it is perfect, whatever the level.
    pub fn hint(&self) -> Hint {
        match &self.0 {
            Kind::Classic { grid, choice } => Hint::for_grid(*grid)
                .unwrap_or(Hint { place: Move::Classic(*choice), reason: Reason::BestFound }),
            Kind::Ultimate { tree, .. } => Hint {
                place: tree.best_move(),
                reason: tree.proof().map_or(Reason::BestFound, Reason::from),
            },
        }
    }
}
