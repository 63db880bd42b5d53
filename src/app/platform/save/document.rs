//! The save as a value, and as JSON in any version.

use serde::Deserialize;

use super::{LARGEST_SAVE, version_1, version_3};
use crate::app::theme::Settings;
use crate::app::ui::Flaw;
use crate::series::Progress;

/// Everything that is kept between launches.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Save {
    pub settings: Settings,
    pub progress: Progress,
    pub stamp: Stamp,
}

/// Which save this is, and how often it has been written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stamp {
    pub origin: u64,
    pub revision: u64,
}

impl Stamp {
    /// A game that is missing from a later revision was deleted. One that is missing from an older
    /// copy, or from a save that was started afresh, was never seen there.
    pub fn follows(self, earlier: Self) -> bool {
        self.origin == earlier.origin && self.revision > earlier.revision
    }
}

#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

impl Save {
    pub fn to_json(&self) -> serde_json::Result<String> {
        serde_json::to_string(&version_3::Document::from(self))
    }

    pub fn from_json(bytes: &[u8]) -> Result<Self, Flaw> {
        if bytes.len() > LARGEST_SAVE {
            return Err(Flaw::TooLarge);
        }
        // Notepad puts a byte order mark before what it saves.
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        match serde_json::from_slice(bytes).map(|Versioned { version }| version) {
            Ok(1) => serde_json::from_slice(bytes)
                .ok()
                .and_then(|old: version_1::Document| old.migrated(bytes)),
            Ok(2..=version_3::VERSION) => {
                serde_json::from_slice(bytes).ok().and_then(version_3::Document::checked)
            }
            Ok(0) | Err(_) => None,
            Ok(_) => return Err(Flaw::Newer),
        }
        .ok_or(Flaw::Damaged)
    }
}
