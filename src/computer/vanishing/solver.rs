//! Solves Vanishing backwards from its final positions, a step at a time, so that no frame waits.
//!
//! With no limit on moves, a position is just its last six moves. They are written as the digits of
//! one number, the latest lowest, which is the position's place in the table.

use std::collections::VecDeque;
use std::sync::{Mutex, OnceLock, PoisonError};

use crate::game::{Cell, Line, Vanishing};

/// The place of the oldest move's digit.
const OLDEST: usize = 100_000;
/// Well under a millisecond of work.
const POSITIONS_A_STEP: usize = 500;

/// For each position, one more than the moves that best play takes to end it, or 0 if it never ends.
static TABLE: OnceLock<Vec<u8>> = OnceLock::new();
static SOLVER: Mutex<Option<Solver>> = Mutex::new(None);

/// How many more moves the game lasts if one side wins as soon as it can and the other holds out.
/// An odd number is a win for the player to move, and `None` a draw. It finishes the solving first.
pub(super) fn moves_to_the_end(position: Vanishing) -> Option<u8> {
    // A win that would come after the last move is no win.
    without_limit(position).filter(|&moves| moves <= position.moves_left())
}

fn without_limit(position: Vanishing) -> Option<u8> {
    let digits = position.recent().map(|played| played.map_or(0, Cell::number));
    while !advance() {}
    TABLE.get()?[digits.iter().rev().fold(0, |key, digit| 10 * key + digit)].checked_sub(1)
}

/// Does a little more of the solving, and says whether it is done.
pub fn advance() -> bool {
    if !is_ready() {
        let mut solver = SOLVER.lock().unwrap_or_else(PoisonError::into_inner);
        if !is_ready() && solver.get_or_insert_with(Solver::new).step() {
            TABLE.get_or_init(|| solver.take().map(|solver| solver.table).unwrap_or_default());
        }
    }
    is_ready()
}

pub fn is_ready() -> bool {
    TABLE.get().is_some()
}

struct Solver {
    table: Vec<u8>,
    /// How many of each position's moves are known to lose.
    losing_moves: Vec<u8>,
    /// Shortest first, so a win is found by its quickest move and a loss by its slowest.
    queue: VecDeque<usize>,
}

impl Solver {
    fn new() -> Self {
        let (mut table, queue) = (vec![0; 10 * OLDEST], final_positions());
        queue.iter().for_each(|&key| table[key] = 1);
        Self { table, losing_moves: vec![0; 10 * OLDEST], queue }
    }

    /// Returns whether there is nothing left to do.
    fn step(&mut self) -> bool {
        let Self { table, losing_moves, queue } = self;
        for _ in 0..POSITIONS_A_STEP {
            let Some(key) = queue.pop_front() else { return true };
            let (is_lost, taken) = (table[key] % 2 == 1, cells(key));
            let vanished = (1..=9).filter(|digit| key >= OLDEST && taken & 1 << digit == 0);
            for before in vanished.chain([0]).map(|digit| digit * OLDEST + key / 10) {
                losing_moves[before] += u8::from(!is_lost);
                let moves = 9 - cells(before).count_ones();
                if table[before] == 0 && (is_lost || u32::from(losing_moves[before]) == moves) {
                    table[before] = table[key] + 1;
                    queue.push_back(before);
                }
            }
        }
        false
    }
}

/// A line of the player who has just moved, among any two or three marks of the other.
fn final_positions() -> VecDeque<usize> {
    let mut keys = VecDeque::new();
    for [a, b, c] in Line::ALL.map(|line| line.cells().map(Cell::number)) {
        for [first, second, third] in
            [[a, b, c], [a, c, b], [b, a, c], [b, c, a], [c, a, b], [c, b, a]]
        {
            for others in 0..1_000 {
                let digits = [first, others % 10, second, others / 10 % 10, third, others / 100];
                let key = digits.iter().rev().fold(0, |key, digit| 10 * key + digit);
                keys.extend(
                    (cells(key).count_ones() == 5 + u32::from(key >= OLDEST)).then_some(key),
                );
            }
        }
    }
    keys
}

/// A bit for each cell that has a mark.
fn cells(mut key: usize) -> u16 {
    let mut bits = 0;
    while key > 0 {
        bits |= 1 << (key % 10);
        key /= 10;
    }
    bits & !1
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    /// The figures come from a separate solution of the game.
    #[test]
    fn positions_are_won_lost_and_drawn_as_in_the_reference() {
        let mut seen = HashSet::new();
        let mut queue = VecDeque::from([Vanishing::new()]);
        let (mut counts, mut longest) = ([0; 4], 0);
        while let Some(position) = queue.pop_front() {
            if seen.insert((position.recent(), position.turn())) {
                let moves = without_limit(position);
                assert_eq!(moves == Some(0), position.outcome().is_some());
                counts[moves
                    .map_or(3, |moves| if moves == 0 { 0 } else { 2 - usize::from(moves % 2) })] +=
                    1;
                longest = longest.max(moves.unwrap_or(0));
                queue.extend(Cell::ALL.iter().filter_map(|&cell| position.play(cell).ok()));
            }
        }
        assert_eq!((seen.len(), counts, longest), (128_170, [12_096, 78_613, 24_268, 13_193], 17));
    }

    #[test]
    fn x_wins_in_13_from_an_edge_and_the_other_openings_draw() {
        for cell in Cell::ALL {
            let rest = moves_to_the_end(Vanishing::new().play(cell).unwrap());
            assert_eq!(rest, (cell.number() % 2 == 0).then_some(12));
        }
    }
}
