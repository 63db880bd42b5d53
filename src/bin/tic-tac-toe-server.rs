//! The server for live play.

use std::process::ExitCode;

fn main() -> ExitCode {
    tic_tac_toe::online::run_server()
}
