//! The ways to spell one move.

use super::words::{self, JOINERS};
use crate::game::notation::{cell, lettered, number, on_grid, written_move};
use crate::game::{Cell, Move, NotationError, Variant};

/// The nine places of a 3x3 grid, in reading order.
const COMPASS: [&str; 9] = ["NW", "N", "NE", "W", "C", "E", "SW", "S", "SE"];

/// The board's own name for a square, or else one such as `b2`.
pub(super) fn ungrouped(variant: Variant, word: &str) -> Result<Move, NotationError> {
    if words::is_lettered(word) { lettered(variant, word) } else { written_move(variant, word) }
}

/// `51`, `5-1`, `C/NW` or `D6`. No word fits two of these, so they need no reading each.
pub(super) fn ultimate(word: &str) -> Result<Move, NotationError> {
    match (word.split_once(JOINERS), word.as_bytes()) {
        (Some((board, within)), _) if !board.is_empty() => {
            Ok(Move::Ultimate { board: place(board)?, cell: place(within)? })
        }
        (_, [file, ..]) if file.is_ascii_alphabetic() => lettered(Variant::Ultimate, word),
        _ => written_move(Variant::Ultimate, word),
    }
}

/// CodinGame's `3 3`, counted from 0 at the top left of the whole grid.
pub(super) fn row_and_column(pair: &str) -> Result<Move, NotationError> {
    let (row, column) = two_numbers(pair)?;
    on_grid(Variant::Ultimate, row, column)
}

/// `5 1`, as it is typed in the terminal.
pub(super) fn board_and_cell(pair: &str) -> Result<Move, NotationError> {
    let (board, within) = two_numbers(pair)?;
    Ok(Move::Ultimate { board: cell(board)?, cell: cell(within)? })
}

fn two_numbers(pair: &str) -> Result<(usize, usize), NotationError> {
    let mut numbers = words::split(pair).map(number);
    let mut next = || numbers.next().ok_or(NotationError::Empty)?;
    Ok((next()?, next()?))
}

/// A board or a cell, by its number or by the compass.
fn place(name: &str) -> Result<Cell, NotationError> {
    match COMPASS.iter().position(|point| point.eq_ignore_ascii_case(name)) {
        Some(index) => Ok(Cell::ALL[index]),
        None if name.len() <= 2 && name.contains(char::is_alphabetic) => {
            Err(NotationError::OffTheBoard)
        }
        None => cell(number(name)?),
    }
}
