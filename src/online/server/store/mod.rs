//! Keeps rooms on disk. One thread does all the waiting, and one flush serves everyone in its queue.

mod database;
mod folder;
mod health;
mod schema;
mod worker;

pub(super) use folder::back_up;

use std::net::IpAddr;
use std::path::Path;
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use tokio::sync::{oneshot, watch};

use super::monitor::Monitor;
use super::record::Record;
use super::{Limits, StartError};
use crate::online::Fault;
use crate::online::spelling::to_json;
use crate::series::RoomCode;
use database::{Change, Database};
use health::Health;
use worker::{Job, Worker};

const BETWEEN_SWEEPS: Duration = Duration::from_secs(60 * 60);

pub(super) struct Store {
    /// Each connection waits for its job before it reads on, so the queue cannot outgrow them.
    jobs: mpsc::Sender<Job>,
    health: watch::Receiver<Health>,
    monitor: Arc<Monitor>,
    thread: Option<JoinHandle<()>>,
}

impl Store {
    pub fn open(
        folder: Option<&Path>,
        limits: Limits,
        monitor: Arc<Monitor>,
    ) -> Result<Self, StartError> {
        let worker = Worker::new(Database::open(folder, limits, &monitor)?, Arc::clone(&monitor));
        let health = worker.health.subscribe();
        let (jobs, queue) = mpsc::channel();
        let thread =
            thread::Builder::new().name("store".into()).spawn(move || worker.run(&queue))?;
        Ok(Self { jobs, health, monitor, thread: Some(thread) })
    }

    pub fn health(&self) -> Health {
        self.health.borrow().clone()
    }

    pub async fn load(&self, code: RoomCode) -> Result<Option<Record>, Fault> {
        self.ask(|reply| Job::Load(code, reply)).await
    }

    pub async fn create(&self, code: RoomCode, record: &Record, by: IpAddr) -> Result<(), Fault> {
        let change = Change::Create { code, state: to_json(record), by };
        self.ask(|reply| Job::Change(change, reply)).await?;
        self.monitor.rooms_created.add();
        Ok(())
    }

    /// Only play gives a room another thirty days.
    pub async fn update(
        &self,
        code: RoomCode,
        record: &Record,
        is_play: bool,
    ) -> Result<(), Fault> {
        let change =
            Change::Update { code, state: to_json(record), is_in_use: record.is_in_use(), is_play };
        self.ask(|reply| Job::Change(change, reply)).await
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
