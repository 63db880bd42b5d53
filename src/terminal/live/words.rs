//! The lines of a live game. Scripts rely on them.

use crate::game::Mark;
use crate::online::{Event, Fault, Offer, Proposal, Role, View};

pub(super) fn news(event: Event, view: &View) -> Option<String> {
    let who = |mark| title(mark, view);
    Some(match event {
        Event::Entered | Event::RematchBegan => return None,
        Event::ConnectionLost => "The connection is lost. Reconnecting...".to_owned(),
        Event::Reconnected => "Reconnected.".to_owned(),
        Event::Fault(fault) => format!("Still trying: {fault}."),
        Event::Denied(denial) => format!("Sorry, {denial}."),
        Event::Moved(mark, place) => format!("{} plays {place}.", who(mark)),
        Event::TookBack => "The move is taken back.".to_owned(),
        Event::Resigned(mark) if view.role == Role::Playing(mark) => "You resign.".to_owned(),
        Event::Resigned(mark) => format!("{} resigns.", who(mark)),
        Event::Joined(mark) => match introduction(mark, view) {
            Some(name) => format!("{} has joined.\n{name}", who(mark)),
            None => format!("{} has joined.", who(mark)),
        },
        Event::Away(mark) => format!("{} is not connected.", who(mark)),
        Event::Back(mark) => format!("{} is back.", who(mark)),
        Event::Left(mark) => format!("{} has left.", who(mark)),
        Event::Offered(Offer { by, of, .. }) => format!("{} asks for a {}.", who(by), noun(of)),
        Event::Declined(of) => format!("Opponent declines the {}.", noun(of)),
        Event::Withdrawn(of) => format!("Opponent no longer asks for a {}.", noun(of)),
    })
}

/// The names of the other people at the board, and who of them is away.
pub(super) fn introductions(view: &View) -> impl Iterator<Item = String> {
    let others = [Mark::X, Mark::O].into_iter().filter(|&mark| view.role != Role::Playing(mark));
    others.flat_map(|mark| {
        let is_away = view.left.is_none() && view.player(mark).is_some_and(|p| !p.connected);
        introduction(mark, view)
            .into_iter()
            .chain(news(Event::Away(mark), view).filter(|_| is_away))
    })
}

/// A name never starts a line, so it cannot pass for another of the game's lines.
fn introduction(mark: Mark, view: &View) -> Option<String> {
    let name = view.player(mark).map(|player| &player.name).filter(|name| !name.is_empty())?;
    Some(format!("{} is called \"{name}\".", title(mark, view)))
}

/// `cause` is the system's word on a connection that failed, such as for a bad certificate.
pub(super) fn fault(fault: Fault, cause: Option<&str>) -> String {
    match cause.filter(|_| fault == Fault::Unreachable) {
        Some(cause) => format!("{fault} ({})", cause.replace(char::is_control, " ")),
        None => fault.to_string(),
    }
}

pub(super) fn question(of: Proposal) -> &'static str {
    match of {
        Proposal::Takeback => "Allow the takeback? (y/n)",
        Proposal::Rematch => "Rematch? (y/n)",
    }
}

pub(super) fn waiting_for(of: Proposal) -> String {
    format!("You ask for a {}.", noun(of))
}

pub(super) fn room_score(view: &View) -> String {
    let [x, o] = [Mark::X, Mark::O].map(|mark| view.player(mark).map_or(0, |player| player.wins));
    format!("Score: Player X {x}, Player O {o}, draws {}", view.draws)
}

fn title(mark: Mark, view: &View) -> String {
    let is_opponent = view.role == Role::Playing(mark.other());
    if is_opponent { "Opponent".to_owned() } else { format!("Player {mark}") }
}

fn noun(of: Proposal) -> &'static str {
    match of {
        Proposal::Takeback => "takeback",
        Proposal::Rematch => "rematch",
    }
}
