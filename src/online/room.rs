//! A room, as everyone in it sees it.

use serde::{Deserialize, Serialize};

use super::profile::Profile;
use super::round::Round;
use super::stopwatch::Reading;
use crate::game::{Game, Mark};

/// A new room's step. A client keeps 0 for a room that it has not heard from.
pub const FIRST_STEP: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    /// Goes up with each move, takeback, resignation, rematch and departure, and when time is called.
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
    /// The offers that were declined or withdrawn, and that their players cannot make again yet.
    #[serde(default)]
    pub declined: Vec<Offer>,
    pub claim: Option<Claim>,
    /// The number of the latest offer or claim.
    #[serde(default)]
    pub last_number: u32,
    /// How long this turn of a timed game has taken. It is not stored, but added to each report.
    #[serde(default, skip_serializing)]
    pub turn: Option<Reading>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    #[serde(flatten)]
    pub profile: Profile,
    pub connected: bool,
    /// The games that they have won in this room.
    pub wins: u32,
    /// Whether a move was ever made from this seat. If so, a claim of it needs consent.
    #[serde(default)]
    pub has_moved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub by: Mark,
    pub of: OfferKind,
    /// Unique in its room, from 1. It is 0 from a server of the first version.
    #[serde(default)]
    pub number: u32,
}

/// A watcher's request for a seat, which waits for the other player's answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claim {
    pub number: u32,
    /// The seat's mark in the present round.
    pub mark: Mark,
    #[serde(flatten)]
    pub profile: Profile,
}

/// What takes both players' consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OfferKind {
    /// Of the asker's last move, and any reply to it.
    Takeback,
    Rematch,
}

impl Room {
    pub fn player(&self, mark: Mark) -> Option<&Player> {
        self.players[index_of(mark)].as_ref()
    }

    /// One of the room's games, if it is recent enough for the room to have it.
    pub fn round_numbered(&self, round: u32) -> Option<&Round> {
        match self.round.checked_sub(round)? {
            0 => Some(&self.current),
            1 => self.previous.as_ref(),
            _ => None,
        }
    }

    /// Whether the player would be denied asking for this.
    pub fn is_declined(&self, by: Mark, of: OfferKind) -> bool {
        self.declined.iter().any(|offer| offer.is(by, of))
    }

    /// Sides swap each round, so a seat is known by its mark in the first. This turns a seat into
    /// its present mark, and a present mark into its seat.
    pub fn swapped(&self, mark: Mark) -> Mark {
        if self.round.is_multiple_of(2) { mark.other() } else { mark }
    }
}

impl Offer {
    pub fn is(self, by: Mark, of: OfferKind) -> bool {
        self.by == by && self.of == of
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
