//! One room in use. It takes acts one at a time, and stores each before anyone hears of it.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use tokio::sync::{Mutex, watch};

use super::reactions::Reactions;
use super::record::{Identity, Record};
use super::secret::SecretHash;
use super::store::Store;
use super::timing::Timing;
use super::visitor::{Snapshot, Visitor};
use crate::game::Mark;
use crate::online::message::{Act, Hello, HelloKind, Report};
use crate::online::room::{Room, index_of};
use crate::online::spelling::to_json;
use crate::online::{Denial, Fault};
use crate::series::RoomCode;

pub(super) struct Table {
    pub code: RoomCode,
    /// Holds only the latest, so a slow reader skips some and makes no queue.
    pub snapshots: watch::Sender<Snapshot>,
    pub has_timekeeper: AtomicBool,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    record: Option<Record>,
    /// One visitor can have several, such as two tabs.
    connections: HashMap<SecretHash, usize>,
    timing: Timing,
    reactions: Reactions,
}

impl Table {
    pub fn new(code: RoomCode) -> Self {
        let (snapshots, has_timekeeper, state) = Default::default();
        Self { code, snapshots, has_timekeeper, state }
    }

    /// The visitor counts as connected until they [`depart`](Self::depart).
    pub async fn enter(
        &self,
        store: &Store,
        hello: Hello,
        from: IpAddr,
        now: Duration,
    ) -> Result<Visitor, Fault> {
        let (secret, version) = (SecretHash::of(&hello.secret), hello.versions.agree()?);
        let identity = Identity { secret, version, profile: hello.profile };
        let entered = self.admit(store, &identity, hello.kind, from, now).await;
        entered.map_err(|fault| fault.in_version(version))?;
        Ok(Visitor::new(identity, self.snapshots.subscribe()))
    }

    async fn admit(
        &self,
        store: &Store,
        identity: &Identity,
        kind: HelloKind,
        from: IpAddr,
        now: Duration,
    ) -> Result<(), Fault> {
        let mut state = self.state.lock().await;
        if state.record.is_none() {
            state.record = store.load(self.code).await?;
            // A running clock keeps its room in memory, so this one's server has been down.
            state.timing.hold(now);
        }
        let record = match (&state.record, kind) {
            (Some(old), _) => {
                let mut record = old.clone();
                record.enter(identity, kind)?;
                self.store_change(store, old, &record).await?;
                record
            }
            (None, HelloKind::Create { board, mark, clock }) => {
                let record = Record::create(Room::new(board, clock), mark, identity)?;
                store.create(self.code, &record, from).await?;
                record
            }
            (None, HelloKind::Join | HelloKind::Return) => return Err(Fault::NoSuchRoom),
        };
        if record.is_to_move(&identity.secret) {
            state.timing.turn.start(now);
        }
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
        now: Duration,
    ) -> Result<Report, Fault> {
        let identity = &mut visitor.identity;
        let act = Act::read(said, identity.version)?;
        if let Act::Rename(profile) = &act {
            identity.profile.clone_from(profile);
        }
        let denied = self.act(store, identity, act, now).await?;
        Ok(Report::Answer { denied: denied.map(|denial| denial.in_version(identity.version)) })
    }

    /// Fails only if the room has expired under its players.
    async fn act(
        &self,
        store: &Store,
        by: &Identity,
        act: Act,
        now: Duration,
    ) -> Result<Option<Denial>, Fault> {
        let mut state = self.state.lock().await;
        let old = state.record.as_ref().ok_or(Fault::NoSuchRoom)?;
        let (mut record, mut timing, seen) = (old.clone(), state.timing.clone(), act.time_seen());
        let said = if let Act::React { reaction } = act { Some(reaction) } else { None };
        if let Err(denial) = record.act(by, act, |secret| state.connections.contains_key(secret)) {
            return Ok(Some(denial));
        }
        let is_too_late = seen.is_some_and(|seen| timing.is_too_late(&old.room, now, seen));
        if is_too_late {
            record = old.clone();
            record.room.call_time();
        } else if record.room.step != old.room.step {
            timing.follow(&old.room, &mut record.room, now, seen);
            if !state.connections.keys().any(|secret| record.is_to_move(secret)) {
                timing.keep_holding(now);
            }
        }
        if let Some((seat, reaction)) = record.seat_of(&by.secret).zip(said)
            && let Err(denial) = state.reactions.add(seat, reaction, now)
        {
            return Ok(Some(denial));
        }
        match self.commit(store, &mut state, record, timing, now).await {
            Ok(()) => Ok(is_too_late.then_some(Denial::Stale)),
            Err(Fault::NotStored) => Ok(Some(Denial::NotStored)),
            Err(fault) => Err(fault),
        }
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.snapshots.borrow().deadline
    }

    /// Does what is due at the [`deadline`](Self::deadline), and nothing before then.
    pub async fn keep_time(&self, store: &Store, now: Duration) {
        let mut state = self.state.lock().await;
        let Some(mut record) = state.record.clone() else { return };
        let mut timing = state.timing.clone();
        if timing.deadline(&record.room).is_none_or(|deadline| now < deadline) {
            return;
        }
        if timing.turn.is_running() {
            record.room.call_time();
        } else {
            timing.turn.start(now);
        }
        // A failure is logged, and sets a later deadline at which to try again.
        let _ = self.commit(store, &mut state, record, timing, now).await;
    }

    /// Stores the time of this turn so far, for a server that is stopping.
    pub async fn put_clock_away(&self, store: &Store, now: Duration) {
        let mut state = self.state.lock().await;
        let Some(mut record) = state.record.clone() else { return };
        if let Some(clock) = &mut record.room.current.clock {
            clock.spend(state.timing.turn.elapsed(now));
        }
        // Without it the player gets this turn's time back, as they do after a crash.
        let _ = self.commit(store, &mut state, record, Timing::default(), now).await;
    }

    /// Stores a change and tells everyone. If a step cannot be stored, the clock stops for a while.
    async fn commit(
        &self,
        store: &Store,
        state: &mut State,
        record: Record,
        timing: Timing,
        now: Duration,
    ) -> Result<(), Fault> {
        let old = state.record.as_ref().ok_or(Fault::NoSuchRoom)?;
        let is_step = record.room.step != old.room.step;
        let stored = self.store_change(store, old, &record).await;
        match stored {
            Ok(()) => (state.record, state.timing) = (Some(record), timing),
            Err(Fault::NoSuchRoom) => state.record = None,
            Err(_) if is_step => state.timing.hold(now),
            Err(_) => {}
        }
        self.publish(state);
        stored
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
        let Some(record) = &state.record else {
            return self.snapshots.send_modify(|last| last.deadline = None);
        };
        let mut room = Box::new(record.room.clone());
        for seat in [Mark::X, Mark::O] {
            if let Some(player) = &mut room.players[index_of(room.swapped(seat))] {
                let holder = record.holder(seat);
                player.connected =
                    holder.is_some_and(|it| state.connections.contains_key(&it.secret));
            }
        }
        let is_timed = room.current.clock.is_some() && room.current.outcome().is_none();
        let latest = Snapshot {
            holders: record.holders.clone(),
            is_swapped: room.swapped(Mark::X) != Mark::X,
            turn: is_timed.then_some(state.timing.turn),
            deadline: state.timing.deadline(&room),
            reactions: state.reactions,
            report: to_json(&Report::Room(room)).into(),
        };
        // A watcher's coming changes nothing, and so wakes nobody.
        self.snapshots.send_if_modified(|last| {
            let has_changed = *last != latest;
            *last = latest;
            has_changed
        });
    }
}
