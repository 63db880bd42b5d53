//! Getting into a room, and out of it.

use super::{Client, Connection, Visit};
use crate::game::{Game, Mark};
use crate::online::message::Act;
use crate::online::room::index_of;
use crate::series::{
    Effect, Entry, Intent, Invitation, Link, Live, Opponent, Purpose, Refusal, RoomCode, Seats,
    Series, ServerUrl,
};

impl Client {
    pub(super) fn invite(
        &mut self,
        series: &mut Series,
        Invitation { server, is_hosted, variant, play_as }: Invitation,
    ) -> Result<Effect, Refusal> {
        let link = Link { server, room: RoomCode::from_bits(self.random_bits()?) };
        let secret = self.new_secret()?;
        let seats = Seats { alternates: true, ..Seats::new(Opponent::Remote, play_as, Mark::X) };
        let mut names = [None, None];
        names[index_of(seats.own_mark)] = Some(self.name.clone());
        let live = Live { link, secret, round: 1, step: 0, names, is_hosted, is_closed: false };
        let entry = Entry::new(live.id(), Game::new(variant), seats, Purpose::Played);
        series.show_live(Entry { live: Some(live), ..entry });
        Ok(Effect::Done)
    }

    pub(super) fn join(&mut self, series: &mut Series, link: Link) -> Result<Effect, Refusal> {
        let known = series.list().latest_in(link.room);
        if let Some(id) = known.filter(|entry| entry.open_room().is_some()).map(|entry| entry.id) {
            self.visit.take_if(|visit| visit.connection == Connection::Ended);
            return series.apply(Intent::Resume(id));
        }
        // A secret goes only to the server that it was made for, whatever this link names.
        let (link, secret) = match (known.and_then(|entry| entry.live.as_ref()), &self.visit) {
            (Some(live), _) => (live.link.clone(), live.secret.clone()),
            (None, Some(visit)) if visit.link == link => (link, visit.secret.clone()),
            (None, _) => (link, self.new_secret()?),
        };
        if series.current().live.is_some() {
            series.apply(Intent::BackToOwnGame)?;
        }
        self.start_visit(link, secret, series);
        Ok(Effect::Sent)
    }

    pub(super) fn leave(&mut self, series: &mut Series) -> Result<Effect, Refusal> {
        let shown = series.current();
        if shown.live.is_none() {
            let cancelled = self.visit.take_if(|visit| visit.is_joining);
            return cancelled.map(|_| Effect::Done).ok_or(Refusal::NotLive);
        }
        let has_seat = shown.open_room().is_some() && shown.seats.opponent == Opponent::Remote;
        if let Some(visit) = self.visit.as_mut().filter(|_| has_seat) {
            visit.send(Act::Leave);
            // An invitation that never reached its server has nobody to tell.
            if shown.open_room().is_some_and(|live| live.step == 0) {
                visit.close_entry(series);
            }
        }
        series.apply(Intent::BackToOwnGame)
    }

    pub(super) fn start_visit(&mut self, link: Link, secret: String, series: &Series) {
        self.visits += 1;
        self.visit = Some(Visit::new(link, secret, series.current(), self.visits));
    }

    fn new_secret(&self) -> Result<String, Refusal> {
        Ok(format!("{:032x}", self.random_bits()?))
    }

    fn random_bits(&self) -> Result<u128, Refusal> {
        (self.random)().ok_or(Refusal::NoRandomness)
    }
}

pub(super) fn rehost(series: &mut Series, server: ServerUrl) -> Result<Effect, Refusal> {
    let mut entry = series.current().clone();
    entry.live.as_mut().filter(|live| live.is_hosted).ok_or(Refusal::NotLive)?.link.server = server;
    series.update_live(entry);
    Ok(Effect::Done)
}
