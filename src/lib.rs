//! Tic-tac-toe and its bigger kin, for the desktop, the browser and the terminal.
//!
//! The library is [`game`], the rules, and [`computer`], the opponent and coach. Neither needs
//! Bevy: turn off the default feature `window` to leave it out.

#[cfg(feature = "window")]
pub mod app;
// Only the window draws a sketch.
#[cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]
pub mod computer;
pub mod game;
#[cfg(feature = "online")]
// Some of the client is there for the window alone.
#[cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]
pub mod online;
pub mod terminal;

mod choice;
// The terminal speaks only English, and has messages only for the coach.
#[cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]
mod language;
// Without a socket, nothing carries out the options for live play.
#[cfg_attr(any(not(feature = "online"), target_arch = "wasm32"), allow(dead_code))]
mod options;
// The terminal has no menu and no saves, so on its own it leaves some of a series unused.
#[cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]
mod series;
