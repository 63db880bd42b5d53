//! How a client and a server agree on a version of the protocol.

use serde::{Deserialize, Serialize};

use crate::game::Variant;
use crate::series::TimeControl;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Version(u32);

impl Version {
    pub const FIRST: Self = Self(1);
    pub const NEWEST: Self = Self(2);

    /// The oldest in which both sides understand a room with this board and clock.
    pub fn needed_for(board: Variant, clock: Option<TimeControl>) -> Self {
        const FIRST_BOARDS: [Variant; 3] =
            [Variant::Classic, Variant::Vanishing, Variant::Ultimate];
        if FIRST_BOARDS.contains(&board) && clock.is_none() { Self::FIRST } else { Self::NEWEST }
    }
}

/// Whoever names no version speaks the first.
impl Default for Version {
    fn default() -> Self {
        Self::FIRST
    }
}

/// The versions that a client speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Versions {
    /// A server of the first version reads only this one.
    #[serde(rename = "version")]
    oldest: Version,
    newest: Option<Version>,
}

impl Versions {
    /// All that this program speaks, from `oldest` on.
    pub fn since(oldest: Version) -> Self {
        Self { oldest, newest: Some(Version::NEWEST) }
    }
}

#[cfg(all(feature = "server", not(target_arch = "wasm32")))]
impl Versions {
    /// The highest that this server speaks too.
    pub fn agree(self) -> Result<Version, super::Fault> {
        let newest = self.newest.unwrap_or(self.oldest);
        if newest < self.oldest {
            Err(super::Fault::BadMessage)
        } else if newest < Version::FIRST {
            Err(super::Fault::OldClient)
        } else if self.oldest > Version::NEWEST {
            Err(super::Fault::OldServer)
        } else {
            Ok(newest.min(Version::NEWEST))
        }
    }
}

#[cfg(all(feature = "server", not(target_arch = "wasm32")))]
impl super::Fault {
    /// The nearest that a client of this version can read.
    pub fn in_version(self, version: Version) -> Self {
        match (self, version) {
            (Self::SeatTaken, Version::FIRST) => Self::WrongSecret,
            _ => self,
        }
    }
}

#[cfg(all(feature = "server", not(target_arch = "wasm32")))]
impl super::Denial {
    /// The nearest that a client of this version can read.
    pub fn in_version(self, version: Version) -> Self {
        match (self, version) {
            (Self::Declined | Self::NobodyToAsk, Version::FIRST) => Self::Illegal,
            _ => self,
        }
    }
}
