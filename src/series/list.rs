//! The player's games.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Achievements, Entry, GameId, Opponent, RoomCode, Score, Unlisted};
use crate::game::Variant;

/// How many games are kept whole.
pub const MOST_GAMES: usize = 1_000;

/// Each board and opponent has a score of its own.
pub type Rivalry = (Variant, Opponent);

/// The results of games that are too old to be in the list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Older {
    pub score: Score,
    /// How often this score was reset, which tells two windows whose total is the later.
    pub resets: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameList {
    /// The one that was played last comes last. Shared, so that a copy of the list is cheap.
    pub entries: Vec<Arc<Entry>>,
    pub older: HashMap<Rivalry, Older>,
    pub unlisted: Vec<Unlisted>,
    pub achievements: Achievements,
}

impl Entry {
    pub fn rivalry(&self) -> Rivalry {
        (self.game.variant(), self.seats.opponent)
    }
}

impl GameList {
    pub fn get(&self, id: GameId) -> Option<&Entry> {
        self.latest_first().find(|entry| entry.id == id)
    }

    pub fn unlisted_at(&self, room: RoomCode) -> Option<&Unlisted> {
        self.unlisted.iter().find(|unlisted| unlisted.link.room == room)
    }

    pub fn latest_first(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().rev().map(Arc::as_ref)
    }

    /// The list as it is saved, with the oldest games beyond the limit turned into totals.
    pub fn trimmed(mut self) -> Self {
        let excess = self.entries.len().saturating_sub(MOST_GAMES);
        for entry in self.entries.drain(..excess).filter(|entry| !entry.cleared) {
            let older = self.older.entry(entry.rivalry()).or_default();
            older.score = older.score + Score::of(&entry);
        }
        self
    }

    /// Records a game as it now stands, as the latest. A hint counts even before the first move.
    pub(super) fn put(&mut self, entry: &Entry) {
        self.remove(entry.id);
        if !entry.is_empty() || entry.had_help {
            self.entries.push(Arc::new(entry.clone()));
        }
    }

    /// Changes what is known about a game, and leaves it where it is in the list.
    pub(super) fn amend(&mut self, entry: &Entry) {
        if let Some(listed) = self.entries.iter_mut().find(|listed| listed.id == entry.id) {
            *listed = Arc::new(entry.clone());
        }
    }

    pub(super) fn remove(&mut self, id: GameId) {
        self.entries.retain(|entry| entry.id != id);
    }
}
