//! Live play between real processes, all on loopback.
#![cfg(unix)]
#![expect(clippy::unwrap_used, reason = "a failing helper should fail its test")]

mod failures;
mod harness;
mod hosting;
mod limits;
mod protocol;
mod terminals;
mod tls;
mod web;
