//! The game in a terminal. `docs/terminal.md` lists the lines that scripts can rely on.

mod coaching;
mod command;
mod conversation;
mod drawing;
mod gomocup;
mod input;
mod keyboard;
mod lines;
#[cfg(all(feature = "online", not(target_arch = "wasm32")))]
mod live;
#[cfg(test)]
mod tests;
mod words;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::time::SystemTime;

use anstream::{AutoStream, ColorChoice};

use crate::options::Launch;
use crate::series::{Date, Progress, Series};
use conversation::Conversation;
use input::TimedInput;

#[derive(clap::Args)]
struct TerminalOptions {
    /// Play five in a row for a tournament's manager, by Gomocup's protocol
    #[arg(long, exclusive = true)]
    gomocup: bool,
}

/// Why the program ends with an error.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("cannot read or write: {0}")]
    Io(#[from] io::Error),
    #[cfg(all(feature = "online", not(target_arch = "wasm32")))]
    #[error("{0}.")]
    Live(String),
}

/// Reads the command line, then plays on standard input and output until the player leaves.
pub fn run() -> ExitCode {
    let (launch, options): (_, TerminalOptions) =
        Launch::from_command_line("tic-tac-toe-cli").unwrap_or_else(|error| error.exit());
    let result = if options.gomocup || gomocup::is_asked_for_by_name() {
        gomocup::run(io::stdin().lock(), io::stdout().lock()).map_err(Failure::Io)
    } else {
        play(launch)
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            // With standard error gone too, the status is all that can be said.
            let _ = writeln!(io::stderr(), "tic-tac-toe-cli: {failure}");
            ExitCode::FAILURE
        }
    }
}

fn today() -> Option<Date> {
    SystemTime::UNIX_EPOCH.elapsed().ok()?.as_secs().try_into().ok().map(Date)
}

fn play(launch: Launch) -> Result<(), Failure> {
    let mut series = Series::resume(Progress::default(), fastrand::u64(..), today);
    #[cfg(all(feature = "online", not(target_arch = "wasm32")))]
    let live = launch.live.clone();
    launch.with_turn_as_position().apply(&mut series);

    let output = io::stdout().lock();
    let colour = if output.is_terminal() { ColorChoice::Auto } else { ColorChoice::Never };
    let input_is_echoed = io::stdin().is_terminal() && output.is_terminal();
    let output = AutoStream::new(output, colour);
    let mut conversation = Conversation { series, output, input_is_echoed };

    #[cfg(all(feature = "online", not(target_arch = "wasm32")))]
    if let Some(start) = live.start.clone() {
        return live::run(conversation, start, live);
    }
    if conversation.series.current().clock.is_some() {
        return Ok(conversation.run(TimedInput::start()?)?);
    }
    Ok(conversation.run(io::stdin().lock())?)
}
