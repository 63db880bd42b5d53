//! The thread that waits for the disk, and keeps track of how it is doing.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use rusqlite::ErrorCode;
use tokio::sync::{oneshot, watch};

use super::database::{Change, Database};
use super::health::Health;
use crate::online::Fault;
use crate::online::server::monitor::Monitor;
use crate::online::server::record::Record;
use crate::series::RoomCode;

/// How often it looks whether a trouble has passed.
const BETWEEN_RETRIES: Duration = Duration::from_secs(1);
/// Each is logged, and read again at every retry.
const MOST_DAMAGED_ROOMS: usize = 100;

pub(super) enum Job {
    Load(RoomCode, oneshot::Sender<Result<Option<Record>, Fault>>),
    Change(Change, oneshot::Sender<Result<(), Fault>>),
    Stop,
}

pub(super) struct Worker {
    database: Database,
    monitor: Arc<Monitor>,
    pub health: watch::Sender<Health>,
}

impl Worker {
    /// Reads the whole file, so that damage is known before a player runs into it.
    pub fn new(mut database: Database, monitor: Arc<Monitor>) -> Self {
        let damage = database.find_damage();
        let counted = database.count_rooms();
        let worker = Self { database, monitor, health: watch::Sender::default() };
        if let Some(damage) = damage.unwrap_or_else(|error| Some(error.to_string())) {
            worker.note_damage(damage);
        }
        match counted.and_then(|()| worker.database.rooms_without_json(MOST_DAMAGED_ROOMS)) {
            Ok(codes) => codes.iter().for_each(|code| _ = worker.load(code)),
            Err(error) => worker.note_damage(error.to_string()),
        }
        worker.publish_count();
        worker
    }

    pub fn run(mut self, queue: &Receiver<Job>) {
        let mut last_retry = Instant::now();
        loop {
            let may_recover = self.health.borrow().may_recover();
            let until_retry = BETWEEN_RETRIES.saturating_sub(last_retry.elapsed());
            if may_recover && until_retry.is_zero() {
                self.retry();
                last_retry = Instant::now();
                continue;
            }
            let first =
                match queue.recv_timeout(if may_recover { until_retry } else { Duration::MAX }) {
                    Ok(job) => job,
                    Err(RecvTimeoutError::Timeout) => continue,
                    Err(RecvTimeoutError::Disconnected) => return,
                };
            let (mut changes, mut replies) = (Vec::new(), Vec::new());
            for job in [first].into_iter().chain(queue.try_iter()) {
                match job {
                    Job::Load(code, reply) => _ = reply.send(self.load(&code.to_string())),
                    Job::Change(change, reply) => {
                        changes.push(change);
                        replies.push(reply);
                    }
                    Job::Stop => return,
                }
            }
            // A reply that is dropped unsent tells its asker that nothing was stored.
            for (reply, result) in replies.into_iter().zip(self.commit(&changes)) {
                let _ = reply.send(result);
            }
        }
    }

    /// A damaged room is not a missing one: its players keep their seats and wait for a restore.
    fn load(&self, code: &str) -> Result<Option<Record>, Fault> {
        self.read(code).map_err(|cause| {
            let is_new = self.health.send_if_modified(|Health { damaged_rooms, .. }| {
                damaged_rooms.len() < MOST_DAMAGED_ROOMS && damaged_rooms.insert(code.to_owned())
            });
            if is_new {
                self.monitor.log.line(format_args!("room {code} is damaged: {cause}"));
            }
            Fault::NotStored
        })
    }

    fn read(&self, code: &str) -> Result<Option<Record>, String> {
        let loaded = self.database.load(code).inspect_err(|error| {
            if is_damage(error) {
                self.note_damage(error.to_string());
            }
        });
        let Some(state) = loaded.map_err(|error| error.to_string())? else { return Ok(None) };
        // serde's own message could quote a player's name.
        let mut record: Record = serde_json::from_str(&state)
            .map_err(|error| format!("its JSON is wrong at byte {}", error.column()))?;
        record.end_claim();
        Ok(Some(record))
    }

    /// Gives a result for each change, or none at all.
    fn commit(&mut self, changes: &[Change]) -> Vec<Result<(), Fault>> {
        if changes.is_empty() {
            return Vec::new();
        }
        let written = self.database.rows_written();
        let results = self.database.commit(changes);
        match &results {
            Err(error) => self.note_failed_write(error),
            Ok(_) if self.database.rows_written() > written => self.note_write(),
            // Changes that wrote nothing say nothing about the disk.
            Ok(_) => {}
        }
        self.publish_count();
        results.unwrap_or_default()
    }

    fn retry(&self) {
        let Health { cannot_write, damaged_rooms, .. } = self.health.borrow().clone();
        if cannot_write.is_some() && self.database.try_writing().is_ok() {
            self.note_write();
        }
        for code in damaged_rooms.iter().filter(|code| self.read(code).is_ok()) {
            self.monitor.log.line(format_args!("room {code} is mended or gone"));
            self.health.send_modify(|health| _ = health.damaged_rooms.remove(code));
        }
    }

    fn note_write(&self) {
        if self.health.send_if_modified(|health| health.cannot_write.take().is_some()) {
            self.monitor.log.line("games can be stored again");
        }
    }

    fn note_failed_write(&self, error: &rusqlite::Error) {
        self.monitor.failed("store", error);
        let cause = error.to_string();
        if is_damage(error) {
            self.note_damage(cause);
        } else if self
            .health
            .send_if_modified(|health| health.cannot_write.replace(cause).is_none())
        {
            self.monitor.log.line(format_args!("cannot store games: {error}"));
        }
    }

    fn note_damage(&self, damage: String) {
        if self.health.borrow().damage.is_none() {
            self.monitor
                .log
                .line(format_args!("rooms.sqlite is damaged: {damage}. Restore a backup"));
            self.health.send_modify(|health| health.damage = Some(damage));
        }
    }

    fn publish_count(&self) {
        self.health.send_modify(|health| health.rooms = self.database.rooms());
    }
}

fn is_damage(error: &rusqlite::Error) -> bool {
    matches!(error.sqlite_error_code(), Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase))
}
