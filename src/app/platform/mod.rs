//! What lies outside the game: the desktop or the web page, the save, sound and screen readers.

pub(super) mod clipboard;
#[cfg(not(target_arch = "wasm32"))]
pub(super) mod desktop;
pub(super) mod engine;
mod pipeline;
pub(super) mod readable;
mod retry;
pub(super) mod save;
pub(super) mod sleep;
pub(super) mod sound;
mod tunes;
#[cfg(target_arch = "wasm32")]
mod web;

use bevy::prelude::*;

#[cfg(not(target_arch = "wasm32"))]
pub(super) use desktop::app;
#[cfg(target_arch = "wasm32")]
pub(super) use web::app;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((clipboard::plugin, save::plugin, sleep::plugin, sound::plugin));
}
