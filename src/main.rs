//! Tic-tac-toe in a window, or on a web page.

// On Windows, a release build opens no console beside the game.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

use std::process::ExitCode;

fn main() -> ExitCode {
    tic_tac_toe::app::run()
}
