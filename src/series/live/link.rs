//! Invitations: `https://example.org/#live-7k2m9xq4ab-end`.
//!
//! The room is in the fragment, which no browser or preview ever sends to the server.

use std::fmt;
use std::str::FromStr;

use percent_encoding::percent_decode_str;

use super::{LinkError, ServerUrl};
use crate::game::{Game, tidy};

const START: &str = "live-";
const END: &str = "-end";

/// Crockford's base 32, which has no letters that look like digits.
const DIGITS: &str = "0123456789abcdefghjkmnpqrstvwxyz";
const BITS_PER_DIGIT: u32 = 5;
const CODE_LENGTH: u32 = 10;

/// A room's public name. Whoever invites picks it at random, so that a proxy can route by it from
/// the very first request.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RoomCode(u64);

/// Where a live game is. It is safe to show, since a seat takes a secret as well.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub server: ServerUrl,
    pub room: RoomCode,
}

impl RoomCode {
    pub(super) const BITS: u32 = CODE_LENGTH * BITS_PER_DIGIT;

    pub fn from_bits(random: u128) -> Self {
        Self(random as u64 % (1 << Self::BITS))
    }

    pub(super) fn number(self) -> u64 {
        self.0
    }
}

impl FromStr for RoomCode {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, LinkError> {
        let digit = |c| match c {
            // Whoever copies a code by eye may mistake these digits for letters.
            'o' => Some(0),
            'i' | 'l' => Some(1),
            c => DIGITS.find(c),
        };
        let append = |number: u64, c| Some(number << BITS_PER_DIGIT | digit(c)? as u64);
        let number = text.chars().try_fold(0, append);
        number.filter(|_| text.len() == CODE_LENGTH as usize).map(Self).ok_or(LinkError::BadCode)
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (0..CODE_LENGTH).rev().try_for_each(|place| {
            let digit = (self.0 >> (place * BITS_PER_DIGIT)) as usize % DIGITS.len();
            f.write_str(&DIGITS[digit..=digit])
        })
    }
}

impl Link {
    /// The invitation in a pasted text, an argument or a page's address.
    ///
    /// `None` means that there is none, whole or broken, so the text is for [`Game::read`].
    pub fn find(text: &str) -> Option<Result<Self, LinkError>> {
        if text.len() > Game::READ_LIMIT {
            return None;
        }
        let text = tidy(text).replace(['–', '—'], "-");
        let decoded = percent_decode_str(&text).decode_utf8_lossy();
        let words = text.split_whitespace().chain(decoded.split_whitespace());
        let candidates = words.flat_map(|word| {
            word.match_indices('#').filter_map(|(at, _)| read(&word[..at], &word[at + 1..]))
        });
        // The first that works, or else the first fault.
        candidates.min_by_key(Result::is_err)
    }

    /// The part after `#`.
    pub fn fragment(&self) -> String {
        format!("{START}{}{END}", self.room)
    }
}

fn read(before: &str, fragment: &str) -> Option<Result<Link, LinkError>> {
    let fragment = fragment.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').next()?;
    let fragment = fragment.to_ascii_lowercase();
    let Some((code, _)) = fragment.strip_prefix(START).and_then(|rest| rest.rsplit_once(END))
    else {
        let began_well = fragment.starts_with(START) || START.starts_with(&fragment);
        // Without an address, it is somebody's hashtag.
        let is_cut_off = began_well && !fragment.is_empty() && before.contains('/');
        return is_cut_off.then_some(Err(LinkError::CutOff));
    };
    Some(code.parse().and_then(|room| Ok(Link { server: address_in(before).parse()?, room })))
}

/// Drops the brackets, quotes or markup before an address.
fn address_in(text: &str) -> &str {
    let lower = text.to_ascii_lowercase();
    let schemes = ["http://", "https://", "ws://", "wss://"];
    match schemes.iter().filter_map(|scheme| lower.rfind(scheme)).max() {
        Some(start) => &text[start..],
        None => text.trim_start_matches(|c: char| !c.is_ascii_alphanumeric()),
    }
}

impl FromStr for Link {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, LinkError> {
        Self::find(text).unwrap_or(Err(LinkError::NotLive))
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}#{}", self.server, self.fragment())
    }
}
