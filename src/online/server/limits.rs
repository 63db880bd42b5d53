//! How much any one visitor, and all of them together, may ask of the server.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use crate::online::Fault;

/// A connection may save up so long of its message rate, and spend it at once.
const BURST: Duration = Duration::from_secs(5);
/// The open files that are kept for the database, the listener and the web build.
const OWN_FILES: usize = 32;

#[derive(clap::Args, Clone, Copy, Debug)]
pub(super) struct Limits {
    /// The bytes in one message
    #[arg(long, value_name = "N", default_value_t = Self::default().max_message_bytes)]
    pub max_message_bytes: usize,

    /// The messages a second on one connection, averaged over five seconds
    #[arg(long, value_name = "N", default_value_t = Self::default().max_message_rate)]
    pub max_message_rate: u32,

    /// The rooms from one address that have two players, are open, and had a move within a week
    #[arg(long, value_name = "N", default_value_t = Self::default().max_rooms_per_address)]
    pub max_rooms_per_address: usize,

    /// The stored rooms in all
    #[arg(long, value_name = "N", default_value_t = Self::default().max_rooms)]
    pub max_rooms: usize,

    /// The players and watchers who are connected from one address
    #[arg(long, value_name = "N", default_value_t = Self::default().max_connections_per_address)]
    pub max_connections_per_address: usize,

    /// The players and watchers who are connected in all
    #[arg(long, value_name = "N", default_value_t = Self::default().max_connections)]
    pub max_connections: usize,

    /// The TCP connections beyond those, to load the page and to be told why one is refused.
    #[arg(skip = Self::default().spare_connections)]
    pub spare_connections: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            max_message_bytes: 1024,
            max_message_rate: 20,
            max_rooms_per_address: 1_000,
            max_rooms: 1_000_000,
            max_connections_per_address: 500,
            max_connections: 20_000,
            spare_connections: 2_000,
        }
    }
}

impl Limits {
    /// Each connection is an open file.
    pub fn files_needed(&self) -> usize {
        self.max_connections.saturating_add(self.spare_connections + OWN_FILES)
    }

    /// Lowers the limits on connections, so that visitors are refused before the files run out.
    pub fn fit_into(&mut self, files: usize) {
        let for_connections = files.saturating_sub(OWN_FILES);
        self.spare_connections = self.spare_connections.min(for_connections / 4);
        self.max_connections = self.max_connections.min(for_connections - self.spare_connections);
    }
}

/// Counts connections, by address and in all, and refuses those beyond its limits.
pub(super) struct Quota {
    most_per_address: usize,
    most: usize,
    inside: Arc<Mutex<Counts>>,
}

#[derive(Default)]
struct Counts {
    by_address: HashMap<Option<IpAddr>, usize>,
    total: usize,
}

/// One connection's share of a quota, which is given back when this is dropped.
pub(super) struct Permit {
    address: Option<IpAddr>,
    inside: Arc<Mutex<Counts>>,
}

impl Quota {
    pub fn new(most_per_address: usize, most: usize) -> Self {
        Self { most_per_address, most, inside: Arc::default() }
    }

    /// Without an address, only the limit on all applies.
    pub fn admit(&self, address: Option<IpAddr>) -> Result<Permit, Fault> {
        let mut counts = self.inside.lock().unwrap_or_else(PoisonError::into_inner);
        let from_there = counts.by_address.get(&address).copied().unwrap_or(0);
        if address.is_some() && from_there >= self.most_per_address {
            return Err(Fault::TooManyConnections);
        } else if counts.total >= self.most {
            return Err(Fault::ServerFull);
        }
        counts.by_address.insert(address, from_there + 1);
        counts.total += 1;
        Ok(Permit { address, inside: Arc::clone(&self.inside) })
    }

    pub fn inside(&self) -> usize {
        self.inside.lock().unwrap_or_else(PoisonError::into_inner).total
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut counts = self.inside.lock().unwrap_or_else(PoisonError::into_inner);
        counts.total -= 1;
        let from_there = counts.by_address.remove(&self.address).unwrap_or(0);
        if from_there > 1 {
            counts.by_address.insert(self.address, from_there - 1);
        }
    }
}

/// One connection's message rate. Each message costs some time, and the debt may not grow too long.
pub(super) struct MessageRate {
    cost: Duration,
    paid_off: Instant,
}

impl MessageRate {
    pub fn new(per_second: u32) -> Self {
        Self { cost: Duration::from_secs(1) / per_second.max(1), paid_off: Instant::now() }
    }

    pub fn count(&mut self, now: Instant) -> Result<(), Fault> {
        self.paid_off = self.paid_off.max(now) + self.cost;
        if self.paid_off > now + BURST { Err(Fault::TooFast) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_allowed_and_so_is_the_rate_for_ever() {
        let mut rate = MessageRate::new(20);
        let start = rate.paid_off;
        let steady = |index| start + Duration::from_millis(50) * index;
        assert!((0..1_000).all(|index| rate.count(steady(index)).is_ok()));
        let after_a_rest = steady(2_000);
        assert_eq!((0..200).take_while(|_| rate.count(after_a_rest).is_ok()).count(), 100);
    }
}
