//! What is wrong with the stored rooms, if anything.

use std::collections::BTreeSet;

#[derive(Clone, Default)]
pub struct Health {
    /// Why the last write failed.
    pub(super) cannot_write: Option<String>,
    /// What SQLite has found wrong with its file. Only a restore mends that, so it stays.
    pub(super) damage: Option<String>,
    /// The codes of rooms that cannot be read.
    pub(super) damaged_rooms: BTreeSet<String>,
    pub rooms: usize,
}

impl Health {
    /// Anyone may see these, so they name no room.
    pub fn troubles(&self) -> Vec<String> {
        let damaged_rooms = Some(self.damaged_rooms.len()).filter(|&count| count > 0);
        let troubles = [
            self.cannot_write.as_ref().map(|error| format!("cannot store games: {error}")),
            self.damage.as_ref().map(|damage| format!("rooms.sqlite is damaged: {damage}")),
            damaged_rooms.map(|count| format!("damaged rooms, which the log names: {count}")),
        ];
        troubles.into_iter().flatten().collect()
    }

    pub(super) fn may_recover(&self) -> bool {
        self.cannot_write.is_some() || !self.damaged_rooms.is_empty()
    }
}
