//! A room, as everyone in it sees it.

use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, Serialize};

use super::spelling::{read_game, write_game};
use crate::game::{Game, Mark, Outcome};

/// The most characters in a name.
pub const LONGEST_NAME: usize = 20;

/// Unicode's unseen characters that break a line or change the direction of text. The joiners that
/// emoji and some scripts need are not among them.
const LAYOUT_CHARACTERS: [RangeInclusive<char>; 6] = [
    '\u{61c}'..='\u{61c}',
    '\u{200b}'..='\u{200b}',
    '\u{200e}'..='\u{200f}',
    '\u{2028}'..='\u{202e}',
    '\u{2060}'..='\u{206f}',
    '\u{feff}'..='\u{feff}',
];

/// A new room's step. A client keeps 0 for a room that it has not heard from.
pub const FIRST_STEP: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    /// Goes up with each move, takeback, resignation, rematch and departure.
    pub step: u32,
    /// Which game this is, counted from 1.
    pub round: u32,
    pub current: Round,
    /// The game before, for whoever was away when it ended.
    pub previous: Option<Round>,
    /// X, then O.
    pub players: [Option<Player>; 2],
    /// The drawn games so far.
    pub draws: u32,
    pub offer: Option<Offer>,
    /// Who closed the room by leaving it.
    pub left: Option<Mark>,
}

/// One game of a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    #[serde(serialize_with = "write_game", deserialize_with = "read_game")]
    pub game: Game,
    pub ending: Option<Ending>,
}

/// An end that the board does not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Resigned(Mark),
    /// Nobody could win any more.
    Drawn,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// Empty if they gave none.
    #[serde(deserialize_with = "read_name")]
    pub name: String,
    pub connected: bool,
    /// The games that they have won in this room.
    pub wins: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub by: Mark,
    pub of: Proposal,
}

/// What takes both players' consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Proposal {
    /// Of the asker's last move, and any reply to it.
    Takeback,
    Rematch,
}

impl Room {
    pub fn player(&self, mark: Mark) -> Option<&Player> {
        self.players[index_of(mark)].as_ref()
    }

    /// Sides swap each round, so a seat is known by its mark in the first. This turns a seat into
    /// its present mark, and a present mark into its seat.
    pub fn swapped(&self, mark: Mark) -> Mark {
        if self.round.is_multiple_of(2) { mark.other() } else { mark }
    }
}

impl Round {
    pub fn settled(&self) -> Option<Outcome> {
        self.ending.map(|ending| match ending {
            Ending::Resigned(mark) => Outcome::Win(mark.other()),
            Ending::Drawn => Outcome::Draw,
        })
    }
}

/// Where a mark is in a pair that has X first.
pub fn index_of(mark: Mark) -> usize {
    usize::from(mark == Mark::O)
}

/// How many moves stay when a player takes back their last, if they have made one.
pub fn moves_before_last(game: &Game, by: Mark) -> Option<usize> {
    (0..game.moves().len()).rfind(|&index| Mark::after(index) == by)
}

/// Keeps what can be printed on one line, and cannot steer a terminal or reorder the text around it.
pub fn clean_name(name: &str) -> String {
    let is_layout = |c| LAYOUT_CHARACTERS.iter().any(|range| range.contains(&c));
    let printable = name.chars().filter(|&c| !c.is_control() && !is_layout(c));
    let name: String = printable.skip_while(|c| c.is_whitespace()).take(LONGEST_NAME).collect();
    name.trim_end().to_owned()
}

/// Both sides clean what they receive, since neither can vouch for the other.
pub fn read_name<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    Ok(clean_name(&String::deserialize(deserializer)?))
}
