//! Tic-tac-toe in a terminal.

use std::process::ExitCode;

fn main() -> ExitCode {
    tic_tac_toe::terminal::run()
}
