//! How a live game stands, as data for a front end to put into words.

use super::{Client, Visit};
use crate::game::Mark;
use crate::online::Fault;
use crate::online::room::index_of;
use crate::series::{Closure, Entry, GameId, Link, Opponent, Request, Series};

/// The player's own connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Connection {
    /// The first attempt is under way.
    Connecting,
    Open,
    /// It was lost or could not be made, and further attempts follow by themselves.
    Retrying,
    /// There is none, and none is wanted: the room is closed, or the fault will not pass.
    Ended,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The server has not answered a link yet, so some other game is still on the screen.
    Joining,
    Playing(Mark),
    Watching,
}

/// Whoever has a seat now, who need not be who played a game that is over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatedPlayer {
    /// Empty if they gave none.
    pub name: String,
    /// As far as is known. It is false until the server has answered.
    pub connected: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LiveStatus {
    pub link: Link,
    /// Whether the link leads to an open room, and so can be offered to a friend.
    pub can_share: bool,
    pub connection: Connection,
    pub role: Role,
    /// X, then O.
    pub players: [Option<SeatedPlayer>; 2],
    /// The request that waits for the player's answer.
    pub asked: Option<Request>,
    /// The player's or the watcher's own request, which waits for somebody else.
    pub asking: Option<Request>,
    /// The seats that the watcher can ask for.
    pub seats_to_take: Vec<Mark>,
    pub closure: Option<Closure>,
    /// For an earlier game of a room that plays on, the game that is played there now.
    pub later_game: Option<GameId>,
    pub fault: Option<Fault>,
    /// Whether the server has yet to answer something that the player did.
    pub is_sending: bool,
    /// Whether the player has a seat, a friend, and a server that passes reactions on.
    pub can_react: bool,
}

impl LiveStatus {
    /// Whether the connection is lost, and another is being tried for.
    pub fn is_cut_off(&self) -> bool {
        self.connection == Connection::Retrying
    }

    /// `None` while the seat is free.
    pub fn player(&self, mark: Mark) -> Option<&SeatedPlayer> {
        self.players[index_of(mark)].as_ref()
    }
}

impl Client {
    /// Whether a live game has lost its connection, be it on the screen or behind it.
    pub fn is_cut_off_from(&self, entry: &Entry) -> bool {
        let visit = entry.open_room().and_then(|live| self.visit(live.link.room));
        visit.is_some_and(|visit| visit.connection == Connection::Retrying)
    }

    /// The live game that is on the screen or being joined, if there is one.
    pub fn status(&self, series: &Series) -> Option<LiveStatus> {
        let entry = series.current();
        let (link, role) = match (&entry.live, entry.seats.opponent) {
            (Some(live), Opponent::Watched) => (&live.link, Role::Watching),
            (Some(live), _) => (&live.link, Role::Playing(entry.seats.own_mark)),
            (None, _) => (&self.joining.as_ref()?.0, Role::Joining),
        };
        let is_earlier = entry.closure() == Some(Closure::Rematch);
        let visit = self.visit(link.room).filter(|_| !is_earlier);
        let players = match visit.and_then(|visit| visit.room.as_ref()) {
            Some(room) => room.players.clone().map(|player| {
                player.map(|player| SeatedPlayer {
                    name: player.profile.name,
                    connected: player.connected,
                })
            }),
            None => {
                let names = entry.live.as_ref().map(|live| live.names.clone()).unwrap_or_default();
                names.map(|name| name.map(|name| SeatedPlayer { name, connected: false }))
            }
        };
        let own_request = entry.requests().into_iter().find(|it| role == Role::Playing(it.by));
        let is_free = |&mark: &Mark| visit.is_some_and(|visit| visit.is_free_to_take(mark));
        let later = series.list().latest_in(link.room).filter(|it| it.open_room().is_some());
        Some(LiveStatus {
            link: link.clone(),
            can_share: entry.invitation().is_some(),
            connection: match visit {
                Some(visit) if entry.closure().is_none() => visit.connection,
                _ => Connection::Ended,
            },
            role,
            players,
            asked: entry.request_to_answer(),
            asking: own_request.or(visit.and_then(|visit| visit.per_connection.claim)),
            seats_to_take: [Mark::X, Mark::O].into_iter().filter(is_free).collect(),
            closure: entry.closure(),
            later_game: later.filter(|_| is_earlier).map(|later| later.id),
            fault: visit.and_then(|visit| visit.fault),
            can_react: entry.friend().is_some()
                && entry.closure().is_none()
                && visit.is_some_and(Visit::can_react),
            is_sending: entry.live.as_ref().is_some_and(|live| !live.unanswered.is_empty()),
        })
    }
}
