//! A player's side of live play, with no socket, thread or clock of its own.
//!
//! A front end gives it every intent and every event of a WebSocket. In return it keeps open the
//! socket that [`Client::address`] names, and sends what [`Client::outgoing`] gives.

mod acting;
mod entering;
mod events;
mod hearing;
mod mirror;
mod view;
mod visit;

pub use events::Event;
pub use hearing::SocketEvent;
pub use view::{Connection, Role, View};

use super::clean_name;
use super::message::Act;
use crate::series::{Effect, Intent, Refusal, Series};
use visit::Visit;

#[derive(Clone, Debug)]
pub struct Client {
    name: String,
    random: fn() -> Option<u128>,
    visit: Option<Visit>,
    visits: u64,
}

impl Client {
    /// Secrets come from `random`, so nobody must be able to predict it.
    pub fn new(random: fn() -> Option<u128>) -> Self {
        Self { name: String::new(), random, visit: None, visits: 0 }
    }

    /// Carries out any intent, in a live game or a local one. A refused one changes nothing.
    pub fn apply(&mut self, series: &mut Series, intent: Intent) -> Result<Effect, Refusal> {
        self.follow(series);
        // Whoever goes on with their own game has done with a link that led nowhere.
        if series.current().live.is_none()
            && !matches!(intent, Intent::Leave | Intent::ComputerPlays(_))
        {
            self.visit.take_if(|visit| visit.connection == Connection::Ended);
        }
        let effect = match intent {
            Intent::Invite(invitation) => self.invite(series, invitation),
            Intent::Join(link) => self.join(series, link),
            Intent::Rehost(server) => entering::rehost(series, server),
            Intent::Leave => self.leave(series),
            intent => match &mut self.visit {
                Some(visit) if series.current().open_room().is_some() => visit.act(series, intent),
                _ => acting::act_alone(series, intent),
            },
        };
        self.follow(series);
        effect
    }

    /// Whether an intent would be accepted. Trying it on a copy cannot disagree with `apply`.
    pub fn allows(&self, series: &Series, intent: Intent) -> bool {
        self.clone().apply(&mut series.clone(), intent).is_ok()
    }

    /// Goes to the room of the game on the screen. Call it when anything else has changed the
    /// series, such as loading or merging a save.
    pub fn follow(&mut self, series: &Series) {
        let shown = series.current();
        if let Some(visit) = self.visit.as_mut().filter(|visit| visit.is_about(shown)) {
            visit.shown = shown.id;
            if let Some(live) = visit.seat_taken_elsewhere(series) {
                self.start_visit(live.link.clone(), live.secret.clone(), series);
            }
        } else if let Some(live) = shown.open_room() {
            self.start_visit(live.link.clone(), live.secret.clone(), series);
        } else {
            // What the player did just before turning away should still arrive.
            self.visit.take_if(|visit| !visit.is_delivering());
        }
    }

    /// The WebSocket that should be open. When this changes, the old one has to be closed unheard.
    pub fn address(&self) -> Option<&str> {
        let visit = self.visit.as_ref().filter(|visit| visit.connection != Connection::Ended)?;
        Some(&visit.address)
    }

    /// Takes the texts to send on the open socket.
    pub fn outgoing(&mut self) -> Vec<String> {
        self.visit.as_mut().map(|visit| std::mem::take(&mut visit.outgoing)).unwrap_or_default()
    }

    pub fn set_name(&mut self, name: &str) {
        let name = clean_name(name);
        if name != self.name {
            self.name.clone_from(&name);
            // Any later connection gives the name in its hello.
            if let Some(visit) = self.visit.as_mut().filter(|visit| visit.has_said_hello) {
                visit.send(Act::Rename { name });
            }
        }
    }
}
