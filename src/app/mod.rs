//! The Bevy game, for a desktop window or a web page. `docs/architecture.md` is the tour.

mod awake;
mod input;
mod platform;
mod rendering;
mod rules;
#[cfg(test)]
mod tests;
mod theme;
mod ui;

use std::process::ExitCode;

use bevy::input::InputSystems;
use bevy::input_focus::InputFocusSystems;
use bevy::picking::PickingSystems;
use bevy::prelude::*;

/// Opens the game and runs it until it is closed. On the desktop it reads the command line first.
pub fn run() -> ExitCode {
    match platform::app().run() {
        AppExit::Success => ExitCode::SUCCESS,
        AppExit::Error(code) => ExitCode::from(code.get()),
    }
}

/// The parts of a frame, in order. Data flows one way through them.
///
/// The first three are in `PreUpdate`. Bevy changes states between that and `Update`, so a click,
/// the end of the game and its picture all happen in one frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Step {
    /// The computer thinks for a slice, and news from outside comes in.
    Think,
    /// Bevy's picking and keys run the observers, which send intents.
    Input,
    /// Intents, and news from the live games' servers, change the board.
    Rules,
    /// Layout and colours follow the window and the settings.
    Theme,
    /// Entities are spawned and despawned.
    Spawn,
    /// Entities are told what to show.
    Show,
    /// What they show becomes sprites, colours and fonts.
    Paint,
}

/// The whole game, less what differs between a desktop and a browser.
fn game_plugin(app: &mut App) {
    app.configure_sets(PreUpdate, (Step::Think, Step::Input, Step::Rules).chain());
    app.configure_sets(Update, (Step::Theme, Step::Spawn, Step::Show, Step::Paint).chain());
    app.configure_sets(
        PreUpdate,
        (
            Step::Think.after(InputSystems),
            (PickingSystems::Hover, InputFocusSystems::Dispatch).in_set(Step::Input),
        ),
    );
    app.add_plugins((
        awake::plugin,
        rules::plugin,
        theme::plugin,
        input::plugin,
        rendering::plugin,
        ui::plugin,
        platform::plugin,
    ));
}
