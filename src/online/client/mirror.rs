//! Keeps the list's entries the same as the server's room.

use super::events::{self, Event};
use super::{Connection, Visit};
use crate::game::Mark;
use crate::online::message::Act;
use crate::online::room::{FIRST_STEP, Room};
use crate::series::{Entry, Live, Opponent, Purpose, Seats, Series};

impl Visit {
    pub fn see(&mut self, series: &mut Series, room: Room) -> Vec<Event> {
        let known = self.entry(series).filter(|_| !self.is_joining).cloned();
        let own = self.seat.map(|seat| room.swapped(seat));
        let mut events = Vec::new();
        if self.connection != Connection::Open {
            (self.connection, self.failures, self.fault) = (Connection::Open, 0, None);
            events.push(if self.room.is_some() { Event::Reconnected } else { Event::Entered });
        }
        if let Some(known) = &known {
            if self.room.is_none() {
                self.resend_saved_move(known, &room);
            }
            let is_guessing = self.unanswered_move(room.step).is_some();
            events.extend(events::on_the_board(known, &room, own, is_guessing));
        }
        let has_withdrawn = matches!(self.unanswered.front(), Some(Act::Decline { .. }));
        events.extend(events::around_the_board(self.room.as_ref(), &room, own, has_withdrawn));

        let is_closed = room.left.is_some();
        self.room = Some(room);
        self.close_earlier_round(series);
        self.mirror(series);
        if is_closed {
            self.end();
        }
        events
    }

    /// Writes the room's game into the list. Says whether that took a move off the board.
    pub fn mirror(&mut self, series: &mut Series) -> bool {
        let Some(room) = &self.room else { return false };
        let known = self.entry(series);
        let live = Live {
            link: self.link.clone(),
            secret: self.secret.clone(),
            round: room.round,
            step: room.step,
            names: room.players.clone().map(|player| player.map(|player| player.name)),
            is_hosted: known.and_then(|entry| entry.live.as_ref()).is_some_and(|l| l.is_hosted),
            is_closed: room.left.is_some(),
        };
        let (opponent, own_mark, purpose) = match self.seat {
            Some(seat) => (Opponent::Remote, room.swapped(seat), Purpose::Played),
            None => (Opponent::Watched, Mark::X, Purpose::Shared),
        };
        let mut game = room.current.game.clone();
        let guess = self.unanswered_move(room.step).map(|text| game.position().parse_move(text));
        if let Some(Ok(place)) = guess {
            // `parse_move` has checked it.
            let _ = game.play(place);
        }
        let is_shorter = known.is_some_and(|entry| entry.game.moves().len() > game.moves().len());
        let seats = Seats { opponent, own_mark, alternates: true };
        let entry = Entry::new(live.id(), game, seats, purpose);
        let entry = Entry { settled: room.current.settled(), live: Some(live), ..entry };
        if self.is_about(series.current()) {
            (self.shown, self.is_joining) = (entry.id, false);
            series.show_live(entry);
        } else {
            series.update_live(entry);
        }
        is_shorter
    }

    /// Marks the room's game as one that cannot go on.
    pub fn close_entry(&self, series: &mut Series) {
        if let Some(entry) = self.entry(series) {
            series.update_live(closed(entry.clone()));
        }
    }

    /// After a rematch, the game before it gets its last moves and its result.
    fn close_earlier_round(&self, series: &mut Series) {
        let (Some(room), Some(entry)) = (&self.room, self.entry(series)) else { return };
        let Some(live) = entry.open_room().filter(|live| live.round != room.round) else { return };
        let mut entry = entry.clone();
        if let Some(previous) = events::round_of(room, live.round) {
            (entry.game, entry.settled) = (previous.game.clone(), previous.settled());
            entry.live = Some(Live { step: room.step, ..live.clone() });
        }
        series.update_live(closed(entry));
    }

    /// A move that was saved just before a reload may never have left this device.
    fn resend_saved_move(&mut self, saved: &Entry, room: &Room) {
        let is_same_step = saved.open_room().is_some_and(|l| l.step.max(FIRST_STEP) == room.step);
        if let Some((place, before)) = saved.game.moves().split_last()
            && is_same_step
            && before == room.current.game.moves()
            && self.unanswered_move(room.step).is_none()
        {
            self.send(Act::Move { step: room.step, place: place.to_string() });
        }
    }
}

fn closed(entry: Entry) -> Entry {
    Entry { live: entry.live.map(|live| Live { is_closed: true, ..live }), ..entry }
}
