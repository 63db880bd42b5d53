//! Live play: the messages, the referee of a room, the client and the server.
//!
//! `docs/protocol.md` describes what they say to each other.

mod client;
mod fault;
mod message;
mod name;
mod profile;
#[cfg(all(feature = "server", not(target_arch = "wasm32")))]
mod referee;
mod room;
mod round;
#[cfg(all(feature = "server", not(target_arch = "wasm32")))]
mod server;
#[cfg(not(target_arch = "wasm32"))]
mod socket;
mod spelling;
mod stopwatch;
mod version;

pub(crate) use client::{Client, Connection, Event, LiveStatus, Role, SocketEvent, SocketId};
pub(crate) use fault::{Denial, Fault};
pub(crate) use name::{LONGEST_NAME, clean_name, is_name_too_long};
#[cfg(all(test, feature = "window"))]
pub(crate) use server::play_at_random;
#[cfg(all(feature = "server", not(target_arch = "wasm32")))]
pub use server::run_server;
#[cfg(all(feature = "server", not(target_arch = "wasm32")))]
pub(crate) use server::{Host, StartError};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use socket::{Sockets, random_bits};
