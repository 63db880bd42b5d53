//! What the client says to a server.

use super::visit::Sent;
use super::{Connection, Secrecy, Visit};
use crate::game::Mark;
use crate::online::message::{Act, Errand, Hello, Versions};
use crate::online::spelling::to_json;
use crate::series::{Deed, DeedKind, Favour, GameList, Opponent, Request};

impl Visit {
    pub fn say_hello(&mut self, list: &GameList, name: &str) {
        let seated =
            list.latest_in(self.link.room).filter(|it| it.seats.opponent == Opponent::Remote);
        let errand = match (list.unlisted_at(self.link.room), seated) {
            (Some(unlisted), _) if unlisted.is_joining() => Errand::Join,
            (None, None) => Errand::Join,
            (None, Some(entry)) if entry.open_room().is_some_and(|live| live.step == 0) => {
                Errand::Create { board: entry.game.variant(), mark: entry.seats.own_mark }
            }
            _ => Errand::Return,
        };
        let (versions, secret) = (Versions::OURS, self.secret.clone());
        self.outgoing = vec![to_json(&Hello { versions, secret, name: name.to_owned(), errand })];
        (self.talk.name, self.secrecy) = (name.to_owned(), Secrecy::Used);
    }

    /// Only once the room has been seen, which weeds out the deeds that it has gone past.
    pub fn send_deeds(&mut self, list: &GameList) {
        if self.connection != Connection::Open || self.talk.is_stalled {
            return;
        }
        for deed in list.unanswered(self.link.room) {
            let sent = Sent::Deed(deed.clone());
            if !self.talk.sent.contains(&sent) {
                self.send(&act_of(deed), sent);
            }
        }
    }

    pub fn send_name(&mut self, name: &str) {
        if self.connection == Connection::Open && self.talk.name != name {
            self.talk.name = name.to_owned();
            self.send(&Act::Rename { name: name.to_owned() }, Sent::Other);
        }
    }

    pub fn send_claim(&mut self, mark: Mark) {
        let Some(round) = self.open_room().map(|room| room.round) else { return };
        self.talk.claim = Some(Request { number: 0, by: mark, of: Favour::Seat });
        self.send(&Act::Claim { round, mark }, Sent::Claim);
    }

    pub fn withdraw_claim(&mut self) {
        self.talk.claim = None;
        self.send(&Act::WithdrawClaim, Sent::Other);
    }

    fn send(&mut self, act: &Act, sent: Sent) {
        self.outgoing.push(to_json(act));
        self.talk.sent.push_back(sent);
    }
}

fn act_of(&Deed { round, step, ref kind }: &Deed) -> Act {
    let (request, agrees) = match *kind {
        DeedKind::Move(ref place) => return Act::Move { step, place: place.clone() },
        DeedKind::Resign => return Act::Resign { round },
        DeedKind::Leave => return Act::Leave,
        DeedKind::Ask(request) | DeedKind::Accept(request) => (request, true),
        DeedKind::Decline(request) => (request, false),
    };
    let answers = Some(request.number).filter(|&number| number > 0);
    match request.of {
        Favour::Seat => Act::AnswerClaim { answers: request.number, agrees },
        _ if !agrees => Act::Decline { step, answers },
        Favour::Takeback => Act::Takeback { step, answers },
        Favour::Rematch => Act::Rematch { round, answers },
    }
}
