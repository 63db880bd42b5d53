//! Which of all that there is to say the note says.

use bevy::prelude::*;

use super::content::Note;
use super::next_steps::NextStep;
use super::{coach, fit, guidance, live};
use crate::app::input::Aim;
use crate::app::rules::{Advising, Board, Judging};
use crate::app::theme::{Layout, Ruler, Settings};
use crate::app::ui::News;
use crate::app::ui::latest::Latest;
use crate::app::ui::words::Names;
use crate::computer::Voice;
use crate::game::Move;
use crate::language::{Phrase, say};
use crate::series::Series;

#[derive(Resource, Default, PartialEq, Deref)]
pub struct CurrentNote {
    #[deref]
    note: Note,
    /// The same for someone who cannot see what the coach draws.
    pub spoken: Phrase,
}

pub(super) fn choose_note(
    board: Res<Board>,
    latest: Res<Latest>,
    aim: Res<Aim>,
    settings: Res<Settings>,
    layout: Res<Layout>,
    mut ruler: Ruler,
    advising: Query<(), With<Advising>>,
    judging: Option<Single<&Judging>>,
    mut current: ResMut<CurrentNote>,
) {
    let (series, judged) = (board.series(), judging.map(|judging| judging.reported));
    let names = Names::new(&settings, series.current());
    let aiming = aim.tapped.map(|place| first_tap(series, place));
    // A finger that has hit a taken cell needs the arrows all the more.
    let keep_arrows = |note: Note| match (&aiming, note.next_steps.is_empty()) {
        (Some(aiming), true) => note.with(aiming.next_steps.clone()),
        _ => note,
    };
    let passing = latest.news().and_then(|it| news(it, &board, &settings)).map(keep_arrows);
    // A friend who has asked something waits for the answer, so nothing may hide the question.
    let question = live::question(&board, &settings);
    let urgent = match (question, live::clock_running_elsewhere(&board, &settings)) {
        (question, None) => question.or(passing).or(aiming),
        (Some(question), Some(warning)) => {
            Some(Note { words: question.words.then(warning.words), ..question })
        }
        // News lasts until the player's next act, and the clock may not. Other calls have the dot.
        (None, Some(warning)) => match passing {
            Some(news) if !matches!(latest.news(), Some(News::Elsewhere(_))) => {
                Some(Note { words: news.words.then(warning.words), ..warning })
            }
            _ => aiming.or(Some(warning)),
        },
    };
    let stacks_buttons = fit::stacks_buttons(&layout, &mut ruler);
    let picked = aim.board.map(|picked| say!("board-picked", board = picked));
    let [note, spoken] = [true, false].map(|points| {
        let voice = Voice { who: &|mark| names.who(mark), points };
        let words = match series.review() {
            Some(review) => {
                picked.clone().or(Some(coach::comment(series, review, judged, &layout, voice)))
            }
            None if !advising.is_empty() => Some(say!("seeking-hint")),
            None => coach::hint(series, &aim, voice).or(picked.clone()),
        };
        let note = (urgent.clone().or(words.map(Note::new)))
            .or_else(|| coach::exercise(series, stacks_buttons, voice))
            .unwrap_or_else(|| guidance::standing(&board, &settings, &names));
        if series.review().is_some() { note } else { with_extras(note, &board, &settings) }
    });
    // A hint's warning has said what its line leads to, which would sound as if the hint did.
    let is_warning = series.hint().is_some_and(|hint| hint.avoid().is_some());
    let line = series.sketch().written_line().filter(|_| urgent.is_none() && !is_warning);
    let line = line.map(|moves| say!("spoken-line", moves = moves)).unwrap_or_default();
    current.set_if_neq(CurrentNote { note, spoken: spoken.words.then(line) });
}

/// What goes with whatever else there is to say during a game.
fn with_extras(mut note: Note, board: &Board, settings: &Settings) -> Note {
    let series = board.series();
    if note.next_steps.is_empty() && series.current().is_to_send() {
        note.next_steps.push(NextStep::send_link());
    }
    let can_react = settings.reactions && board.live().is_some_and(|status| status.can_react);
    if note.next_steps.is_empty() && can_react {
        note.next_steps.push(NextStep::react());
    }
    if let Some(moves) = series.position().countdown()
        && !series.is_over()
        && series.hint().is_none()
    {
        note.words = note.words.then(say!("moves-left", moves = moves));
    }
    note
}

fn news(news: &News, board: &Board, settings: &Settings) -> Option<Note> {
    let note = Note { is_trouble: news.is_trouble(), ..Note::new(news.phrase(board, settings)?) };
    Some(match *news {
        // The dot on Menu has to do while the player's own time is running here.
        News::Elsewhere(_) if board.series().current().is_on_your_clock() => return None,
        News::Elsewhere(game) => note.with([live::go_to(game)]),
        News::SetAside => note.with(board.series().offered_lesson().map(NextStep::lesson)),
        _ => note,
    })
}

/// In Ultimate it tells where the move would send. Elsewhere that room goes to nudging.
fn first_tap(series: &Series, place: Move) -> Note {
    // Only a ticked cell can be played then, so there is nowhere to nudge to.
    if series.review().is_some() {
        return Note::new(say!("tap-again"));
    }
    let position = series.position();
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
