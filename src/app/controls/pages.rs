//! What is on each page of the menu.

use bevy::prelude::*;

use super::{Action, Control, Kind, Topic};
use crate::app::rules::Board;
use crate::app::settings::{MotionChoice, Settings, ThemeChoice};
use crate::computer::Level;
use crate::game::Variant;
use crate::series::{Command, Opponent, PlayAs};

const OPPONENTS: [(&str, Opponent); 4] = [
    ("Person", Opponent::Human),
    ("Easy", Opponent::Computer(Level::Easy)),
    ("Medium", Opponent::Computer(Level::Medium)),
    ("Hard", Opponent::Computer(Level::Hard)),
];
const SIDES: [(&str, PlayAs); 3] =
    [("X", PlayAs::X), ("O", PlayAs::O), ("Alternate", PlayAs::Alternate)];
const VARIANTS: [(&str, Variant); 2] =
    [("Classic", Variant::Classic), ("Ultimate", Variant::Ultimate)];
const THEMES: [(&str, ThemeChoice); 3] =
    [("System", ThemeChoice::System), ("Light", ThemeChoice::Light), ("Dark", ThemeChoice::Dark)];
const MOTIONS: [(&str, MotionChoice); 3] = [
    ("System", MotionChoice::System),
    ("Full", MotionChoice::Full),
    ("Reduced", MotionChoice::Reduced),
];
const TOPICS: [(&str, Topic); 3] =
    [("Rules", Topic::Rules), ("Ultimate", Topic::Ultimate), ("Keys", Topic::Keys)];

/// The page that is open, if any.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::app) struct Menu(pub Option<Page>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) enum Page {
    Game,
    Settings,
    Help(Topic),
    ConfirmReset,
}

/// Buttons side by side, under a heading or over some text. Any of the three may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(in crate::app) struct Row {
    pub heading: &'static str,
    pub controls: Vec<Control>,
    /// Paragraphs, each with a term before it, such as a key.
    pub text: &'static [(&'static str, &'static str)],
}

impl Page {
    /// The help that suits the board being played.
    pub fn help(board: &Board) -> Self {
        Self::Help(if board.game().variant() == Variant::Ultimate {
            Topic::Ultimate
        } else {
            Topic::Rules
        })
    }

    pub(super) fn rows(self, board: &Board, settings: Settings) -> Vec<Row> {
        let help = if matches!(self, Self::Help(_)) { self } else { Self::help(board) };
        let tabs = options(
            "",
            [("Game", Self::Game), ("Settings", Self::Settings), ("Help", help)],
            self,
            Action::Open,
        );
        match self {
            Self::Game => vec![
                tabs,
                options("Opponent", OPPONENTS, board.opponent(), Command::SetOpponent),
                options(side_heading(board.opponent()), SIDES, board.play_as(), Command::SetPlayAs),
                options("Board", VARIANTS, board.game().variant(), Command::SetVariant),
                buttons([
                    cfg!(target_arch = "wasm32")
                        .then(|| Control::new("Copy link", Action::CopyLink)),
                    board.is_guest().then(|| Control::new("Back to my game", Command::LeaveGuest)),
                ]),
            ],
            Self::Settings => vec![
                tabs,
                options("Theme", THEMES, settings.theme, Action::SetTheme),
                options("Sound", [("On", true), ("Off", false)], settings.sound, Action::SetSound),
                options("Motion", MOTIONS, settings.motion, Action::SetMotion),
                buttons([Some(Control::new("Reset scores", Action::Open(Self::ConfirmReset)))]),
            ],
            Self::Help(topic) => {
                let topics = options("", TOPICS, topic, |topic| Action::Open(Self::Help(topic)));
                vec![tabs, Row { text: topic.text(), ..topics }]
            }
            Self::ConfirmReset => vec![
                Row {
                    text: &[(
                        "",
                        "Reset the scores against every opponent, on both boards? This cannot be undone.",
                    )],
                    ..default()
                },
                buttons([Some(Control::new("Yes, reset them", Command::ResetScores))]),
            ],
        }
    }
}

pub(super) fn opponent_label(opponent: Opponent) -> &'static str {
    OPPONENTS.iter().find(|&&(_, value)| value == opponent).map_or("", |(label, _)| label)
}

fn side_heading(opponent: Opponent) -> &'static str {
    if opponent == Opponent::Human { "Player 1 plays" } else { "You play" }
}

fn options<T: Copy + PartialEq, A: Into<Action>, const N: usize>(
    heading: &'static str,
    values: [(&'static str, T); N],
    current: T,
    choose: impl Fn(T) -> A,
) -> Row {
    let option = |(label, value)| Control {
        kind: Kind::Option { chosen: value == current },
        ..Control::new(label, choose(value))
    };
    Row { heading, controls: values.map(option).into(), text: &[] }
}

fn buttons<const N: usize>(controls: [Option<Control>; N]) -> Row {
    Row { controls: controls.into_iter().flatten().collect(), ..default() }
}
