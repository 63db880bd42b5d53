//! The list of games.

use chrono::{DateTime, Datelike, Local};

use super::names::Who;
use super::{Names, board, level};
use crate::game::Outcome;
use crate::series::{Date, Entry, Opponent, Purpose, Score};

pub const NEWER: &str = "Newer games";
pub const OLDER: &str = "Older games";
pub const EXPORT: &str = "Export all games";
pub const IMPORT: &str = "Import games";
pub const GAME_IS_GONE: &str = "That game is no longer in the list.";
pub const OPEN: &str = "Open";
pub const DELETE: &str = "Delete";
pub const DELETE_QUESTION: &str = "Delete this game?";
pub const DELETE_WARNING: &str = "It cannot be brought back, and its result leaves the score.";
pub const YES_DELETE: &str = "Yes, delete it";

const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

pub fn totals(games: usize, Score { wins, losses, draws }: Score) -> String {
    match games {
        0 => "No games yet. Each one that you play is kept here.".to_owned(),
        1 => format!("1 game. Won {wins}, lost {losses}, drawn {draws}."),
        _ => format!("{games} games. Won {wins}, lost {losses}, drawn {draws}."),
    }
}

pub fn players(entry: &Entry, names: &Names) -> String {
    let [own, other] = entry.seats.marks().map(|mark| names.of(mark));
    format!("{own} v {other}")
}

pub fn result(entry: &Entry, names: &Names) -> String {
    let result = match entry.outcome().map(|outcome| outcome.winner().map(|mark| names.who(mark))) {
        Some(Some(Who::You)) => "You won.".to_owned(),
        Some(Some(Who::Computer)) => "The computer won.".to_owned(),
        Some(Some(Who::Named(name))) => format!("{name} won."),
        Some(None) => "A draw.".to_owned(),
        None => "Unfinished.".to_owned(),
    };
    let result = match entry.settled.and_then(Outcome::winner) {
        Some(_) => format!("{result} The other side gave up."),
        None => result,
    };
    match entry.purpose {
        Purpose::Played => result,
        Purpose::Practice { .. } => format!("Practice. {result}"),
        Purpose::Shared if entry.live.is_some() => format!("Watched. {result}"),
        Purpose::Shared => format!("Shared. {result}"),
    }
}

/// The board, the level and the date, as far as there are any.
pub fn details(entry: &Entry) -> String {
    let (variant, opponent) = entry.rivalry();
    let strength = match opponent {
        Opponent::Computer(strength) => Some(level(strength, variant)),
        Opponent::Remote | Opponent::Watched => Some(super::ONLINE.to_owned()),
        Opponent::ByLink => Some(super::BY_LINK.to_owned()),
        Opponent::Human => None,
    };
    let details = [Some(board(variant).0.to_owned()), strength, entry.date.and_then(day)];
    details.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

pub fn spoken_game(entry: &Entry, names: &Names) -> String {
    format!("{}. {} {}", players(entry, names), result(entry, names), details(entry))
}

fn day(date: Date) -> Option<String> {
    // A save can hold any number, and a time zone can take the latest over the edge.
    let day = DateTime::from_timestamp(date.0.clamp(0, 1 << 40), 0)?.with_timezone(&Local);
    Some(format!("{}\u{a0}{}\u{a0}{}", day.day(), MONTHS[day.month0() as usize], day.year()))
}
