//! How a client and a server agree on a version of the protocol.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Version(u32);

impl Version {
    pub const FIRST: Self = Self(1);
    pub const NEWEST: Self = Self(2);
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
    pub const OURS: Self = Self { oldest: Version::FIRST, newest: Some(Version::NEWEST) };

    /// The highest that this server speaks too.
    #[cfg(all(feature = "server", not(target_arch = "wasm32")))]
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
