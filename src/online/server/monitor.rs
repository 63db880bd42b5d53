//! What the server tells whoever runs it: a log, and counters. Neither has a secret, a name or an address.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{self, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

/// A visitor can cause refusals at will, and must not be able to flood the log with them.
const BETWEEN_REPEATS: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Default)]
pub(super) enum Log {
    /// For a server inside the game, whose standard error belongs to the player.
    #[default]
    Off,
    StandardError,
}

impl Log {
    /// A log that cannot be written, as on a full disk, is no reason to stop serving.
    pub fn line(self, line: impl Display) {
        if let Self::StandardError = self {
            let _ = io::stderr().write_all(format!("tic-tac-toe-server: {line}\n").as_bytes());
        }
    }
}

#[derive(Default)]
pub(super) struct Monitor {
    pub log: Log,
    pub rooms_created: Counter,
    pub acts: Counter,
    pub denied_acts: Counter,
    pub refusals: Causes,
    pub failures: Causes,
}

impl Monitor {
    /// A visitor was turned away.
    pub fn refused(&self, reason: &str) {
        if let Some(count) = self.refusals.add(reason, Instant::now()) {
            self.log.line(format_args!("refused a connection: {reason} ({count} since the start)"));
        }
    }

    /// The server could not do its own work.
    pub fn failed(&self, to: &str, error: impl Display) {
        if let Some(count) = self.failures.add(to, Instant::now()) {
            self.log.line(format_args!("failed to {to}: {error} ({count} since the start)"));
        }
    }
}

#[derive(Default)]
pub(super) struct Counter(AtomicU64);

impl Counter {
    pub fn add(&self) {
        self.0.fetch_add(1, Ordering::Relaxed);
    }

    pub fn get(&self) -> u64 {
        self.0.load(Ordering::Relaxed)
    }
}

/// How often each cause has come up, and when it may next be logged.
#[derive(Default)]
pub(super) struct Causes(Mutex<BTreeMap<String, (u64, Instant)>>);

impl Causes {
    /// Gives the cause's count if it is time to log it.
    fn add(&self, cause: &str, now: Instant) -> Option<u64> {
        let mut causes = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let (count, next_line) = causes.entry(cause.to_owned()).or_insert((0, now));
        *count += 1;
        if now < *next_line {
            return None;
        }
        *next_line = now + BETWEEN_REPEATS;
        Some(*count)
    }

    pub fn counts(&self) -> Vec<(String, u64)> {
        let causes = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        causes.iter().map(|(cause, (count, _))| (cause.clone(), *count)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_cause_is_logged_at_once_and_then_once_a_minute() {
        let (causes, start) = (Causes::default(), Instant::now());
        let lines = [("a", 0), ("a", 1), ("b", 2), ("a", 59), ("a", 60), ("a", 61)]
            .map(|(cause, second)| causes.add(cause, start + Duration::from_secs(second)));
        assert_eq!(lines, [Some(1), None, Some(1), None, Some(4), None]);
        assert_eq!(causes.counts(), [("a".into(), 5), ("b".into(), 1)]);
    }
}
