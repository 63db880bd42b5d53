//! How a live game stands, as data for a front end to put into words.

use super::Client;
use crate::game::Mark;
use crate::online::room::index_of;
use crate::online::{Fault, Offer, Player};
use crate::series::{Link, Opponent, Series};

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub link: Link,
    pub connection: Connection,
    pub role: Role,
    /// X, then O. Until the server has answered, only their names are known.
    pub players: [Option<Player>; 2],
    /// With the players' wins, the room's running score.
    pub draws: u32,
    pub offer: Option<Offer>,
    /// Who closed the room by leaving it.
    pub left: Option<Mark>,
    pub fault: Option<Fault>,
    /// Whether the server has yet to answer something that the player did.
    pub is_sending: bool,
}

impl View {
    /// `None` while the seat is free.
    pub fn player(&self, mark: Mark) -> Option<&Player> {
        self.players[index_of(mark)].as_ref()
    }
}

impl Client {
    /// The live game that is on the screen or being joined, if there is one.
    pub fn view(&self, series: &Series) -> Option<View> {
        let shown = series.current();
        let visit = self.visit.as_ref().filter(|visit| visit.is_about(shown));
        let room = visit.and_then(|visit| visit.room.as_ref());
        let (link, role, names) = match (&shown.live, shown.seats.opponent) {
            (Some(live), Opponent::Watched) => (&live.link, Role::Watching, live.names.clone()),
            (Some(live), _) => {
                (&live.link, Role::Playing(shown.seats.own_mark), live.names.clone())
            }
            (None, _) => (&visit?.link, Role::Joining, [None, None]),
        };
        let remembered = names.map(|name| name.map(|name| Player { name, ..Player::default() }));
        Some(View {
            link: link.clone(),
            connection: visit.map_or(Connection::Ended, |visit| visit.connection),
            role,
            players: room.map_or(remembered, |room| room.players.clone()),
            draws: room.map_or(0, |room| room.draws),
            offer: visit.and_then(|visit| visit.offer(shown.seats.own_mark)),
            left: room.and_then(|room| room.left),
            fault: visit.and_then(|visit| visit.fault),
            is_sending: visit.is_some_and(|visit| !visit.unanswered.is_empty()),
        })
    }
}
