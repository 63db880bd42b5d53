//! A connection that is refused or lost.

use super::visit::OtherAddress;
use super::{Connection, Event, SecretStage, SocketId, Visit};
use crate::online::Fault;
use crate::series::{Closure, Series};

impl Visit {
    /// The other address gets one try. If the room is not there either, the known address stays.
    pub fn switch_address(&mut self, fault: Fault, socket: SocketId) -> Vec<Event> {
        let mut events = Vec::new();
        let may_have_moved = matches!(fault, Fault::Unreachable | Fault::NoSuchRoom);
        self.other_address = match self.other_address.take() {
            Some(OtherAddress::InReserve(server)) => {
                may_have_moved.then_some(OtherAddress::Taken(server))
            }
            None => None,
            Some(OtherAddress::Taken(_)) => {
                events.push(Event::Fault(fault));
                None
            }
        };
        self.redial(socket);
        events
    }

    pub fn take_refusal(&mut self, series: &mut Series, fault: Fault) -> Vec<Event> {
        use Fault::*;
        self.per_connection.was_refused = true;
        if fault.is_temporary() {
            return self.report_once(fault);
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
        self.report_once(fault)
    }

    pub fn lose_connection(&mut self, series: &mut Series) -> Vec<Event> {
        // A server that has never been reached has no seat to give up.
        if self.secret_stage == SecretStage::Unused && self.is_leaving(series) {
            series.remove_unlisted(self.link.room);
        }
        let (was_open, was_refused) =
            (self.connection == Connection::Open, self.per_connection.was_refused);
        let claim = self.per_connection.claim;
        self.hang_up(Connection::Retrying);
        if was_open {
            [Event::ConnectionLost].into_iter().chain(claim.map(Event::Lapsed)).collect()
        } else if was_refused {
            Vec::new()
        } else {
            self.report_once(Fault::Unreachable)
        }
    }

    /// A fault is news once, however many attempts run into it.
    fn report_once(&mut self, fault: Fault) -> Vec<Event> {
        let is_news = self.fault.replace(fault) != Some(fault);
        if is_news { vec![Event::Fault(fault)] } else { Vec::new() }
    }
}
