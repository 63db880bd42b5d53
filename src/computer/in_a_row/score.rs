//! How a position stands for the player to move, as a number.

use super::board::Board;
use crate::computer::Prospect;

/// A proven win scores this, less the moves from the root to its end.
pub const WIN: i32 = 30_000;
/// Only a proof scores more than this.
pub const PROVEN: i32 = 29_000;
/// The score of a win against every defence that was tried, where some were not.
pub const LIKELY_WIN: i32 = 20_000;
/// The most that a position scores by its looks.
const BEST_LOOKING: i32 = 10_000;

/// The score by the shapes on the board. Those of the player to move count for more.
#[inline]
pub fn by_looks(board: &Board) -> i32 {
    let score = (5 * board.worth(board.turn) - 4 * board.worth(board.turn.other())) / 16;
    score.clamp(-BEST_LOOKING, BEST_LOOKING)
}

pub const fn proof(score: i32) -> Option<Prospect> {
    if score > PROVEN {
        Some(Prospect::Win)
    } else if score < -PROVEN {
        Some(Prospect::Loss)
    } else {
        None
    }
}

/// The share of the points, 0 to 1, to expect from a score.
pub fn share(score: i32) -> f32 {
    0.5 + 0.5 * score as f32 / (score.abs() + 1_200) as f32
}
