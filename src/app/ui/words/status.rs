//! The status line, the title and the cards.

use super::{Names, level};
use crate::app::rules::Board;
use crate::game::{Mark, Outcome};
use crate::language::{Phrase, say};
use crate::online::Connection;
use crate::series::{Opponent, Seat, Series};

/// Task bars and scripts read this, so it is the same in every mode and every language.
pub fn title(series: &Series) -> String {
    let state = match series.outcome() {
        Some(Outcome::Win(mark)) => format!("{mark} wins"),
        Some(Outcome::Draw) => "Draw".to_owned(),
        None if series.is_over() => "No result".to_owned(),
        None => format!("{} to move", series.current().turn()),
    };
    format!("{state} - Tic-Tac-Toe")
}

pub fn status(board: &Board, names: &Names) -> Phrase {
    let series = board.series();
    if let Some(review) = series.review() {
        return say!("status-review", number = review.index() + 1, moves = review.move_count());
    }
    if let Some(title) = exercise_status(series) {
        return title;
    }
    match series.outcome() {
        Some(Outcome::Win(mark)) => say!("status-win").about(names.who(mark)),
        Some(Outcome::Draw) => say!("status-draw"),
        None if series.current().goes_on_elsewhere() => say!("status-moved"),
        None if series.is_over() => say!("status-no-result"),
        None if board.is_sending() => say!("status-sending"),
        None => say!("status-turn").about(names.who(series.position().turn())),
    }
}

pub(super) fn exercise_status(series: &Series) -> Option<Phrase> {
    if series.exercise()?.is_done() { Some(say!("status-solved")) } else { series.exercise_title() }
}

/// Under a name. An arrow says that the card leads somewhere.
pub fn card_detail(board: &Board, mark: Mark) -> Phrase {
    let detail = match board.series().seats().of(mark) {
        Seat::Person(_) if board.series().current().is_position() => return Phrase::NONE,
        Seat::Person(_) if mark == board.series().seats().own_mark => say!("card-edit"),
        Seat::Remote => return presence(board, mark),
        Seat::Person(_) => say!("name-friend"),
        Seat::Computer(_) if board.series().exercise().is_some() => say!("learn"),
        Seat::Computer(strength) => level(strength, board.series().game().variant()),
    };
    say!("card-leads-on", detail = detail)
}

pub(super) fn presence(board: &Board, mark: Mark) -> Phrase {
    if board.series().seats().opponent == Opponent::ByLink {
        return say!("against-by-link");
    }
    let Some(status) = board.live().filter(|status| status.connection == Connection::Open) else {
        return say!("live-game");
    };
    match status.player(mark).map(|player| player.connected) {
        None => say!("invited"),
        Some(true) => say!("connected"),
        Some(false) => say!("away"),
    }
}
