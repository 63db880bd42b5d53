//! Whole games as people write, paste and link them.

mod error;
mod link;
mod list;
mod spelling;
mod words;

pub use error::ReadError;

use super::{Game, Variant, tidy};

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
    /// assert_eq!(Game::read("1. E5 D6 2. C7", None)?.notation(), "55,51,19");
    /// assert_eq!(Game::read("Your turn: #ultimate-55-51-end!", None)?.notation(), "55,51");
    /// # Ok::<(), tic_tac_toe::game::ReadError>(())
    /// ```
    pub fn read(text: &str, variant: Option<Variant>) -> Result<Self, ReadError> {
        if text.len() > Self::READ_LIMIT {
            return Err(ReadError::TooLong);
        }
        // Word processors and phones curl quotes and lengthen hyphens.
        let text = tidy(text).replace(['“', '”', '„', '‘', '’'], "\"").replace(['–', '—'], "-");
        // The tags go first, because one may hold the address of the site that wrote the record.
        let text = words::after_tags(words::after_fence(&text)).ok_or(ReadError::NoMoves)?;
        let game = if Self::is_link(text) { link::read(text)? } else { list::read(text, variant)? };
        match variant {
            Some(asked) if asked != game.variant() => {
                Err(ReadError::OtherVariant { asked, found: game.variant() })
            }
            _ => Ok(game),
        }
    }
}
