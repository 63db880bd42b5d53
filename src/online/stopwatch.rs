//! The time that a turn has taken so far. Each `now` counts from any one fixed moment.

use std::time::Duration;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stopwatch {
    before: Duration,
    running_since: Option<Duration>,
}

/// A stopwatch as it is sent. It names no moment, so the two sides' clocks need not agree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    /// In milliseconds.
    pub elapsed: u32,
    pub running: bool,
}

impl Stopwatch {
    pub fn going_on_from(reading: Reading, now: Duration) -> Self {
        let before = Duration::from_millis(reading.elapsed.into());
        Self { before, running_since: reading.running.then_some(now) }
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub fn elapsed(self, now: Duration) -> Duration {
        self.before + self.running_since.map_or(Duration::ZERO, |since| now.saturating_sub(since))
    }

    pub fn reading(self, now: Duration) -> Reading {
        let elapsed = u32::try_from(self.elapsed(now).as_millis()).unwrap_or(u32::MAX);
        Reading { elapsed, running: self.is_running() }
    }

    pub fn stop(&mut self, now: Duration) {
        *self = Self { before: self.elapsed(now), running_since: None };
    }
}

#[cfg(all(feature = "server", not(target_arch = "wasm32")))]
impl Stopwatch {
    pub fn start(&mut self, now: Duration) {
        self.running_since.get_or_insert(now);
    }

    /// When it will read so much, if it is running.
    pub fn reaches(self, elapsed: Duration) -> Option<Duration> {
        Some(self.running_since? + elapsed.saturating_sub(self.before))
    }
}
