//! Games from a file that was exported on another device, or earlier on this one.

use std::sync::Arc;

use super::{Effect, Entry, GameList, Series};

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
        let before = self.list.clone();
        self.merge(&GameList::default(), &games);
        self.list.entries.sort_by_key(|entry| entry.date.map(|date| date.0));
        let added = self.list.entries.len().saturating_sub(before.entries.len());
        let has_gone_on =
            |entry: &Entry| before.get(entry.id).is_some_and(|old| old.game != entry.game);
        if added == 0 && self.list.latest_first().any(has_gone_on) {
            return Effect::ImportedMoves;
        }
        Effect::Imported(added)
    }
}
