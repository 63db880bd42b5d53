//! Five in a row as tournaments play it: on a board of any size, for as long as the caller allows.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::board::Board;
use super::levels::Style;
use super::spots::{LONGEST_SIDE, Spot};
use super::table::Table;
use super::thinker::BATCH;
use super::tree::Tree;
use crate::game::{Mark, Square};

const RUN_LENGTH: usize = 5;

/// A player who remembers what it has found from one move to the next.
pub(crate) struct Freestyle {
    side: usize,
    table: Table,
}

impl Freestyle {
    pub const SIDES: RangeInclusive<usize> = RUN_LENGTH..=LONGEST_SIDE;

    /// A player for one of the [`SIDES`](Self::SIDES), who remembers at most so many bytes.
    pub fn new(side: usize, bytes: usize) -> Self {
        Self { side, table: Table::new(bytes) }
    }

    /// The move for X, or `None` on a full board. The marks need not have been made in turn, but
    /// no two share a square.
    pub fn choose(
        &mut self,
        marks: impl IntoIterator<Item = (Square, Mark)>,
        mut there_is_time: impl FnMut() -> bool,
    ) -> Option<Square> {
        let mut board = Board::new(self.side, RUN_LENGTH);
        marks.into_iter().for_each(|(square, mark)| board.place(Spot::of(square), mark));
        let first = Style::careful(0).glance(&board, &mut Rng::with_seed(0))?;
        let mut tree = Tree::new(board, std::mem::replace(&mut self.table, Table::new(0)), first);
        while !tree.is_finished() && !tree.has_no_choice() && there_is_time() {
            tree.grow(BATCH);
        }
        let best = tree.best();
        self.table = tree.into_table();
        best.square(self.side)
    }
}
