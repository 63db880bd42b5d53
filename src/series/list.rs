//! The player's games. Every score is a sum over them, so none can count twice.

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

    /// `names` are today's, of Player 1 and Player 2.
    pub fn score(&self, rivalry: Rivalry, names: &[String; 2]) -> Score {
        let older = self.older.get(&rivalry).copied().unwrap_or_default();
        older.score + self.scored(rivalry).map(|entry| Score::by_name(entry, names)).sum()
    }

    /// The results against everyone, on every board.
    pub fn totals(&self, names: &[String; 2]) -> Score {
        let older = self.older.values().map(|older| older.score);
        self.latest_first().map(|entry| Score::by_name(entry, names)).chain(older).sum()
    }

    /// Whether any of them is of two people at this screen.
    pub fn has_results_between_two(&self) -> bool {
        let listed = self.latest_first().map(|entry| (entry.rivalry(), Score::of(entry)));
        let older = self.older.iter().map(|(&rivalry, older)| (rivalry, older.score));
        listed
            .chain(older)
            .any(|((_, opponent), score)| opponent == Opponent::Human && score.games() > 0)
    }

    /// How many of the latest results are wins, with nothing else between them.
    pub fn wins_running(&self, rivalry: Rivalry) -> usize {
        self.scored(rivalry).take_while(|entry| Score::of(entry).wins > 0).count()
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

    /// Records a game as it now stands, as the latest.
    pub(super) fn put(&mut self, entry: &Entry) {
        self.remove(entry.id);
        if !entry.is_empty() {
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

    /// Clears one score, and keeps the games. One that is under way will still count.
    pub(super) fn reset(&mut self, rivalry: Rivalry) {
        let older = self.older.entry(rivalry).or_default();
        *older = Older { score: Score::default(), resets: older.resets.saturating_add(1) };
        for entry in &mut self.entries {
            if entry.rivalry() == rivalry && Score::of(entry).games() > 0 {
                Arc::make_mut(entry).cleared = true;
            }
        }
    }

    /// The games that make up a score, latest first.
    fn scored(&self, rivalry: Rivalry) -> impl Iterator<Item = &Entry> {
        self.latest_first()
            .filter(move |entry| entry.rivalry() == rivalry && !entry.cleared)
            .filter(|entry| Score::of(entry).games() > 0)
    }
}
