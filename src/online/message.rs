//! What a client and a server say to each other: one JSON object in each WebSocket message.

use serde::{Deserialize, Serialize};

use super::profile::Profile;
use super::room::Room;
pub use super::version::{Version, Versions};
use super::{Denial, Fault};
use crate::game::{Mark, Variant};
use crate::series::{Reaction, TimeControl};

/// A browser cannot send a WebSocket's own pings, so it asks for a sign of life in plain text.
#[cfg(not(target_arch = "wasm32"))]
pub const PING: &str = "ping";
pub const PONG: &str = "pong";

/// A client's first message. It has no `Debug`, so that the secret cannot slip into a log.
#[derive(Serialize, Deserialize)]
pub struct Hello {
    #[serde(flatten)]
    pub versions: Versions,
    /// 128 random bits, in hexadecimal.
    pub secret: String,
    #[serde(flatten)]
    pub profile: Profile,
    #[serde(flatten)]
    pub kind: HelloKind,
}

#[cfg(all(feature = "server", not(target_arch = "wasm32")))]
impl Hello {
    /// Reads the version first, since nothing else need be the same in another.
    pub fn read(text: &str) -> Result<Self, Fault> {
        read_object::<Versions>(text)?.agree()?;
        let hello: Self = read_object(text)?;
        let is_secret =
            hello.secret.len() == 32 && hello.secret.bytes().all(|b| b.is_ascii_hexdigit());
        if is_secret { Ok(hello) } else { Err(Fault::BadMessage) }
    }
}

/// serde would also take an array, as the fields in their order.
#[cfg(all(feature = "server", not(target_arch = "wasm32")))]
fn read_object<T: serde::de::DeserializeOwned>(text: &str) -> Result<T, Fault> {
    if !text.trim_start().starts_with('{') {
        return Err(Fault::BadMessage);
    }
    serde_json::from_str(text).map_err(|_| Fault::BadMessage)
}

/// Each is safe to repeat: a secret that has a seat gets that seat back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum HelloKind {
    Create {
        board: Variant,
        mark: Mark,
        #[serde(skip_serializing_if = "Option::is_none")]
        clock: Option<TimeControl>,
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
        /// In a timed game, the milliseconds of this turn as the player saw them pass.
        #[serde(skip_serializing_if = "Option::is_none")]
        elapsed: Option<u32>,
    },
    /// Asks for one, or accepts the offer whose number it `answers`. The first version has no
    /// numbers, so there it accepts whichever offer stands.
    Takeback {
        step: u32,
        #[serde(skip_serializing_if = "Option::is_none")]
        answers: Option<u32>,
    },
    /// The same.
    Rematch {
        round: u32,
        #[serde(skip_serializing_if = "Option::is_none")]
        answers: Option<u32>,
    },
    /// Declines or withdraws the offer that it `answers`. Without a number it only withdraws,
    /// except in the first version.
    Decline {
        step: u32,
        #[serde(skip_serializing_if = "Option::is_none")]
        answers: Option<u32>,
    },
    Resign {
        round: u32,
    },
    Rename(Profile),
    Leave,
    /// A watcher asks for the seat that has this mark in this round.
    Claim {
        round: u32,
        mark: Mark,
    },
    WithdrawClaim,
    /// By the player whose seat is not claimed.
    AnswerClaim {
        answers: u32,
        agrees: bool,
    },
    React {
        reaction: Reaction,
    },
}

#[cfg(all(feature = "server", not(target_arch = "wasm32")))]
impl Act {
    pub fn read(text: &str, version: Version) -> Result<Self, Fault> {
        let act = read_object(text)?;
        let is_new = matches!(
            act,
            Self::Claim { .. }
                | Self::WithdrawClaim
                | Self::AnswerClaim { .. }
                | Self::React { .. }
        );
        if is_new && version == Version::FIRST { Err(Fault::BadMessage) } else { Ok(act) }
    }
}

/// What the server says.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Report {
    /// The seat is a mark in the first round. A watcher has none, and is welcomed again on getting one.
    Welcome {
        seat: Option<Mark>,
        #[serde(default)]
        version: Version,
    },
    /// The whole room, after each change. Whoever has missed some needs only the latest.
    Room(Box<Room>),
    /// For whoever is connected at that moment, its sender too. `by` is the present mark.
    Reaction { by: Mark, reaction: Reaction },
    /// One for each act, in order, after the room that shows its result.
    Answer { denied: Option<Denial> },
    /// The server closes the connection after this.
    Refused { fault: Fault },
}
