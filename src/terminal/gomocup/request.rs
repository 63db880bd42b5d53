//! What a line from a tournament's manager asks for.

use std::time::Duration;

use crate::computer::Freestyle;
use crate::game::Mark;

/// The program is always X, whoever began.
pub const OWN: Mark = Mark::X;

/// A column and a row, from 0 at the top left. It may lie off the board.
#[derive(Clone, Copy)]
pub struct Point {
    pub x: usize,
    pub y: usize,
}

pub enum Request {
    Start { side: usize },
    Restart,
    Begin,
    Turn(Point),
    Board,
    Takeback(Point),
    Info(Info),
    About,
    End,
}

pub enum Info {
    TurnTime(Duration),
    /// Zero is no limit.
    MatchTime(Duration),
    TimeLeft(Duration),
    /// In bytes. Zero is no limit.
    Memory(u64),
    Rule(u64),
    /// The protocol has a program ignore what it does not know.
    Other,
}

/// Why a line was not carried out, as the protocol's answer to it.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("UNKNOWN no such command")]
    Unknown,
    #[error("ERROR the line is over 1,024 bytes")]
    TooLong,
    #[error("ERROR the board must be a square with a side of 5 to 20")]
    Size,
    #[error("ERROR expected x,y")]
    NotAPoint,
    #[error("ERROR expected x,y,1 or x,y,2, and then DONE")]
    NotAMark,
    #[error("ERROR expected a whole number")]
    NotANumber,
    #[error("ERROR there is no board before START")]
    NotStarted,
    #[error("ERROR BEGIN needs an empty board")]
    AlreadyBegun,
    #[error("ERROR off the board")]
    OffTheBoard,
    #[error("ERROR the square is taken")]
    Taken,
    #[error("ERROR the square is empty")]
    Empty,
    #[error("ERROR the board is full")]
    Full,
    #[error("ERROR only freestyle is played, which is rule 0")]
    Rule,
}

impl Request {
    /// Reads a line that is trimmed and in small letters.
    pub fn read(line: &str) -> Result<Self, Refusal> {
        let (command, rest) = first_word(line);
        Ok(match command {
            "start" => Self::start(numbers(rest).map(|[side]| [side, side]))?,
            "rectstart" => Self::start(numbers(rest))?,
            "restart" => Self::Restart,
            "begin" => Self::Begin,
            "turn" => Self::Turn(point(rest)?),
            "board" => Self::Board,
            "takeback" => Self::Takeback(point(rest)?),
            "info" => Self::Info(info(rest)?),
            "about" => Self::About,
            "end" => Self::End,
            _ => return Err(Refusal::Unknown),
        })
    }

    fn start(size: Option<[usize; 2]>) -> Result<Self, Refusal> {
        let [side, height] = size.ok_or(Refusal::Size)?;
        let is_played = side == height && Freestyle::SIDES.contains(&side);
        is_played.then_some(Self::Start { side }).ok_or(Refusal::Size)
    }
}

/// Reads one of the lines between `BOARD` and `DONE`.
pub fn read_mark(line: &str) -> Result<(Point, Mark), Refusal> {
    match numbers(line) {
        Some([x, y, 1]) => Ok((Point { x, y }, OWN)),
        Some([x, y, 2]) => Ok((Point { x, y }, OWN.other())),
        _ => Err(Refusal::NotAMark),
    }
}

fn info(text: &str) -> Result<Info, Refusal> {
    let (key, value) = first_word(text);
    // A player who has overrun the match has less than no time left.
    let number = value.parse::<i64>().map(|number| number.max(0).unsigned_abs());
    let number = number.map_err(|_| Refusal::NotANumber);
    Ok(match key {
        "timeout_turn" => Info::TurnTime(Duration::from_millis(number?)),
        "timeout_match" => Info::MatchTime(Duration::from_millis(number?)),
        "time_left" => Info::TimeLeft(Duration::from_millis(number?)),
        "max_memory" => Info::Memory(number?),
        "rule" => Info::Rule(number?),
        _ => Info::Other,
    })
}

fn point(text: &str) -> Result<Point, Refusal> {
    numbers(text).map(|[x, y]| Point { x, y }).ok_or(Refusal::NotAPoint)
}

/// Exactly so many whole numbers, with commas between them.
fn numbers<const COUNT: usize>(text: &str) -> Option<[usize; COUNT]> {
    let numbers: Option<Vec<_>> = text.split(',').map(|part| part.trim().parse().ok()).collect();
    numbers?.try_into().ok()
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}
