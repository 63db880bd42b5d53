//! The game with a driver that now and then has no image to draw into.

use std::process::Command;
use std::time::Duration;
use std::{fs, thread};

use crate::desktop::{Desktop, Running, eventually};
use crate::{GAME, PAPER};

/// Only a window that is wider than the default has this point.
const FAR_RIGHT: [i32; 2] = [695, 5];

fn launch(desktop: &Desktop) -> Running {
    let real = String::from_utf8(desktop.run("cc -print-file-name=libvulkan.so.1")).unwrap();
    let built = Command::new("cc")
        .args(["-shared", "-fPIC", &format!("-DREAL_LIBRARY=\"{}\"", real.trim()), "-o"])
        .arg(desktop.home.path().join("libvulkan.so.1"))
        .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/window/outdated_surface.c"))
        .status();
    assert!(built.unwrap().success());

    // A debug build warns of each failure, and would fill the pipe that nobody reads.
    let mut command = desktop.command(GAME);
    let game =
        desktop.launch(command.env("LD_LIBRARY_PATH", desktop.home.path()).env("RUST_LOG", "off"));
    desktop.shows([5, 5], PAPER);
    game
}

fn fail_next(desktop: &Desktop, requests: u32) {
    fs::write(desktop.home.path().join("outdated"), requests.to_string()).unwrap();
}

fn refusals(desktop: &Desktop) -> usize {
    fs::read(desktop.home.path().join("refusals")).map_or(0, |dots| dots.len())
}

#[test]
fn a_frame_whose_surface_was_out_of_date_is_drawn_again() {
    let desktop = Desktop::new();
    let _game = launch(&desktop);
    fail_next(&desktop, 100);
    desktop.resize([700, 700]);
    eventually("the last refusal", || refusals(&desktop) == 100);
    desktop.shows(FAR_RIGHT, PAPER);
}

#[test]
fn a_window_that_cannot_present_goes_to_sleep_and_comes_back() {
    let desktop = Desktop::new();
    let _game = launch(&desktop);
    fail_next(&desktop, 1_000_000);
    desktop.resize([700, 700]);
    eventually("the tries to end", || {
        let before = refusals(&desktop);
        thread::sleep(Duration::from_millis(200));
        before > 100 && refusals(&desktop) == before
    });

    fail_next(&desktop, 100);
    desktop.focus();
    desktop.shows(FAR_RIGHT, PAPER);
}
