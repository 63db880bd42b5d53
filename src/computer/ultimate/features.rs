//! The facts about a position that the network is shown, and the shape of its weights.
//!
//! `scripts/train` compiles this file too, so training and play cannot disagree.
//!
//! A feature is a fact that is true or false, such as "we hold cell 3 of board 5". Features come in
//! ten groups, one for each small board and one for the game as a whole. A group is a `u64` of
//! bits: nine flags, and then sets of nine cells. "We" are the player whose chances are asked for.

use crate::game::{Cell, CellSet, Mark, Ultimate};

/// The number of the first feature of the whole game. Those of the nine boards come before it.
pub const FIRST_OF_GAME: usize = 9 * PER_BOARD;
pub const FEATURES: usize = FIRST_OF_GAME + 7 * 9;
const PER_BOARD: usize = 5 * 9;

/// The ways to turn and mirror the board, none of which changes who is winning.
pub const SYMMETRIES: usize = 8;
/// Each feature has a weight for each unit. The first half of the units speak for us, and the
/// second half against.
pub const UNITS: usize = 16;
/// A stored weight of this much adds 1 to the logarithm of the odds.
pub const WEIGHT_SCALE: f32 = 512.0;

/// The number of the first feature of a small board.
#[inline(always)]
pub const fn first_of(board: Cell) -> usize {
    board.index() * PER_BOARD
}

/// Who holds a small board, or else its marks and its threats.
#[inline(always)]
pub fn of_board(position: &Ultimate, board: Cell, us: Mark) -> u64 {
    let them = us.other();
    let out_of_reach = flag(0, !position.boards_within_reach(us).contains(board))
        | flag(1, !position.boards_within_reach(them).contains(board));
    if !position.open_boards().contains(board) {
        return out_of_reach
            | flag(2, position.boards_of(us).contains(board))
            | flag(3, position.boards_of(them).contains(board))
            | flag(4, true);
    }
    let our_threats = position.capturing_cells(board, us);
    let their_threats = position.capturing_cells(board, them);
    out_of_reach
        | flag(5, !our_threats.is_empty())
        | flag(6, !their_threats.is_empty())
        | set(1, position.cells_of(board, us))
        | set(2, position.cells_of(board, them))
        | set(3, our_threats)
        | set(4, their_threats)
}

/// Which boards would win the game for each side, and which are of no more use to it.
#[inline(always)]
pub fn of_game(position: &Ultimate, us: Mark) -> u64 {
    let them = us.other();
    let our_hopes = position.boards_within_reach(us).cells_in_lines();
    let their_hopes = position.boards_within_reach(them).cells_in_lines();
    // The first flag is always true, which gives each unit a starting value.
    flag(0, true)
        | flag(1, our_hopes.is_empty())
        | flag(2, their_hopes.is_empty())
        | set(1, position.boards_of(us).completions() & our_hopes)
        | set(2, position.boards_of(them).completions() & their_hopes)
        | set(3, position.open_boards() & !our_hopes)
        | set(4, position.open_boards() & !their_hopes)
}

/// The rest of the game's group: where the player to move must play, and whether they can take it.
#[inline(always)]
pub fn of_turn(position: &Ultimate) -> u64 {
    match position.forced_board() {
        None => flag(3, true),
        Some(board) => {
            let can_take = !position.capturing_cells(board, position.turn()).is_empty();
            set(5 + u32::from(can_take), CellSet::only(board))
        }
    }
}

/// Calls `visit` with the number of each feature in a group that starts at `first`.
#[inline(always)]
pub fn for_each(first: usize, mut group: u64, mut visit: impl FnMut(usize)) {
    while group != 0 {
        visit(first + group.trailing_zeros() as usize);
        group &= group - 1;
    }
}

/// The feature that this one becomes when the whole board is turned or mirrored.
pub fn transformed(feature: usize, symmetry: usize) -> usize {
    let (first, new_first) = if feature < FIRST_OF_GAME {
        let board = feature / PER_BOARD;
        (board * PER_BOARD, transformed_cell(board, symmetry) * PER_BOARD)
    } else {
        (FIRST_OF_GAME, FIRST_OF_GAME)
    };
    let (set, cell) = ((feature - first) / 9, (feature - first) % 9);
    let is_flag = set == 0;
    new_first + set * 9 + if is_flag { cell } else { transformed_cell(cell, symmetry) }
}

/// The three bits of a symmetry flip the rows, flip the columns, and swap the two.
fn transformed_cell(index: usize, symmetry: usize) -> usize {
    let row = if symmetry & 1 == 0 { index / 3 } else { 2 - index / 3 };
    let column = if symmetry & 2 == 0 { index % 3 } else { 2 - index % 3 };
    if symmetry & 4 == 0 { row * 3 + column } else { column * 3 + row }
}

#[inline(always)]
fn flag(index: u32, is_true: bool) -> u64 {
    u64::from(is_true) << index
}

#[inline(always)]
fn set(index: u32, cells: CellSet) -> u64 {
    u64::from(cells.bits()) << (9 * index)
}
