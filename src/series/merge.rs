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

impl Series {
    /// Takes in what another window has saved since `base`.
    pub fn merge(&mut self, base: &GameList, theirs: &GameList) {
        let was_listed = self.list.get(self.current.id).is_some();
        let had_rematch = self.list.rematch_of(&self.current).is_some();
        for Fork { from, to } in self.list.merge(base, theirs, &mut self.ids) {
            let bookmarked = self.bookmarks.iter_mut().map(|bookmark| &mut bookmark.id);
            for id in bookmarked.chain([&mut self.current.id]).filter(|id| **id == from) {
                *id = to;
            }
        }
        // The screen goes on to a rematch, whether the server tells of it first or another window.
        let rematch = self.list.rematch_of(&self.current).filter(|_| !had_rematch);
        match rematch.or(self.list.get(self.current.id)).cloned() {
            Some(entry) if entry.id == self.current.id && is_same_play(&entry, &self.current) => {
                self.current = entry;
            }
            Some(entry) => self.show(entry),
            None if was_listed => self.show_own_game(),
            None => {}
        }
        self.name_the_nameless();
    }
}

/// What becomes of one local game.
enum Kept<'a> {
    Neither,
    /// It keeps its place in their list.
    InTheirPlace(&'a Arc<Entry>),
    /// I have played on it, so it goes to the end of the list, as the latest.
    Mine,
    /// We have played it on in different ways.
    Both(&'a Arc<Entry>),
}

/// Each argument is `None` if that list does not have the game.
fn keep<'a>(
    base: Option<&Arc<Entry>>,
    mine: Option<&'a Arc<Entry>>,
    theirs: Option<&'a Arc<Entry>>,
) -> Kept<'a> {
    let is_played_on = |entry: &&Arc<Entry>| base.is_none_or(|base| !is_same_play(base, entry));
    match (mine.filter(is_played_on), theirs.filter(is_played_on)) {
        (Some(_), None) => Kept::Mine,
        (None, Some(theirs)) => Kept::InTheirPlace(theirs),
        (Some(mine), Some(theirs)) => {
            if contains(theirs, mine) {
                Kept::InTheirPlace(theirs)
            } else if contains(mine, theirs) {
                Kept::Mine
            } else {
                Kept::Both(theirs)
            }
        }
        (None, None) => {
            // Nobody has played on it, so if either of us has deleted it, it stays deleted.
            let (Some(base), Some(mine), Some(theirs)) = (base, mine, theirs) else {
                return Kept::Neither;
            };
            let is_changed = |it: &Entry| {
                (it.cleared, &it.clock, it.seats, &it.names)
                    != (base.cleared, &base.clock, base.seats, &base.names)
            };
            Kept::InTheirPlace(if is_changed(theirs) && !is_changed(mine) { theirs } else { mine })
        }
    }
}

impl GameList {
    fn merge(&mut self, base: &Self, theirs: &Self, ids: &mut fastrand::Rng) -> Vec<Fork> {
        let lists = [base.by_id(), self.by_id(), theirs.by_id()];
        let copies = |id| lists.each_ref().map(|list| list.get(&id).copied());
        let (mut entries, mut forks) = (Vec::new(), Vec::new());

        // First their games, in their order.
        for entry in &theirs.entries {
            let [old, own, their] = copies(entry.id);
            if entry.live.is_some() {
                let (merged, is_latest) = merge_live(old, own, their);
                entries.extend(merged.filter(|_| !is_latest));
            } else if let Kept::InTheirPlace(kept) | Kept::Both(kept) = keep(old, own, their) {
                entries.push(Arc::clone(kept));
            }
        }

        // Then those that I have played on since the base, in my order.
        for entry in &self.entries {
            let [old, own, their] = copies(entry.id);
            if entry.live.is_some() {
                let (merged, is_latest) = merge_live(old, own, their);
                entries.extend(merged.filter(|_| is_latest));
                continue;
            }
            match keep(old, own, their) {
                Kept::Mine => entries.push(Arc::clone(entry)),
                Kept::Both(_) => {
                    let to = GameId(ids.u64(..));
                    forks.push(Fork { from: entry.id, to });
                    entries.push(Arc::new(Entry { id: to, ..Entry::clone(entry) }));
                }
                Kept::Neither | Kept::InTheirPlace(_) => {}
            }
        }
        for entry in &mut entries {
            for copy in copies(entry.id).into_iter().flatten() {
                if copy.had_help && !entry.had_help
                    || !copy.proven_hints.is_subset(&entry.proven_hints)
                {
                    let entry = Arc::make_mut(entry);
                    entry.had_help |= copy.had_help;
                    entry.proven_hints.extend(&copy.proven_hints);
                }
            }
        }
        self.entries = entries;
        self.achievements.merge(&theirs.achievements);
        self.merge_unlisted(base, theirs);

        // A total of older games grows only when a save is written, and then in that save. So of two
        // totals, the later is the one with more resets, or else the one with more games.
        let age = |older: &Older| (older.resets, older.score.games());
        for (&rivalry, older) in &theirs.older {
            let own = self.older.entry(rivalry).or_default();
            if age(older) >= age(own) {
                *own = *older;
            }
        }
        forks
    }

    /// Whether a game has other moves or another result than in `base`. Its clock does not count.
    pub fn has_played_on(&self, id: GameId, base: &Self) -> bool {
        self.get(id).is_some_and(|own| base.get(id).is_none_or(|old| !is_same_play(old, own)))
    }

    fn by_id(&self) -> HashMap<GameId, &Arc<Entry>> {
        self.entries.iter().map(|entry| (entry.id, entry)).collect()
    }
}

fn is_same_play(one: &Entry, other: &Entry) -> bool {
    one.game.moves() == other.game.moves() && one.settled == other.settled
}

/// A live game as it is now, and whether its latest change was made here.
fn merge_live(
    base: Option<&Arc<Entry>>,
    mine: Option<&Arc<Entry>>,
    theirs: Option<&Arc<Entry>>,
) -> (Option<Arc<Entry>>, bool) {
    let [base, mine, theirs] = [base, mine, theirs].map(|copy| copy.map(Arc::as_ref));
    let length = |copy: Option<&Entry>| copy.map(|entry| entry.game.moves().len());
    let is_latest = mine.is_some() && (theirs.is_none() || length(mine) != length(base));
    (merge_game(base, mine, theirs).map(Arc::new), is_latest)
}

/// Whether keeping `longer` alone loses nothing of `shorter`.
fn contains(longer: &Entry, shorter: &Entry) -> bool {
    let goes_further =
        longer.game.moves().starts_with(shorter.game.moves()) && shorter.settled.is_none();
    goes_further || is_same_play(longer, shorter)
}
