//! What a player does in a room, which is kept with the game until the server has answered.

use super::Live;
use crate::game::Mark;
use crate::series::{Entry, Opponent};

/// What takes the other player's consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RequestKind {
    /// Of the asker's last move, and any reply to it.
    Takeback,
    Rematch,
    /// A watcher would like to play on for somebody who is not connected.
    Seat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    /// Tells it from any other in its room. It is 0 until a server has given it one.
    pub number: u32,
    /// Who asks. A watcher asks under the mark that they would like to play.
    pub by: Mark,
    pub of: RequestKind,
}

/// It names the point of the game that it was meant for, so that it is safe to send again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PendingAct {
    pub round: u32,
    pub step: u32,
    pub kind: PendingKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PendingKind {
    /// In the game's notation.
    Move(String),
    Ask(Request),
    Accept(Request),
    /// Turns down the other side's request, or withdraws one's own.
    Decline(Request),
    Resign,
    Leave,
}

impl Live {
    /// The move that is on the board here, and not yet on the server's.
    pub fn unanswered_move(&self) -> Option<&str> {
        self.still_to_happen().find_map(|kind| match kind {
            PendingKind::Move(place) => Some(place.as_str()),
            _ => None,
        })
    }

    /// Whether the player has resigned or agreed to something, which the board has yet to show.
    pub fn is_about_to_change(&self) -> bool {
        self.still_to_happen().any(|kind| match kind {
            PendingKind::Accept(request) => request.of != RequestKind::Seat,
            kind => *kind == PendingKind::Resign,
        })
    }

    pub fn is_resigning(&self) -> bool {
        self.still_to_happen().any(|kind| *kind == PendingKind::Resign)
    }

    /// Whether the server has yet to answer something that changes whose turn it is.
    pub fn awaits_change(&self) -> bool {
        self.unanswered_move().is_some() || self.is_about_to_change()
    }

    pub(super) fn is_leaving(&self) -> bool {
        self.unanswered.iter().any(|pending| pending.kind == PendingKind::Leave)
    }

    fn still_to_happen(&self) -> impl Iterator<Item = &PendingKind> {
        let is_ahead = |pending: &&PendingAct| !pending.is_behind(self.round, self.step);
        self.unanswered.iter().filter(is_ahead).map(|pending| &pending.kind)
    }
}

impl Request {
    /// Whether they are the same, though one may have no number yet.
    pub fn is(self, other: Self) -> bool {
        if self.number == 0 || other.number == 0 {
            (self.by, self.of) == (other.by, other.of)
        } else {
            self.number == other.number
        }
    }
}

impl PendingAct {
    /// Whether a room at this point has gone past the one that it was meant for.
    pub fn is_behind(&self, round: u32, step: u32) -> bool {
        use PendingKind::*;
        match self.kind {
            Resign | Ask(Request { of: RequestKind::Rematch, .. }) => self.round < round,
            Accept(request) | Decline(request) => {
                request.of != RequestKind::Seat && self.step < step
            }
            Move(_) | Ask(_) => self.step < step,
            Leave => false,
        }
    }
}

impl Entry {
    /// The requests that will stand once the server has had all that the player has done.
    pub fn requests(&self) -> Vec<Request> {
        let Some(live) = self.open_room() else { return Vec::new() };
        let mut standing = live.requests.clone();
        for kind in live.still_to_happen() {
            match *kind {
                PendingKind::Accept(request) | PendingKind::Decline(request) => {
                    standing.retain(|other| !other.is(request));
                }
                // Any other act ends a request for a takeback or a rematch, but not one for a seat.
                _ => standing.retain(|other| other.of == RequestKind::Seat),
            }
            if let PendingKind::Ask(request) = *kind {
                standing.push(request);
            }
        }
        standing
    }

    /// The request that waits for the player's answer.
    pub fn request_to_answer(&self) -> Option<Request> {
        let has_seat = self.seats.opponent == Opponent::Remote;
        self.requests().into_iter().find(|request| has_seat && request.by != self.seats.own_mark)
    }

    /// Whether a friend on another device is waiting for the player to move.
    pub fn is_your_move(&self) -> bool {
        self.open_room().is_some_and(|live| !live.is_about_to_change())
            && self.friend().is_some()
            && !self.is_over()
            && self.game.position().turn() == self.seats.own_mark
    }

    pub fn has_started_clock(&self) -> bool {
        self.clock.as_ref().is_some_and(|clock| clock.has_started())
    }

    pub fn is_on_your_clock(&self) -> bool {
        self.is_your_move() && self.has_started_clock()
    }

    pub fn waits_for_you(&self) -> bool {
        self.is_your_move() || self.request_to_answer().is_some()
    }
}
