//! The terminal's longer lines. Scripts rely on them, so they are not the window's.

use crate::choice::Choice;
use crate::game::{Naming, Position};
use crate::series::{Opponent, PlayerNumber, Score, Seat, Seats, Series, TimeControl};

const COMMANDS: [&str; 11] = [
    "  hint    a best move, and why",
    "  undo    take a move back; redo plays it again",
    "  new     start a new game",
    "  moves   list the moves so far, for --moves",
    "  review  see what decided the game; next and back step through it,",
    "          as do first, last and mistake",
    "  why     in a review, see what a mistake allows; better shows the better move",
    "  try     in a review, play the open move again",
    "  fix     in a review, look for a better move at each of your mistakes",
    "  help    show this",
    "  quit    leave",
];

const LIVE_COMMANDS: [&str; 10] = [
    "  undo    ask to take your last move back; n withdraws the request",
    "  resign  give this game up",
    "  new     ask for a rematch",
    "  say     hello, nice move, oops or good game",
    "  mute    hide what the others say; unmute shows it again",
    "  moves   list the moves so far, for --moves",
    "  review  after the game, see what decided it; next and back step",
    "          through it, as do first, last and mistake",
    "  help    show this",
    "  quit    leave for good, which resigns a game that is under way",
];

pub(super) fn commands(opponent: Opponent) -> &'static [&'static str] {
    if opponent.is_far() { &LIVE_COMMANDS } else { &COMMANDS }
}

pub(super) fn players(seats: Seats) -> String {
    let [own, other] = seats.marks();
    match seats.opponent {
        Opponent::Human => format!("Player 1 is {own}, Player 2 is {other}."),
        computer @ Opponent::Computer(_) => {
            format!("You are {own}, the computer ({}) is {other}.", computer.id())
        }
        Opponent::Remote | Opponent::ByLink => format!("You are {own}, your opponent is {other}."),
        Opponent::Watched => "You are watching.".to_owned(),
    }
}

pub(super) fn clock(control: TimeControl) -> String {
    format!("Clock: {control}, as minutes plus seconds a move. It starts once both have moved.")
}

pub(super) fn score(series: &Series) -> String {
    let (seats, Score { wins, losses, draws }) = (series.seats(), series.score());
    let [own, other] = seats.marks().map(|mark| {
        let name = match seats.of(mark) {
            Seat::Person(PlayerNumber::One) if seats.opponent == Opponent::Human => "Player 1",
            Seat::Person(PlayerNumber::One) => "You",
            Seat::Person(PlayerNumber::Two) => "Player 2",
            Seat::Computer(_) => "Computer",
            Seat::Remote => "Opponent",
        };
        format!("{name} ({mark})")
    });
    format!("Score: {own} {wins}, {other} {losses}, draws {draws}")
}

pub(super) fn prompt(position: Position) -> String {
    let mark = position.turn();
    let wanted = match (position.description().naming, position.forced_group()) {
        (Naming::Digit, _) => "cell 1-9 (or row and column 0-2)".to_owned(),
        (Naming::TwoDigits, Some(group)) => format!("board {}, cell 1-9", group.index() + 1),
        (Naming::TwoDigits, None) => "any open board, board and cell 1-9 (like 51)".to_owned(),
        (Naming::Lettered, _) => {
            let middle = position.description().middle(None).map(|place| place.to_string());
            format!("letter and number (like {})", middle.unwrap_or_default())
        }
    };
    format!("Player {mark}, {wanted}:")
}
