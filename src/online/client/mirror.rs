//! Keeps the list's copy of a room the same as the server's, plus what has yet to get there.

use super::Visit;
use crate::game::{Mark, Outcome};
use crate::online::room::{OfferKind, Room};
use crate::online::round::RoundEnd;
use crate::series::{
    Closure, Entry, Intent, Live, Opponent, PendingAct, PendingKind, Purpose, Request, RequestKind,
    Score, Seats, Series,
};

impl From<OfferKind> for RequestKind {
    fn from(kind: OfferKind) -> Self {
        match kind {
            OfferKind::Takeback => Self::Takeback,
            OfferKind::Rematch => Self::Rematch,
        }
    }
}

impl Visit {
    /// The room's latest game in the list.
    pub fn entry<'a>(&self, series: &'a Series) -> Option<&'a Entry> {
        series.list().latest_in(self.link.room)
    }

    pub fn is_unlisted(&self, series: &Series) -> bool {
        series.list().unlisted_at(self.link.room).is_some()
    }

    pub fn is_leaving(&self, series: &Series) -> bool {
        series.list().unlisted_at(self.link.room).is_some_and(|unlisted| !unlisted.is_joining())
    }

    /// Whether another window has saved later news than this connection has had.
    pub fn is_behind_the_list(&self, series: &Series) -> bool {
        let known = self.entry(series).and_then(|entry| entry.open_room());
        self.open_room().zip(known).is_some_and(|(room, known)| room.step < known.step)
    }

    /// Writes the room into the list, and gives its game. That goes on the screen if it follows the
    /// one that is there, or if it `is_awaited`.
    pub fn mirror(&self, series: &mut Series, is_awaited: bool) -> Option<Entry> {
        let room = self.open_room()?;
        let known = self.entry(series).cloned();
        let entry = self.entry_for(room, known.as_ref());
        let was_shown = known.as_ref().is_some_and(|known| known.id == series.current().id);
        if let Some(known) = known.filter(|known| known.id != entry.id) {
            close_round(series, known, room);
        }
        if was_shown || is_awaited {
            series.show_live(entry.clone());
        } else {
            series.update_live(entry.clone());
        }
        Some(entry)
    }

    fn entry_for(&self, room: &Room, known: Option<&Entry>) -> Entry {
        let (opponent, own_mark) = match self.per_connection.seat {
            Some(seat) => (Opponent::Remote, room.swapped(seat)),
            None => (Opponent::Watched, Mark::X),
        };
        let old = known.and_then(|known| known.live.as_ref());
        let (mut game, settled) = (room.current.game.clone(), room.current.settled());
        let outcome = game.position().outcome().or(settled);
        let (requests, closure) = (requests_in(room), closure_of(room));
        let mut live = Live {
            round: room.round,
            step: room.step,
            names: room.players.clone().map(|player| player.map(|player| player.profile.name)),
            appearances: room.players.each_ref().map(|player| player.as_ref()?.profile.appearance),
            is_hosted: old.is_some_and(|old| old.is_hosted),
            earlier: earlier_score(room, outcome, own_mark),
            closure,
            ..Live::new(self.link.clone(), self.secret.clone())
        };
        if closure.is_none() {
            let acts = old.iter().flat_map(|old| &old.unanswered);
            let is_due = |pending: &&PendingAct| is_still_due(pending, room, &requests, own_mark);
            live.unanswered = acts.filter(is_due).cloned().collect();
            live.requests = requests;
        }
        // Whoever sits there later, a finished game was played by those who finished it.
        let finished =
            known.filter(|it| it.id == live.id() && it.outcome().is_some() && outcome.is_some());
        let was_watched = finished.is_some_and(|known| known.purpose == Purpose::Shared);
        if let Some(old) = finished.and(old) {
            for (name, old) in live.names.iter_mut().zip(&old.names) {
                *name = old.clone().filter(|old| was_watched || !old.is_empty()).or(name.take());
            }
        }
        let is_own_turn = outcome.is_none() && game.position().turn() == own_mark;
        let unanswered = live.unanswered_move().filter(|_| is_own_turn);
        if let Some(Ok(place)) = unanswered.map(|text| game.position().parse_move(text)) {
            // `parse_move` has checked it.
            let _ = game.play(place);
        }
        let seats = Seats { opponent, own_mark, alternates: true };
        let is_own = opponent == Opponent::Remote && !was_watched;
        let purpose = if is_own { Purpose::Played } else { Purpose::Shared };
        let entry = Entry::new(live.id(), game, seats, purpose);
        Entry { settled, clock: room.current.clock.clone(), live: Some(live), ..entry }
    }

    /// Marks the room's game as one that cannot go on.
    pub fn close_entry(&self, series: &mut Series, closure: Closure) {
        let is_open = |entry: &&Entry| entry.live.as_ref().is_some_and(|it| it.closure.is_none());
        let Some(mut entry) = self.entry(series).filter(is_open).cloned() else { return };
        let Some(live) = &mut entry.live else { return };
        // A move counts only once the server has it, and now it never will.
        if live.unanswered_move().is_some() {
            entry.game.undo();
        }
        close(live, closure);
        series.update_live(entry);
    }
}

/// After a rematch, the game before it gets its last moves and its result.
fn close_round(series: &mut Series, mut entry: Entry, room: &Room) {
    let Some(live) = &mut entry.live else { return };
    if live.round > room.round {
        // The server was restored from a backup, and the later games will be played afresh.
        let code = live.link.room;
        let is_later = |entry: &&Entry| entry.live.as_ref().is_some_and(|it| it.round > room.round);
        while let Some(id) = series.list().latest_in(code).filter(is_later).map(|entry| entry.id) {
            // A deletion is never refused.
            let _ = series.apply(Intent::Delete(id));
        }
    } else if live.closure.is_none() {
        if let Some(previous) = room.round_numbered(live.round) {
            (entry.game, entry.settled) = (previous.game.clone(), previous.settled());
            entry.clock.clone_from(&previous.clock);
        }
        live.step = room.step;
        close(live, Closure::Rematch);
        series.update_live(entry);
    }
}

fn close(live: &mut Live, closure: Closure) {
    live.closure = Some(closure);
    live.requests.clear();
    live.unanswered.clear();
}

fn closure_of(room: &Room) -> Option<Closure> {
    match room.current.ending {
        Some(RoundEnd::Left(by)) => Some(Closure::Forfeited(by)),
        _ => room.left.map(Closure::Left),
    }
}

pub(super) fn requests_in(room: &Room) -> Vec<Request> {
    let claim = room.claim.as_ref().map(|it| Request {
        number: it.number,
        by: it.mark,
        of: RequestKind::Seat,
    });
    let offer = room.offer.map(|it| Request { number: it.number, by: it.by, of: it.of.into() });
    claim.into_iter().chain(offer).collect()
}

/// A server of the first version would take a late yes for a new request, so none is sent.
fn is_still_due(pending: &PendingAct, room: &Room, requests: &[Request], own: Mark) -> bool {
    let has_its_request = match pending.kind {
        PendingKind::Accept(meant) | PendingKind::Decline(meant) if meant.by != own => {
            requests.iter().any(|request| request.is(meant))
        }
        _ => true,
    };
    has_its_request && !pending.is_behind(room.round, room.step)
}

/// The room's score without its present game, whose `outcome` it has counted already.
fn earlier_score(room: &Room, outcome: Option<Outcome>, own: Mark) -> Score {
    let wins_of = |mark| room.player(mark).map_or(0, |player| player.wins);
    let present = Score::for_mark(outcome, own);
    Score {
        wins: wins_of(own).saturating_sub(present.wins),
        losses: wins_of(own.other()).saturating_sub(present.losses),
        draws: room.draws.saturating_sub(present.draws),
    }
}
