//! Games with a friend on another device, as entries of the list. The talking is in `online`.

mod address;
mod ending;
mod link;
mod link_error;
mod merge;
mod pending;
mod reaction;
mod unlisted;

pub use address::ServerUrl;
pub use ending::{Closure, Ending};
pub use link::{Link, RoomCode};
pub use link_error::LinkError;
pub(super) use merge::merge_game;
pub use pending::{PendingAct, PendingKind, Request, RequestKind};
pub use reaction::Reaction;
pub use unlisted::Unlisted;

use super::{Appearance, Entry, GameId, GameList, Opponent, Refusal, Score, Series};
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
    /// X's and O's, if their games have any.
    pub appearances: [Option<Appearance>; 2],
    /// The server runs inside this program, which has to start it before the game can go on.
    pub is_hosted: bool,
    /// The room's score before this game, as Player 1 sees it.
    pub earlier: Score,
    /// As the server last reported them: a watcher's for a seat, then a player's.
    pub requests: Vec<Request>,
    /// In the order that they were done.
    pub unanswered: Vec<PendingAct>,
    pub closure: Option<Closure>,
}

impl Live {
    /// The first game of a room that the server has yet to report.
    pub fn new(link: Link, secret: String) -> Self {
        Self {
            link,
            secret,
            round: 1,
            step: 0,
            names: [None, None],
            appearances: [None, None],
            is_hosted: false,
            earlier: Score::default(),
            requests: Vec::new(),
            unanswered: Vec::new(),
            closure: None,
        }
    }

    /// The same in every window, so that two of them cannot list one game twice.
    pub fn id(&self) -> GameId {
        let spare_bits = u64::BITS - RoomCode::BITS;
        let round = u64::from(self.round) % (1 << spare_bits);
        GameId(self.link.room.number() << spare_bits | round)
    }
}

impl Entry {
    /// Its room, if this is the game that is played there, and the player has not left.
    pub fn open_room(&self) -> Option<&Live> {
        self.live.as_ref().filter(|_| self.closure().is_none())
    }

    /// The link to its room, once there is a room for it to lead to.
    pub fn invitation(&self) -> Option<&Link> {
        self.open_room().filter(|live| live.step > 0).map(|live| &live.link)
    }

    /// The name of the friend across the board, once they have come.
    pub fn friend(&self) -> Option<&str> {
        let live = self.live.as_ref().filter(|_| self.seats.opponent == Opponent::Remote)?;
        let [x, o] = &live.names;
        if self.seats.own_mark == Mark::X { o.as_deref() } else { x.as_deref() }
    }

    /// Whether it is live and still going on, so that it can have no hint and no review.
    pub fn is_live_contest(&self) -> bool {
        self.live.is_some() && (!self.is_over() || self.goes_on_elsewhere())
    }

    /// Whether another device has taken over the seat, so that this one hears of no result.
    pub fn goes_on_elsewhere(&self) -> bool {
        self.closure() == Some(Closure::SeatTaken) && self.outcome().is_none()
    }
}

impl GameList {
    /// The address of each room that needs a server inside this program, to be played in or left.
    #[cfg_attr(target_arch = "wasm32", allow(dead_code))]
    pub fn hosted_at(&self) -> impl Iterator<Item = &ServerUrl> {
        let listed = self.latest_first().filter_map(|entry| entry.live.as_ref());
        let listed = listed.filter(|live| live.is_hosted && live.closure.is_none());
        let unlisted = self.unlisted.iter().filter(|unlisted| unlisted.is_hosted);
        listed.map(|live| &live.link.server).chain(unlisted.map(|it| &it.link.server))
    }

    /// What the player has done in a room that its server has yet to answer.
    pub fn unanswered(&self, room: RoomCode) -> &[PendingAct] {
        let listed = || self.latest_in(room)?.live.as_ref().map(|live| &live.unanswered);
        let unlisted = self.unlisted_at(room).map(|unlisted| &unlisted.unanswered);
        unlisted.or_else(listed).map_or(&[], Vec::as_slice)
    }

    /// The latest game that was played or watched in a room.
    pub fn latest_in(&self, room: RoomCode) -> Option<&Entry> {
        let round = |entry: &Entry| {
            entry.live.as_ref().filter(|live| live.link.room == room).map(|live| live.round)
        };
        self.latest_first().filter(|entry| round(entry).is_some()).max_by_key(|entry| round(entry))
    }

    /// The latest game in this one's room, if that came after it.
    pub(super) fn rematch_of(&self, entry: &Entry) -> Option<&Entry> {
        let live = entry.live.as_ref()?;
        let latest = self.latest_in(live.link.room)?;
        (latest.live.as_ref()?.round > live.round).then_some(latest)
    }
}

impl Series {
    /// Takes in a live game as it now stands, whether or not it is on the screen.
    pub(crate) fn update_live(&mut self, mut entry: Entry) {
        let listed = self.list.get(entry.id);
        let is_same_play =
            listed.is_some_and(|old| old.game == entry.game && old.outcome() == entry.outcome());
        entry.date = if is_same_play { listed.and_then(|old| old.date) } else { (self.today)() };
        entry.cleared = is_same_play && listed.is_some_and(|old| old.cleared);
        let kept_names = listed.filter(|_| is_same_play).and_then(|old| old.names.clone());
        entry.names = kept_names.or_else(|| entry.is_over().then(|| self.names.clone()));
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

    /// Changes what is known of a live game, apart from its play.
    pub(crate) fn amend_live(&mut self, id: GameId, change: impl FnOnce(&mut Live)) {
        if let Some(mut entry) = self.list.get(id).cloned() {
            entry.live.as_mut().map(change);
            self.update_live(entry);
        }
    }

    /// Gives a new address to the rooms that `is_moved` picks by their code and `is_hosted`.
    pub(crate) fn move_rooms(
        &mut self,
        server: &ServerUrl,
        is_moved: impl Fn(RoomCode, bool) -> bool,
    ) {
        let moves =
            |live: &&Live| live.link.server != *server && is_moved(live.link.room, live.is_hosted);
        let rooms =
            self.list.latest_first().filter(|entry| entry.live.as_ref().filter(moves).is_some());
        for id in rooms.map(|entry| entry.id).collect::<Vec<_>>() {
            self.amend_live(id, |live| live.link.server = server.clone());
        }
        for unlisted in &mut self.list.unlisted {
            if is_moved(unlisted.link.room, unlisted.is_hosted) {
                unlisted.link.server = server.clone();
            }
        }
    }

    /// Takes in a live game, and puts it on the screen.
    pub(crate) fn show_live(&mut self, entry: Entry) {
        if entry.id != self.current.id {
            self.record_time_used();
            self.show(entry.clone());
        }
        self.update_live(entry);
    }

    /// The computer helps neither side, nor anyone who could tell them.
    pub(super) fn check_advice_is_fair(&self) -> Result<(), Refusal> {
        if self.current.is_live_contest() { Err(Refusal::NoAdviceYet) } else { Ok(()) }
    }
}
