//! What follows from the server's answer to something that was sent.

use super::mirror::requests_in;
use super::visit::Sent;
use super::{Event, Visit, events};
use crate::online::Denial;
use crate::series::{PendingAct, PendingKind, RequestKind, Series};

impl Visit {
    pub fn take_answer(&mut self, series: &mut Series, denied: Option<Denial>) -> Vec<Event> {
        match self.per_connection.sent.pop_front() {
            Some(Sent::PendingAct(pending)) => {
                if !self.is_unlisted(series) {
                    return self.settle(series, &pending, denied).unwrap_or_default();
                }
                if denied == Some(Denial::NotStored) {
                    self.per_connection.is_stalled = true;
                } else {
                    series.answer_unlisted(self.link.room, &pending);
                }
                Vec::new()
            }
            Some(Sent::Claim) => Vec::from_iter(match denied {
                Some(denial) => self.per_connection.claim.take().map(|_| Event::Denied(denial)),
                None => self.follow_claim(),
            }),
            Some(Sent::Other) | None => Vec::new(),
        }
    }

    /// Most answers are no news, since the room that shows how things stand has come before them.
    fn settle(
        &self,
        series: &mut Series,
        pending: &PendingAct,
        denied: Option<Denial>,
    ) -> Option<Vec<Event>> {
        let known = self.entry(series)?.clone();
        series.amend_live(known.id, |live| live.unanswered.retain(|other| other != pending));
        if self.is_behind_the_list(series) {
            return None;
        }
        let now = self.mirror(series, false)?;
        let mut events = events::of_requests(&known, &now, self.open_room()?, false);
        let is_ask = matches!(pending.kind, PendingKind::Ask(_));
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
    pub fn follow_claim(&mut self) -> Option<Event> {
        let own =
            self.per_connection.claim.take().filter(|_| self.per_connection.seat.is_none())?;
        let room = self.open_room()?;
        let standing =
            requests_in(room).into_iter().find(|it| it.of == RequestKind::Seat && it.is(own));
        let is_back = room.player(own.by).is_some_and(|player| player.connected);
        let has_lapsed = is_back || room.left.is_some();
        self.per_connection.claim = standing;
        standing.is_none().then_some(if has_lapsed {
            Event::Lapsed(own)
        } else {
            Event::Declined(own)
        })
    }
}
