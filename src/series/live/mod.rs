//! Games with a friend on another device, as entries of the list. The talking is in `online`.

mod address;
mod link;

pub use address::ServerUrl;
pub use link::{Link, LinkError, RoomCode};

use super::{Entry, GameId, GameList, Opponent, Refusal, Series};
use crate::game::Mark;

/// What it takes to come back to a live game, and to list it without asking the server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Live {
    pub link: Link,
    /// Proves to the server whose seat it is.
    pub secret: String,
    /// Which game of the room this is, counted from 1.
    pub round: u32,
    /// The number of the last change that the server reported, or 0 before it has answered.
    pub step: u32,
    /// X's name and O's. A free seat has none, and a player who gave no name has an empty one.
    pub names: [Option<String>; 2],
    /// The server runs inside this program, which has to start it before the game can go on.
    pub is_hosted: bool,
    /// Nothing more can happen in it: a rematch followed, a player left, or the room is gone.
    pub is_closed: bool,
}

impl Live {
    /// The same in every window, so that two of them cannot list one game twice.
    pub fn id(&self) -> GameId {
        let spare_bits = u64::BITS - RoomCode::BITS;
        let round = u64::from(self.round) % (1 << spare_bits);
        GameId(self.link.room.number() << spare_bits | round)
    }
}

impl Entry {
    /// Its room, if there may be news from there.
    pub fn open_room(&self) -> Option<&Live> {
        self.live.as_ref().filter(|live| !live.is_closed)
    }

    /// The name of the friend across the board, once they have come.
    pub fn friend(&self) -> Option<&str> {
        let live = self.live.as_ref().filter(|_| self.seats.opponent == Opponent::Remote)?;
        let [x, o] = &live.names;
        if self.seats.own_mark == Mark::X { o.as_deref() } else { x.as_deref() }
    }

    /// Orders two windows' copies of a live game. Only the server can change it, so it never forks.
    pub(super) fn freshness(&self) -> Option<impl Ord + use<>> {
        let has_seat = self.seats.opponent == Opponent::Remote;
        let live = self.live.as_ref()?;
        Some((has_seat, live.step, live.is_closed, self.game.moves().len()))
    }
}

impl GameList {
    /// The latest game that was played or watched in a room.
    pub fn latest_in(&self, room: RoomCode) -> Option<&Entry> {
        let round = |entry: &Entry| {
            entry.live.as_ref().filter(|live| live.link.room == room).map(|live| live.round)
        };
        self.latest_first().filter(|entry| round(entry).is_some()).max_by_key(|entry| round(entry))
    }
}

impl Series {
    /// Takes in a live game as it now stands, whether or not it is on the screen.
    pub(crate) fn update_live(&mut self, mut entry: Entry) {
        let listed = self.list.get(entry.id);
        let is_same_play =
            listed.is_some_and(|old| old.game == entry.game && old.settled == entry.settled);
        entry.date = if is_same_play { listed.and_then(|old| old.date) } else { (self.clock)() };
        entry.cleared = is_same_play && listed.is_some_and(|old| old.cleared);
        if is_same_play && !entry.is_empty() {
            self.list.amend(&entry);
        } else {
            self.list.put(&entry);
        }
        if entry.id == self.current.id {
            self.review.take_if(|_| entry.game != self.current.game);
            self.current = entry;
        }
    }

    /// The same, and puts it on the screen.
    pub(crate) fn show_live(&mut self, entry: Entry) {
        if entry.id != self.current.id {
            self.show(entry.clone());
        }
        self.update_live(entry);
    }

    /// The computer helps neither side, nor anyone who could tell them.
    pub(super) fn check_advice_is_fair(&self) -> Result<(), Refusal> {
        let is_under_way = self.current.open_room().is_some() && !self.is_over();
        if is_under_way { Err(Refusal::NoAdviceYet) } else { Ok(()) }
    }
}
