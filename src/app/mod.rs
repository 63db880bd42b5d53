//! The Bevy game, for a desktop window or a web page. `docs/architecture.md` is the tour.

mod caption;
mod controls;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod engine;
mod frame_budget;
mod input;
mod layout;
mod outline;
mod palette;
mod rendering;
mod rules;
mod save;
mod settings;
mod sleep;
mod sound;
#[cfg(test)]
mod tests;
mod typeface;
mod ui;
#[cfg(target_arch = "wasm32")]
mod web;

use std::process::ExitCode;

use bevy::prelude::*;

#[cfg(not(target_arch = "wasm32"))]
use desktop as platform;
#[cfg(target_arch = "wasm32")]
use web as platform;

/// Opens the game and runs it until it is closed. On the desktop it reads the command line first.
pub fn run() -> ExitCode {
    match platform::app().run() {
        AppExit::Success => ExitCode::SUCCESS,
        AppExit::Error(code) => ExitCode::from(code.get()),
    }
}

/// The parts of a frame, in order. Data flows one way through them.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Step {
    /// The computer thinks for a slice, and may send its move.
    Think,
    /// Presses and keys become actions.
    Input,
    /// Actions work the menu and the settings, or become intents.
    Act,
    /// Intents change the board. Nothing else does.
    Rules,
    /// Layout, colours, controls and focus are worked out from the board.
    Derive,
    /// Entities, sounds and the save are made to match.
    Present,
}

/// The whole game, less what differs between a desktop and a browser.
fn game_plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (Step::Think, Step::Input, Step::Act, Step::Rules, Step::Derive, Step::Present).chain(),
    );
    app.add_plugins((
        rules::plugin,
        settings::plugin,
        layout::plugin,
        palette::plugin,
        typeface::plugin,
        controls::plugin,
        input::plugin,
        caption::plugin,
        rendering::plugin,
        ui::plugin,
        sound::plugin,
        save::plugin,
        sleep::plugin,
        frame_budget::plugin,
    ));
}
