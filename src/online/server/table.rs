//! One room in use. It takes acts one at a time, and stores each before anyone hears of it.

use std::collections::HashMap;
use std::net::IpAddr;

use tokio::sync::{Mutex, watch};

use super::record::{Identity, Record};
use super::secret::SecretHash;
use super::store::Store;
use super::visitor::{Snapshot, Visitor};
use crate::game::Mark;
use crate::online::message::{Act, Hello, HelloKind, Report};
use crate::online::room::index_of;
use crate::online::spelling::to_json;
use crate::online::{Denial, Fault};
use crate::series::RoomCode;

pub(super) struct Table {
    pub code: RoomCode,
    /// Holds only the latest, so a slow reader skips some and makes no queue.
    pub snapshots: watch::Sender<Snapshot>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    record: Option<Record>,
    /// One visitor can have several, such as two tabs.
    connections: HashMap<SecretHash, usize>,
}

impl Table {
    pub fn new(code: RoomCode) -> Self {
        Self { code, snapshots: watch::Sender::default(), state: Mutex::default() }
    }

    /// The visitor counts as connected until they [`depart`](Self::depart).
    pub async fn enter(&self, store: &Store, hello: Hello, from: IpAddr) -> Result<Visitor, Fault> {
        let (secret, version) = (SecretHash::of(&hello.secret), hello.versions.agree()?);
        let identity = Identity { secret, version, name: hello.name };
        let entered = self.admit(store, &identity, hello.kind, from).await;
        entered.map_err(|fault| fault.in_version(version))?;
        Ok(Visitor::new(identity, self.snapshots.subscribe()))
    }

    async fn admit(
        &self,
        store: &Store,
        identity: &Identity,
        kind: HelloKind,
        from: IpAddr,
    ) -> Result<(), Fault> {
        let mut state = self.state.lock().await;
        if state.record.is_none() {
            state.record = store.load(self.code).await?;
        }
        let record = match (&state.record, kind) {
            (Some(old), _) => {
                let mut record = old.clone();
                record.enter(identity, kind)?;
                self.store_change(store, old, &record).await?;
                record
            }
            (None, HelloKind::Create { board, mark }) => {
                let record = Record::create(board, mark, identity)?;
                store.create(self.code, &record, from).await?;
                record
            }
            (None, HelloKind::Join | HelloKind::Return) => return Err(Fault::NoSuchRoom),
        };
        state.record = Some(record);
        *state.connections.entry(identity.secret.clone()).or_default() += 1;
        self.publish(&state);
        Ok(())
    }

    /// Reads an act and carries it out. The answer is to be sent after the visitor's news.
    pub async fn answer(
        &self,
        store: &Store,
        visitor: &mut Visitor,
        said: &str,
    ) -> Result<Report, Fault> {
        let identity = &mut visitor.identity;
        let act = Act::read(said, identity.version)?;
        if let Act::Rename { name } = &act {
            identity.name.clone_from(name);
        }
        let denied = self.act(store, identity, act).await?;
        Ok(Report::Answer { denied: denied.map(|denial| denial.in_version(identity.version)) })
    }

    /// Fails only if the room has expired under its players.
    async fn act(&self, store: &Store, by: &Identity, act: Act) -> Result<Option<Denial>, Fault> {
        let mut state = self.state.lock().await;
        let old = state.record.as_ref().ok_or(Fault::NoSuchRoom)?;
        let mut record = old.clone();
        if let Err(denial) = record.act(by, act, |secret| state.connections.contains_key(secret)) {
            return Ok(Some(denial));
        }
        match self.store_change(store, old, &record).await {
            Ok(()) => state.record = Some(record),
            Err(Fault::NotStored) => return Ok(Some(Denial::NotStored)),
            Err(fault) => return Err(fault),
        }
        self.publish(&state);
        Ok(None)
    }

    pub async fn depart(&self, visitor: Visitor) {
        let secret = visitor.identity.secret;
        let mut state = self.state.lock().await;
        let count = state.connections.remove(&secret).unwrap_or(0);
        if count > 1 {
            state.connections.insert(secret, count - 1);
        } else if let Some(record) = &mut state.record {
            record.withdraw_claim(&secret);
        }
        self.publish(&state);
    }

    async fn store_change(&self, store: &Store, old: &Record, new: &Record) -> Result<(), Fault> {
        if old == new {
            return Ok(());
        }
        store.update(self.code, new, new.room.step != old.room.step).await
    }

    fn publish(&self, state: &State) {
        let Some(record) = &state.record else { return };
        let mut room = Box::new(record.room.clone());
        for seat in [Mark::X, Mark::O] {
            if let Some(player) = &mut room.players[index_of(room.swapped(seat))] {
                let holder = record.holder(seat);
                player.connected =
                    holder.is_some_and(|it| state.connections.contains_key(&it.secret));
            }
        }
        let report = to_json(&Report::Room(room)).into();
        let latest = Snapshot { report, holders: record.holders.clone() };
        // A watcher's coming changes nothing, and so wakes nobody.
        self.snapshots.send_if_modified(|last| {
            let has_changed = *last != latest;
            *last = latest;
            has_changed
        });
    }
}
