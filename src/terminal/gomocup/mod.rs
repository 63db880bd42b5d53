//! Gomocup's protocol, by which a tournament's manager has programs play five in a row.

mod brain;
mod limits;
mod request;

use std::io::{self, BufRead, Write};
use std::path::Path;

use super::lines::{Typed, read_line};
use crate::game::{Square, tidy};
use brain::{Board, Brain};
use request::{Refusal, Request, read_mark};

const ABOUT: &str = concat!("name=\"tic-tac-toe\", version=\"", env!("CARGO_PKG_VERSION"), "\"");

/// A line that is trimmed and in small letters.
type Line = Result<String, Refusal>;

/// Piskvork passes no options, and knows a program that speaks the protocol by its name.
pub(super) fn is_asked_for_by_name() -> bool {
    let path = std::env::args_os().next().unwrap_or_default();
    let name = Path::new(&path).file_name().unwrap_or_default();
    name.to_string_lossy().to_lowercase().starts_with("pbrain-")
}

/// Answers requests until `END` or the end of input.
pub(super) fn run(mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut brain = Brain::default();
    let ok = |()| "OK".to_owned();
    let point = |square: Square| format!("{},{}", square.column(), square.row());
    while let Some(line) = next_line(&mut input)? {
        let answer = match line.and_then(|line| Request::read(&line)) {
            Ok(Request::Start { side }) => {
                brain.start(side);
                Ok(ok(()))
            }
            Ok(Request::Restart) => brain.restart().map(ok),
            Ok(Request::Begin) => brain.begin().map(point),
            Ok(Request::Turn(theirs)) => brain.answer(theirs).map(point),
            Ok(Request::Board) => {
                let Some(board) = read_board(&mut input, brain.empty_board())? else { break };
                board.and_then(|board| brain.play_on(board)).map(point)
            }
            Ok(Request::Takeback(mark)) => brain.take_back(mark).map(ok),
            Ok(Request::Info(info)) => {
                brain.limits.learn(info);
                continue;
            }
            Ok(Request::About) => Ok(ABOUT.to_owned()),
            Ok(Request::End) => break,
            Err(refusal) => Err(refusal),
        };
        writeln!(output, "{}", answer.unwrap_or_else(|refusal| refusal.to_string()))?;
        output.flush()?;
    }
    Ok(())
}

/// Fills a board from the lines up to `DONE`, or gives `None` if the conversation ends first. It
/// reads on after a fault, since the whole request has one answer.
fn read_board(
    input: &mut impl BufRead,
    mut board: Result<Board, Refusal>,
) -> io::Result<Option<Result<Board, Refusal>>> {
    while let Some(line) = next_line(input)? {
        match line.as_deref() {
            Ok("done") => return Ok(Some(board)),
            Ok("end") => break,
            _ => board = board.and_then(|board| with_mark(board, line)),
        }
    }
    Ok(None)
}

fn with_mark(mut board: Board, line: Line) -> Result<Board, Refusal> {
    let (point, mark) = read_mark(&line?)?;
    board.place(point, mark)?;
    Ok(board)
}

/// The next line that is not empty, or `None` at the end of input.
fn next_line(input: &mut impl BufRead) -> io::Result<Option<Line>> {
    loop {
        let line = match read_line(input)? {
            Typed::Line(line) => tidy(&line).to_lowercase(),
            Typed::TooLong => return Ok(Some(Err(Refusal::TooLong))),
            Typed::EndOfInput => return Ok(None),
        };
        if !line.is_empty() {
            return Ok(Some(Ok(line)));
        }
    }
}
