//! Whole games as people write, paste and link them.

mod annotations;
mod error;
mod link;
mod list;
mod records;
mod spelling;
mod tags;
mod words;

pub use error::ReadError;

use super::{Game, Variant, tidy};
use list::Boards;

impl Game {
    /// The most bytes that [`read`](Self::read) takes: 64 KB.
    pub const READ_LIMIT: usize = 64 * 1024;

    /// Reads a game from a list of moves, a record in another program's notation, or a link.
    ///
    /// `variant` is the board that was asked for, if any. Without one, the text decides. A list
    /// that [`from_notation`](Self::from_notation) takes for that board, or for classic if none was
    /// asked for, means the same here.
    ///
    /// ```
    /// use tic_tac_toe::game::Game;
    ///
    /// assert_eq!(Game::read("[5, 1, 9]", None)?.notation(), "5,1,9");
    /// assert_eq!(Game::read("1. b2 {the centre} a2?? 2. a3!", None)?.notation(), "5,4,1");
    /// assert_eq!(Game::read("1. E5 D6 2. C7", None)?.notation(), "55,51,19");
    /// assert_eq!(Game::read("Your turn: #ultimate-55-51-end!", None)?.notation(), "55,51");
    /// # Ok::<(), tic_tac_toe::game::ReadError>(())
    /// ```
    pub fn read(text: &str, variant: Option<Variant>) -> Result<Self, ReadError> {
        if text.len() > Self::READ_LIMIT {
            return Err(ReadError::TooLong);
        }
        // Word processors and phones curl quotes, lengthen hyphens and join dots.
        let text = tidy(text).replace(['“', '”', '„', '‘', '’'], "\"").replace(['–', '—'], "-");
        let text = text.replace('…', "...").replace('×', "x");
        // The tags go first, because one may hold the address of the site that wrote the record.
        let (tagged, text) = tags::split(words::after_fence(&text)).ok_or(ReadError::NoMoves)?;
        let boards = Boards { asked: variant, likely: tagged };
        let game = records::read(text).unwrap_or_else(|| read_annotated(text, boards))?;
        match variant {
            Some(asked) if asked != game.variant() => {
                Err(ReadError::OtherVariant { asked, found: game.variant() })
            }
            _ => Ok(game),
        }
    }
}

/// Brackets mostly hold comments and side lines, but they may hold the game itself, as in
/// `{5, 1, 9}`, or a link to it.
fn read_annotated(text: &str, boards: Boards) -> Result<Game, ReadError> {
    let list = annotations::without_asides(text);
    let outside = match list::read(&list, boards) {
        Ok(game) if game.moves().is_empty() => Err(ReadError::NoMoves),
        outside => outside,
    };
    if !Game::is_link(text) {
        return match outside {
            Ok(game) => Ok(game),
            Err(ReadError::NoMoves) => list::read(text, boards),
            Err(fault) => list::read(text, boards).or(Err(fault)),
        };
    }
    match link::read(text, boards.asked) {
        // The address of some other page is in a comment, or else in a message with no game.
        Err(ReadError::NoMoves) if !Game::is_link(&list) => match outside {
            Err(ReadError::BadMove { fault, .. }) if fault.number == 1 => Err(ReadError::NoMoves),
            outside => outside,
        },
        linked => linked,
    }
}
