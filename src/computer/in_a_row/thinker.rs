//! A search of a set size, done a little at a time.

use fastrand::Rng;

use super::board::Board;
use super::levels::Style;
use super::spots::Spot;
use super::table::Table;
use super::tree::Tree;
use super::{advice, score};
use crate::computer::engine::Thinker;
use crate::computer::{Chances, Hint};
use crate::game::{Move, Position};

/// Positions between two looks at the caller's clock: well under a millisecond of work.
pub const BATCH: u64 = 200;
const LARGEST_TABLE: u64 = 4 << 20;

struct LineSearch {
    position: Position,
    tree: Tree,
    /// What catches the eye, which is played if the level does not search.
    glance: Move,
    work: u64,
}

/// `None` if the game is over.
pub fn start(position: Position, style: Style, mut rng: Rng) -> Option<Box<dyn Thinker>> {
    if position.outcome().is_some() {
        return None;
    }
    let board = Board::of(&position);
    let first = style.glance(&board, &mut rng)?;
    let glance = Move::Square(first.square(board.side)?);
    let table = Table::new(LARGEST_TABLE.min(16 * style.work) as usize);
    let tree = Tree::new(board, table, first);
    Some(Box::new(LineSearch { position, tree, glance, work: style.work }))
}

impl LineSearch {
    fn place(&self, spot: Spot) -> Option<Move> {
        spot.square(self.position.description().side).map(Move::Square)
    }

    fn best_found(&self) -> Move {
        self.place(self.tree.best()).unwrap_or(self.glance)
    }
}

impl Thinker for LineSearch {
    fn think_briefly(&mut self) {
        self.tree.grow(BATCH.min(self.work.saturating_sub(self.tree.work())));
    }

    fn is_finished(&self) -> bool {
        self.tree.is_finished() || self.tree.work() >= self.work
    }

    fn simulations(&self) -> u32 {
        u32::try_from(self.tree.work()).unwrap_or(u32::MAX)
    }

    fn best_move(&self) -> Move {
        if self.work == 0 { self.glance } else { self.best_found() }
    }

    fn line(&self) -> Vec<Move> {
        self.tree.line().into_iter().map_while(|spot| self.place(spot)).collect()
    }

    fn hint(&self) -> Hint {
        let (position, place) = (self.position, self.best_found());
        let prospect = score::proof(self.tree.score());
        let chances = match prospect {
            Some(prospect) => Chances::proven(position.turn(), prospect),
            None => Chances::estimated(position.turn(), score::share(self.tree.score())),
        };
        Hint {
            place,
            reason: advice::reason(&position, place, prospect),
            prospect,
            chances,
            position,
        }
    }
}
