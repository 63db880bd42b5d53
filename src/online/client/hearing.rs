//! What the client makes of its socket's events.

use super::{Client, Connection, Event, Visit};
use crate::online::message::{Act, Errand, Hello, PONG, Report, Versions};
use crate::online::spelling::to_json;
use crate::online::{Denial, Fault};
use crate::series::{Opponent, Series};

/// What happens on the socket that [`Client::address`] names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketEvent {
    Opened,
    Text(String),
    /// It closed, or could not be opened. The transport tries again by itself.
    Closed,
}

impl Client {
    /// Brings the series up to date, and tells what has happened.
    pub fn hear(&mut self, series: &mut Series, event: SocketEvent) -> Vec<Event> {
        let Some(visit) = self.visit.as_mut().filter(|v| v.connection != Connection::Ended) else {
            return Vec::new();
        };
        let was_shown = visit.is_about(series.current());
        let events = match event {
            SocketEvent::Opened => {
                visit.say_hello(series, &self.name);
                Vec::new()
            }
            SocketEvent::Text(text) if text == PONG => Vec::new(),
            SocketEvent::Text(text) => visit.read(series, &text),
            SocketEvent::Closed => visit.lose_connection().into_iter().collect(),
        };
        self.follow(series);
        if was_shown { events } else { Vec::new() }
    }
}

impl Visit {
    fn say_hello(&mut self, series: &Series, name: &str) {
        let seated = self.entry(series).filter(|entry| entry.seats.opponent == Opponent::Remote);
        let errand = match seated {
            Some(entry) if entry.open_room().is_some_and(|live| live.step == 0) => {
                Errand::Create { board: entry.game.variant(), mark: entry.seats.own_mark }
            }
            Some(_) => Errand::Return,
            None => Errand::Join,
        };
        let hello = Hello {
            versions: Versions::OURS,
            secret: self.secret.clone(),
            name: name.to_owned(),
            errand,
        };
        self.unanswered.retain(|act| !matches!(act, Act::Rename { .. }));
        self.outgoing = vec![to_json(&hello)];
        self.outgoing.extend(self.unanswered.iter().map(to_json));
        self.has_said_hello = true;
    }

    fn read(&mut self, series: &mut Series, text: &str) -> Vec<Event> {
        match serde_json::from_str(text).unwrap_or(Report::Refused { fault: Fault::BadMessage }) {
            Report::Welcome { seat, .. } => {
                self.seat = seat;
                Vec::new()
            }
            Report::Room(room) => self.see(series, *room),
            Report::Answer { denied } => self.take_answer(series, denied).into_iter().collect(),
            Report::Refused { fault } => self.take_refusal(series, fault).into_iter().collect(),
        }
    }

    fn take_answer(&mut self, series: &mut Series, denied: Option<Denial>) -> Option<Event> {
        let act = self.unanswered.pop_front()?;
        let denial = denied?;
        let was_shown = self.mirror(series);
        // Otherwise it was a resend or came too late, and the room already shows how things stand.
        let is_news = was_shown || denial == Denial::NotStored;
        (is_news && !matches!(act, Act::Rename { .. })).then_some(Event::Denied(denial))
    }

    fn take_refusal(&mut self, series: &mut Series, fault: Fault) -> Option<Event> {
        self.was_refused = true;
        if !fault.is_passing() {
            self.end();
        }
        use Fault::*;
        if matches!(fault, NoSuchRoom | WrongSecret | TooManyRooms | NoMoreRooms) {
            self.close_entry(series);
        }
        self.note(fault)
    }

    fn lose_connection(&mut self) -> Option<Event> {
        let was_open = self.connection == Connection::Open;
        let was_refused = std::mem::take(&mut self.was_refused);
        (self.connection, self.has_said_hello) = (Connection::Retrying, false);
        self.outgoing.clear();
        if was_open {
            return Some(Event::ConnectionLost);
        }
        self.failures = self.failures.saturating_add(1);
        if was_refused { None } else { self.note(Fault::Unreachable) }
    }

    pub fn end(&mut self) {
        (self.connection, self.has_said_hello) = (Connection::Ended, false);
        self.unanswered.clear();
        self.outgoing.clear();
    }

    /// A fault is news once, however many attempts run into it.
    fn note(&mut self, fault: Fault) -> Option<Event> {
        (self.fault.replace(fault) != Some(fault)).then_some(Event::Fault(fault))
    }
}
