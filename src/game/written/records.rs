//! The files that programs for five in a row write: Piskvork's `.psq`, and SGF.

use super::ReadError;
use crate::game::notation::{number, on_grid};
use crate::game::{Game, Move, Naming, NotationError, Variant};

/// What SGF assumes for five in a row when a record gives no size.
const USUAL_SIDE: &str = "15";

/// `None` if the text is in neither format.
pub(super) fn read(text: &str) -> Option<Result<Game, ReadError>> {
    let is_sgf = text.strip_prefix('(').is_some_and(|rest| rest.trim_start().starts_with(';'));
    if is_sgf {
        return Some(read_sgf(text));
    }
    let (title, moves) = text.split_once(['\n', '\r']).unwrap_or((text, ""));
    let size = title.to_ascii_lowercase().strip_prefix("piskvorky")?.to_owned();
    Some(read_psq(size.split(',').next().unwrap_or_default(), moves))
}

/// Each move is a line `x,y,ms`, counted from 1 at the top left. Other lines follow the last.
fn read_psq(size: &str, lines: &str) -> Result<Game, ReadError> {
    let (width, height) = size.split_once('x').ok_or(ReadError::UnknownVariant)?;
    let variant = board(width, height)?;
    let lines = lines.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
    let is_move =
        |line: &&str| line.contains(',') && line.starts_with(|first: char| first.is_ascii_digit());
    let place = |line: &str| {
        let mut numbers = line.split(',').map(|word| number(word.trim()));
        let mut next = || {
            let from_one = numbers.next().ok_or(NotationError::Empty)??;
            from_one.checked_sub(1).ok_or(NotationError::OffTheBoard)
        };
        let (column, row) = (next()?, next()?);
        on_grid(variant, row, column)
    };
    Game::replay(variant, lines.take_while(is_move), place)
        .map_err(|fault| ReadError::BadMove { variant, fault })
}

fn read_sgf(text: &str) -> Result<Game, ReadError> {
    let (mut size, mut moves) = (USUAL_SIDE, Vec::new());
    for (name, value) in main_line(text).ok_or(ReadError::CutOff)? {
        // Stones that are set up count as moves, so they too have to take turns.
        let turn = match name.to_ascii_uppercase().as_str() {
            "B" | "AB" => 0,
            "W" | "AW" => 1,
            "SZ" => {
                size = value;
                continue;
            }
            _ => continue,
        };
        if turn != moves.len() % 2 {
            return Err(ReadError::WrongMark { number: moves.len() + 1 });
        }
        moves.push(value.trim());
    }
    let (width, height) = size.split_once(':').unwrap_or((size, size));
    let variant = board(width, height)?;
    Game::replay(variant, moves, |point| sgf_point(variant, point))
        .map_err(|fault| ReadError::BadMove { variant, fault })
}

/// Each property's name and value up to the first `)`, which ends the main line. `None` without one.
fn main_line(mut text: &str) -> Option<Vec<(&str, &str)>> {
    let (mut properties, mut name) = (Vec::new(), "");
    loop {
        let (before, rest) = text.split_at(text.find(['[', ')'])?);
        let Some(rest) = rest.strip_prefix('[') else { return Some(properties) };
        // A value that has no name before it is one more of the same property.
        let word = before.trim_end().rsplit(|letter: char| !letter.is_ascii_alphabetic()).next();
        name = word.filter(|word| !word.is_empty()).unwrap_or(name);
        let end = end_of_value(rest)?;
        properties.push((name, &rest[..end]));
        text = &rest[end + 1..];
    }
}

/// Where the first `]` is that no backslash escapes.
fn end_of_value(text: &str) -> Option<usize> {
    let mut bytes = text.bytes().enumerate();
    loop {
        match bytes.next()? {
            (end, b']') => return Some(end),
            (_, b'\\') => _ = bytes.next(),
            _ => {}
        }
    }
}

/// Two letters, the column and then the row, with `aa` at the top left.
fn sgf_point(variant: Variant, point: &str) -> Result<Move, NotationError> {
    match *point.to_ascii_lowercase().as_bytes() {
        [] => Err(NotationError::Empty),
        [column @ b'a'..=b'z', row @ b'a'..=b'z'] => {
            on_grid(variant, usize::from(row - b'a'), usize::from(column - b'a'))
        }
        _ => Err(NotationError::OffTheBoard),
    }
}

pub(super) fn board(width: &str, height: &str) -> Result<Variant, ReadError> {
    let fits = |variant: &Variant| {
        let description = variant.description();
        let is_side = |length: &str| length.trim().parse() == Ok(description.side);
        description.naming == Naming::Lettered && is_side(width) && is_side(height)
    };
    Variant::ALL.iter().copied().find(fits).ok_or(ReadError::UnknownVariant)
}
