//! What the note says for the coach: in a review, an exercise or a hint.

use super::content::Note;
use super::next_steps::NextStep;
use crate::app::input::Aim;
use crate::app::theme::Layout;
use crate::computer::{Review, Voice};
use crate::game::{Mark, Move, Naming, Position};
use crate::language::{Phrase, say};
use crate::series::Series;

/// `judged` is the share of an analysis that is done, while one runs.
pub fn comment(
    series: &Series,
    review: &Review,
    judged: Option<f32>,
    layout: &Layout,
    voice: Voice,
) -> Phrase {
    if !review.step().is_judged() || (review.index() == 0 && judged.is_some()) {
        say!("judging", percent = (judged.unwrap_or_default() * 100.0).round() as u32)
    } else if let Some(line) = series.open_line() {
        line.explanation.step_phrase(line.branch, line.made, voice)
    } else if series.shows_summary() {
        summary(review, series.seats().marks(), layout, voice)
    } else {
        review.phrase(voice)
    }
}

fn summary(review: &Review, sides: [Mark; 2], layout: &Layout, voice: Voice) -> Phrase {
    if !voice.points || !(layout.is_wide || layout.is_compact) {
        return review.summary_phrase(sides, voice);
    }
    // Beside the board the note is narrow, so figures go under their name, and a gap parts the sides.
    let after_break = |words| {
        if layout.is_wide {
            Phrase::Lines(vec![Phrase::Verbatim(String::new()), words])
        } else {
            words
        }
    };
    // The smallest notes have room for only the two sides. The graph shows where the game turned.
    let turn = review.turn_phrase().filter(|_| !layout.is_compact);
    let mut paragraphs = review.summaries(sides, voice, after_break).into_iter().chain(turn);
    Phrase::Lines(paragraphs.next().into_iter().chain(paragraphs.map(after_break)).collect())
}

pub fn hint(series: &Series, aim: &Aim, voice: Voice) -> Option<Phrase> {
    // A hint's keys would do something else in any other small board than its own.
    let advice =
        series.hint().filter(|it| aim.board.is_none() || aim.board == it.hint.place.board());
    let Some(advice) = advice else {
        let clue = series.clue_phrase(voice)?;
        return Some(series.exercise_phrase(voice)?.then(clue));
    };
    let is_typed = aim.is_typing && series.position().description().naming != Naming::Lettered;
    let keys = if voice.points && !is_typed {
        say!("ticked-cell")
    } else {
        keys_for(advice.hint.place, series.position())
    };
    Some(advice.phrase(keys, voice))
}

pub fn exercise(series: &Series, stacks_buttons: bool, voice: Voice) -> Option<Note> {
    let note = Note::new(series.exercise_phrase(voice)?);
    Some(match series.exercise() {
        Some(exercise) if exercise.is_done() && exercise.puzzle().is_some() => {
            note.with([NextStep::send_link()])
        }
        Some(_) => note,
        None if stacks_buttons || series.asks_for_another_move() => {
            note.with([NextStep::back_to_own_game()])
        }
        // In a practice game, a verdict needs most of the note.
        None => note.with([NextStep::back_to_own_game().without_label()]),
    })
}

/// Where the small board is given, a digit plays a cell at once.
fn keys_for(place: Move, position: Position) -> Phrase {
    match position.small_boards().and_then(|boards| boards.forced_board()) {
        Some(_) => say!("hint-cell", cell = place.cell()),
        None => place.into(),
    }
}
