//! A stay in one room, over however many connections it takes.

use std::collections::VecDeque;

use super::Connection;
use crate::game::Mark;
use crate::online::Fault;
use crate::online::message::Act;
use crate::online::room::Room;
use crate::online::spelling::to_json;
use crate::series::{Entry, GameId, Link, Live, Opponent, Series};

/// How often to try to deliver the last acts of a game that is no longer on the screen.
const MOST_UNSEEN_ATTEMPTS: u32 = 4;

#[derive(Clone, Debug)]
pub(super) struct Visit {
    pub link: Link,
    pub secret: String,
    pub address: String,
    /// The game that it was last on the screen with.
    pub shown: GameId,
    /// The room's game is not known yet, so another is on the screen meanwhile.
    pub is_joining: bool,
    pub connection: Connection,
    pub has_said_hello: bool,
    /// Whether the server has given its reason for closing this connection.
    pub was_refused: bool,
    /// The attempts to connect that have failed in a row.
    pub failures: u32,
    pub fault: Option<Fault>,
    /// The player's mark in the first round, unless they only watch.
    pub seat: Option<Mark>,
    /// As the server last reported it.
    pub room: Option<Room>,
    /// Sent again on each new connection, until the server has answered.
    pub unanswered: VecDeque<Act>,
    pub outgoing: Vec<String>,
}

impl Visit {
    /// `number` gives each visit an address of its own, and so a socket of its own.
    pub fn new(link: Link, secret: String, shown: &Entry, number: u64) -> Self {
        Self {
            address: link.server.socket(&format!("rooms/{}?visit={number}", link.room)),
            link,
            secret,
            shown: shown.id,
            is_joining: shown.open_room().is_none(),
            connection: Connection::Connecting,
            has_said_hello: false,
            was_refused: false,
            failures: 0,
            fault: None,
            seat: None,
            room: None,
            unanswered: VecDeque::new(),
            outgoing: Vec::new(),
        }
    }

    /// Whether it belongs with the game on the screen.
    pub fn is_about(&self, shown: &Entry) -> bool {
        match shown.open_room() {
            Some(live) => live.link == self.link && live.secret == self.secret,
            None => shown.id == self.shown,
        }
    }

    /// The room's latest game in the list.
    pub fn entry<'a>(&self, series: &'a Series) -> Option<&'a Entry> {
        series.list().latest_in(self.link.room)
    }

    /// The seat that another window of the player's has taken while this one was still joining.
    pub fn seat_taken_elsewhere<'a>(&self, series: &'a Series) -> Option<&'a Live> {
        let seated = self.entry(series).filter(|entry| entry.seats.opponent == Opponent::Remote)?;
        seated.live.as_ref().filter(|live| self.is_joining && live.secret != self.secret)
    }

    pub fn is_delivering(&self) -> bool {
        !self.unanswered.is_empty() && self.failures < MOST_UNSEEN_ATTEMPTS
    }

    pub fn send(&mut self, act: Act) {
        if self.has_said_hello {
            self.outgoing.push(to_json(&act));
        }
        self.unanswered.push_back(act);
    }

    /// The move that was made at this step, if the server has yet to answer it.
    pub fn unanswered_move(&self, at: u32) -> Option<&str> {
        self.unanswered.iter().find_map(|act| match act {
            Act::Move { step, place } if *step == at => Some(place.as_str()),
            _ => None,
        })
    }
}
