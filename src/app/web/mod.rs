//! The game on a web page. The page's half of the bridge is in `assets/web`.

mod inbox;
mod page;
mod storage;
mod view;

use bevy::prelude::*;
use bevy::window::WindowResolution;

use super::{engine, game_plugin, save};
use crate::series::Seed;

pub(super) fn app() -> App {
    std::panic::set_hook(Box::new(|panic| page::crashed(&panic.to_string())));
    let mut app = App::new();
    save::resume(&mut app, storage::LocalStorage, |series| {
        series.seed = Seed::Random(page::random().to_bits())
    });
    let window = Window {
        canvas: Some("#canvas".to_owned()),
        // The page's style sizes the canvas. This only has to be small enough for any GPU.
        resolution: WindowResolution::new(320, 400),
        // Leaves F5, Tab and the browser's other keys to the browser.
        prevent_default_event_handling: false,
        ..default()
    };
    app.add_plugins((engine::plugins(window), game_plugin, inbox::plugin, view::plugin));
    app
}
