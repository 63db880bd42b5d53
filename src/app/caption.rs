//! The game in words: for the screen, the title bar and screen readers.

use bevy::prelude::*;

use super::Step;
use super::input::Aim;
use super::rules::{Board, Notice};
use crate::game::{Mark, Move, NotationError, Outcome, Position, Variant};
use crate::series::Opponent;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        set_window_title.run_if(resource_changed::<Board>).in_set(Step::Present),
    );
}

fn set_window_title(board: Res<Board>, mut window: Single<&mut Window>) {
    window.title = title(&board);
}

/// Task bars and scripts read this, so it is the same in every mode.
pub(super) fn title(board: &Board) -> String {
    let position = board.game().position();
    let state = match position.outcome() {
        None => format!("{} to move", position.turn()),
        Some(Outcome::Win(mark)) => format!("{mark} wins"),
        Some(Outcome::Draw) => "Draw".to_owned(),
    };
    format!("{state} - Tic-Tac-Toe")
}

/// The status line, and the mark that stands beside it.
pub(super) fn status(board: &Board) -> (Option<Mark>, String) {
    let (position, lineup) = (board.game().position(), board.lineup());
    if let Some(review) = board.review() {
        let text = format!("Move {} of {}", review.index() + 1, review.move_count());
        return (Some(review.step().before.turn()), text);
    }
    // If the sides changed after the game, whoever has the winning mark now did not win it.
    let against_computer = lineup.opponent != Opponent::Human && board.counts();
    let text = match position.outcome() {
        Some(Outcome::Win(mark)) if against_computer && mark == lineup.own_mark => {
            "You win!".to_owned()
        }
        Some(Outcome::Win(_)) if against_computer => "Computer wins!".to_owned(),
        Some(outcome) => outcome.to_string(),
        None if board.computer_to_move().is_some() => "Computer is thinking".to_owned(),
        None if lineup.opponent != Opponent::Human => "Your move".to_owned(),
        None => format!("{} to move", lineup.name(position.turn())),
    };
    (position.outcome().map_or(Some(position.turn()), Outcome::winner), text)
}

/// What goes in the two lines under the board.
pub(super) fn note(board: &Board, notice: &Notice, aim: &Aim) -> String {
    if let Some(place) = aim.tapped {
        return format!("Tap again to play here. {}", destination(board.shown(), place));
    }
    if let Some(small_board) = aim.board {
        return format!(
            "Board {small_board}. Now press a cell's number, or Esc to pick another board."
        );
    }
    match notice {
        Notice::Refused { cause: NotationError::OffTheBoard, .. } => {
            "There is no cell 0. The numbers go from 1 to 9.".to_owned()
        }
        Notice::Refused { cause, .. } => format!("Not there: {cause}. Try again."),
        Notice::SeekingHint => "Looking for a good move\u{2026}".to_owned(),
        Notice::Hint(hint) => hint.to_string(),
        Notice::News(news) => news.clone(),
        Notice::Welcome if !board.is_over() => welcome(board),
        Notice::Welcome | Notice::Nothing => guidance(board),
    }
}

fn welcome(board: &Board) -> String {
    let lineup = board.lineup();
    let (own, other) = (lineup.own_mark, lineup.own_mark.other());
    match (board.game().moves(), board.game().variant(), lineup.opponent) {
        ([], Variant::Classic, Opponent::Human) => {
            format!("Welcome! Player 1 is {own}, Player 2 is {other}.\nThree in a row wins.")
        }
        ([], Variant::Classic, _) => format!("Welcome! You are {own}.\nThree in a row wins."),
        ([_, ..], Variant::Classic, _) if !board.is_guest() => {
            "Welcome back! Your game is as you left it.".to_owned()
        }
        _ => guidance(board),
    }
}

fn guidance(board: &Board) -> String {
    if let Some(review) = board.review() {
        return review.to_string();
    }
    let (position, lineup) = (board.game().position(), board.lineup());
    let advice = match (position.outcome(), position) {
        (Some(Outcome::Win(mark)), _) if lineup.opponent == Opponent::Human && board.counts() => {
            format!("Well played, {}.", lineup.name(mark))
        }
        (None, Position::Ultimate(_)) if board.game().moves().is_empty() => {
            "Win three small boards in a row. The cell you play picks your opponent's board."
                .to_owned()
        }
        (None, Position::Ultimate(ultimate)) if board.person_to_move() => {
            match ultimate.forced_board() {
                Some(forced) => format!("Play in board {forced}, the lit one."),
                None => "Free choice: play in any lit board.".to_owned(),
            }
        }
        _ => String::new(),
    };
    let has_room = board.game().variant() == Variant::Classic || !board.game().moves().is_empty();
    if !board.counts() && has_room {
        format!("{advice}\nThis game does not score.").trim().to_owned()
    } else {
        advice
    }
}

fn destination(position: Position, place: Move) -> String {
    let Ok(Position::Ultimate(after)) = position.play(place) else { return String::new() };
    match after.forced_board() {
        Some(board) => format!("It sends {} to board {board}.", after.turn()),
        None if after.outcome().is_some() => "It ends the game.".to_owned(),
        None => format!("It gives {} a free choice.", after.turn()),
    }
}

/// Everything that a sighted player takes in after a move.
pub(super) fn announcement(board: &Board, notice: &Notice, aim: &Aim) -> String {
    let last_move = board.game().turns().last().filter(|_| board.review().is_none());
    let played = last_move.map(|(before, place)| format!("{} played {place}.", before.turn()));
    let position = board.game().position();
    let status = match position.outcome() {
        _ if board.review().is_some() => format!("{}.", status(board).1),
        Some(outcome) => format!("{outcome} {}.", board.score_line()),
        None => format!("{} to move ({}).", position.turn(), board.lineup().name(position.turn())),
    };
    let parts = [played.unwrap_or_default(), status, note(board, notice, aim).replace('\n', " ")];
    parts.join(" ").trim().to_owned()
}

/// A cell for someone who cannot see it.
pub(super) fn spoken_cell(position: Position, place: Move) -> String {
    let content = position.mark_at(place).map_or("empty".to_owned(), |mark| mark.to_string());
    let (Position::Ultimate(ultimate), Some(board)) = (position, place.board()) else {
        return format!("Cell {place}, {content}");
    };
    let state = match ultimate.owner(board) {
        Some(mark) => format!(", board won by {mark}"),
        None if ultimate.boards_in_play().contains(&board) => String::new(),
        None => ", not in play".to_owned(),
    };
    format!("Board {board}, cell {}, {content}{state}", place.cell())
}
