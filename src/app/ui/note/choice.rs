//! Which of all that there is to say the note says.

use bevy::prelude::*;

use super::content::Note;
use super::next_steps::NextStep;
use super::{guidance, live};
use crate::app::input::Aim;
use crate::app::rules::{Advice, Board, Judging};
use crate::app::theme::Settings;
use crate::app::ui::News;
use crate::app::ui::latest::Latest;
use crate::app::ui::words::Names;
use crate::computer::{Hint, Review};
use crate::game::{Move, Position};
use crate::language::{Phrase, say};

#[derive(Resource, Default, PartialEq, Deref)]
pub struct CurrentNote(Note);

pub(super) fn choose_note(
    board: Res<Board>,
    latest: Res<Latest>,
    advice: Res<Advice>,
    aim: Res<Aim>,
    settings: Res<Settings>,
    judging: Option<Single<&Judging>>,
    mut current: ResMut<CurrentNote>,
) {
    let names = Names::new(&settings, board.series().current());
    if let Some(review) = board.series().review() {
        let judged = judging.map(|judging| judging.reported);
        let note = live::question(board.series().current(), &names)
            .or_else(|| news(latest.news()?, &board, &settings))
            .or_else(|| aim.board.map(|picked| Note::new(say!("board-picked", board = picked))))
            .unwrap_or_else(|| Note::new(comment(review, judged, &names)));
        current.set_if_neq(CurrentNote(note));
        return;
    }
    // A friend who has asked something waits for the answer, so nothing may hide the question.
    let mut note = live::question(board.series().current(), &names)
        .or_else(|| news(latest.news()?, &board, &settings))
        .or_else(|| aim.tapped.map(|place| first_tap(board.series().position(), place)))
        .or_else(|| move_in_hand(&aim, *advice, board.series().position(), &names).map(Note::new))
        .unwrap_or_else(|| guidance::standing(&board, &settings, &names));
    if board.series().current().is_to_send() && note.next_steps.is_empty() {
        note.next_steps.push(NextStep::send_link());
    }
    // The count goes on under whatever else there is to say, short of a hint.
    if let Some(moves) = board.series().position().countdown()
        && !board.series().is_over()
        && !matches!(*advice, Advice::Given(_))
    {
        note.words = note.words.then(say!("moves-left", moves = moves));
    }
    current.set_if_neq(CurrentNote(note));
}

fn news(news: &News, board: &Board, settings: &Settings) -> Option<Note> {
    let note =
        Note { is_trouble: news.is_trouble(), ..Note::new(news.phrase(board.series(), settings)?) };
    Some(match *news {
        News::Elsewhere(game) => note.with([live::go_to(game)]),
        _ => note,
    })
}

/// `judged` is the share of an analysis that is done, while one runs.
fn comment(review: &Review, judged: Option<f32>, names: &Names) -> Phrase {
    let is_waiting = !review.step().is_judged() || (review.index() == 0 && judged.is_some());
    if is_waiting {
        say!("judging", percent = (judged.unwrap_or_default() * 100.0).round() as u32)
    } else {
        review.phrase(&|mark| names.who(mark))
    }
}

/// A first digit or a hint.
fn move_in_hand(aim: &Aim, advice: Advice, position: Position, names: &Names) -> Option<Phrase> {
    // A hint's keys would do something else in any other small board than its own.
    let fits_pick = |hint: Hint| aim.board.is_none() || aim.board == hint.place.board();
    match advice {
        Advice::Given(hint) if fits_pick(hint) => {
            Some(hint.phrase(keys_for(hint.place, position), &|mark| names.who(mark)))
        }
        Advice::Wanted => Some(say!("seeking-hint")),
        Advice::Given(_) | Advice::None => {
            aim.board.map(|board| say!("board-picked", board = board))
        }
    }
}

/// In Ultimate it tells where the move would send. Elsewhere that room goes to nudging.
fn first_tap(position: Position, place: Move) -> Note {
    let after = position.play(place).unwrap_or(position);
    let Some(boards) = after.small_boards() else {
        return Note::new(say!("tap-again")).with(NextStep::for_aiming(place));
    };
    let result = if after.outcome().is_some() {
        say!("tap-ends-game")
    } else if let Some(board) = boards.forced_board() {
        say!("tap-sends-to", mark = after.turn(), board = board)
    } else {
        say!("tap-gives-choice", mark = after.turn())
    };
    Note::new(say!("tap-again").then(result))
}

/// Where the small board is given, a digit plays a cell at once.
fn keys_for(place: Move, position: Position) -> Phrase {
    match position.small_boards().and_then(|boards| boards.forced_board()) {
        Some(_) => say!("hint-cell", cell = place.cell()),
        None => place.into(),
    }
}
