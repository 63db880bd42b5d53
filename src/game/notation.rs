//! Moves as people type them.

use super::quoting::quoted;
use super::{Cell, Game, IllegalMove, Move, Naming, Position, Square, Variant};

/// Why some text gives no legal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotationError {
    /// The text is empty or only spaces.
    #[error("nothing entered")]
    Empty,
    /// The text has letters or symbols in it.
    #[error("not a number")]
    NotANumber,
    /// A number has a decimal point.
    #[error("not a whole number")]
    NotWhole,
    /// There are more than two numbers.
    #[error("too many numbers")]
    TooManyNumbers,
    /// A number names no cell, row, column or board.
    #[error("off the board")]
    OffTheBoard,
    /// In Ultimate, a single digit where the board has to be named as well.
    #[error("give the board and then the cell, like 51")]
    NoBoard,
    /// The text names a place, but the rules refuse it.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
}

/// The first move of a list that cannot be played. It displays as one line, whatever was typed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number} (\"{text}\"): {cause}")]
#[non_exhaustive]
pub struct MoveListError {
    /// Its place in the list, counted from 1.
    pub number: usize,
    /// The move as written, with escapes for what cannot be seen, and cut short if it is long.
    pub text: String,
    /// What is wrong with it.
    pub cause: NotationError,
}

impl Position {
    /// Reads one typed move and checks that it is legal here.
    ///
    /// Classic takes a cell (`5`), or a row and a column counted from 0 (`1 1`, `1,1`). Ultimate
    /// takes a board and a cell (`51`, `5 1`), or the cell alone when the board is forced. The
    /// bigger boards take a letter and a number (`h8`, `H 8`).
    pub fn parse_move(&self, text: &str) -> Result<Move, NotationError> {
        let text = tidy(text);
        if text.is_empty() {
            return Err(NotationError::Empty);
        }
        let place = match self.description().naming {
            Naming::Digit | Naming::TwoDigits => self.numbered_move(&text)?,
            Naming::Lettered => self.lettered_move(&text)?,
        };
        self.play(place)?;
        Ok(place)
    }

    fn lettered_move(&self, text: &str) -> Result<Move, NotationError> {
        let is_letter =
            |word: &str| word.chars().count() == 1 && word.starts_with(char::is_alphabetic);
        match words(text).collect::<Vec<_>>().as_slice() {
            [] => Err(NotationError::NotANumber),
            [square] => lettered(self.variant(), square),
            [letter, rank] if is_letter(letter) => {
                lettered(self.variant(), &format!("{letter}{rank}"))
            }
            [first, ..] => lettered(self.variant(), first).and(Err(NotationError::TooManyNumbers)),
        }
    }

    fn numbered_move(&self, text: &str) -> Result<Move, NotationError> {
        let numbers = words(text).map(number).collect::<Result<Vec<_>, _>>()?;
        match (self.small_boards(), numbers.as_slice()) {
            (_, []) => Err(NotationError::NotANumber),
            (None, &[number]) => cell(number).map(Move::Classic),
            (None, &[row, column]) => on_grid(self.variant(), row, column),
            (Some(boards), &[within @ 1..=9]) => {
                let board = boards.forced_board().ok_or(NotationError::NoBoard)?;
                Ok(Move::Ultimate { board, cell: cell(within)? })
            }
            (Some(_), &[number]) => two_digits(number),
            (Some(_), &[board, within]) => {
                Ok(Move::Ultimate { board: cell(board)?, cell: cell(within)? })
            }
            _ => Err(NotationError::TooManyNumbers),
        }
    }
}

impl Game {
    /// Replays a list of moves set apart by spaces or commas, such as `5 1 9` or `51,15`.
    pub fn from_notation(variant: Variant, list: &str) -> Result<Self, MoveListError> {
        Self::replay(variant, words(&tidy(list)), |word| written_move(variant, word))
    }

    /// The moves with commas between them, as [`from_notation`](Self::from_notation) reads them.
    pub fn notation(&self) -> String {
        let moves: Vec<String> = self.moves().iter().map(Move::to_string).collect();
        moves.join(",")
    }

    /// Plays the move that `read` finds in each word.
    pub(super) fn replay<'a>(
        variant: Variant,
        words: impl IntoIterator<Item = &'a str>,
        read: impl Fn(&str) -> Result<Move, NotationError>,
    ) -> Result<Self, MoveListError> {
        let mut game = Self::new(variant);
        for (index, word) in words.into_iter().enumerate() {
            read(word).and_then(|place| Ok(game.play(place)?)).map_err(|cause| MoveListError {
                number: index + 1,
                text: quoted(word),
                cause,
            })?;
        }
        Ok(game)
    }
}

/// Undoes what keyboards and editors add unseen: full-width forms, byte order marks, outer spaces.
pub(crate) fn tidy(text: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = '\u{ff01}' as u32 - '!' as u32;
    let plain: String = text
        .chars()
        .filter_map(|character| match character {
            '\u{feff}' | '\u{200b}' => None,
            '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(character) - FULL_WIDTH_OFFSET),
            _ => Some(character),
        })
        .collect();
    plain.trim().to_owned()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| character == ',' || character.is_whitespace())
        .filter(|word| !word.is_empty())
}

/// A whole number. Negative and huge ones become `usize::MAX`, which is just as far off the board.
pub(super) fn number(word: &str) -> Result<usize, NotationError> {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let unsigned = word.strip_prefix(['+', '-', '\u{2212}']).unwrap_or(word);
    if is_digits(unsigned) {
        Ok(word.parse().unwrap_or(usize::MAX))
    } else if is_digits(&unsigned.replacen('.', "", 1)) {
        Err(NotationError::NotWhole)
    } else {
        Err(NotationError::NotANumber)
    }
}

pub(super) fn cell(number: usize) -> Result<Cell, NotationError> {
    Cell::from_number(number).ok_or(NotationError::OffTheBoard)
}

/// A move in its full form. Lists take no other: `51 1 5` could mean two moves or three.
pub(super) fn written_move(variant: Variant, word: &str) -> Result<Move, NotationError> {
    match variant.description().naming {
        Naming::Digit => cell(number(word)?).map(Move::Classic),
        Naming::TwoDigits => two_digits(number(word)?),
        Naming::Lettered => lettered(variant, word),
    }
}

fn two_digits(number: usize) -> Result<Move, NotationError> {
    match number {
        1..=9 => Err(NotationError::NoBoard),
        _ => Ok(Move::Ultimate { board: cell(number / 10)?, cell: cell(number % 10)? }),
    }
}

/// A square such as `b2`. As in chess, letters count from the left and numbers from the bottom.
pub(super) fn lettered(variant: Variant, word: &str) -> Result<Move, NotationError> {
    // On a Cyrillic keyboard, these letters look the same.
    let word = word.to_lowercase().replace('а', "a").replace('с', "c").replace('е', "e");
    let Some(column) = ('a'..='z').position(|letter| word.starts_with(letter)) else {
        return number(&word).and(Err(NotationError::OffTheBoard));
    };
    let row = variant.description().side.checked_sub(number(&word[1..])?);
    on_grid(variant, row.ok_or(NotationError::OffTheBoard)?, column)
}

/// The place in a row and a column, counted from 0 at the top left of the whole grid.
pub(super) fn on_grid(variant: Variant, row: usize, column: usize) -> Result<Move, NotationError> {
    let description = variant.description();
    let square = Square::new(description.side, row, column);
    square.and_then(|square| description.place(square)).ok_or(NotationError::OffTheBoard)
}
