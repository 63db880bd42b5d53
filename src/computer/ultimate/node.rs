//! One move in the search tree, and what is known of it.

use std::ops::Range;

use super::bounds::Bounds;
use crate::game::Cell;

/// A move's worth is this much its best reply's, and the rest the average of its lines. The best
/// reply alone would pass on every error of the network, and the average is slow to see a trap.
const TRUST_IN_BEST_REPLY: f32 = 0.7;

/// A move. Its figures are shares of the points, 0 to 1, for the player who made it.
#[derive(Clone, Copy)]
pub(super) struct Node {
    /// The search's opinion of it.
    pub worth: f32,
    /// The average of all the lines that have been tried through it.
    mean: f32,
    /// One over the root of `visits`, stored because it is read far more often than it changes.
    pub uncertainty: f32,
    pub visits: u32,
    first_child: u32,
    child_count: u8,
    pub place: (Cell, Cell),
    pub bounds: Bounds,
}

impl Node {
    #[inline(always)]
    pub fn new(place: (Cell, Cell), bounds: Bounds, estimate: f32) -> Self {
        let worth = bounds.limit(estimate);
        Self {
            worth,
            mean: worth,
            uncertainty: 1.0,
            visits: 1,
            first_child: 0,
            child_count: 0,
            place,
            bounds,
        }
    }

    /// Where its replies are in the tree. It has none until it is first visited.
    #[inline(always)]
    pub fn children(&self) -> Range<usize> {
        let first = self.first_child as usize;
        first..first + usize::from(self.child_count)
    }

    #[inline]
    pub fn set_children(&mut self, children: Range<usize>) {
        self.first_child = children.start as u32;
        self.child_count = children.len() as u8;
    }

    /// Takes in one more line, and gives its result within what is proven of this move.
    #[inline(always)]
    pub fn record(&mut self, result: f32, after_best_reply: f32) -> f32 {
        let result = self.bounds.limit(result);
        self.visits += 1;
        let share = (self.visits as f32).recip();
        self.mean += (result - self.mean) * share;
        self.uncertainty = share.sqrt();
        self.worth =
            self.bounds.limit(self.mean + TRUST_IN_BEST_REPLY * (after_best_reply - self.mean));
        result
    }
}
