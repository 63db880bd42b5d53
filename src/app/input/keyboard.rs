//! Acts on shortcuts, wherever their keys came from.

use bevy::prelude::*;

use super::{Aim, Digit, Focus, Shortcut};
use crate::app::Step;
use crate::app::controls::{Action, Controls, Menu, Page};
use crate::app::rules::{Board, Intent, Notice};
use crate::app::settings::Settings;
use crate::game::{Cell, NotationError};
use crate::series::Command;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Shortcut>();
    app.add_systems(Update, (play_digits, run_shortcuts).chain().in_set(Step::Input));
}

fn run_shortcuts(
    mut shortcuts: MessageReader<Shortcut>,
    board: Res<Board>,
    menu: Res<Menu>,
    controls: Res<Controls>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    focus: Res<Focus>,
    mut aim: ResMut<Aim>,
    mut notice: ResMut<Notice>,
    mut actions: MessageWriter<Action>,
) {
    for &shortcut in shortcuts.read() {
        let reviewing = board.review().is_some();
        let action = match shortcut {
            Shortcut::Confirm if focus.is_settling(&time) => None,
            Shortcut::Confirm => controls.action_at(focus.target()),
            Shortcut::Help => Some(Action::Open(Page::help(&board))),
            Shortcut::Mute => {
                *notice = Notice::News(
                    if settings.sound { "Sound is off." } else { "Sound is on." }.to_owned(),
                );
                Some(Action::SetSound(!settings.sound))
            }
            Shortcut::Escape if menu.0.is_some() => Some(Action::CloseMenu),
            _ if menu.0.is_some() => None,
            Shortcut::Escape if reviewing => Some(Command::CloseReview.into()),
            Shortcut::Escape => {
                aim.cancel();
                None
            }
            Shortcut::Arrow(IVec2::NEG_X) if reviewing => Some(Command::ReviewBack.into()),
            Shortcut::Arrow(IVec2::X) if reviewing => Some(Command::ReviewNext.into()),
            Shortcut::Undo => Some(Command::Undo.into()),
            Shortcut::Redo => Some(Command::Redo.into()),
            Shortcut::NewGame => Some(Command::NewGame.into()),
            Shortcut::Hint => Some(Action::Hint),
            Shortcut::Digit(_) | Shortcut::Arrow(_) | Shortcut::Tab { .. } => None,
        };
        actions.write_batch(action);
    }
}

fn play_digits(
    mut shortcuts: MessageReader<Shortcut>,
    board: Res<Board>,
    menu: Res<Menu>,
    mut aim: ResMut<Aim>,
    mut intents: MessageWriter<Intent>,
) {
    for &shortcut in shortcuts.read() {
        let Shortcut::Digit(number) = shortcut else { continue };
        if menu.0.is_some() || !board.person_to_move() {
            continue;
        }
        let Some(cell) = Cell::from_number(number) else {
            intents.write(Intent::Mistake(NotationError::OffTheBoard));
            continue;
        };
        match aim.digit(board.shown(), cell) {
            Ok(Digit::PicksBoard) => aim.board = Some(cell),
            Ok(Digit::Plays(place)) => {
                intents.write(Intent::Do(Command::Play(place)));
            }
            Err(closed) => {
                intents.write(Intent::Mistake(closed.into()));
            }
        }
    }
}
