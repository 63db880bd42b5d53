//! A stay in one room, over however many connections it takes.

use std::collections::VecDeque;
use std::time::Duration;

use super::Connection;
use crate::game::Mark;
use crate::online::Fault;
use crate::online::message::Version;
use crate::online::profile::Profile;
use crate::online::room::Room;
use crate::online::stopwatch::Stopwatch;
use crate::series::{Link, PendingAct, Request, ServerUrl};

/// Names a WebSocket, with its reconnections. Another address gets another id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SocketId(pub u32);

#[derive(Clone, Debug)]
pub(super) struct Visit {
    pub link: Link,
    pub secret: String,
    pub secret_stage: SecretStage,
    pub socket: SocketId,
    pub address: String,
    pub other_address: Option<OtherAddress>,
    pub connection: Connection,
    pub fault: Option<Fault>,
    /// As the server last reported it, perhaps on an earlier connection.
    pub room: Option<Room>,
    /// The time of that room's turn. It stops when the player moves.
    pub turn: Stopwatch,
    /// Since when the server has had something of the player's to answer.
    pub acted_at: Option<Duration>,
    /// When the player last sent a reaction.
    pub reacted_at: Option<Duration>,
    pub per_connection: PerConnection,
    pub outgoing: Vec<String>,
}

/// How far a secret has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SecretStage {
    Unsaved,
    /// No server has had it from this window.
    Unused,
    Used,
}

/// Another address that a link has given for the room. Any watcher could have made that link, so
/// the secret goes there only once the known address has failed.
#[derive(Clone, Debug)]
pub(super) enum OtherAddress {
    InReserve(ServerUrl),
    Taken(ServerUrl),
}

/// What lasts for one connection.
#[derive(Clone, Debug, Default)]
pub(super) struct PerConnection {
    /// What the server has been told.
    pub profile: Profile,
    pub version: Version,
    /// The player's mark in the first round, unless they only watch.
    pub seat: Option<Mark>,
    /// What awaits an answer. Answers come in order.
    pub sent: VecDeque<Sent>,
    /// The watcher's own request for a seat, which ends with the connection.
    pub claim: Option<Request>,
    /// The server could not store an act, so the next try waits for news from the room.
    pub is_stalled: bool,
    /// Whether the server has given its reason for closing the connection.
    pub was_refused: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Sent {
    PendingAct(PendingAct),
    Claim,
    /// Nothing depends on its answer.
    Other,
}

impl SocketId {
    pub(super) fn next(&mut self) -> Self {
        self.0 = self.0.wrapping_add(1);
        *self
    }
}

impl Visit {
    pub fn new(link: Link, secret: String, secret_stage: SecretStage, socket: SocketId) -> Self {
        Self {
            address: address_of(&link.server, &link),
            link,
            secret,
            secret_stage,
            socket,
            other_address: None,
            connection: Connection::Connecting,
            fault: None,
            room: None,
            turn: Stopwatch::default(),
            acted_at: None,
            reacted_at: None,
            per_connection: PerConnection::default(),
            outgoing: Vec::new(),
        }
    }

    /// Starts again on a new socket, at the other address if it has been taken.
    pub fn redial(&mut self, socket: SocketId) {
        let server = match &self.other_address {
            Some(OtherAddress::Taken(server)) => server,
            Some(OtherAddress::InReserve(_)) | None => &self.link.server,
        };
        (self.socket, self.address) = (socket, address_of(server, &self.link));
        self.hang_up(Connection::Connecting);
    }

    pub fn hang_up(&mut self, connection: Connection) {
        self.connection = connection;
        self.per_connection = PerConnection::default();
        self.outgoing.clear();
    }

    pub fn has_ended(&self) -> bool {
        self.connection == Connection::Ended
    }

    /// The room, while the connection is there to keep it true.
    pub fn open_room(&self) -> Option<&Room> {
        self.room.as_ref().filter(|_| self.connection == Connection::Open)
    }
}

fn address_of(server: &ServerUrl, link: &Link) -> String {
    server.socket(&format!("rooms/{}", link.room))
}
