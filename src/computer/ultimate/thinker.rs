//! A search of a set size, done a little at a time.

use fastrand::Rng;

use super::advice;
use super::levels::Style;
use super::tree::Tree;
use crate::computer::engine::Thinker;
use crate::computer::{Chances, Hint};
use crate::game::{Cell, Move, Position, Ultimate};

/// Simulations between two looks at the caller's clock: well under a millisecond of work.
const BATCH: u32 = 32;

struct TreeSearch {
    position: Ultimate,
    tree: Tree,
    /// A move that is played whatever the search finds.
    careless_move: Option<(Cell, Cell)>,
    done: u32,
    wanted: u32,
}

/// `None` if the game is over.
pub(super) fn start(position: Ultimate, style: Style, mut rng: Rng) -> Option<Box<dyn Thinker>> {
    if position.outcome().is_some() {
        return None;
    }
    let tree = Tree::new(position, style.simulations, style.whim, &mut rng);
    let careless_move = style.careless_move(position, &mut rng);
    Some(Box::new(TreeSearch { position, tree, careless_move, done: 0, wanted: style.simulations }))
}

impl Thinker for TreeSearch {
    fn think_briefly(&mut self) {
        for _ in 0..BATCH {
            if self.is_finished() {
                return;
            }
            self.tree.simulate();
            self.done += 1;
        }
    }

    fn is_finished(&self) -> bool {
        self.done == self.wanted || !self.tree.can_grow()
    }

    fn simulations(&self) -> u32 {
        self.done
    }

    fn best_move(&self) -> Move {
        let (board, cell) = self.careless_move.unwrap_or(self.tree.best().place);
        Move::Ultimate { board, cell }
    }

    fn line(&self) -> Vec<Move> {
        self.tree.line().into_iter().map(|(board, cell)| Move::Ultimate { board, cell }).collect()
    }

    fn hint(&self) -> Hint {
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
