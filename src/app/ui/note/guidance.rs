//! What the note says when nothing has just happened.

use super::content::Note;
use super::live;
use super::next_steps::NextStep;
use crate::app::rendering::Glyph;
use crate::app::rules::{Board, Sheet};
use crate::app::theme::Settings;
use crate::app::ui::words::{self, Names, clock};
use crate::computer::Level;
use crate::game::{Mark, Outcome, Variant};
use crate::language::{Phrase, say};
use crate::series::{GameChoice, Intent, Opponent, Purpose, Series};

/// Until both sides have moved, a player may be new to the game.
const OPENING_MOVES: usize = 2;

pub fn standing(board: &Board, settings: &Settings, names: &Names) -> Note {
    if let Some(note) = live::standing(board, settings, names) {
        return note;
    }
    let entry = board.series().current();
    if entry.is_to_send() {
        return Note::new(if board.series().is_over() {
            say!("send-the-end")
        } else {
            say!("send-and-wait")
        });
    }
    let unscored = match entry.purpose {
        Purpose::Played | Purpose::Exercise => None,
        Purpose::Practice { .. } => Some(say!("practice-game")),
        Purpose::Shared => Some(sending(board.series()).unwrap_or(say!("shared-game"))),
    };
    if board.series().is_dead() && !matches!(entry.purpose, Purpose::Practice { .. }) {
        let rematch = NextStep::sends("Draw it", say!("rematch"), Glyph::Again, Intent::NewGame);
        return Note::new(say!("dead-game")).with([rematch]);
    }
    if let Some(words) = unscored {
        let step = redo(board).unwrap_or_else(NextStep::back_to_own_game);
        return Note::new(words).with([step]);
    }
    if entry.out_of_time().is_some() {
        return Note::new(words::live::ending(entry, names));
    }
    if let Some(outcome) = board.series().outcome() {
        return result(outcome, board.series(), names);
    }
    under_way(board, settings, names)
}

fn under_way(board: &Board, settings: &Settings, names: &Names) -> Note {
    let steps = next_steps(board, settings);
    let entry = board.series().current();
    let is_yet_to_start = entry.game.moves().len() < OPENING_MOVES;
    if let Some(control) = entry.time_control().filter(|_| is_yet_to_start) {
        let variant = entry.game.variant();
        // A guest has not chosen the board, and Vanishing's looks just like the classic one.
        let words = if entry.live.is_some() && variant != Variant::default() {
            Phrase::of_board(variant, "rule")
        } else if steps.is_empty() {
            clock::introduction(control)
        } else {
            clock::meaning(control)
        };
        return Note::new(words).with(steps);
    }
    let words = match sending(board.series()) {
        None => how_to_play(board.series(), names),
        // Beside a button, a phone has room for only one sentence.
        Some(sending) if !steps.is_empty() => sending,
        Some(sending) => how_to_play(board.series(), names).then(sending),
    };
    Note::new(words).with(steps)
}

fn next_steps(board: &Board, settings: &Settings) -> Vec<NextStep> {
    let entry = board.series().current();
    let is_front_door = entry.rivalry() == Default::default() && entry.is_empty();
    let is_nameless_guest = settings.names[0].is_empty()
        && entry.live.as_ref().is_some_and(|live| live.round == 1)
        && board.series().game().moves().len() <= OPENING_MOVES;
    if let Some(redo) = redo(board) {
        vec![redo]
    } else if let Some(variant) = board.series().offered_lesson() {
        vec![NextStep::lesson(variant)]
    } else if is_front_door && !settings.has_chosen {
        let easy = against(Level::Easy);
        let ultimate = GameChoice { variant: Some(Variant::Ultimate), ..GameChoice::default() };
        vec![
            NextStep::tries("Play the computer", say!("play-computer"), Glyph::Robot, easy),
            NextStep::tries("Try Ultimate", say!("try-ultimate"), Glyph::Grid, ultimate),
        ]
    } else if is_nameless_guest {
        vec![NextStep::opens("Add name", say!("add-name"), Glyph::Pencil, Sheet::Names)]
    } else {
        Vec::new()
    }
}

fn against(level: Level) -> GameChoice {
    GameChoice { opponent: Some(Opponent::Computer(level)), ..GameChoice::default() }
}

fn redo(board: &Board) -> Option<NextStep> {
    board
        .allows(Intent::Redo)
        .then(|| NextStep::sends("Redo", say!("redo"), Glyph::Redo, Intent::Redo))
}

fn how_to_play(series: &Series, names: &Names) -> Phrase {
    let (seats, position, moves) = (series.seats(), series.position(), series.game().moves().len());
    // A guest has not chosen the board, and needs its rule first.
    let is_new_room = series.current().live.as_ref().is_some_and(|live| live.round == 1);
    if seats.opponent == Opponent::ByLink {
        say!("move-and-send", mark = seats.own_mark)
    } else if moves == 0 && !is_new_room && (seats.alternates || seats.own_mark == Mark::O) {
        say!("starts").about(names.who(Mark::X))
    } else if let Some(place) = position.fading() {
        say!("fading-next", mark = position.turn(), place = place)
    } else if position.small_boards().is_some() && moves >= OPENING_MOVES {
        Phrase::NONE
    } else {
        Phrase::of_board(position.variant(), "rule")
    }
}

/// Ultimate's rule of sending, as it bears on the move to make. A game can be met at any move.
fn sending(series: &Series) -> Option<Phrase> {
    let position = series.position();
    let boards = position.small_boards().filter(|_| series.person_to_move())?;
    Some(match boards.forced_board() {
        Some(board) => say!("sent-to", number = board.number()),
        None if series.game().moves().is_empty() => say!("sending-rule"),
        None => say!("sent-anywhere"),
    })
}

fn result(outcome: Outcome, series: &Series, names: &Names) -> Note {
    let name = |level| words::level(level, series.game().variant());
    let step_up = |next| {
        let label = say!("play-level", level = name(next));
        NextStep::tries("Next level", label, Glyph::Robot, against(next))
    };
    if let Some(beaten) = series.newly_beaten() {
        let next = beaten.above(series.game().variant());
        return Note::new(say!("level-beaten", level = name(beaten))).with(next.map(step_up));
    }
    if let Some(next) = series.next_level() {
        return Note::new(say!("next-level", level = name(next))).with([step_up(next)]);
    }
    let last_turn = series.game().turns().last();
    let was_last_allowed = last_turn.is_some_and(|(before, _)| before.countdown() == Some(1));
    Note::new(match outcome {
        Outcome::Win(mark) if series.seats().is_person(mark) => {
            let has_run = series.position().outcome().is_some();
            let cheer = has_run.then(|| Phrase::of_board(series.game().variant(), "won"));
            cheer.unwrap_or_default().then(say!("well-played").about(names.who(mark)))
        }
        Outcome::Win(_) => say!("after-loss", turn = series.score().losses % 3),
        Outcome::Draw if was_last_allowed => {
            say!("after-long-draw", moves = series.game().moves().len())
        }
        Outcome::Draw => say!("after-draw"),
    })
}
