//! What the client makes of its sockets' events.

use super::visit::{OtherAddress, Sent};
use super::{Client, Connection, Event, SocketId, Visit, events};
use crate::online::Fault;
use crate::online::message::{PONG, Report};
use crate::online::room::Room;
use crate::online::stopwatch::Stopwatch;
use crate::series::{Entry, GameId, Series};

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
                visit.say_hello(series.list(), &self.profile);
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
                (visit.per_connection.seat, visit.per_connection.version) = (seat, version);
                Vec::new()
            }
            Some(Report::Room(room)) => {
                let seen = visit.see(series, *room, is_awaited);
                visit.send_profile(&self.profile);
                game = seen.as_ref().map(|(id, _)| *id);
                seen.map(|(_, events)| events).unwrap_or_default()
            }
            Some(Report::Reaction { by, reaction }) => vec![Event::Reacted(by, reaction)],
            Some(Report::Answer { denied }) => visit.take_answer(series, denied),
            Some(Report::Refused { fault }) => match visit.other_address {
                Some(_) => visit.switch_address(fault, self.last_socket.next()),
                None => visit.take_refusal(series, fault),
            },
            None => match visit.other_address {
                Some(_) => visit.switch_address(Fault::Unreachable, self.last_socket.next()),
                None => visit.lose_connection(series),
            },
        };
        self.follow(series);
        events.into_iter().filter_map(|event| Some((game?, event))).collect()
    }
}

impl Visit {
    /// A move that is still on its way keeps the time that it took.
    fn follow_turn(&mut self, series: &Series, room: &Room) {
        let live = self.entry(series).and_then(Entry::open_room);
        if !live.is_some_and(|live| live.step == room.step && live.unanswered_move().is_some()) {
            let turn = room.turn.map(|reading| Stopwatch::going_on_from(reading, series.now()));
            self.turn = turn.unwrap_or_default();
        }
    }

    /// Gives the room's game and its news, unless the player has done with it.
    fn see(
        &mut self,
        series: &mut Series,
        room: Room,
        is_awaited: bool,
    ) -> Option<(GameId, Vec<Event>)> {
        let is_first = self.connection != Connection::Open;
        (self.connection, self.fault, self.per_connection.is_stalled) =
            (Connection::Open, None, false);
        let old = self.room.replace(room.clone());
        self.follow_turn(series, &room);
        if let Some(OtherAddress::Taken(server)) = self.other_address.take() {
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
        let own = self.per_connection.seat.map(|seat| room.swapped(seat));
        events.extend(known.iter().flat_map(|known| events::on_the_board(known, &now, &room)));
        events.extend(events::at_the_seats(known.as_ref(), old.as_ref(), &room, own));
        let took_back = events.contains(&Event::TookBack);
        events.extend(
            known.iter().flat_map(|known| events::of_requests(known, &now, &room, took_back)),
        );
        if !self.per_connection.sent.contains(&Sent::Claim) {
            events.extend(self.follow_claim());
        }
        if room.left.is_some() {
            self.hang_up(Connection::Ended);
        }
        Some((now.id, events))
    }
}
