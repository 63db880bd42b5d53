//! What the search remembers of positions, which it meets again by other orders of moves.

use super::score::PROVEN;
use super::spots::Spot;

/// What a search of one position found.
#[derive(Clone, Copy)]
pub struct Finding {
    pub best: Spot,
    pub depth: i32,
    pub score: i32,
    /// Whether the true score is known to be no lower.
    pub is_floor: bool,
    /// Whether it is known to be no higher.
    pub is_ceiling: bool,
}

/// The hash and the finding. As a tuple of zeros, it takes no time or memory until it is written.
type Slot = (u64, u16, i16, i16, bool, bool);

pub struct Table(Vec<Slot>);

impl Table {
    /// The largest table of at most so many bytes.
    pub fn new(bytes: usize) -> Self {
        let slots = 1 << (bytes / size_of::<Slot>()).max(1).ilog2();
        Self(vec![(0, 0, 0, 0, false, false); slots])
    }

    /// What is known of a position that lies `ply` moves from the root.
    #[inline]
    pub fn get(&self, hash: u64, ply: i32) -> Option<Finding> {
        let (owner, best, depth, score, is_floor, is_ceiling) = self.0[self.index(hash)];
        let score = moved_nearer(score.into(), -ply);
        let finding =
            Finding { best: Spot(best), depth: depth.into(), score, is_floor, is_ceiling };
        (owner == hash).then_some(finding)
    }

    #[inline]
    pub fn put(&mut self, hash: u64, ply: i32, finding: Finding) {
        let Finding { best, depth, score, is_floor, is_ceiling } = finding;
        let (index, score) = (self.index(hash), moved_nearer(score, ply));
        self.0[index] = (hash, best.0, depth as i16, score as i16, is_floor, is_ceiling);
    }

    #[inline]
    fn index(&self, hash: u64) -> usize {
        hash as usize & (self.0.len() - 1)
    }
}

/// The search counts a proof's moves from the root, and the table from the position itself.
#[inline]
const fn moved_nearer(score: i32, moves: i32) -> i32 {
    if score.abs() > PROVEN { score + score.signum() * moves } else { score }
}
