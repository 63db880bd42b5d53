//! The link of a game that is played by link: `#turn-3f9c01ab77e20001-classic-5-1-end`.

use std::fmt;

use percent_encoding::percent_decode_str;

use super::{GameId, ServerUrl};
use crate::choice::Choice;
use crate::game::{Game, ReadError, Variant, tidy};

const START: &str = "turn-";
/// Between a rematch's moves and those of the game before it.
const AFTER: &str = "after";
const END: &str = "end";

/// A game as its sender left it, for the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurnLink {
    /// The page that it leads to, unless only its fragment was given.
    pub page: Option<ServerUrl>,
    pub id: GameId,
    pub game: Game,
    /// The game before a rematch, whose last link the friend may never have been sent.
    pub previous: Option<Game>,
}

impl TurnLink {
    /// The link in a pasted text, an argument or a page's address. `None` if there is no such link,
    /// whole or broken.
    pub fn find(text: &str) -> Option<Result<Self, ReadError>> {
        if text.len() > Game::READ_LIMIT {
            return None;
        }
        let text = tidy(&percent_decode_str(text).decode_utf8_lossy()).replace(['–', '—'], "-");
        let candidates = text.split_whitespace().flat_map(|word| {
            word.match_indices('#').filter_map(|(at, _)| read(&word[..at], &word[at + 1..]))
        });
        // The first that works, or else the first fault.
        candidates.min_by_key(Result::is_err)
    }
}

fn read(address: &str, fragment: &str) -> Option<Result<TurnLink, ReadError>> {
    let fragment = fragment.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').next()?;
    let fragment = fragment.to_ascii_lowercase();
    let words: Vec<&str> = fragment.strip_prefix(START)?.split('-').collect();
    // Anything else that begins with the same word is somebody's hashtag.
    let id = u64::from_str_radix(words.first()?, 16).ok().map(GameId)?;
    let page = address.to_ascii_lowercase().rfind("http").and_then(|at| address[at..].parse().ok());
    Some(read_games(&words[1..]).map(|(game, previous)| TurnLink { page, id, game, previous }))
}

fn read_games(words: &[&str]) -> Result<(Game, Option<Game>), ReadError> {
    let length = words.iter().position(|&word| word == END).ok_or(ReadError::CutOff)?;
    let (name, moves) = words[..length].split_first().ok_or(ReadError::UnknownVariant)?;
    let variant = Variant::from_id(name).ok_or(ReadError::UnknownVariant)?;
    let mut games = moves.splitn(2, |&word| word == AFTER).map(|moves| {
        Game::from_notation(variant, &moves.join(" "))
            .map_err(|fault| ReadError::BadMove { variant, fault })
    });
    let game = games.next().unwrap_or_else(|| Ok(Game::new(variant)))?;
    Ok((game, games.next().transpose()?))
}

impl fmt::Display for TurnLink {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(page) = &self.page {
            write!(f, "{page}")?;
        }
        write!(f, "#{START}{:016x}-{}-", self.id.0, self.game.variant().id())?;
        self.game.moves().iter().try_for_each(|place| write!(f, "{place}-"))?;
        if let Some(previous) = &self.previous {
            write!(f, "{AFTER}-")?;
            previous.moves().iter().try_for_each(|place| write!(f, "{place}-"))?;
        }
        f.write_str(END)
    }
}
