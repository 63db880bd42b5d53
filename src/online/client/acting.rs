//! What an intent means in a live game.

use std::time::Duration;

use super::{Client, Visit};
use crate::game::{IllegalMove, Mark};
use crate::online::message::Version;
use crate::online::room::{FIRST_STEP, OfferKind, moves_before_last};
use crate::series::{
    Effect, Entry, Intent, Live, Opponent, PendingAct, PendingKind, Reaction, Refusal, Request,
    RequestKind, Series,
};

/// The shortest time between two of a player's reactions.
const BETWEEN_REACTIONS: Duration = Duration::from_secs(3);

impl Client {
    pub(super) fn act(&mut self, series: &mut Series, intent: Intent) -> Result<Effect, Refusal> {
        use Intent::*;
        let entry = series.current();
        let is_for_the_room = matches!(
            intent,
            Play(_) | Undo | NewGame | Resign | Accept(_) | Decline(_) | TakeSeat(_) | React(_)
        );
        let Some(live) = entry.live.as_ref().filter(|_| is_for_the_room) else {
            return series.apply(intent);
        };
        if entry.open_room().is_none() {
            let later =
                series.list().latest_in(live.link.room).filter(|it| it.open_room().is_some());
            return match intent {
                NewGame => series.apply(later.map_or(NewGame, |later| Resume(later.id))),
                Play(_) => Err(IllegalMove::GameOver.into()),
                _ => Err(Refusal::RoomClosed),
            };
        }
        let visit = self.visit_mut(live.link.room).filter(|visit| !visit.has_ended());
        let visit = visit.ok_or(Refusal::RoomClosed)?;
        if entry.seats.opponent == Opponent::Watched {
            return visit.act_as_watcher(intent).map(|()| Effect::Sent);
        }
        if let React(reaction) = intent {
            return visit.react(reaction, series.now()).map(|()| Effect::Sent);
        }

        let pending = pending_in(live, visit.kind_of_act(entry, &intent)?);
        if live.unanswered.contains(&pending) {
            return Err(Refusal::AlreadyAsked);
        }
        let was_waiting = live.awaits_change();
        // A move is on the board at once. All else waits for the server.
        let effect = if let Play(_) = intent { series.apply(intent)? } else { Effect::Sent };
        if let Effect::Moved(_) = effect {
            visit.turn.stop(series.now());
        }
        if !was_waiting {
            visit.acted_at = Some(series.now());
        }
        series.amend_live(series.current().id, |live| live.unanswered.push(pending));
        Ok(effect)
    }
}

impl Visit {
    fn kind_of_act(&self, entry: &Entry, intent: &Intent) -> Result<PendingKind, Refusal> {
        let is_about_to_change = entry.open_room().is_some_and(Live::is_about_to_change);
        let standing = |meant: Request| {
            entry.requests().into_iter().find(|request| request.is(meant)).ok_or(Refusal::NoOffer)
        };
        match *intent {
            Intent::Accept(request) => {
                if request.by == entry.seats.own_mark {
                    return Err(Refusal::NoOffer);
                }
                return standing(request).map(PendingKind::Accept);
            }
            Intent::Decline(request) => return standing(request).map(PendingKind::Decline),
            Intent::TakeSeat(_) => return Err(Refusal::SeatNotFree),
            _ => {}
        }
        if is_about_to_change {
            let is_move = matches!(intent, Intent::Play(_));
            return Err(if is_move { Refusal::OutOfTurn } else { Refusal::AlreadyAsked });
        }
        match *intent {
            Intent::Play(place) => Ok(PendingKind::Move(place.to_string())),
            Intent::Undo => self.ask_for(entry, OfferKind::Takeback),
            Intent::NewGame => self.ask_for(entry, OfferKind::Rematch),
            _ => check_contest(entry).map(|()| PendingKind::Resign),
        }
    }

    /// If the friend is asking for the same thing, this accepts their request.
    fn ask_for(&self, entry: &Entry, kind: OfferKind) -> Result<PendingKind, Refusal> {
        let (own, of) = (entry.seats.own_mark, RequestKind::from(kind));
        match entry.requests().into_iter().find(|request| request.of == of) {
            Some(request) if request.by == own => return Err(Refusal::AlreadyAsked),
            Some(request) => return Ok(PendingKind::Accept(request)),
            None => {}
        }
        if kind == OfferKind::Takeback {
            moves_before_last(&entry.game, own).ok_or(Refusal::NothingToUndo)?;
            check_contest(entry)?;
        } else if !entry.is_over() && !entry.game.position().nobody_can_win() {
            return Err(Refusal::NotOver);
        }
        let has_moved_since = entry.open_room().and_then(Live::unanswered_move).is_some();
        if !has_moved_since && self.room.as_ref().is_some_and(|it| it.is_declined(own, kind)) {
            return Err(Refusal::AlreadyDeclined);
        }
        Ok(PendingKind::Ask(Request { number: 0, by: own, of }))
    }

    /// A reaction is for the moment, so it is neither saved nor sent again.
    fn react(&mut self, reaction: Reaction, now: Duration) -> Result<(), Refusal> {
        self.open_room().ok_or(Refusal::NotConnected)?;
        if !self.can_react() {
            return Err(Refusal::CannotReact);
        }
        if self.reacted_at.is_some_and(|then| now < then + BETWEEN_REACTIONS) {
            return Err(Refusal::ReactedJustNow);
        }
        self.reacted_at = Some(now);
        self.send_reaction(reaction);
        Ok(())
    }

    pub fn can_react(&self) -> bool {
        let has_seat = self.open_room().is_some() && self.per_connection.seat.is_some();
        has_seat && self.per_connection.version > Version::FIRST
    }

    fn act_as_watcher(&mut self, intent: Intent) -> Result<(), Refusal> {
        match intent {
            Intent::TakeSeat(mark) if self.is_free_to_take(mark) => self.send_claim(mark),
            Intent::TakeSeat(_) => return Err(Refusal::SeatNotFree),
            Intent::Decline(request) => {
                self.per_connection
                    .claim
                    .filter(|own| own.is(request))
                    .ok_or(Refusal::OnlyWatching)?;
                self.withdraw_claim();
            }
            _ => return Err(Refusal::OnlyWatching),
        }
        Ok(())
    }

    /// Whether a watcher can ask for this seat.
    pub fn is_free_to_take(&self, mark: Mark) -> bool {
        let Some(room) = self.open_room() else { return false };
        let is_away = room.player(mark).is_some_and(|player| !player.connected);
        let is_wanted = room.claim.is_some() || self.per_connection.claim.is_some();
        is_away
            && !is_wanted
            && self.per_connection.seat.is_none()
            && self.per_connection.version > Version::FIRST
    }
}

/// An act for the game as it stands on this device.
fn pending_in(live: &Live, kind: PendingKind) -> PendingAct {
    // A move that is still on its way will have taken a step by the time that this arrives.
    let step = live.step.max(FIRST_STEP).saturating_add(live.unanswered_move().is_some().into());
    PendingAct { round: live.round, step, kind }
}

/// Whether two people are in the middle of a game.
fn check_contest(entry: &Entry) -> Result<(), Refusal> {
    entry.friend().ok_or(Refusal::NobodyThere)?;
    if entry.awaits_result() {
        return Err(Refusal::AwaitsResult);
    }
    if entry.is_over() { Err(IllegalMove::GameOver.into()) } else { Ok(()) }
}
