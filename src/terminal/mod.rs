//! The game in a terminal. `docs/terminal.md` lists the lines that scripts can rely on.

mod conversation;
mod drawing;
mod lines;
#[cfg(test)]
mod tests;
mod words;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use anstream::{AutoStream, ColorChoice};

use crate::options::Launch;
use crate::series::{Progress, Series};
use conversation::Conversation;

/// Reads the command line, then plays on standard input and output until the player leaves.
pub fn run() -> ExitCode {
    let mut series = Series::resume(Progress::default(), fastrand::u64(..), || None);
    Launch::from_command_line("tic-tac-toe-cli").apply(&mut series);

    let (input, output) = (io::stdin().lock(), io::stdout().lock());
    let colour = if output.is_terminal() { ColorChoice::Auto } else { ColorChoice::Never };
    let input_is_echoed = input.is_terminal() && output.is_terminal();
    let output = AutoStream::new(output, colour);

    match (Conversation { series, input, output, input_is_echoed }).run() {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            // With standard error gone too, the status is all that can be said.
            let _ = writeln!(io::stderr(), "tic-tac-toe-cli: cannot read or write: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
