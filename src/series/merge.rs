//! Two windows' lists made into one.
//!
//! Each window remembers the list as it last saw it in the save: the base. What differs from the
//! base is a change, and both windows' changes are kept.

use std::collections::HashMap;
use std::sync::Arc;

use super::live::merge_game;
use super::{Entry, GameId, GameList, Older, Series};

/// A game that went two ways becomes two games. Theirs keeps the id, and mine takes a new one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fork {
    from: GameId,
    to: GameId,
}

type ById<'a> = HashMap<GameId, &'a Arc<Entry>>;

/// My value if I have changed it, and otherwise theirs.
pub fn newer<T: PartialEq>(base: &T, mine: T, theirs: T) -> T {
    if mine == *base { theirs } else { mine }
}

impl Series {
    /// Takes in what another window has saved since `base`.
    pub fn merge(&mut self, base: &GameList, theirs: &GameList) {
        let was_listed = self.list.get(self.current.id).is_some();
        for Fork { from, to } in self.list.merge(base, theirs, &mut self.ids) {
            let own = self.bookmarks.iter_mut().map(|bookmark| &mut bookmark.id);
            own.chain([&mut self.current.id]).filter(|id| **id == from).for_each(|id| *id = to);
        }
        match self.list.get(self.current.id).cloned() {
            Some(entry) if is_same_play(&entry, &self.current) => self.current = entry,
            Some(entry) => self.show(entry),
            None if was_listed => self.show_own_game(),
            None => {}
        }
    }
}

impl GameList {
    fn merge(&mut self, base: &Self, theirs: &Self, ids: &mut fastrand::Rng) -> Vec<Fork> {
        let (before, mine, yours) = (base.by_id(), self.by_id(), theirs.by_id());
        let (mut entries, mut forks) = (Vec::new(), Vec::new());

        let live_game = |id| {
            let [old, own, their] =
                [&before, &mine, &yours].map(|list| list.get(&id).map(|it| &***it));
            merge_game(old, own, their).map(Arc::new)
        };
        let is_played_here = |id| {
            let moves = |list: &ById| list.get(&id).map(|entry| entry.game.moves().len());
            moves(&mine).is_some() && (moves(&yours).is_none() || moves(&mine) != moves(&before))
        };

        // Their games, in their order, less those that I have played on or deleted since.
        for entry in &theirs.entries {
            let (old, own) = (before.get(&entry.id).copied(), mine.get(&entry.id).copied());
            match (old, own) {
                _ if entry.live.is_some() => {
                    entries.extend(live_game(entry.id).filter(|_| !is_played_here(entry.id)));
                }
                (Some(old), Some(own)) if is_same_play(old, own) && is_same_play(old, entry) => {
                    let cleared = newer(&old.cleared, own.cleared, entry.cleared);
                    entries.push(Arc::clone(if cleared == own.cleared { own } else { entry }));
                }
                (Some(old), _) if is_same_play(old, entry) => {}
                (_, Some(own)) if !is_old(old, own) && outruns(own, entry) => {}
                _ => entries.push(Arc::clone(entry)),
            }
        }

        // Then mine that I have played on, unless they have played the same and more.
        for own in &self.entries {
            let old = before.get(&own.id).copied();
            let their_change = yours.get(&own.id).filter(|entry| !is_old(old, entry));
            match their_change {
                _ if own.live.is_some() => {
                    entries.extend(live_game(own.id).filter(|_| is_played_here(own.id)));
                }
                _ if is_old(old, own) => {}
                Some(entry) if contains(entry, own) => {}
                Some(entry) if !contains(own, entry) => {
                    let to = GameId(ids.u64(..));
                    forks.push(Fork { from: own.id, to });
                    entries.push(Arc::new(Entry { id: to, ..Entry::clone(own) }));
                }
                _ => entries.push(Arc::clone(own)),
            }
        }
        self.entries = entries;
        self.merge_unlisted(base, theirs);

        // Between resets a total only grows, and only as the save is written.
        let age = |older: &Older| (older.resets, older.score.games());
        for (&rivalry, older) in &theirs.older {
            let own = self.older.entry(rivalry).or_default();
            if age(older) >= age(own) {
                *own = *older;
            }
        }
        forks
    }

    fn by_id(&self) -> ById<'_> {
        self.entries.iter().map(|entry| (entry.id, entry)).collect()
    }
}

fn is_same_play(one: &Entry, other: &Entry) -> bool {
    one.game.moves() == other.game.moves() && one.settled == other.settled
}

/// Whether a game is as it was in the base.
fn is_old(old: Option<&Arc<Entry>>, entry: &Entry) -> bool {
    old.is_some_and(|old| is_same_play(old, entry))
}

fn outruns(longer: &Entry, shorter: &Entry) -> bool {
    contains(longer, shorter) && !is_same_play(longer, shorter)
}

/// Whether keeping `longer` alone loses nothing of `shorter`.
fn contains(longer: &Entry, shorter: &Entry) -> bool {
    let goes_further =
        longer.game.moves().starts_with(shorter.game.moves()) && shorter.settled.is_none();
    goes_further || is_same_play(longer, shorter)
}
