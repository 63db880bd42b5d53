//! Keeps rooms on disk. One thread does all the waiting, and one flush serves everyone in its queue.

mod database;

use std::net::IpAddr;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use tokio::sync::oneshot;

use super::program::log;
use super::record::Record;
use super::{Limits, StartError};
use crate::online::Fault;
use crate::online::spelling::to_json;
use crate::series::RoomCode;
use database::{Change, Database};

const BETWEEN_SWEEPS: Duration = Duration::from_secs(60 * 60);

pub(super) struct Store {
    /// Each connection waits for its job before it reads on, so the queue cannot outgrow them.
    jobs: mpsc::Sender<Job>,
    is_failing: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

enum Job {
    Load(RoomCode, oneshot::Sender<Result<Option<String>, Fault>>),
    Change(Change, oneshot::Sender<Result<(), Fault>>),
    Stop,
}

impl Store {
    pub fn open(folder: Option<&Path>, limits: Limits) -> Result<Self, StartError> {
        let database = Database::open(folder, limits)?;
        let (jobs, queue) = mpsc::channel();
        let is_failing = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&is_failing);
        let builder = thread::Builder::new().name("store".into());
        let thread = builder.spawn(move || work(database, &queue, &flag))?;
        Ok(Self { jobs, is_failing, thread: Some(thread) })
    }

    /// Whether the last write failed.
    pub fn is_failing(&self) -> bool {
        self.is_failing.load(Ordering::Relaxed)
    }

    pub async fn load(&self, code: RoomCode) -> Result<Option<Record>, Fault> {
        let Some(state) = self.ask(|reply| Job::Load(code, reply)).await? else { return Ok(None) };
        let mut record: Record = serde_json::from_str(&state).map_err(|_| Fault::NoSuchRoom)?;
        record.end_claim();
        Ok(Some(record))
    }

    pub async fn create(&self, code: RoomCode, record: &Record, by: IpAddr) -> Result<(), Fault> {
        let state = to_json(record);
        self.ask(|reply| Job::Change(Change::Create { code, state, by }, reply)).await
    }

    /// Only play gives a room another thirty days.
    pub async fn update(
        &self,
        code: RoomCode,
        record: &Record,
        is_play: bool,
    ) -> Result<(), Fault> {
        let state = to_json(record);
        self.ask(|reply| Job::Change(Change::Update { code, state, is_play }, reply)).await
    }

    /// Drops expired rooms, now and from time to time.
    pub async fn keep_sweeping(&self) {
        loop {
            // A failure is logged, and the next sweep takes what this one left.
            let _ = self.ask(|reply| Job::Change(Change::Sweep, reply)).await;
            tokio::time::sleep(BETWEEN_SWEEPS).await;
        }
    }

    async fn ask<T>(
        &self,
        job: impl FnOnce(oneshot::Sender<Result<T, Fault>>) -> Job,
    ) -> Result<T, Fault> {
        let (reply, answer) = oneshot::channel();
        self.jobs.send(job(reply)).map_err(|_| Fault::NotStored)?;
        answer.await.unwrap_or(Err(Fault::NotStored))
    }
}

impl Drop for Store {
    /// Waits for the database to close, so that the next server finds it free.
    fn drop(&mut self) {
        let _ = self.jobs.send(Job::Stop);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

/// A reply that is dropped unsent tells its asker that nothing was stored.
fn work(mut database: Database, queue: &mpsc::Receiver<Job>, is_failing: &AtomicBool) {
    while let Ok(first) = queue.recv() {
        let (mut changes, mut replies) = (Vec::new(), Vec::new());
        for job in [first].into_iter().chain(queue.try_iter()) {
            match job {
                Job::Load(code, reply) => {
                    let _ = reply.send(database.load(code).map_err(|_| Fault::NotStored));
                }
                Job::Change(change, reply) => {
                    changes.push(change);
                    replies.push(reply);
                }
                Job::Stop => return,
            }
        }
        if changes.is_empty() {
            continue;
        }
        let written = database.rows_written();
        let results = database.commit(&changes);
        // Changes that wrote nothing say nothing about the disk.
        if results.is_err() || database.rows_written() > written {
            match (&results, is_failing.swap(results.is_err(), Ordering::Relaxed)) {
                (Err(error), false) => log(format_args!("cannot store games: {error}")),
                (Ok(_), true) => log("games are being stored again"),
                (Err(_), true) | (Ok(_), false) => {}
            }
        }
        for (reply, result) in replies.into_iter().zip(results.unwrap_or_default()) {
            let _ = reply.send(result);
        }
    }
}
