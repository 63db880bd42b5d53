//! What only a screen reader says.

use super::status::presence;
use super::{Names, level, status};
use crate::app::rules::Board;
use crate::computer::Severity;
use crate::game::{Mark, Move, Position};
use crate::series::Opponent;

/// Everything that a sighted player takes in after a move.
pub fn announcement(board: &Board, names: &Names, note: &str) -> String {
    let last_move = board.game().turns().last().filter(|_| board.review().is_none());
    let played = last_move.map(|(before, place)| format!("{} played {place}.", before.turn()));
    let turn = board.position().turn();
    let state = match board.outcome() {
        _ if board.review().is_some() => format!("{}.", status(board, names)),
        Some(_) if board.current().is_position() => status(board, names),
        Some(_) => {
            let (score, [own, other]) = (board.score(), board.seats().marks());
            format!(
                "{}. Score: {} ({own}) {}, {} ({other}) {}, draws {}.",
                status(board, names).trim_end_matches('!'),
                names.of(own),
                score.wins,
                names.of(other),
                score.losses,
                score.draws
            )
        }
        None => format!("{turn} to move ({}).", names.of(turn)),
    };
    [played.unwrap_or_default(), state, note.to_owned()].join(" ").trim().to_owned()
}

pub fn spoken_cell(position: Position, place: Move) -> String {
    let content = position.mark_at(place).map_or("empty".to_owned(), |mark| mark.to_string());
    let Some((boards, board)) = position.small_boards().zip(place.board()) else {
        let is_fading = position.fading() == Some(place);
        return if is_fading {
            format!("Cell {place}, {content}, goes next")
        } else {
            format!("Cell {place}, {content}")
        };
    };
    let cell = place.cell();
    match boards.owner(board) {
        Some(mark) => format!("Board {board}, cell {cell}, {content}, board won by {mark}"),
        None if boards.boards_in_play().contains(&board) => {
            format!("Board {board}, cell {cell}, {content}")
        }
        None => format!("Board {board}, cell {cell}, {content}, not in play"),
    }
}

pub fn spoken_card(board: &Board, names: &Names, mark: Mark, points: u32) -> String {
    let name = names.of(mark);
    match board.seats().opponent {
        _ if board.current().is_position() && mark == board.seats().own_mark => {
            format!("{name}. Change names")
        }
        _ if board.current().is_position() => format!("{name}. Choose a game"),
        _ if mark == board.seats().own_mark => {
            format!("{name}, {mark}, score {points}. Change names")
        }
        Opponent::Human => format!("{name}, {mark}, score {points}. Choose a game"),
        Opponent::Remote | Opponent::ByLink | Opponent::Watched => {
            format!("{name}, {}, {mark}, score {points}. Choose a game", presence(board, mark))
        }
        Opponent::Computer(strength) => {
            format!(
                "{name}, {}, {mark}, score {points}. Choose a game",
                level(strength, board.game().variant())
            )
        }
    }
}

pub fn spoken_move(index: usize, place: Move, severity: Option<Severity>) -> String {
    let (number, mark) = (index + 1, Mark::after(index));
    match severity {
        None => format!("Move {number}: {mark} at {place}"),
        Some(Severity::Inaccuracy) => format!("Move {number}: {mark} at {place}, an inaccuracy"),
        Some(Severity::Mistake) => format!("Move {number}: {mark} at {place}, a mistake"),
        Some(Severity::Blunder) => format!("Move {number}: {mark} at {place}, a blunder"),
    }
}

pub fn spoken_option(heading: &str, label: &str) -> String {
    if heading.is_empty() { label.to_owned() } else { format!("{heading}: {label}") }
}
