//! What becomes of the games when the players' names change.

use std::sync::Arc;

use super::{Opponent, Series, name_key};

pub(super) fn is_same_name(one: &str, other: &str) -> bool {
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

impl Series {
    /// A finished game keeps its own.
    pub(super) fn shown_names(&self) -> &[String; 2] {
        self.current.names.as_ref().unwrap_or(&self.names)
    }

    /// A game on the screen whose end was undone gives up the names that it ended with.
    pub fn play_on_under_todays_names(&mut self) {
        if !self.is_over() && self.current.names.take().is_some() {
            self.list.amend(&self.current);
        }
    }

    pub fn rename(&mut self, names: &[String; 2]) {
        self.names.clone_from(names);
        self.name_the_nameless();
    }

    /// The two at this screen have changed seats. In the games that they have begun, each keeps their marks.
    pub fn change_seats(&mut self) {
        for entry in &mut self.list.entries {
            if entry.seats.opponent == Opponent::Human && !entry.is_over() && !entry.is_position() {
                let entry = Arc::make_mut(entry);
                entry.seats.own_mark = entry.seats.own_mark.other();
                // One that was finished and then undone has names of its own.
                entry.names.iter_mut().for_each(|names| names.reverse());
            }
        }
        if let Some(listed) = self.list.get(self.current.id) {
            (self.current.seats, self.current.names) = (listed.seats, listed.names.clone());
        }
    }

    /// Whoever finished a game under no name gets the next one that they played under, or today's.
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
