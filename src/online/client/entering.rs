//! Getting into a room, and out of it.

use super::visit::OtherAddress;
use super::{Client, Connection, SecretStage};
use crate::game::{Game, Mark};
use crate::online::room::index_of;
use crate::series::{
    Closure, Effect, Entry, GameId, Intent, Invitation, Link, Live, Opponent, PendingAct,
    PendingKind, Purpose, Refusal, RoomCode, Seats, Series, Unlisted,
};

/// Leaving is valid at any point of any game, so its round and step mean nothing.
const LEAVE: PendingAct = PendingAct { round: 0, step: 0, kind: PendingKind::Leave };

impl Client {
    pub(super) fn invite(
        &mut self,
        series: &mut Series,
        Invitation { server, is_hosted, variant, play_as, clock }: Invitation,
    ) -> Result<Effect, Refusal> {
        let link = Link { server, room: RoomCode::from_bits(self.random_bits()?) };
        let secret = self.new_secret()?;
        self.start_visit(link.clone(), secret.clone(), SecretStage::Unsaved);
        let seats = Seats { alternates: true, ..Seats::new(Opponent::Remote, play_as, Mark::X) };
        let mut live = Live { is_hosted, ..Live::new(link, secret) };
        live.names[index_of(seats.own_mark)] = Some(self.profile.name.clone());
        let entry = Entry::new(live.id(), Game::new(variant), seats, Purpose::Played);
        series.show_live(Entry { live: Some(live), ..entry.with_clock(clock) });
        Ok(Effect::Done)
    }

    pub(super) fn join(&mut self, series: &mut Series, link: Link) -> Result<Effect, Refusal> {
        let unlisted = series.list().unlisted_at(link.room);
        let known = series.list().latest_in(link.room);
        let known = known.and_then(|entry| Some((entry.id, entry.live.clone()?, entry.closure())));
        let (link, secret) = match (unlisted, known) {
            // Coming back before the server has heard of one's leaving calls that off.
            (Some(unlisted), _) if unlisted.link == link || !unlisted.is_joining() => {
                (unlisted.link.clone(), Some(unlisted.secret.clone()))
            }
            (_, Some((id, live, None))) => return self.resume_at(series, id, &live, link),
            (_, Some((id, _, Some(Closure::Left(_) | Closure::Forfeited(_))))) => {
                return series.apply(Intent::Resume(id));
            }
            // Whatever answered at the known address did not have the room.
            (_, Some((_, live, Some(Closure::RoomGone)))) if may_have_moved(&live, &link) => {
                (link, Some(live.secret))
            }
            (_, Some((_, live, Some(Closure::Rematch | Closure::Unknown)))) => {
                (live.link, Some(live.secret))
            }
            (_, Some((_, live, _))) if live.link == link => (link, Some(live.secret)),
            _ => (link, None),
        };
        let secret = match secret {
            Some(secret) => {
                self.visits.retain(|visit| visit.link.room != link.room || !visit.has_ended());
                secret
            }
            None => {
                let secret = self.new_secret()?;
                self.start_visit(link.clone(), secret.clone(), SecretStage::Unsaved);
                secret
            }
        };
        if series.current().live.is_some() {
            series.apply(Intent::BackToOwnGame)?;
        }
        self.joining = Some((link.clone(), series.current().id));
        let (is_hosted, unanswered, since) = (false, Vec::new(), None);
        series.add_unlisted(Unlisted { link, secret, is_hosted, unanswered, since });
        Ok(Effect::Sent)
    }

    /// Opening a game tries again after any fault.
    pub(super) fn resume(&mut self, series: &mut Series, id: GameId) -> Result<Effect, Refusal> {
        let effect = series.apply(Intent::Resume(id))?;
        if let Some(live) = series.current().open_room() {
            self.visits.retain(|visit| visit.link.room != live.link.room || !visit.has_ended());
        }
        Ok(effect)
    }

    fn resume_at(
        &mut self,
        series: &mut Series,
        id: GameId,
        live: &Live,
        link: Link,
    ) -> Result<Effect, Refusal> {
        let effect = self.resume(series, id)?;
        self.follow(series);
        let socket = self.last_socket.next();
        if let Some(visit) = self.visit_mut(link.room).filter(|_| may_have_moved(live, &link)) {
            // A connection that looks open may have died unnoticed, so a new one has to tell.
            visit.other_address = Some(match visit.connection {
                Connection::Retrying if visit.fault.is_some() => OtherAddress::Taken(link.server),
                _ => OtherAddress::InReserve(link.server),
            });
            visit.redial(socket);
        }
        Ok(effect)
    }

    pub(super) fn leave(&mut self, series: &mut Series) -> Result<Effect, Refusal> {
        if let Some((link, _)) = self.joining.take() {
            if let Some(unlisted) = series.list().unlisted_at(link.room).cloned() {
                self.leave_unlisted(series, unlisted);
            }
            return Ok(Effect::Done);
        }
        let shown = series.current();
        shown.live.as_ref().ok_or(Refusal::NotLive)?;
        let id = shown.id;
        match shown.open_room().filter(|_| shown.seats.opponent == Opponent::Remote) {
            // Nobody is known to have seen an invitation that its server never answered.
            Some(live) if live.step == 0 => return self.delete(series, id),
            Some(_) => series.amend_live(id, |live| live.unanswered.push(LEAVE)),
            None => {}
        }
        series.apply(Intent::BackToOwnGame)
    }

    /// The seat goes with the game, so the friend has to be told. A watcher leaves too, as they may
    /// have been given a seat and not have heard.
    pub(super) fn delete(&mut self, series: &mut Series, id: GameId) -> Result<Effect, Refusal> {
        let live = series.list().get(id).and_then(|entry| entry.live.clone());
        if let Some(live) = live.filter(|live| live.closure.is_none()) {
            if let Some(visit) =
                self.visit_mut(live.link.room).filter(|it| it.per_connection.claim.is_some())
            {
                visit.withdraw_claim();
            }
            let Live { link, secret, is_hosted, unanswered, .. } = live;
            self.leave_unlisted(
                series,
                Unlisted { link, secret, is_hosted, unanswered, since: None },
            );
        }
        series.apply(Intent::Delete(id))
    }

    fn leave_unlisted(&self, series: &mut Series, mut unlisted: Unlisted) {
        let room = unlisted.link.room;
        if self.visit(room).is_some_and(|visit| visit.secret_stage == SecretStage::Unsaved) {
            return series.remove_unlisted(room);
        }
        if !unlisted.unanswered.contains(&LEAVE) {
            unlisted.unanswered.push(LEAVE);
        }
        series.add_unlisted(unlisted);
    }

    fn new_secret(&self) -> Result<String, Refusal> {
        Ok(format!("{:032x}", self.random_bits()?))
    }

    fn random_bits(&self) -> Result<u128, Refusal> {
        (self.random)().ok_or(Refusal::NoRandomness)
    }
}

/// A game that is hosted here needs no link to find it, and a secret never goes from `wss` to `ws`.
fn may_have_moved(live: &Live, link: &Link) -> bool {
    let is_as_safe = link.server.is_secure() || !live.link.server.is_secure();
    live.link != *link && live.step > 0 && !live.is_hosted && is_as_safe
}
