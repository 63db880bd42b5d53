//! A save as JSON: written in today's version, and read in any.

use serde::Deserialize;

use super::document::Save;
use super::{version_1, version_3};
use crate::app::ui::Flaw;

/// In bytes. A thousand games of Ultimate take about a tenth of this.
pub const LARGEST_SAVE: usize = 4_000_000;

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
