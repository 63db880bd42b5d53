//! One connection to a table: who it is, and what it has yet to be told.

use axum::extract::ws::Utf8Bytes;
use tokio::sync::watch;

use super::record::{Holder, Identity, seat_of};
use crate::game::Mark;
use crate::online::message::Report;
use crate::online::spelling::to_json;

/// A room as it was last published.
#[derive(Default, PartialEq)]
pub(super) struct Snapshot {
    /// The `room` report.
    pub report: Utf8Bytes,
    pub holders: [Option<Holder>; 2],
}

pub(super) struct Visitor {
    pub identity: Identity,
    snapshots: watch::Receiver<Snapshot>,
    /// The seat and the room that they were last told of.
    told: Option<(Option<Mark>, Utf8Bytes)>,
}

impl Visitor {
    pub fn new(identity: Identity, snapshots: watch::Receiver<Snapshot>) -> Self {
        Self { identity, snapshots, told: None }
    }

    /// Waits until there may be news.
    pub async fn changed(&mut self) -> Result<(), watch::error::RecvError> {
        self.snapshots.changed().await
    }

    /// The reports that are due: a welcome if the seat is new to them, and the room if it has changed.
    pub fn news(&mut self) -> Vec<Utf8Bytes> {
        let latest = self.snapshots.borrow_and_update();
        let seat = seat_of(&latest.holders, &self.identity.secret);
        let room = latest.report.clone();
        let (told_seat, told_room) = self.told.replace((seat, room.clone())).unzip();
        if told_seat != Some(seat) {
            let welcome = Report::Welcome { seat, version: self.identity.version };
            vec![to_json(&welcome).into(), room]
        } else if told_room.as_ref() != Some(&room) {
            vec![room]
        } else {
            Vec::new()
        }
    }
}
