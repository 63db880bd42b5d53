//! Games from a file that was exported on another device, or earlier on this one.

use std::sync::Arc;

use super::{Effect, GameList, Series};

impl Series {
    /// Importing a file again adds nothing, since its games keep their ids.
    pub(super) fn import(&mut self, mut games: GameList) -> Effect {
        for entry in &mut games.entries {
            // A room that another computer hosts cannot be hosted here.
            if let Some(live) = &mut Arc::make_mut(entry).live {
                live.is_hosted = false;
            }
        }
        // Only its room can change a live game, and the list has heard from there since.
        games.entries.retain(|entry| entry.live.is_none() || self.list.get(entry.id).is_none());
        // Joining and leaving are for the device that began them.
        games.unlisted.clear();
        let before = self.list.entries.len();
        self.merge(&GameList::default(), &games);
        self.list.entries.sort_by_key(|entry| entry.date.map(|date| date.0));
        Effect::Imported(self.list.entries.len().saturating_sub(before))
    }
}
