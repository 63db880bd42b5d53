//! Plain words for a machine that cannot show the game.
//!
//! Bevy panics when it finds no display or no graphics driver. While those two plugins start, a
//! panic hook turns that into advice and exit status 1.

use std::io::{self, Write};
use std::{panic, process};

use bevy::app::PluginGroupBuilder;
use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};
use bevy::winit::WinitPlugin;

const NO_DISPLAY: &str = "cannot open a window: no display was found, or its libraries are missing.
Start it from a desktop session (on Linux, check DISPLAY or WAYLAND_DISPLAY).";

const NO_GRAPHICS: &str = "cannot draw: no usable graphics driver was found.
Install or update one for Vulkan, DirectX 12 or Metal (on Debian or Ubuntu: mesa-vulkan-drivers).";

const GRAPHICS_LOST: &str =
    "the graphics driver stopped working. Start the game again to carry on.";

pub(super) fn explained(engine: PluginGroupBuilder) -> PluginGroupBuilder {
    engine.add_before::<WinitPlugin>(ExpectDisplay).add_before::<RenderPlugin>(ExpectGraphics)
}

struct ExpectDisplay;

impl Plugin for ExpectDisplay {
    fn build(&self, _: &mut App) {
        exit_on_panic(NO_DISPLAY);
    }
}

struct ExpectGraphics;

impl Plugin for ExpectGraphics {
    fn build(&self, app: &mut App) {
        exit_on_panic(NO_GRAPHICS);
        app.insert_resource(RenderErrorHandler(|_, game, _| {
            if game.resource::<Messages<AppExit>>().is_empty() {
                advise(GRAPHICS_LOST);
                game.write_message(AppExit::error());
            }
            RenderErrorPolicy::StopRendering
        }));
        // The first frame finds out whether the driver can draw to this display. After it, a
        // panic is a bug, and should be reported as one.
        app.add_systems(First, restore_panics.run_if(|frames: Res<FrameCount>| frames.0 == 1));
    }
}

fn exit_on_panic(problem: &'static str) {
    panic::set_hook(Box::new(move |_| {
        advise(problem);
        process::exit(1);
    }));
}

fn restore_panics() {
    drop(panic::take_hook());
}

fn advise(problem: &str) {
    // With standard error closed, the status is all that can be said.
    let _ = writeln!(
        io::stderr(),
        "tic-tac-toe: {problem}\nYou can also play in this terminal, with tic-tac-toe-cli."
    );
}
