//! The names of settings, shared by the command line, the menu, links and saves.

use crate::game::{Mark, Variant};

/// A setting with a few named values.
pub(crate) trait Choice: Copy + PartialEq + Send + Sync + 'static {
    /// Each value with its id. Flags, links and saves hold the ids, so they never change.
    const IDS: &'static [(Self, &'static str)];

    fn id(self) -> &'static str {
        Self::IDS.iter().find(|(value, _)| *value == self).map_or("", |(_, id)| id)
    }

    fn from_id(text: &str) -> Option<Self> {
        Self::IDS.iter().find(|(_, id)| id.eq_ignore_ascii_case(text)).map(|&(value, _)| value)
    }
}

impl Choice for Variant {
    // `for` loops are not allowed in constants, hence the counting by hand.
    const IDS: &[(Self, &str)] = &{
        // The one left over at the end is a second name, which is read but never written.
        let mut ids = [(Self::FifteenByFifteen, "gomoku"); Self::ALL.len() + 1];
        let mut index = 0;
        while index < Self::ALL.len() {
            let variant = Self::ALL[index];
            ids[variant as usize] = (variant, variant.description().id);
            index += 1;
        }
        ids
    };
}

impl Choice for Mark {
    const IDS: &[(Self, &str)] = &[(Self::X, "x"), (Self::O, "o")];
}
