//! The status line, the title and the cards.

use super::names::Who;
use super::{Names, level};
use crate::app::rules::Board;
use crate::game::{Mark, Outcome};
use crate::online::Connection;
use crate::series::{Opponent, Seat, Series};

pub const DRAWS: &str = "Draws";

/// Task bars and scripts read this, so it is the same in every mode.
pub fn title(series: &Series) -> String {
    match series.outcome() {
        None => format!("{} to move - Tic-Tac-Toe", series.position().turn()),
        Some(Outcome::Win(mark)) => format!("{mark} wins - Tic-Tac-Toe"),
        Some(Outcome::Draw) => "Draw - Tic-Tac-Toe".to_owned(),
    }
}

pub fn status(series: &Series, names: &Names) -> String {
    if let Some(review) = series.review() {
        return format!("Move {} of {}", review.index() + 1, review.move_count());
    }
    match (series.outcome(), names.who(series.position().turn())) {
        (Some(outcome), _) => self::outcome(outcome, names),
        (None, Who::You) => "Your move".to_owned(),
        (None, Who::Computer) => "Computer's move".to_owned(),
        (None, Who::Named(name)) => format!("{name} to move"),
    }
}

pub(super) fn outcome(outcome: Outcome, names: &Names) -> String {
    match outcome.winner().map(|mark| names.who(mark)) {
        Some(Who::You) => "You win!".to_owned(),
        Some(Who::Computer) => "Computer wins".to_owned(),
        Some(Who::Named(name)) => format!("{name} wins!"),
        None => "It's a draw".to_owned(),
    }
}

/// Under a name. The arrow says that the card leads somewhere.
pub fn card_detail(board: &Board, mark: Mark) -> String {
    let is_own = mark == board.seats().own_mark;
    match board.seats().of(mark) {
        Seat::Person(_) if is_own || board.current().is_position() => String::new(),
        Seat::Person(_) => "Friend ›".to_owned(),
        Seat::Computer(strength) => format!("{} ›", level(strength, board.game().variant())),
        Seat::Remote => presence(board, mark).to_owned(),
    }
}

pub(super) fn presence(board: &Board, mark: Mark) -> &'static str {
    let view = board.live().filter(|view| view.connection == Connection::Open);
    match view.as_ref().map(|view| view.player(mark)) {
        None if board.seats().opponent == Opponent::ByLink => super::BY_LINK,
        None => "Far away",
        Some(None) => "Invited",
        Some(Some(player)) if player.connected => "Connected",
        Some(Some(_)) => "Away",
    }
}
