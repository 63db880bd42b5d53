//! Live play: the messages, the referee of a room, the client and the server.
//!
//! `docs/protocol.md` describes what they say to each other.

mod client;
mod fault;
mod message;
#[cfg(all(feature = "server", not(target_arch = "wasm32")))]
mod referee;
mod room;
#[cfg(all(feature = "server", not(target_arch = "wasm32")))]
mod server;
#[cfg(not(target_arch = "wasm32"))]
mod socket;
mod spelling;

pub(crate) use client::{Client, Connection, Event, Role, SocketEvent, View};
pub(crate) use fault::{Denial, Fault};
pub(crate) use room::{LONGEST_NAME, Offer, Player, Proposal, clean_name};
#[cfg(all(feature = "server", not(target_arch = "wasm32")))]
pub(crate) use server::Host;
#[cfg(all(feature = "server", not(target_arch = "wasm32")))]
pub use server::run_server;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use socket::{Socket, random_bits};
