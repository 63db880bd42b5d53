//! Live play between real processes, all on loopback.
#![cfg(unix)]
#![expect(clippy::unwrap_used, reason = "a failing helper should fail its test")]

mod claims;
mod clocks;
mod failures;
mod harness;
mod hosting;
mod limits;
mod offers;
mod operating;
mod protocol;
mod reactions;
mod storage;
mod terminals;
mod tls;
mod versions;
mod web;
