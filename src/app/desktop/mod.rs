//! The game in a window on Linux, Windows or macOS.

mod appearance;
mod audio;
mod failures;
mod keys;
#[cfg(target_os = "linux")]
mod portal;
mod save_file;
mod screen_reader;

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::prelude::*;
use bevy::window::{PresentMode, WindowResolution};

pub(super) use save_file::SaveFile;

use super::layout::SMALLEST_WINDOW;
use super::rules::Board;
use super::{caption, engine, game_plugin, save};
use crate::options::Launch;

const DEFAULT_WINDOW: UVec2 = UVec2::new(520, 700);

pub(super) fn app() -> App {
    let launch = Launch::from_command_line("tic-tac-toe");
    let mut app = App::new();
    save::resume(&mut app, SaveFile::in_data_folder(), |series| launch.apply(series));

    let engine = engine::plugins(window(app.world().resource::<Board>()))
        // Its handler waits for the next frame, and a sleeping game has none.
        .disable::<TerminalCtrlCHandlerPlugin>();
    app.add_plugins((
        failures::explained(engine),
        game_plugin,
        plugin,
        appearance::plugin,
        audio::plugin,
    ));
    #[cfg(target_os = "linux")]
    app.add_plugins(portal::plugin);
    app
}

/// The part of the desktop that needs no devices, which the headless tests run too.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((keys::plugin, screen_reader::plugin));
}

pub(super) fn window(board: &Board) -> Window {
    Window {
        title: caption::title(board),
        name: Some("tic-tac-toe".to_owned()),
        resolution: WindowResolution::from(DEFAULT_WINDOW),
        resize_constraints: WindowResizeConstraints {
            min_width: SMALLEST_WINDOW.x,
            min_height: SMALLEST_WINDOW.y,
            ..default()
        },
        present_mode: PresentMode::AutoVsync,
        ..default()
    }
}
