//! The ways to spell one move.

use super::words::{self, JOINERS};
use crate::game::notation::{cell, number, written_move};
use crate::game::{Cell, Move, NotationError, Variant};

/// The nine places of a 3x3 grid, in reading order.
const COMPASS: [&str; 9] = ["NW", "N", "NE", "W", "C", "E", "SW", "S", "SE"];

/// The rows, and the columns, of each board's whole grid.
const CLASSIC_SIDE: usize = 3;
const ULTIMATE_SIDE: usize = 9;

/// `5` or `b2`.
pub(super) fn classic(word: &str) -> Result<Move, NotationError> {
    if !words::is_lettered(word) {
        return written_move(Variant::Classic, number(word)?);
    }
    let (row, column) = lettered(word, CLASSIC_SIDE)?;
    Cell::at(row, column).map(Move::Classic).ok_or(NotationError::OffTheBoard)
}

/// `51`, `5-1`, `C/NW` or `D6`. No word fits two of these, so they need no reading each.
pub(super) fn ultimate(word: &str) -> Result<Move, NotationError> {
    match (word.split_once(JOINERS), word.as_bytes()) {
        (Some((board, within)), _) if !board.is_empty() => {
            Ok(Move::Ultimate { board: place(board)?, cell: place(within)? })
        }
        (_, [file, ..]) if file.is_ascii_alphabetic() => {
            let (row, column) = lettered(word, ULTIMATE_SIDE)?;
            on_grid(row, column).ok_or(NotationError::OffTheBoard)
        }
        _ => written_move(Variant::Ultimate, number(word)?),
    }
}

/// CodinGame's `3 3`, counted from 0 at the top left of the whole grid.
pub(super) fn row_and_column(pair: &str) -> Result<Move, NotationError> {
    let (row, column) = two_numbers(pair)?;
    on_grid(row, column).ok_or(NotationError::OffTheBoard)
}

/// `5 1`, as it is typed in the terminal.
pub(super) fn board_and_cell(pair: &str) -> Result<Move, NotationError> {
    let (board, within) = two_numbers(pair)?;
    Ok(Move::Ultimate { board: cell(board)?, cell: cell(within)? })
}

/// The row and the column, from 0 at the top left, of a square such as `b2` on a grid of any side.
/// As in chess, files are letters from the left, and ranks count from the bottom.
fn lettered(word: &str, side: usize) -> Result<(usize, usize), NotationError> {
    let mut characters = word.chars();
    let file = characters.next().ok_or(NotationError::Empty)?.to_ascii_lowercase();
    let rank = number(characters.as_str())?;
    let column = ('a'..='z').take(side).position(|letter| letter == file);
    let row = side.checked_sub(rank).filter(|&row| row < side);
    row.zip(column).ok_or(NotationError::OffTheBoard)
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

fn on_grid(row: usize, column: usize) -> Option<Move> {
    let (board, cell) = (Cell::at(row / 3, column / 3)?, Cell::at(row % 3, column % 3)?);
    Some(Move::Ultimate { board, cell })
}
