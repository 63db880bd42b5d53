//! Acts on shortcuts, wherever their keys came from.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input_focus::FocusedInput;
use bevy::prelude::*;
use bevy::text::EditableText;

use super::cells::intent_at;
use super::{Aim, KeyPress, Modifiers, Shortcut};
use crate::app::rules::{AskForHint, Board, CloseSheet, Cue, Mode, Sheet};
use crate::app::theme::Settings;
use crate::game::{Cell, Move, Naming};
use crate::series::{Intent, Jump};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(read_key).add_observer(anywhere);
    app.add_observer(on_the_board.run_if(in_state(Sheet::Closed)));
    app.add_observer(play_digit.run_if(in_state(Sheet::Closed)));
    app.add_observer(in_a_review.run_if(in_state(Sheet::Closed)).run_if(in_state(Mode::Review)));
}

/// A job for the clipboard, the files or the browser, which each platform does in its own way.
#[derive(Event, Component, Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlatformTask {
    Copy,
    /// A phone's share sheet, and elsewhere a copy.
    Share,
    Paste,
    Export,
    Import,
    AllowNotifications,
}

/// A key reaches the window if the button or text field with the focus had no use for it.
fn read_key(
    event: On<FocusedInput<KeyboardInput>>,
    mut commands: Commands,
    windows: Query<(), With<Window>>,
    held: Res<ButtonInput<Key>>,
) {
    let input = &event.input;
    if !windows.contains(event.focused_entity) || !input.state.is_pressed() {
        return;
    }
    // Bevy names its keys as the W3C does.
    let key = match &input.logical_key {
        Key::Character(typed) => typed.to_string(),
        named => format!("{named:?}"),
    };
    let (code, modifiers) = (format!("{:?}", input.key_code), Modifiers::held(&held));
    if let Some(shortcut) =
        (KeyPress { key: &key, code: &code, modifiers, repeat: input.repeat }).shortcut()
    {
        commands.trigger(shortcut);
    }
}

fn anywhere(
    shortcut: On<Shortcut>,
    mut commands: Commands,
    mut settings: ResMut<Settings>,
    mut sheet: ResMut<NextState<Sheet>>,
    fields: Query<(), With<EditableText>>,
) {
    match *shortcut {
        // Help would take the place of a sheet with fields, and of what has been typed in them.
        Shortcut::Help if fields.is_empty() => sheet.set(Sheet::Help),
        Shortcut::Escape => commands.trigger(CloseSheet),
        Shortcut::Copy => commands.trigger(PlatformTask::Copy),
        Shortcut::Paste => commands.trigger(PlatformTask::Paste),
        Shortcut::Mute => settings.sound = !settings.sound,
        _ => {}
    }
}

fn on_the_board(
    shortcut: On<Shortcut>,
    mut commands: Commands,
    board: Res<Board>,
    mut aim: ResMut<Aim>,
    mut intents: MessageWriter<Intent>,
) {
    let intent = match *shortcut {
        Shortcut::Undo { is_held: false } => Intent::Undo,
        Shortcut::Undo { is_held: true } => Intent::KeepUndoing,
        Shortcut::Redo => Intent::Redo,
        Shortcut::NewGame if board.series().exercise().is_some() => Intent::Undo,
        Shortcut::NewGame => Intent::NewGame,
        Shortcut::Hint => {
            aim.is_typing = true;
            return commands.trigger(AskForHint);
        }
        Shortcut::Escape if aim.has_half_move() => return aim.drop_half_move(),
        Shortcut::Escape if board.series().exercise().is_some() => Intent::BackToOwnGame,
        _ => return,
    };
    intents.write(intent);
}

fn in_a_review(shortcut: On<Shortcut>, board: Res<Board>, mut intents: MessageWriter<Intent>) {
    intents.write(match *shortcut {
        Shortcut::Arrow(IVec2::NEG_X) => Intent::Review(Jump::Back),
        Shortcut::Arrow(IVec2::X) => Intent::Review(Jump::Next),
        Shortcut::Home => Intent::Review(Jump::First),
        Shortcut::End => Intent::Review(Jump::Last),
        Shortcut::NextMistake => Intent::Review(Jump::NextMistake),
        Shortcut::Escape if board.series().open_line().is_some() => Intent::Review(Jump::Comment),
        Shortcut::Escape => Intent::CloseReview,
        _ => return,
    });
}

/// A digit plays a cell, but where there is a choice of small boards it first picks one.
fn play_digit(
    shortcut: On<Shortcut>,
    board: Res<Board>,
    mut aim: ResMut<Aim>,
    mut intents: MessageWriter<Intent>,
    mut cues: MessageWriter<Cue>,
) {
    let Shortcut::Digit(number) = *shortcut else { return };
    if board.series().position().description().naming == Naming::Lettered {
        return;
    }
    let Some(cell) = Cell::from_number(number) else { return };
    aim.is_typing = true;
    let position =
        board.series().review().map_or(board.series().position(), |review| review.step().before);
    let Some(boards) = position.small_boards() else {
        intents.write_batch(intent_at(Move::Classic(cell), &board));
        return;
    };
    if let Some(small_board) = boards.forced_board().or(aim.board) {
        intents.write_batch(intent_at(Move::Ultimate { board: small_board, cell }, &board));
    } else if board.series().review().is_some() || board.series().person_to_move() {
        match boards.check_board(cell) {
            Ok(()) => aim.board = Some(cell),
            Err(closed) => _ = cues.write(Cue::Illegal(closed, None)),
        }
    }
}
