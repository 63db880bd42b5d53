//! What a client and a server say to each other: one JSON object in each WebSocket message.

use serde::{Deserialize, Serialize};

use super::room::{Room, read_name};
use super::{Denial, Fault};
use crate::game::{Mark, Variant};

pub const VERSION: u32 = 1;

/// A browser cannot send a WebSocket's own pings, so it asks for a sign of life in plain text.
#[cfg(not(target_arch = "wasm32"))]
pub const PING: &str = "ping";
pub const PONG: &str = "pong";

/// A client's first message. It has no `Debug`, so that the secret cannot slip into a log.
#[derive(Serialize, Deserialize)]
pub struct Hello {
    pub version: u32,
    /// 128 random bits, in hexadecimal.
    pub secret: String,
    #[serde(deserialize_with = "read_name")]
    pub name: String,
    #[serde(flatten)]
    pub errand: Errand,
}

#[cfg(all(feature = "server", not(target_arch = "wasm32")))]
impl Hello {
    /// Reads the version first, since nothing else need be the same in another.
    pub fn read(text: &str) -> Result<Self, Fault> {
        #[derive(Deserialize)]
        struct AnyHello {
            version: u32,
        }
        match serde_json::from_str(text).map_err(|_| Fault::BadMessage)? {
            AnyHello { version: ..VERSION } => return Err(Fault::OldClient),
            AnyHello { version: VERSION } => {}
            AnyHello { .. } => return Err(Fault::OldServer),
        }
        let is_secret =
            |text: &str| text.len() == 32 && text.bytes().all(|b| b.is_ascii_hexdigit());
        let hello = serde_json::from_str::<Self>(text).ok();
        hello.filter(|hello| is_secret(&hello.secret)).ok_or(Fault::BadMessage)
    }
}

/// Each is safe to repeat: a secret that has a seat gets that seat back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Errand {
    Create {
        board: Variant,
        mark: Mark,
    },
    /// Takes the free seat, or else watches.
    Join,
    /// Takes back a seat, and settles for nothing else.
    Return,
}

/// What a player does. It names the step or round that it was meant for, so a resend is harmless.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Act {
    Move {
        step: u32,
        place: String,
    },
    /// Offers one, or accepts the other player's offer.
    Takeback {
        step: u32,
    },
    /// The same.
    Rematch {
        round: u32,
    },
    Decline {
        step: u32,
    },
    Resign {
        round: u32,
    },
    Rename {
        #[serde(deserialize_with = "read_name")]
        name: String,
    },
    Leave,
}

impl Act {
    /// Whether the room has gone past the point that this was meant for.
    pub fn is_behind(&self, room: &Room) -> bool {
        match *self {
            Self::Move { step, .. } | Self::Takeback { step } | Self::Decline { step } => {
                step < room.step
            }
            Self::Rematch { round } | Self::Resign { round } => round < room.round,
            Self::Rename { .. } | Self::Leave => false,
        }
    }
}

/// What the server says.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Report {
    /// The seat is a mark in the first round. A watcher has none.
    Welcome { seat: Option<Mark> },
    /// The whole room, after each change. Whoever has missed some needs only the latest.
    Room(Box<Room>),
    /// One for each act, in order, after the room that shows its result.
    Answer { denied: Option<Denial> },
    /// The server closes the connection after this.
    Refused { fault: Fault },
}
