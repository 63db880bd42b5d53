//! What this window has, what the save had when it last looked, and so what is still to be written.

use super::document::{Save, Stamp};
use super::storage::Known;
use crate::app::rules::SavedElsewhere;
use crate::app::theme::Settings;
use crate::series::{Appearances, Bookmark, GameList, Progress, Series, newer};

pub(super) struct Ledger {
    /// Copies of the game's own, so that the last write needs nothing of an app that is closing.
    pub series: Series,
    pub settings: Settings,
    pub base: Known,
    /// Where this window was when it last wrote or looked, with no list. Each window has its own place.
    place: Progress,
}

impl Ledger {
    pub fn new(series: Series, base: Known) -> Self {
        let place = Progress { list: GameList::default(), ..series.progress() };
        Self { series, settings: base.save.settings.clone(), base, place }
    }

    /// The save to write, if anything has changed here.
    pub fn unsaved(&self) -> Option<Save> {
        let (mut place, base) = (self.series.progress(), &self.base.save);
        let list = std::mem::take(&mut place.list);
        let has_played = place != self.place
            || place.shown.is_some_and(|id| list.has_played_on(id, &base.progress.list));
        if !has_played && list == base.progress.list && self.settings == base.settings {
            return None;
        }
        // The next launch opens where the last move was made, and not where a clock was stopped.
        let mut progress = Progress { list: list.trimmed(), ..base.progress.clone() };
        if has_played {
            (progress.shown, progress.reviewed) = (place.shown, place.reviewed);
            let is_fresh = |mark: &&Bookmark| {
                !self.place.bookmarks.contains(mark) || place.bookmarks.last() == Some(mark)
            };
            for &mark in place.bookmarks.iter().filter(is_fresh) {
                progress.bookmarks.retain(|other| other.variant != mark.variant);
                progress.bookmarks.push(mark);
            }
        }
        let stamp = Stamp { revision: base.stamp.revision.saturating_add(1), ..base.stamp };
        Some(Save { settings: self.settings.clone(), progress, stamp })
    }

    /// Takes in another window's save, and says how the game's own list has to change.
    pub fn take_theirs(&mut self, theirs: Known) -> SavedElsewhere {
        let (old, new) = (&self.base.save, &theirs.save);
        let (before, mine, yours) = (&old.settings, self.settings.clone(), new.settings.clone());
        let ([first, second], [their_first, their_second]) = (mine.names, yours.names);
        self.settings = Settings {
            theme: newer(&before.theme, mine.theme, yours.theme),
            motion: newer(&before.motion, mine.motion, yours.motion),
            sound: newer(&before.sound, mine.sound, yours.sound),
            reactions: newer(&before.reactions, mine.reactions, yours.reactions),
            language: newer(&before.language, mine.language, yours.language),
            names: [
                newer(&before.names[0], first, their_first),
                newer(&before.names[1], second, their_second),
            ],
            appearances: Appearances::merged(
                &before.appearances,
                mine.appearances,
                yours.appearances,
            ),
            window_size: newer(&before.window_size, mine.window_size, yours.window_size),
            has_chosen: mine.has_chosen || yours.has_chosen,
            server: newer(&before.server, mine.server, yours.server),
        };
        let base = if new.stamp.follows(old.stamp) {
            old.progress.list.clone()
        } else {
            GameList::default()
        };
        self.rebase(base, theirs)
    }

    /// Notes a write of `sent`. Its oldest games may have become totals on the way.
    pub fn take_written(&mut self, sent: Progress, written: Known) -> SavedElsewhere {
        self.place = sent;
        let list = std::mem::take(&mut self.place.list);
        self.rebase(list, written)
    }

    fn rebase(&mut self, base: GameList, saved: Known) -> SavedElsewhere {
        let theirs = saved.save.progress.list.clone();
        if theirs != base {
            self.series.merge(&base, &theirs);
        }
        self.base = saved;
        SavedElsewhere { base, theirs }
    }
}
