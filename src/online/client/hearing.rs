//! What the client makes of its sockets' events.

use super::mirror::requests_in;
use super::visit::{Detour, Sent};
use super::{Client, Connection, Event, Secrecy, SocketId, Visit, events};
use crate::online::message::{PONG, Report};
use crate::online::room::Room;
use crate::online::{Denial, Fault};
use crate::series::{Closure, Deed, DeedKind, Favour, GameId, Series};

/// What happens on a socket that [`Client::sockets`] names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketEvent {
    Opened,
    Text(String),
    /// It closed, or could not be opened. The transport tries again by itself.
    Closed,
}

impl Client {
    /// Brings the series up to date, and tells what has happened, and in which game. News of a link
    /// that is being joined comes with the game that is on the screen meanwhile.
    pub fn hear(
        &mut self,
        series: &mut Series,
        socket: SocketId,
        heard: SocketEvent,
    ) -> Vec<(GameId, Event)> {
        let is_its = |visit: &&mut Visit| visit.socket == socket && !visit.has_ended();
        let Some(visit) = self.visits.iter_mut().find(is_its) else { return Vec::new() };
        let is_awaited =
            self.joining.as_ref().is_some_and(|(link, _)| link.room == visit.link.room);
        let (was_unlisted, known) =
            (visit.is_unlisted(series), visit.entry(series).map(|it| it.id));
        let report = match heard {
            SocketEvent::Opened => {
                visit.say_hello(series.list(), &self.name);
                return Vec::new();
            }
            SocketEvent::Text(text) if text == PONG => return Vec::new(),
            SocketEvent::Text(text) => Some(
                serde_json::from_str(&text).unwrap_or(Report::Refused { fault: Fault::BadMessage }),
            ),
            SocketEvent::Closed => None,
        };
        let mut game =
            if is_awaited { Some(series.current().id) } else { known.filter(|_| !was_unlisted) };
        let events = match report {
            Some(Report::Welcome { seat, version }) => {
                (visit.talk.seat, visit.talk.version) = (seat, version);
                Vec::new()
            }
            Some(Report::Room(room)) => {
                let seen = visit.see(series, *room, is_awaited);
                visit.send_name(&self.name);
                game = seen.as_ref().map(|(id, _)| *id);
                seen.map(|(_, events)| events).unwrap_or_default()
            }
            Some(Report::Answer { denied }) => visit.take_answer(series, denied),
            Some(Report::Refused { fault }) if visit.detour.is_some() => {
                visit.turn_at_detour(fault, self.last_socket.next())
            }
            None if visit.detour.is_some() => {
                visit.turn_at_detour(Fault::Unreachable, self.last_socket.next())
            }
            Some(Report::Refused { fault }) => visit.take_refusal(series, fault),
            None => visit.lose_connection(series),
        };
        self.follow(series);
        events.into_iter().filter_map(|event| Some((game?, event))).collect()
    }
}

impl Visit {
    /// Gives the room's game and its news, unless the player has done with it.
    fn see(
        &mut self,
        series: &mut Series,
        room: Room,
        is_awaited: bool,
    ) -> Option<(GameId, Vec<Event>)> {
        let is_first = self.connection != Connection::Open;
        (self.connection, self.fault, self.talk.is_stalled) = (Connection::Open, None, false);
        let old = self.room.replace(room.clone());
        if let Some(Detour::Taken(server)) = self.detour.take() {
            series.move_rooms(&server, |code, _| code == self.link.room);
            self.link.server = server;
        }
        if self.is_leaving(series) || (!is_first && self.is_behind_the_list(series)) {
            return None;
        }

        let known = self.entry(series).filter(|_| !self.is_unlisted(series)).cloned();
        series.remove_unlisted(self.link.room);
        let now = self.mirror(series, is_awaited)?;
        let mut events = Vec::new();
        if is_first {
            events.push(if old.is_some() { Event::Reconnected } else { Event::Entered });
        }
        let own = self.talk.seat.map(|seat| room.swapped(seat));
        events.extend(known.iter().flat_map(|known| events::on_the_board(known, &now, &room)));
        events.extend(events::at_the_seats(old.as_ref(), &room, own));
        let took_back = events.contains(&Event::TookBack);
        events.extend(
            known.iter().flat_map(|known| events::of_requests(known, &now, &room, took_back)),
        );
        if !self.talk.sent.contains(&Sent::Claim) {
            events.extend(self.follow_claim());
        }
        if room.left.is_some() {
            self.hang_up(Connection::Ended);
        }
        Some((now.id, events))
    }

    fn take_answer(&mut self, series: &mut Series, denied: Option<Denial>) -> Vec<Event> {
        match (self.talk.sent.pop_front(), denied) {
            (Some(Sent::Deed(_)), Some(Denial::NotStored)) if self.is_unlisted(series) => {
                self.talk.is_stalled = true;
                Vec::new()
            }
            (Some(Sent::Deed(deed)), _) if self.is_unlisted(series) => {
                series.answer_unlisted(self.link.room, &deed);
                Vec::new()
            }
            (Some(Sent::Deed(deed)), _) => self.settle(series, &deed, denied).unwrap_or_default(),
            (Some(Sent::Claim), Some(denial)) => {
                self.talk.claim.take().map(|_| Event::Denied(denial)).into_iter().collect()
            }
            (Some(Sent::Claim), None) => self.follow_claim().into_iter().collect(),
            (Some(Sent::Other) | None, _) => Vec::new(),
        }
    }

    /// Most answers are no news, since the room that shows how things stand has come before them.
    fn settle(
        &self,
        series: &mut Series,
        deed: &Deed,
        denied: Option<Denial>,
    ) -> Option<Vec<Event>> {
        let known = self.entry(series)?.clone();
        series.amend_live(known.id, |live| live.unanswered.retain(|other| other != deed));
        if self.is_behind_the_list(series) {
            return None;
        }
        let now = self.mirror(series, false)?;
        let mut events = events::of_requests(&known, &now, self.open_room()?, false);
        let is_ask = matches!(deed.kind, DeedKind::Ask(_));
        let is_off_the_board = now.game.moves().len() < known.game.moves().len();
        if let Some(denial) = denied.filter(|&denial| denial != Denial::Declined) {
            let was_standing = is_ask && events.iter().any(|it| matches!(it, Event::Declined(_)));
            if is_off_the_board || was_standing || denial == Denial::NotStored {
                events.retain(|event| !matches!(event, Event::Declined(_)));
                events.insert(0, Event::Denied(denial));
            }
        }
        Some(events)
    }

    /// Keeps the watcher's claim as the room has it, and tells if it has ended without a seat.
    fn follow_claim(&mut self) -> Option<Event> {
        let own = self.talk.claim.take().filter(|_| self.talk.seat.is_none())?;
        let room = self.open_room()?;
        let standing = requests_in(room).into_iter().find(|it| it.of == Favour::Seat && it.is(own));
        let is_back = room.player(own.by).is_some_and(|player| player.connected);
        let has_lapsed = is_back || room.left.is_some();
        self.talk.claim = standing;
        standing.is_none().then_some(if has_lapsed {
            Event::Lapsed(own)
        } else {
            Event::Declined(own)
        })
    }

    /// A detour gets one try. If the room is not there either, the known address stays.
    fn turn_at_detour(&mut self, fault: Fault, socket: SocketId) -> Vec<Event> {
        let mut events = Vec::new();
        self.detour = match self.detour.take() {
            Some(Detour::InReserve(server))
                if matches!(fault, Fault::Unreachable | Fault::NoSuchRoom) =>
            {
                Some(Detour::Taken(server))
            }
            Some(Detour::InReserve(_)) | None => None,
            Some(Detour::Taken(_)) => {
                events.push(Event::Fault(fault));
                None
            }
        };
        self.redial(socket);
        events
    }

    fn take_refusal(&mut self, series: &mut Series, fault: Fault) -> Vec<Event> {
        use Fault::*;
        self.talk.was_refused = true;
        if fault.is_passing() {
            return self.note(fault);
        }
        self.hang_up(Connection::Ended);
        let closure = match fault {
            SeatTaken => Some(Closure::SeatTaken),
            NoSuchRoom | WrongSecret | TooManyRooms | NoMoreRooms => Some(Closure::RoomGone),
            _ => None,
        };
        // After any other fault, a newer game or server may yet carry what is unanswered.
        match (series.list().unlisted_at(self.link.room), closure) {
            (Some(unlisted), None) if !unlisted.is_joining() => {}
            (Some(_), _) => series.remove_unlisted(self.link.room),
            (None, Some(closure)) => self.close_entry(series, closure),
            (None, None) => {}
        }
        self.note(fault)
    }

    fn lose_connection(&mut self, series: &mut Series) -> Vec<Event> {
        // A server that has never been reached has no seat to give up.
        if self.secrecy == Secrecy::Unused && self.is_leaving(series) {
            series.remove_unlisted(self.link.room);
        }
        let (was_open, was_refused) = (self.connection == Connection::Open, self.talk.was_refused);
        let claim = self.talk.claim;
        self.hang_up(Connection::Retrying);
        if was_open {
            [Event::ConnectionLost].into_iter().chain(claim.map(Event::Lapsed)).collect()
        } else if was_refused {
            Vec::new()
        } else {
            self.note(Fault::Unreachable)
        }
    }

    /// A fault is news once, however many attempts run into it.
    fn note(&mut self, fault: Fault) -> Vec<Event> {
        let is_news = self.fault.replace(fault) != Some(fault);
        if is_news { vec![Event::Fault(fault)] } else { Vec::new() }
    }
}
