//! A player's side of live play, with no socket, thread or clock of its own.
//!
//! All that must outlive it is in the series: the games, the seats' secrets, and what the server has
//! yet to answer. A front end gives it every intent and every event of a WebSocket. In return it
//! keeps open the sockets that [`Client::sockets`] names, and sends what [`Client::outgoing`] gives.
//! The time is whatever the series was last told.

mod acting;
mod answers;
mod entering;
mod events;
mod faults;
mod following;
mod hearing;
mod mirror;
mod sending;
mod status;
mod timing;
mod visit;

pub use events::Event;
pub use hearing::SocketEvent;
pub use status::{Connection, LiveStatus, Role};
pub use visit::SocketId;

use super::clean_name;
use super::profile::Profile;
use crate::series::{
    Appearance, Effect, GameId, GameList, Intent, Link, Refusal, RoomCode, Series,
};
use visit::{SecretStage, Visit};

#[derive(Clone, Debug)]
pub struct Client {
    profile: Profile,
    random: fn() -> Option<u128>,
    /// One for each room that is followed.
    visits: Vec<Visit>,
    /// The link that the player is waiting to see, and the game on the screen meanwhile.
    joining: Option<(Link, GameId)>,
    last_socket: SocketId,
}

impl Client {
    /// Secrets come from `random`, so nobody must be able to predict it.
    pub fn new(random: fn() -> Option<u128>) -> Self {
        Self {
            profile: Profile::default(),
            random,
            visits: Vec::new(),
            joining: None,
            last_socket: SocketId(0),
        }
    }

    /// Carries out any intent, in a live game or a local one. A refused one changes nothing.
    pub fn apply(&mut self, series: &mut Series, intent: Intent) -> Result<Effect, Refusal> {
        let shows_the_join = matches!(intent, Intent::Join(_) | Intent::ComputerPlays(_));
        let effect = match intent {
            Intent::Invite(invitation) => self.invite(series, invitation),
            Intent::Join(link) => self.join(series, link),
            Intent::Rehost(server) => {
                series.move_rooms(&server, |_, is_hosted| is_hosted);
                Ok(Effect::Done)
            }
            Intent::Resume(id) => self.resume(series, id),
            Intent::Leave => self.leave(series),
            Intent::Delete(id) => self.delete(series, id),
            intent if series.current().live.is_some() => self.act(series, intent),
            intent => series.apply(intent),
        }?;
        // A link that failed is forgotten once the player does something else.
        if !shows_the_join && self.joined_visit().is_some_and(Visit::has_ended) {
            self.joining = None;
        }
        self.follow(series);
        Ok(effect)
    }

    /// Whether an intent would be accepted. Trying it on a copy cannot disagree with `apply`.
    pub fn allows(&self, series: &Series, intent: Intent) -> bool {
        self.clone().apply(&mut series.clone(), intent).is_ok()
    }

    /// The WebSockets that should be open. One that is missing has to be closed unheard.
    pub fn sockets(&self) -> impl Iterator<Item = (SocketId, &str)> {
        let is_due =
            |visit: &&Visit| !visit.has_ended() && visit.secret_stage != SecretStage::Unsaved;
        self.visits.iter().filter(is_due).map(|visit| (visit.socket, visit.address.as_str()))
    }

    /// Takes the texts to send on a socket.
    pub fn outgoing(&mut self, socket: SocketId) -> Vec<String> {
        let visit = self.visits.iter_mut().find(|visit| visit.socket == socket);
        visit.map(|visit| std::mem::take(&mut visit.outgoing)).unwrap_or_default()
    }

    /// A new secret is not used until it is saved, or a reload could lose the seat that it took.
    /// Call this once a list has been saved, and also if it cannot be, so that play goes on.
    pub fn saved(&mut self, list: &GameList) {
        for visit in
            self.visits.iter_mut().filter(|visit| visit.secret_stage == SecretStage::Unsaved)
        {
            let room = visit.link.room;
            let listed = || list.latest_in(room)?.live.as_ref().map(|live| &live.secret);
            let secret = list.unlisted_at(room).map(|unlisted| &unlisted.secret).or_else(listed);
            if secret == Some(&visit.secret) {
                visit.secret_stage = SecretStage::Unused;
            }
        }
    }

    pub fn introduce(&mut self, name: &str, appearance: Option<Appearance>) {
        self.profile = Profile { name: clean_name(name), appearance };
        self.visits.iter_mut().for_each(|visit| visit.send_profile(&self.profile));
    }

    fn visit(&self, room: RoomCode) -> Option<&Visit> {
        self.visits.iter().find(|visit| visit.link.room == room)
    }

    fn visit_mut(&mut self, room: RoomCode) -> Option<&mut Visit> {
        self.visits.iter_mut().find(|visit| visit.link.room == room)
    }

    fn joined_visit(&self) -> Option<&Visit> {
        self.visit(self.joining.as_ref()?.0.room)
    }
}
