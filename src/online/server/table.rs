//! One room in use. It takes acts one at a time, and stores each before anyone hears of it.

use std::net::IpAddr;

use axum::extract::ws::Utf8Bytes;
use serde::{Deserialize, Serialize};
use tokio::sync::{Mutex, watch};

use super::store::Store;
use crate::game::Mark;
use crate::online::message::{Act, Errand, Hello, Report};
use crate::online::room::{Room, index_of};
use crate::online::spelling::to_json;
use crate::online::{Denial, Fault};
use crate::series::RoomCode;

pub(super) struct Table {
    pub code: RoomCode,
    /// Holds only the latest report, so a slow reader skips some and makes no queue.
    pub reports: watch::Sender<Utf8Bytes>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    record: Option<Record>,
    /// A seat can have several, such as two tabs.
    connections: [usize; 2],
}

/// What is stored.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Record {
    room: Room,
    secrets: [Option<String>; 2],
}

impl Table {
    pub fn new(code: RoomCode) -> Self {
        Self { code, reports: watch::Sender::default(), state: Mutex::default() }
    }

    /// Gives the visitor's seat, or none to a watcher.
    pub async fn enter(
        &self,
        store: &Store,
        hello: Hello,
        from: IpAddr,
    ) -> Result<Option<Mark>, Fault> {
        let mut state = self.state.lock().await;
        if state.record.is_none() {
            let stored = store.load(self.code).await?.map(|json| serde_json::from_str(&json));
            state.record = stored.transpose().map_err(|_| Fault::NoSuchRoom)?;
        }
        let (mut record, seat) = match (&state.record, hello.errand) {
            (Some(record), _) => (record.clone(), record.seat_for(&hello)?),
            (None, Errand::Create { board, mark }) => {
                (Record { room: Room::new(board), secrets: [None, None] }, Some(mark))
            }
            (None, Errand::Join | Errand::Return) => return Err(Fault::NoSuchRoom),
        };
        if let Some(seat) = seat {
            record.secrets[index_of(seat)] = Some(hello.secret);
            record.room.seat(record.room.swapped(seat)).name = hello.name;
            match &state.record {
                None => store.create(self.code, to_json(&record), from).await?,
                Some(old) if *old == record => {}
                Some(_) => store.update(self.code, to_json(&record), false).await?,
            }
            state.connections[index_of(seat)] += 1;
        }
        state.record = Some(record);
        self.publish(&state);
        Ok(seat)
    }

    /// Gives the answer to the act, unless the room has expired under its players.
    pub async fn act(&self, store: &Store, seat: Mark, act: Act) -> Result<Option<Denial>, Fault> {
        let mut state = self.state.lock().await;
        let old = state.record.as_ref().ok_or(Fault::NoSuchRoom)?;
        let mut record = old.clone();
        if let Err(denial) = record.room.act(record.room.swapped(seat), act) {
            return Ok(Some(denial));
        }
        match store.update(self.code, to_json(&record), record.room.step != old.room.step).await {
            Ok(()) => state.record = Some(record),
            Err(Fault::NotStored) => return Ok(Some(Denial::NotStored)),
            Err(fault) => return Err(fault),
        }
        self.publish(&state);
        Ok(None)
    }

    pub async fn depart(&self, seat: Mark) {
        let mut state = self.state.lock().await;
        state.connections[index_of(seat)] -= 1;
        self.publish(&state);
    }

    fn publish(&self, state: &State) {
        let Some(Record { room, .. }) = &state.record else { return };
        let mut room = Box::new(room.clone());
        for seat in [Mark::X, Mark::O] {
            if let Some(player) = &mut room.players[index_of(room.swapped(seat))] {
                player.connected = state.connections[index_of(seat)] > 0;
            }
        }
        let report = Utf8Bytes::from(to_json(&Report::Room(room)));
        // A watcher's coming changes nothing, and so wakes nobody.
        self.reports.send_if_modified(|last| std::mem::replace(last, report.clone()) != report);
    }
}

impl Record {
    fn seat_for(&self, hello: &Hello) -> Result<Option<Mark>, Fault> {
        let secret_of = |seat| self.secrets[index_of(seat)].as_deref();
        let is_theirs = |&seat: &Mark| secret_of(seat).is_some_and(|s| is_same(s, &hello.secret));
        let is_free = |&seat: &Mark| secret_of(seat).is_none() && self.room.left.is_none();
        match ([Mark::X, Mark::O].into_iter().find(is_theirs), hello.errand) {
            (Some(seat), _) => Ok(Some(seat)),
            (None, Errand::Join) => Ok([Mark::X, Mark::O].into_iter().find(is_free)),
            (None, Errand::Create { .. } | Errand::Return) => Err(Fault::WrongSecret),
        }
    }
}

/// Takes as long wherever they differ, so that timing gives nothing away.
fn is_same(secret: &str, guess: &str) -> bool {
    let difference = secret.bytes().zip(guess.bytes()).fold(0, |sum, (a, b)| sum | (a ^ b));
    secret.len() == guess.len() && difference == 0
}
