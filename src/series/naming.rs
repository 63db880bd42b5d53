//! What becomes of the games when the players' names change.

use std::sync::Arc;

use super::{Effect, Entry, GameId, GameList, Opponent, Seats, Series, name_key};

pub fn is_same_name(one: &str, other: &str) -> bool {
    one == other || name_key(one) == name_key(other)
}

/// The seat that someone has moved to, if their name now stands in the other one than before.
fn seat_moved_to(before: &[String; 2], after: &[String; 2]) -> Option<usize> {
    (0..2).find(|&to| {
        let name = &after[to];
        !name.is_empty() && is_same_name(name, &before[1 - to]) && !is_same_name(name, &before[to])
    })
}

/// Whether someone has typed their name in the other seat. If it now stands in both, the two swap.
pub fn settle_seats(before: &[String; 2], names: &mut [String; 2]) -> bool {
    let Some(to) = seat_moved_to(before, names) else { return false };
    if is_same_name(&names[0], &names[1]) {
        // With nobody to swap with, these are two people of one name.
        if before[to].is_empty() {
            return false;
        }
        names[1 - to].clone_from(&before[to]);
    }
    true
}

impl Entry {
    /// Whether it is between two at this screen, who sit the other way round under today's `names`.
    pub fn has_other_seats_than(&self, names: &[String; 2]) -> bool {
        self.names.as_ref().is_some_and(|own| self.swaps_seats(own, names))
    }

    /// Its seats as they are under today's `names`, with each person's mark unchanged.
    pub fn seats_under(&self, names: &[String; 2]) -> Seats {
        if self.has_other_seats_than(names) { self.seats.swapped() } else { self.seats }
    }

    /// Whether those who play it here have today's `names`, in either seat.
    pub(super) fn is_played_by(&self, names: &[String; 2]) -> bool {
        let Some([first, second]) = self.names.as_ref().filter(|_| !self.is_position()) else {
            return true;
        };
        if self.seats.opponent != Opponent::Human {
            return is_same_name(first, &names[0]);
        }
        (0..2)
            .any(|seat| is_same_name(first, &names[seat]) && is_same_name(second, &names[1 - seat]))
    }

    fn swaps_seats(&self, before: &[String; 2], after: &[String; 2]) -> bool {
        self.seats.opponent == Opponent::Human
            && !self.is_position()
            && !is_same_name(&after[0], &after[1])
            && seat_moved_to(before, after).is_some()
    }
}

impl GameList {
    /// Writes the names into the local games that have followed today's so far.
    pub fn keep_names(&mut self, names: &[String; 2], except: Option<GameId>) {
        for entry in self.entries.iter_mut().filter(|entry| Some(entry.id) != except) {
            if entry.names.is_none() && !entry.seats.opponent.is_far() {
                Arc::make_mut(entry).names = Some(names.clone());
            }
        }
    }
}

impl Series {
    /// A game that has ended, or was set aside, can have its own.
    pub(super) fn shown_names(&self) -> &[String; 2] {
        self.current.names.as_ref().unwrap_or(&self.names)
    }

    /// The players have said who they are. The game on the screen takes these names unless it is
    /// over, and whoever is still in it keeps their marks.
    pub fn seat_players(&mut self, names: &[String; 2]) -> Effect {
        let had_score = self.score().games() > 0;
        let have_changed_seats = self.current.swaps_seats(self.shown_names(), names);
        if !self.is_over() && self.list.get(self.current.id).is_some() {
            if have_changed_seats {
                self.current.seats = self.seats().swapped();
            }
            self.current.names = None;
            self.list.amend(&self.current);
        } else if have_changed_seats && self.current.is_empty() && self.seats().alternates {
            // It is still the same person's turn to start.
            self.show(Entry { seats: self.seats().swapped(), ..self.current.clone() });
        }
        self.rename(names);
        if self.current.live.is_some() {
            Effect::Done
        } else if self.shown_names() != names {
            Effect::NamesKept
        } else if had_score && self.score().games() == 0 {
            Effect::ScoreStays
        } else if have_changed_seats {
            Effect::SeatsChanged
        } else {
            Effect::Done
        }
    }

    /// The games that are set aside stay with those who began them.
    pub fn rename(&mut self, names: &[String; 2]) {
        if self.names != *names {
            self.list.keep_names(&self.names, Some(self.current.id));
        }
        self.follow_names(names);
    }

    /// Only the window in which the names were changed says which games keep the old ones.
    pub fn follow_names(&mut self, names: &[String; 2]) {
        self.names.clone_from(names);
        self.name_the_nameless();
    }

    /// Whoever played a game under no name gets the next one that they played under, or today's.
    pub(super) fn name_the_nameless(&mut self) {
        let mut later = self.names.clone();
        for entry in self.list.entries.iter_mut().rev() {
            let Some(names) = &entry.names else { continue };
            if !is_same_name(&later[0], &later[1]) && seat_moved_to(names, &later).is_some() {
                later.reverse();
            }
            for (later, name) in later.iter_mut().zip(names).filter(|(_, name)| !name.is_empty()) {
                later.clone_from(name);
            }
            if *names != later {
                Arc::make_mut(entry).names = Some(later.clone());
            }
        }
        if let Some(listed) = self.list.get(self.current.id) {
            self.current.names.clone_from(&listed.names);
        }
    }
}
