//! The save as a value.

use crate::app::theme::Settings;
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
