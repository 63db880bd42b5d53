//! What a press or a key asks for.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::{Menu, Page};
use crate::app::Step;
use crate::app::rules::Intent;
use crate::app::settings::{MotionChoice, Settings, ThemeChoice};
use crate::series::Command;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Action>().add_systems(Update, perform.in_set(Step::Act));
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) enum Action {
    Game(Command),
    Hint,
    Open(Page),
    /// Opens the menu with the focus on the opponent.
    ChooseOpponent,
    CloseMenu,
    SetTheme(ThemeChoice),
    SetMotion(MotionChoice),
    SetSound(bool),
    /// The web page does the copying, since a browser allows it only during the click itself.
    CopyLink,
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Game(command)
    }
}

fn perform(
    mut actions: MessageReader<Action>,
    mut menu: ResMut<Menu>,
    mut settings: ResMut<Settings>,
    mut intents: MessageWriter<Intent>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for &action in actions.read() {
        // Some answers, such as a hint, take another frame.
        redraw.write(RequestRedraw);
        match action {
            Action::Game(command) => {
                intents.write(Intent::Do(command));
                if matches!(command, Command::ResetScores | Command::LeaveGuest) {
                    menu.0 = None;
                }
            }
            Action::Hint => {
                intents.write(Intent::Hint);
            }
            Action::Open(page) => menu.0 = Some(page),
            Action::ChooseOpponent => menu.0 = Some(Page::Game),
            Action::CloseMenu | Action::CopyLink => menu.0 = None,
            Action::SetTheme(theme) => settings.theme = theme,
            Action::SetMotion(motion) => settings.motion = motion,
            Action::SetSound(sound) => settings.sound = sound,
        }
    }
}
