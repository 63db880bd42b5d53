//! A small neural network that says how good a position is, without looking ahead.
//!
//! Each unit adds up the weights of the features that are true, and counts only if that sum is
//! above zero. It does so for all eight symmetries of the board. The units that speak for the
//! player, less those that speak against, give the logarithm of the player's odds.
//!
//! It is all whole numbers, so every platform gets the same answer. Four 16-bit sums share each
//! `u64`, which makes one addition do the work of four with no special instructions.

use std::sync::LazyLock;

use super::features::{self, FEATURES, FIRST_OF_GAME, SYMMETRIES, UNITS, WEIGHT_SCALE};
use crate::game::{Cell, Ultimate};

/// For each feature, a little-endian `i16` for each unit. `scripts/train` makes the file.
static WEIGHTS: &[u8; FEATURES * UNITS * 2] = include_bytes!("../../../assets/ultimate.weights");

const LANES: usize = 4;
const WORDS: usize = UNITS * SYMMETRIES / LANES;
/// A lane holds its sum plus 0x8000. So it never borrows from its neighbour, and its top bit is set
/// unless the sum is negative.
const ZEROS: u64 = 0x8000_8000_8000_8000;

/// A number for each unit in each symmetry.
type Lanes = [u64; WORDS];

/// What each feature adds to the sums.
static ROWS: LazyLock<Vec<Lanes>> = LazyLock::new(|| (0..FEATURES).map(row).collect());

fn row(feature: usize) -> Lanes {
    let mut row: Lanes = [0; WORDS];
    for symmetry in 0..SYMMETRIES {
        let first = features::transformed(feature, symmetry) * UNITS;
        for (unit, &bytes) in WEIGHTS.as_chunks().0[first..first + UNITS].iter().enumerate() {
            let lane = unit * SYMMETRIES + symmetry;
            let weight = i64::from(i16::from_le_bytes(bytes)) << (16 * (lane % LANES));
            row[lane / LANES] = row[lane / LANES].wrapping_add_signed(weight);
        }
    }
    row
}

/// Judges the moves of one position. They share nearly all their features, so those are added up
/// once, and each move only corrects the few that it changes.
pub(super) struct Judge {
    rows: &'static [Lanes],
    /// For the opponent, who is the player to move after any of the moves.
    sums: Lanes,
    boards: [u64; 9],
    game: u64,
}

impl Judge {
    pub fn new(position: &Ultimate) -> Self {
        let opponent = position.turn().other();
        let (rows, mut sums, mut boards) = (ROWS.as_slice(), [ZEROS; WORDS], [0; 9]);
        for &board in &Cell::ALL {
            let group = features::of_board(position, board, opponent);
            update(&mut sums, rows, features::first_of(board), 0, group);
            boards[board.index()] = group;
        }
        let game = features::of_game(position, opponent);
        update(&mut sums, rows, FIRST_OF_GAME, 0, game);
        Self { rows, sums, boards, game }
    }

    /// The share of the points, 0 to 1, for the player whose move in `board` led to `after`.
    pub fn worth(&self, board: Cell, after: &Ultimate) -> f32 {
        let mut sums = self.sums;
        let group = features::of_board(after, board, after.turn());
        update(&mut sums, self.rows, features::first_of(board), self.boards[board.index()], group);
        let game = features::of_game(after, after.turn()) | features::of_turn(after);
        update(&mut sums, self.rows, FIRST_OF_GAME, self.game, game);
        let (for_opponent, for_mover) = sums.split_at(WORDS / 2);
        share_of_points(total_above_zero(for_mover) - total_above_zero(for_opponent))
    }
}

/// Changes the sums for a group of features that was `old` and is now `new`.
#[inline(always)]
fn update(sums: &mut Lanes, rows: &[Lanes], first: usize, old: u64, new: u64) {
    features::for_each(first, new & !old, |gained| combine(sums, &rows[gained], u64::wrapping_add));
    features::for_each(first, old & !new, |lost| combine(sums, &rows[lost], u64::wrapping_sub));
}

/// The search spends most of its time here. A build for size unrolls no loops, so this one is
/// written to take four words at a time.
#[inline(always)]
fn combine(sums: &mut Lanes, row: &Lanes, operation: impl Fn(u64, u64) -> u64) {
    let mut word = 0;
    while word < WORDS {
        sums[word] = operation(sums[word], row[word]);
        sums[word + 1] = operation(sums[word + 1], row[word + 1]);
        sums[word + 2] = operation(sums[word + 2], row[word + 2]);
        sums[word + 3] = operation(sums[word + 3], row[word + 3]);
        word += 4;
    }
}

#[inline(always)]
fn total_above_zero(words: &[u64]) -> i32 {
    let mut totals = 0_u64;
    for &word in words {
        let top_bits = word & ZEROS;
        // 0x7fff in each lane that is not negative, and 0 in the others.
        let keep = top_bits.wrapping_sub(top_bits >> 15);
        totals = totals.wrapping_add(word & keep);
    }
    let lane = |index: u32| i32::from((totals >> (16 * index)) as u16);
    lane(0) + lane(1) + lane(2) + lane(3)
}

/// The logistic curve, with `(1 + x/16)^8` for `exp(x/2)`. Unlike `exp`, plain arithmetic is the
/// same on every platform.
#[inline(always)]
fn share_of_points(log_odds: i32) -> f32 {
    let eighth_power = |base: f32| {
        let fourth = (base * base) * (base * base);
        fourth * fourth
    };
    let step = (log_odds as f32 / (16.0 * WEIGHT_SCALE)).clamp(-0.5, 0.5);
    let (ours, theirs) = (eighth_power(1.0 + step), eighth_power(1.0 - step));
    ours / (ours + theirs)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The network as its description has it: one sum at a time, from nothing.
    fn plain_log_odds(position: &Ultimate) -> i32 {
        let (us, mut found) = (position.turn(), Vec::new());
        for board in Cell::ALL {
            let group = features::of_board(position, board, us);
            features::for_each(features::first_of(board), group, |feature| found.push(feature));
        }
        let game = features::of_game(position, us) | features::of_turn(position);
        features::for_each(FIRST_OF_GAME, game, |feature| found.push(feature));
        let vote = |symmetry, unit| {
            let weights = found.iter().map(|&feature| {
                let index = features::transformed(feature, symmetry) * UNITS + unit;
                i32::from(i16::from_le_bytes(WEIGHTS.as_chunks().0[index]))
            });
            weights.sum::<i32>().max(0) * if unit < UNITS / 2 { 1 } else { -1 }
        };
        (0..SYMMETRIES * UNITS).map(|lane| vote(lane / UNITS, lane % UNITS)).sum()
    }

    /// Calls `check` with the moves so far, after each move of some random games.
    fn for_each_move(mut check: impl FnMut(&[(Cell, Cell)])) {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..20 {
            let (mut position, mut moves) = (Ultimate::new(), Vec::new());
            while let Some((board, cell)) = rng.choice(position.moves().collect::<Vec<_>>()) {
                position.advance(board, cell);
                moves.push((board, cell));
                check(&moves);
            }
        }
    }

    /// The worth of the last of these moves, and the position after it.
    fn judge_last(moves: impl Iterator<Item = (Cell, Cell)>) -> (f32, Ultimate) {
        let (mut before, mut after, mut last_board) =
            (Ultimate::new(), Ultimate::new(), Cell::CENTRE);
        for (board, cell) in moves {
            (before, last_board) = (after, board);
            after.advance(board, cell);
        }
        (Judge::new(&before).worth(last_board, &after), after)
    }

    #[test]
    fn packed_and_corrected_sums_equal_plain_ones() {
        for_each_move(|moves| {
            let (worth, after) = judge_last(moves.iter().copied());
            if after.outcome().is_none() {
                assert_eq!(worth, share_of_points(-plain_log_odds(&after)));
            }
        });
    }

    #[test]
    fn turning_or_mirroring_a_game_does_not_change_its_worth() {
        let mirrored = |cell: Cell| Cell::at(cell.row(), 2 - cell.column()).unwrap();
        let turned = |cell: Cell| Cell::at(cell.column(), 2 - cell.row()).unwrap();
        for_each_move(|moves| {
            let worth = |change: &dyn Fn(Cell) -> Cell| {
                judge_last(moves.iter().map(|&(board, cell)| (change(board), change(cell)))).0
            };
            assert_eq!([worth(&mirrored), worth(&turned)], [worth(&|cell| cell); 2]);
        });
    }

    #[test]
    fn the_curve_is_close_to_the_one_that_training_uses() {
        for log_odds in (-6_000..6_000).step_by(50) {
            let logistic = 1.0 / (1.0 + (-log_odds as f32 / WEIGHT_SCALE).exp());
            assert!((share_of_points(log_odds) - logistic).abs() < 0.003);
        }
    }
}
