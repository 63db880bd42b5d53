//! The game in a window on Linux, Windows or macOS.

mod alerts;
mod appearance;
mod audio;
mod clipboard;
mod failures;
pub mod files;
mod frame;
mod keys;
pub mod language;
pub(in crate::app) mod live;
#[cfg(target_os = "linux")]
mod portal;
mod save_file;
pub mod screen_reader;
mod timer;

use std::path::PathBuf;

use bevy::prelude::*;
use bevy::window::PresentMode;

use language::LanguageOption;
pub use save_file::SaveFile;

use super::engine;
use super::save::{self, Storage};
use crate::app::game_plugin;
use crate::app::rules::Board;
use crate::app::theme::SMALLEST_WINDOW;
use crate::app::ui::words;
use crate::online::{clean_name, random_bits};
use crate::options::{Launch, LiveOptions};

pub fn app() -> App {
    failures::explain_panics();
    let (launch, language) = Launch::from_command_line("tic-tac-toe").unwrap_or_else(|error| {
        failures::show_without_console(&error.to_string());
        error.exit()
    });
    let (mut app, file) = (App::new(), SaveFile::in_data_folder());
    let hosted_games = file.folder.as_ref().map(|folder| folder.join("hosted"));
    resume(&mut app, file, hosted_games, launch, language);

    app.add_plugins((
        engine::log_plugin,
        engine::plugins(window(&app)),
        game_plugin,
        plugin,
        failures::plugin,
        alerts::plugin,
        appearance::plugin,
        frame::plugin,
        language::plugin,
        audio::plugin,
        timer::plugin,
    ));
    #[cfg(target_os = "linux")]
    app.add_plugins(portal::plugin);
    app
}

/// Opens the save, and does what the command line asks as if it had been chosen in the menu.
pub fn resume(
    app: &mut App,
    storage: impl Storage,
    hosted_games: Option<PathBuf>,
    launch: Launch,
    language: LanguageOption,
) {
    let LiveOptions { start, server, name } = launch.live.clone();
    app.insert_resource(live::Hosting::new(hosted_games, start));
    save::resume(app, storage, random_bits, |series, settings| {
        launch.apply(series);
        language.apply(settings);
        settings.server = server.or(settings.server.take());
        if let Some(name) = name {
            settings.names[0] = clean_name(&name);
        }
    });
}

/// The part of the desktop that needs no devices, which the headless tests run too.
pub fn plugin(app: &mut App) {
    app.add_plugins((
        keys::plugin,
        clipboard::plugin,
        files::plugin,
        live::plugin,
        screen_reader::plugin,
    ));
}

pub fn window(app: &App) -> Window {
    Window {
        title: words::title(app.world().resource::<Board>().series()),
        // Wayland's app id. The desktop takes the icon from the launcher of the same name.
        name: Some("tic-tac-toe".to_owned()),
        resolution: frame::first_size(app.world().resource()),
        resize_constraints: WindowResizeConstraints {
            min_width: SMALLEST_WINDOW.x,
            min_height: SMALLEST_WINDOW.y,
            ..default()
        },
        present_mode: PresentMode::AutoVsync,
        ..default()
    }
}
