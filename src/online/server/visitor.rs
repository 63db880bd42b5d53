//! One connection to a table: who it is, and what it has yet to be told.

use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use tokio::sync::watch;

use super::reactions::Reactions;
use super::record::{Holder, Identity, seat_of};
use crate::game::Mark;
use crate::online::message::{Report, Version};
use crate::online::spelling::to_json;
use crate::online::stopwatch::Stopwatch;

/// A room as it was last published.
#[derive(Default, PartialEq)]
pub(super) struct Snapshot {
    /// The `room` report.
    pub report: Utf8Bytes,
    pub holders: [Option<Holder>; 2],
    /// Whether each seat has the other's mark in this round.
    pub is_swapped: bool,
    /// The time of this turn, while a timed game goes on.
    pub turn: Option<Stopwatch>,
    /// When the clock next needs looking at.
    pub deadline: Option<Duration>,
    pub reactions: Reactions,
}

impl Snapshot {
    /// The time of the turn is added as late as can be, since it is different for each who asks.
    fn room_at(&self, now: Duration) -> Utf8Bytes {
        match self.turn.zip(self.report.strip_suffix('}')) {
            Some((turn, fields)) => {
                format!(r#"{fields},"turn":{}}}"#, to_json(&turn.reading(now))).into()
            }
            None => self.report.clone(),
        }
    }
}

pub(super) struct Visitor {
    pub identity: Identity,
    snapshots: watch::Receiver<Snapshot>,
    /// The seat that they were last told of.
    told_seat: Option<Option<Mark>>,
    told_room: (Utf8Bytes, Option<Stopwatch>),
    told_reactions: Reactions,
}

impl Visitor {
    pub fn new(identity: Identity, snapshots: watch::Receiver<Snapshot>) -> Self {
        // What was said before they came is not for them.
        let told_reactions = snapshots.borrow().reactions;
        Self { identity, snapshots, told_seat: None, told_room: Default::default(), told_reactions }
    }

    /// Waits until there may be news.
    pub async fn changed(&mut self) -> Result<(), watch::error::RecvError> {
        self.snapshots.changed().await
    }

    /// The reports that are due: a welcome if the seat is new to them, the room if it has changed,
    /// and any reactions.
    pub fn news(&mut self, now: Duration) -> Vec<Utf8Bytes> {
        let (latest, version) = (self.snapshots.borrow_and_update(), self.identity.version);
        let mut news = Vec::new();
        let seat = seat_of(&latest.holders, &self.identity.secret);
        if self.told_seat.replace(seat) != Some(seat) {
            news.push(to_json(&Report::Welcome { seat, version }).into());
        }
        let room = (latest.report.clone(), latest.turn);
        if !news.is_empty() || room != self.told_room {
            news.push(latest.room_at(now));
        }
        for (seat, reaction) in latest.reactions.since(self.told_reactions) {
            let by = if latest.is_swapped { seat.other() } else { seat };
            // The first version would take an unknown report for a broken server.
            if version > Version::FIRST {
                news.push(to_json(&Report::Reaction { by, reaction }).into());
            }
        }
        (self.told_room, self.told_reactions) = (room, latest.reactions);
        news
    }
}
