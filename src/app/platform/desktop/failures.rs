//! Plain words for a machine that cannot show the game.
//!
//! Bevy panics when it finds no display or no graphics driver. A panic hook turns those panics into
//! advice and exit status 1, and leaves any other to be reported as what it is.

use std::io::{self, Write};
use std::panic::{self, PanicHookInfo};
use std::{process, thread};

use bevy::prelude::*;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};

const NO_DISPLAY: &str = "cannot open a window: no display was found, or its libraries are missing.
Start it from a desktop session (on Linux, check DISPLAY or WAYLAND_DISPLAY).";

const NO_GRAPHICS: &str = "cannot draw: no usable graphics driver was found.
Install or update one for Vulkan, DirectX 12 or Metal (on Debian or Ubuntu: mesa-vulkan-drivers), \
or choose another graphics card with WGPU_POWER_PREF=low or high.";

const TOO_LARGE: &str =
    "the window is larger than the graphics card can draw. Start the game again to carry on.";

const GRAPHICS_LOST: &str =
    "the graphics driver stopped working. Start the game again to carry on.";

const NO_SCREEN_READER: &str =
    "cannot reach the accessibility bus, so a screen reader will not see the game.";

/// Words from the panics that are no bug, each with the advice for it. The first match counts.
const KNOWN_PANICS: [(&str, &str); 8] = [
    ("Failed to build event loop", NO_DISPLAY),
    ("Library libxkbcommon", NO_DISPLAY),
    ("Unable to find a GPU", NO_GRAPHICS),
    ("RequestDeviceError", NO_GRAPHICS),
    ("Failed to create wgpu surface", NO_GRAPHICS),
    ("No supported formats for surface", NO_GRAPHICS),
    ("within the maximum supported texture size", TOO_LARGE),
    ("Surface::configure", NO_GRAPHICS),
];

pub(super) fn explain_panics() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| match panic.payload_as_str().and_then(advice_for) {
        Some(problem) => {
            advise(problem);
            process::exit(1);
        }
        None if is_from_accessibility_thread(panic) => {
            let _ = writeln!(io::stderr(), "tic-tac-toe: {NO_SCREEN_READER}");
            // A release build aborts when this hook returns. So it never does, and the game goes on.
            loop {
                thread::park();
            }
        }
        None => {
            report(panic);
            show_without_console(&panic.to_string());
        }
    }));
}

/// AccessKit's thread on Linux unwraps every error from the bus.
fn is_from_accessibility_thread(panic: &PanicHookInfo) -> bool {
    panic.location().is_some_and(|place| place.file().contains("accesskit_unix"))
        && thread::current().name() != Some("main")
}

/// A Windows release has no console. Unless its output is redirected, a dialog is all that shows.
#[cfg(windows)]
pub(super) fn show_without_console(message: &str) {
    use std::os::windows::io::AsRawHandle;

    if io::stdout().as_raw_handle().is_null() && io::stderr().as_raw_handle().is_null() {
        rfd::MessageDialog::new().set_title("Tic-Tac-Toe").set_description(message).show();
    }
}

#[cfg(not(windows))]
pub(super) fn show_without_console(_: &str) {}

pub(super) fn plugin(app: &mut App) {
    // Bevy's own handler quits without a word.
    app.insert_resource(RenderErrorHandler(|error, game, _| {
        if game.resource::<Messages<AppExit>>().is_empty() {
            advise(advice_for(&error.description).unwrap_or(GRAPHICS_LOST));
            game.write_message(AppExit::error());
        }
        RenderErrorPolicy::StopRendering
    }));
}

fn advice_for(message: &str) -> Option<&'static str> {
    KNOWN_PANICS.iter().find(|(words, _)| message.contains(words)).map(|&(_, advice)| advice)
}

fn advise(problem: &str) {
    let advice = format!(
        "tic-tac-toe: {problem}\nYou can also play in this terminal, with tic-tac-toe-cli."
    );
    // With standard error closed, the status is all that can be said.
    let _ = writeln!(io::stderr(), "{advice}");
    show_without_console(&advice);
}

#[cfg(test)]
mod tests {
    use std::process::Command;
    use std::{env, thread};

    /// The hook belongs to the whole process, so the test runs again in one of its own.
    #[test]
    fn a_panic_on_any_thread_is_reported_with_its_own_cause() {
        const IN_CHILD: &str = "TIC_TAC_TOE_TEST_PANIC";
        if let Ok(cause) = env::var(IN_CHILD) {
            super::explain_panics();
            return assert!(thread::spawn(move || panic!("{cause}")).join().is_err());
        }
        let stderr = |cause| {
            let mut child = Command::new(env::current_exe().unwrap());
            child.args(["--nocapture", "a_panic_on_any_thread"]).env(IN_CHILD, cause);
            String::from_utf8(child.output().unwrap().stderr).unwrap()
        };
        let report = stderr("the bus is unreachable");
        assert!(
            report.contains("the bus is unreachable") && !report.contains("graphics"),
            "{report}"
        );
        assert!(stderr("Unable to find a GPU!").contains("no usable graphics driver"));
        let too_large = "In Surface::configure\n`Surface` width and height must be within the \
                         maximum supported texture size.";
        assert!(stderr(too_large).contains("the window is larger than"));
    }
}
