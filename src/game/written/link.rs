//! Games in links: `#ultimate-55-51-end`, or with fields, `#variant=ultimate&moves=51,15`.

use percent_encoding::percent_decode_str;

use super::ReadError;
use super::list::{self, Boards};
use crate::choice::Choice;
use crate::game::{Game, Variant, tidy};

/// A link's last word. Any start of a game is a game too, so nothing else could reveal a cut.
const END: &str = "end";

impl Game {
    /// The part after `#` of a link to this game, such as `classic-5-1-9-end`.
    ///
    /// It has only letters, digits and hyphens, which chat programs and Markdown leave alone.
    pub fn link_fragment(&self) -> String {
        let moves: String = self.moves().iter().map(|place| format!("{place}-")).collect();
        format!("{}-{moves}{END}", self.variant().id())
    }

    /// Whether the text has an address or a `#fragment` in it, working or not.
    pub(crate) fn is_link(text: &str) -> bool {
        // The `#` that marks a winning move has no word after it. An id may be a size, like `9x9`.
        let is_fragment = |rest: &str| {
            let is_size = rest.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with('x');
            is_size || rest.starts_with(|c: char| c.is_alphabetic() || c == '%')
        };
        text.contains("://") || text.split('#').skip(1).any(is_fragment)
    }
}

/// The game of the first link that works, since a message may also have hashtags and other links.
pub(super) fn read(text: &str, likely: Option<Variant>) -> Result<Game, ReadError> {
    let mut fault = ReadError::NoMoves;
    for address in addresses(text) {
        let address = address.replace('+', " ");
        let address = tidy(&percent_decode_str(&address).decode_utf8_lossy()).to_ascii_lowercase();
        for fragment in address.split('#').skip(1) {
            match read_fields(fragment, likely).unwrap_or_else(|| read_hyphenated(fragment)) {
                Ok(game) => return Ok(game),
                Err(ReadError::NoMoves) => {}
                Err(error) => fault = error,
            }
        }
    }
    Err(fault)
}

/// A space ends an address in a sentence, but not in `#moves=5 1 9`.
fn addresses(text: &str) -> Vec<&str> {
    let is_sentence =
        text.split_whitespace().skip(1).any(|word| word.contains(char::is_alphabetic));
    if is_sentence { text.split_whitespace().collect() } else { vec![text] }
}

fn read_hyphenated(fragment: &str) -> Result<Game, ReadError> {
    let link = fragment.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').next();
    let mut parts = link.unwrap_or_default().split('-');
    let name = parts.next().filter(|name| !name.is_empty()).ok_or(ReadError::NoMoves)?;
    let parts: Vec<&str> = parts.collect();
    let Some(length) = parts.iter().position(|&part| part == END) else {
        let began_well = Variant::IDS.iter().any(|(_, id)| id.starts_with(name));
        return Err(if began_well { ReadError::CutOff } else { ReadError::NoMoves });
    };
    let variant = Variant::from_id(name).ok_or(ReadError::UnknownVariant)?;
    Game::from_notation(variant, &parts[..length].join(" "))
        .map_err(|fault| ReadError::BadMove { variant, fault })
}

/// `None` if the fragment has neither field.
fn read_fields(fragment: &str, likely: Option<Variant>) -> Option<Result<Game, ReadError>> {
    let field = |name: &str| {
        // HTML writes `&` as `&amp;`.
        let fields = fragment.split(['&', '?']).map(|field| field.trim_start_matches("amp;"));
        fields.filter_map(|field| field.split_once('=')).find(|&(key, _)| key == name)
    };
    let moves = field("moves").map(|(_, moves)| without_surroundings(moves));
    let read = |moves, asked| list::read(moves, Boards { asked, likely });
    let Some((_, name)) = field("variant") else { return Some(read(moves?, None)) };
    let name = name.trim_start().split(|c: char| !c.is_alphanumeric()).next();
    let variant = name.and_then(Variant::from_id).ok_or(ReadError::UnknownVariant);
    Some(variant.and_then(|variant| read(moves.unwrap_or_default(), Some(variant))))
}

/// Drops the punctuation or the markup that follows a link's moves.
fn without_surroundings(moves: &str) -> &str {
    let rest = moves.trim_start_matches(|c: char| c.is_ascii_digit() || c == ',' || c == ' ');
    let list = &moves[..moves.len() - rest.len()];
    let is_markup = !list.is_empty() && rest.starts_with(['"', '\'', ')', ']', '<', '>', '|']);
    if is_markup || !rest.contains(char::is_alphanumeric) { list } else { moves }
}
