//! The ways to spell one move.

use super::words::{self, JOINERS};
use crate::game::notation::{cell, number, written_move};
use crate::game::{Cell, Move, NotationError, Variant};

/// The nine places of a 3x3 grid, in reading order.
const COMPASS: [&str; 9] = ["NW", "N", "NE", "W", "C", "E", "SW", "S", "SE"];

/// The rows, and the columns, of Ultimate's whole grid.
const GRID_SIZE: usize = 9;

pub(super) fn classic(word: &str) -> Result<Move, NotationError> {
    written_move(Variant::Classic, number(word)?)
}

/// `51`, `5-1`, `C/NW` or `D6`. No word fits two of these, so they need no reading each.
pub(super) fn ultimate(word: &str) -> Result<Move, NotationError> {
    match (word.split_once(JOINERS), word.as_bytes()) {
        (Some((board, within)), _) if !board.is_empty() => {
            Ok(Move::Ultimate { board: place(board)?, cell: place(within)? })
        }
        // As in chess, files are letters from the left, and ranks count from the bottom.
        (_, [file, ..]) if file.is_ascii_alphabetic() => {
            let row = GRID_SIZE.checked_sub(number(&word[1..])?);
            let column = usize::from(file.to_ascii_lowercase() - b'a');
            row.and_then(|row| on_grid(row, column)).ok_or(NotationError::OffTheBoard)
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
