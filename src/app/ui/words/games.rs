//! A game as the list tells of it.

use chrono::{DateTime, Datelike, Local};

use super::{Names, board_name, level, live, opponent_kind};
use crate::game::{Outcome, Variant};
use crate::language::{Phrase, say};
use crate::series::{Date, Entry, Opponent, Purpose, Score};

pub fn players(entry: &Entry, names: &Names) -> Phrase {
    let [first, second] = entry.seats.marks().map(|mark| names.of(mark));
    say!("game-players", first = first, second = second)
}

pub fn result(entry: &Entry, names: &Names) -> Phrase {
    let purpose = match entry.purpose {
        Purpose::Played | Purpose::Exercise => Phrase::NONE,
        Purpose::Practice { .. } => say!("game-practice"),
        Purpose::Shared if entry.live.is_some() => say!("game-watched"),
        Purpose::Shared => say!("game-shared"),
    };
    let result = match entry.outcome() {
        Some(Outcome::Win(mark)) => say!("game-won").about(names.who(mark)),
        Some(Outcome::Draw) => say!("game-drawn"),
        None if entry.goes_on_elsewhere() => Phrase::NONE,
        None if entry.is_over() => say!("game-without-result"),
        None if entry.is_your_move() => say!("game-your-move"),
        None => say!("game-unfinished"),
    };
    let request = entry.request_to_answer().map(|_| say!("game-your-answer"));
    let ending = live::ending(entry, names);
    Phrase::Sentences(vec![purpose, result, ending, request.unwrap_or_default()])
}

/// The board, the opponent, the clock and the date, as far as there are any.
pub fn details(entry: &Entry) -> Phrase {
    let (variant, opponent) = entry.rivalry();
    let opponent = match opponent {
        Opponent::Human => None,
        Opponent::Computer(strength) => Some(level(strength, variant)),
        Opponent::Remote | Opponent::ByLink | Opponent::Watched => Some(opponent_kind(opponent)),
    };
    let clock = entry.time_control().map(|control| control.to_string().into());
    let more = opponent.into_iter().chain(clock).chain(entry.date.and_then(day));
    more.fold(board_name(variant), |details, next| {
        say!("game-details", details = details, next = next)
    })
}

pub fn rivalry((variant, opponent): (Variant, Opponent)) -> Phrase {
    let opponent = match opponent {
        Opponent::Computer(strength) => level(strength, variant),
        _ => opponent_kind(opponent),
    };
    say!("game-details", details = board_name(variant), next = opponent)
}

/// Player 1's results, with their name if they could be taken for those of another at this screen.
pub fn record(Score { wins, losses, draws }: Score, whose: Option<Phrase>) -> Phrase {
    let record = say!("record", wins = wins, losses = losses, draws = draws);
    match whose {
        Some(name) => say!("game-details", details = name, next = record),
        None => record,
    }
}

pub fn spoken(entry: &Entry, names: &Names) -> Phrase {
    let (players, result) = (players(entry, names), result(entry, names));
    say!("spoken-game", players = players, result = result, details = details(entry))
}

fn day(date: Date) -> Option<Phrase> {
    // A save can hold any number, and a time zone can take the latest over the edge.
    let day = DateTime::from_timestamp(date.0.clamp(0, 1 << 40), 0)?.with_timezone(&Local);
    Some(say!("date", day = day.day(), month = day.month(), year = day.year()))
}
