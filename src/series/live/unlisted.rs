//! Rooms that the player is joining or leaving, and so needs a connection to, though
//! none of their games is in the list.

use super::{Link, PendingAct, RoomCode};
use crate::series::{Date, Series};

/// By then a server has forgotten a room in which nobody moves.
const SECONDS_TO_KEEP: i64 = 30 * 24 * 60 * 60;

/// A room that is being joined, or whose game was deleted and has yet to be left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unlisted {
    pub link: Link,
    pub secret: String,
    pub is_hosted: bool,
    /// Empty while joining. Otherwise the last of them is to leave.
    pub unanswered: Vec<PendingAct>,
    pub since: Option<Date>,
}

impl Unlisted {
    pub fn is_joining(&self) -> bool {
        self.unanswered.is_empty()
    }
}

impl Series {
    pub(crate) fn add_unlisted(&mut self, unlisted: Unlisted) {
        self.remove_unlisted(unlisted.link.room);
        self.list.unlisted.push(Unlisted { since: (self.today)(), ..unlisted });
    }

    pub(crate) fn remove_unlisted(&mut self, room: RoomCode) {
        self.list.unlisted.retain(|unlisted| unlisted.link.room != room);
    }

    /// Forgets an act that the server has answered. With the last, the room has been left.
    pub(crate) fn answer_unlisted(&mut self, room: RoomCode, answered: &PendingAct) {
        self.list.unlisted.retain_mut(|unlisted| {
            if unlisted.link.room != room || unlisted.is_joining() {
                return true;
            }
            unlisted.unanswered.retain(|pending| pending != answered);
            !unlisted.unanswered.is_empty()
        });
    }

    /// Stops calling on servers that have not answered for a month.
    pub(crate) fn give_up_on_old_rooms(&mut self) {
        let today = self.today;
        self.list.unlisted.retain(|unlisted| {
            let age = unlisted.since.zip(today()).map(|(then, now)| now.0.saturating_sub(then.0));
            age.is_none_or(|age| age < SECONDS_TO_KEEP)
        });
    }
}
