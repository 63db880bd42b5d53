//! What only a screen reader says.

use super::status::{exercise_status, presence};
use super::{Names, clock, level};
use crate::app::rules::Board;
use crate::computer::Severity;
use crate::game::{Mark, Move, Outcome};
use crate::language::{Phrase, say};
use crate::series::{Score, Seat, Series, TimeLeft};

/// What a sighted player takes in after a move, short of the note.
pub fn announcement(board: &Board, names: &Names) -> Phrase {
    let series = board.series();
    if let Some(review) = series.review() {
        return say!("spoken-review", number = review.index() + 1, moves = review.move_count());
    }
    let played = series.game().turns().last();
    let played = played.map(|(before, at)| say!("spoken-played", mark = before.turn(), place = at));
    if let Some(title) = exercise_status(series) {
        // "Solved!" is a sentence already.
        let is_done = series.exercise().is_some_and(|exercise| exercise.is_done());
        let title = if is_done { title } else { say!("spoken-title", title = title) };
        return played.unwrap_or_default().then(title);
    }
    let turn = series.position().turn();
    let state = match series.outcome() {
        Some(Outcome::Win(mark)) => say!("spoken-win").about(names.who(mark)),
        Some(Outcome::Draw) => say!("spoken-draw"),
        // The note says where the game has gone.
        None if series.current().goes_on_elsewhere() => Phrase::NONE,
        None if series.is_over() => say!("spoken-no-result"),
        None if board.is_sending() => say!("status-sending"),
        None => say!("spoken-turn", mark = turn, name = names.of(turn)),
    };
    let has_new_score = series.outcome().is_some() && !series.current().is_position();
    let score = has_new_score.then(|| spoken_score(series, names));
    Phrase::Sentences([played, Some(state), score].into_iter().flatten().collect())
}

fn spoken_score(series: &Series, names: &Names) -> Phrase {
    let (Score { wins, losses, draws }, [own, other]) = (series.score(), series.seats().marks());
    say!(
        "spoken-score",
        first = names.of(own),
        first_mark = own,
        second = names.of(other),
        second_mark = other,
        wins = wins,
        losses = losses,
        draws = draws,
    )
}

pub fn spoken_cell(series: &Series, place: Move) -> Phrase {
    let position = series.shown();
    let content = position.mark_at(place).map_or(say!("spoken-empty"), Phrase::from);
    if series.is_fading(place) {
        return say!("spoken-fading-cell", place = place, content = content);
    }
    let Some((boards, board)) = position.small_boards().zip(place.board()) else {
        return say!("spoken-cell", place = place, content = content);
    };
    let cell = place.cell();
    if let Some(mark) = boards.owner(board) {
        say!("spoken-cell-won", board = board, cell = cell, content = content, mark = mark)
    } else if boards.boards_in_play().contains(&board) {
        say!("spoken-cell-in-play", board = board, cell = cell, content = content)
    } else {
        say!("spoken-cell-out-of-play", board = board, cell = cell, content = content)
    }
}

pub fn spoken_card(
    board: &Board,
    names: &Names,
    mark: Mark,
    points: u32,
    time: Option<TimeLeft>,
) -> Phrase {
    let name = names.of(mark);
    let detail = match board.series().seats().of(mark) {
        Seat::Person(_) => None,
        Seat::Computer(strength) => Some(level(strength, board.series().game().variant())),
        Seat::Remote => Some(presence(board, mark)),
    };
    let card = if !board.series().current().shows_score() {
        say!("spoken-card-without-score", name = name)
    } else if let Some(detail) = detail {
        say!("spoken-card-with-detail", name = name, detail = detail, mark = mark, points = points)
    } else {
        say!("spoken-card", name = name, mark = mark, points = points)
    };
    let time = time.map(|time| say!("spoken-time-left", time = clock::length(time.0)));
    let leads_to = match board.series().exercise() {
        _ if mark == board.series().seats().own_mark => say!("spoken-change-names"),
        Some(_) => say!("learn"),
        None => say!("choose-a-game"),
    };
    Phrase::Sentences(vec![card, time.unwrap_or_default(), leads_to])
}

pub fn spoken_move(index: usize, place: Move, severity: Option<Severity>) -> Phrase {
    let (number, mark) = (index + 1, Mark::after(index));
    match severity {
        None => say!("spoken-move", number = number, mark = mark, place = place),
        Some(Severity::Inaccuracy) => {
            say!("spoken-inaccuracy", number = number, mark = mark, place = place)
        }
        Some(Severity::Mistake) => {
            say!("spoken-mistake", number = number, mark = mark, place = place)
        }
        Some(Severity::Blunder) => {
            say!("spoken-blunder", number = number, mark = mark, place = place)
        }
    }
}
