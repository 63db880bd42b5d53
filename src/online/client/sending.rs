//! What the client says to a server.

use super::visit::Sent;
use super::{Connection, SecretStage, Visit};
use crate::game::Mark;
use crate::online::message::{Act, Hello, HelloKind, Version, Versions};
use crate::online::profile::Profile;
use crate::online::spelling::to_json;
use crate::series::{
    GameList, Opponent, PendingAct, PendingKind, Reaction, Request, RequestKind, Series,
};

impl Visit {
    pub fn say_hello(&mut self, list: &GameList, profile: &Profile) {
        let seated =
            list.latest_in(self.link.room).filter(|it| it.seats.opponent == Opponent::Remote);
        let kind = match (list.unlisted_at(self.link.room), seated) {
            (Some(unlisted), _) if unlisted.is_joining() => HelloKind::Join,
            (None, None) => HelloKind::Join,
            (None, Some(entry)) if entry.open_room().is_some_and(|live| live.step == 0) => {
                let (board, mark) = (entry.game.variant(), entry.seats.own_mark);
                HelloKind::Create { board, mark, clock: entry.time_control() }
            }
            _ => HelloKind::Return,
        };
        // An old server must refuse a room that it cannot make, and say that it is too old.
        let oldest = match kind {
            HelloKind::Create { board, clock, .. } => Version::needed_for(board, clock),
            HelloKind::Join | HelloKind::Return => Version::FIRST,
        };
        let (versions, secret) = (Versions::since(oldest), self.secret.clone());
        self.outgoing = vec![to_json(&Hello { versions, secret, profile: profile.clone(), kind })];
        (self.per_connection.profile, self.secret_stage) = (profile.clone(), SecretStage::Used);
    }

    /// This waits for the first report of the room, which removes the acts that are out of date.
    pub fn send_pending(&mut self, series: &Series) {
        if self.connection != Connection::Open || self.per_connection.is_stalled {
            return;
        }
        let is_timed = self.room.as_ref().is_some_and(|room| room.current.clock.is_some());
        let elapsed = is_timed.then(|| self.turn.reading(series.now()).elapsed);
        for pending in series.list().unanswered(self.link.room) {
            let sent = Sent::PendingAct(pending.clone());
            if !self.per_connection.sent.contains(&sent) {
                self.send(&act_of(pending, elapsed), sent);
            }
        }
    }

    pub fn send_profile(&mut self, profile: &Profile) {
        if self.connection == Connection::Open && self.per_connection.profile != *profile {
            self.per_connection.profile = profile.clone();
            self.send(&Act::Rename(profile.clone()), Sent::Other);
        }
    }

    pub fn send_claim(&mut self, mark: Mark) {
        let Some(round) = self.open_room().map(|room| room.round) else { return };
        self.per_connection.claim = Some(Request { number: 0, by: mark, of: RequestKind::Seat });
        self.send(&Act::Claim { round, mark }, Sent::Claim);
    }

    pub fn withdraw_claim(&mut self) {
        self.per_connection.claim = None;
        self.send(&Act::WithdrawClaim, Sent::Other);
    }

    pub fn send_reaction(&mut self, reaction: Reaction) {
        self.send(&Act::React { reaction }, Sent::Other);
    }

    fn send(&mut self, act: &Act, sent: Sent) {
        self.outgoing.push(to_json(act));
        self.per_connection.sent.push_back(sent);
    }
}

fn act_of(&PendingAct { round, step, ref kind }: &PendingAct, elapsed: Option<u32>) -> Act {
    let (request, agrees) = match *kind {
        PendingKind::Move(ref place) => return Act::Move { step, place: place.clone(), elapsed },
        PendingKind::Resign => return Act::Resign { round },
        PendingKind::Leave => return Act::Leave,
        PendingKind::Ask(request) | PendingKind::Accept(request) => (request, true),
        PendingKind::Decline(request) => (request, false),
    };
    let answers = Some(request.number).filter(|&number| number > 0);
    match (request.of, agrees) {
        (RequestKind::Seat, _) => Act::AnswerClaim { answers: request.number, agrees },
        (RequestKind::Takeback, true) => Act::Takeback { step, answers },
        (RequestKind::Rematch, true) => Act::Rematch { round, answers },
        (RequestKind::Takeback | RequestKind::Rematch, false) => Act::Decline { step, answers },
    }
}
