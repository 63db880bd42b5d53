//! The lines of a live game. Scripts rely on them.

use crate::choice::Choice;
use crate::game::Mark;
use crate::online::{Event, Fault, LiveStatus, Role};
use crate::series::{Reaction, Request, RequestKind, Score};

pub(super) const REACTIONS: &str = "Sorry, you can say hello, nice move, oops or good game.";
pub(super) const UNSENT: &str = "That will be sent when the connection is back.";

pub(super) fn news(event: Event, status: &LiveStatus) -> Option<String> {
    let who = |mark| title(mark, status);
    Some(match event {
        Event::Entered | Event::RematchBegan | Event::Seated(_) | Event::OutOfTime(_) => {
            return None;
        }
        Event::Reacted(mark, reaction) if status.role == Role::Playing(mark) => {
            format!("You say \"{}\"", saying(reaction))
        }
        Event::Reacted(mark, reaction) => format!("{} says \"{}\"", who(mark), saying(reaction)),
        Event::ConnectionLost => "The connection is lost. Reconnecting...".to_owned(),
        Event::Reconnected => "Reconnected.".to_owned(),
        Event::Fault(fault) => format!("Still trying: {fault}."),
        Event::Denied(denial) => format!("Sorry, {denial}."),
        Event::Moved(mark, place) => format!("{} plays {place}.", who(mark)),
        Event::InTime(_) => return None,
        Event::TookBack => "The move is taken back.".to_owned(),
        Event::Overtaken => "Your last move came too late, and does not count.".to_owned(),
        Event::Rewound => {
            "The server has lost the latest moves. Play goes on from here.".to_owned()
        }
        Event::Resigned(mark) if status.role == Role::Playing(mark) => "You resign.".to_owned(),
        Event::Resigned(mark) => format!("{} resigns.", who(mark)),
        Event::Joined(mark) => match introduction(mark, status) {
            Some(name) => format!("{} has joined.\n{name}", who(mark)),
            None => format!("{} has joined.", who(mark)),
        },
        Event::Renamed(mark) => introduction(mark, status)?,
        Event::Away(mark) => format!("{} is not connected.", who(mark)),
        Event::Back(mark) => format!("{} is back.", who(mark)),
        Event::Left(mark) => format!("{} has left.", who(mark)),
        Event::Asked(Request { by, of: RequestKind::Seat, .. }) => {
            format!("A watcher asks for the seat of Player {by}.")
        }
        Event::Asked(Request { by, of, .. }) => format!("{} asks for a {}.", who(by), noun(of)),
        Event::Declined(Request { by, of: RequestKind::Seat, .. }) => {
            format!("{} declines your taking the seat.", who(by.other()))
        }
        Event::Declined(request) => format!("Opponent declines the {}.", noun(request.of)),
        Event::Withdrawn(Request { of: RequestKind::Seat, .. }) => {
            "The watcher no longer asks for the seat.".to_owned()
        }
        Event::Withdrawn(request) => format!("Opponent no longer asks for a {}.", noun(request.of)),
        Event::Lapsed(request) => format!("The request for a {} has lapsed.", noun(request.of)),
    })
}

/// The names of the other people at the board, and who of them is away.
pub(super) fn introductions(status: &LiveStatus) -> impl Iterator<Item = String> {
    let others = [Mark::X, Mark::O].into_iter().filter(|&mark| status.role != Role::Playing(mark));
    others.flat_map(|mark| {
        let is_away = status.closure.is_none() && status.player(mark).is_some_and(|p| !p.connected);
        introduction(mark, status)
            .into_iter()
            .chain(news(Event::Away(mark), status).filter(|_| is_away))
    })
}

/// A name never starts a line, so it cannot pass for another of the game's lines.
fn introduction(mark: Mark, status: &LiveStatus) -> Option<String> {
    let name = status.player(mark).map(|player| &player.name).filter(|name| !name.is_empty())?;
    Some(format!("{} is called \"{name}\".", title(mark, status)))
}

/// `cause` is the system's word on a connection that failed, such as for a bad certificate.
pub(super) fn fault(fault: Fault, cause: Option<&str>) -> String {
    match cause.filter(|_| fault == Fault::Unreachable) {
        Some(cause) => format!("{fault} ({})", cause.replace(char::is_control, " ")),
        None => fault.to_string(),
    }
}

pub(super) fn question(of: RequestKind) -> &'static str {
    match of {
        RequestKind::Takeback => "Allow the takeback? (y/n)",
        RequestKind::Rematch => "Rematch? (y/n)",
        RequestKind::Seat => "Let the watcher take the seat? (y/n)",
    }
}

pub(super) fn waiting_for(request: Request) -> String {
    format!("You ask for a {}.", noun(request.of))
}

pub(super) fn seat_to_take(mark: Mark) -> String {
    format!("Type take {} to play on as Player {mark}.", mark.id())
}

/// A watcher's score has X's wins as its own.
pub(super) fn room_score(Score { wins, losses, draws }: Score) -> String {
    format!("Score: Player X {wins}, Player O {losses}, draws {draws}")
}

/// What follows `say`, in lower case.
pub(super) fn read_reaction(text: &str) -> Option<Reaction> {
    Some(match text.trim_matches([' ', '"', '!', '.']) {
        "hello" | "hi" => Reaction::Hello,
        "nice move" | "nice" => Reaction::NiceMove,
        "oops" => Reaction::Oops,
        "good game" | "gg" => Reaction::GoodGame,
        _ => return None,
    })
}

pub(super) fn muted(is_muted: bool) -> &'static str {
    if is_muted { "Reactions are off." } else { "Reactions are on." }
}

fn saying(reaction: Reaction) -> &'static str {
    match reaction {
        Reaction::Hello => "Hello!",
        Reaction::NiceMove => "Nice move!",
        Reaction::Oops => "Oops!",
        Reaction::GoodGame => "Good game!",
    }
}

fn title(mark: Mark, status: &LiveStatus) -> String {
    let is_opponent = status.role == Role::Playing(mark.other());
    if is_opponent { "Opponent".to_owned() } else { format!("Player {mark}") }
}

fn noun(of: RequestKind) -> &'static str {
    match of {
        RequestKind::Takeback => "takeback",
        RequestKind::Rematch => "rematch",
        RequestKind::Seat => "seat",
    }
}
