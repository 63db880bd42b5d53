//! The game on a web page. The page's half of the bridge is in `assets/web`.

mod content;
mod frames;
mod inbox;
mod languages;
mod live;
mod page;
mod storage;

use bevy::prelude::*;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};
use bevy::window::WindowResolution;

use super::{engine, save};
use crate::app::game_plugin;

pub fn app() -> App {
    std::panic::set_hook(Box::new(|panic| page::crashed(&panic.to_string())));
    let mut app = App::new();
    save::resume(&mut app, storage::LocalStorage, random_bits, |_, _| {});
    let window = Window {
        canvas: Some("#canvas".to_owned()),
        // The page's style sizes the canvas. This only has to be small enough for any GPU.
        resolution: WindowResolution::new(320, 400),
        // Leaves F5, Tab and the browser's other keys to the browser.
        prevent_default_event_handling: false,
        // So that a hidden tab can run frames, as `frames` explains.
        visible: false,
        ..default()
    };
    app.add_plugins((engine::log_plugin, engine::plugins(window)));
    app.add_plugins((game_plugin, frames::plugin, inbox::plugin, content::plugin, live::plugin));
    app.add_plugins(languages::plugin);
    app.insert_resource(RenderErrorHandler(|error, _, _| {
        page::crashed(&error.description);
        RenderErrorPolicy::StopRendering
    }));
    app
}

fn random_bits() -> Option<u128> {
    let mut bytes = [0; 16];
    page::get_random_values(&mut bytes).ok().map(|()| u128::from_le_bytes(bytes))
}
