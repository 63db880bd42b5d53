//! Every button as plain data. Bevy's UI, the keyboard, AccessKit and the web page all read this
//! one list, so they cannot disagree on what exists or what it does.

mod action;
mod help;
mod pages;

use bevy::prelude::*;

pub(super) use action::Action;
pub(super) use help::Topic;
pub(super) use pages::{Menu, Page, Row};

use super::Step;
use super::rules::Board;
use super::settings::Settings;
use crate::game::Move;
use crate::series::{Command, Opponent};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Menu>().init_resource::<Controls>().add_plugins(action::plugin);
    let stale = resource_changed::<Board>
        .or_eager(resource_changed::<Menu>)
        .or_eager(resource_changed::<Settings>);
    app.add_systems(Update, list_controls.run_if(stale).in_set(Step::Derive));
}

/// Something that can be pressed or focused. Cell entities and button entities carry one.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Pickable)]
pub(super) enum Target {
    Cell(Move),
    Control(Slot),
}

/// A button's place. What is in it changes, but it never moves, and so it keeps the focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Slot {
    Opponent,
    Bar(usize),
    Menu { row: usize, column: usize },
    CloseMenu,
}

impl Slot {
    pub const REVIEW: Self = Self::Bar(1);
    pub const REMATCH: Self = Self::Bar(2);

    fn is_in_menu(self) -> bool {
        matches!(self, Self::Menu { .. } | Self::CloseMenu)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Control {
    pub label: &'static str,
    pub action: Action,
    pub enabled: bool,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Plain,
    /// The likeliest next step.
    Prominent,
    /// One of several, of which one is chosen.
    Option {
        chosen: bool,
    },
}

impl Control {
    fn new(label: &'static str, action: impl Into<Action>) -> Self {
        Self { label, action: action.into(), enabled: true, kind: Kind::Plain }
    }

    fn prominent(self) -> Self {
        Self { kind: Kind::Prominent, ..self }
    }
}

#[derive(Resource, Default)]
pub(super) struct Controls {
    /// In Tab order.
    list: Vec<(Slot, Control)>,
    /// Empty while the menu is closed.
    pub menu_rows: Vec<Row>,
}

impl Controls {
    pub fn get(&self, slot: Slot) -> Option<Control> {
        self.list.iter().find(|(place, _)| *place == slot).map(|&(_, control)| control)
    }

    /// The controls within reach, in Tab order.
    pub fn reachable(&self) -> impl Iterator<Item = (Slot, Control)> {
        self.list.iter().copied().filter(|&(slot, _)| self.can_reach(Target::Control(slot)))
    }

    /// An open menu blocks everything behind it.
    pub fn can_reach(&self, target: Target) -> bool {
        matches!(target, Target::Control(slot) if slot.is_in_menu()) != self.menu_rows.is_empty()
    }

    /// What pressing a target would do now.
    pub fn action_at(&self, target: Target) -> Option<Action> {
        match target {
            _ if !self.can_reach(target) => None,
            Target::Cell(place) => Some(Command::Play(place).into()),
            Target::Control(slot) => {
                self.get(slot).filter(|control| control.enabled).map(|control| control.action)
            }
        }
    }
}

pub(super) fn list_controls(
    board: Res<Board>,
    menu: Res<Menu>,
    settings: Res<Settings>,
    mut controls: ResMut<Controls>,
) {
    let menu_rows = menu.0.map(|page| page.rows(&board, *settings)).unwrap_or_default();
    let mut list: Vec<_> = (0..).map(Slot::Bar).zip(bar(&board)).collect();
    let opponent = match board.opponent() {
        Opponent::Human => "Change",
        computer => pages::opponent_label(computer),
    };
    list.insert(0, (Slot::Opponent, Control::new(opponent, Action::ChooseOpponent)));
    for (row, Row { controls, .. }) in menu_rows.iter().enumerate() {
        list.extend((0..).map(|column| Slot::Menu { row, column }).zip(controls.iter().copied()));
    }
    if let Some(page) = menu.0 {
        let label = if page == Page::ConfirmReset { "Keep the scores" } else { "Done" };
        list.push((Slot::CloseMenu, Control::new(label, Action::CloseMenu).prominent()));
    }
    *controls = Controls { list, menu_rows };
}

fn bar(board: &Board) -> [Control; 4] {
    let command =
        |label, command| Control { enabled: board.allows(command), ..Control::new(label, command) };
    let undo = command("Undo", Command::Undo);
    let menu = Control::new("Menu", Action::Open(Page::Game));
    if board.review().is_some() {
        [
            command("Back", Command::ReviewBack),
            command("Next", Command::ReviewNext),
            Control::new("Try from here", Command::TryFromHere),
            Control::new("Done", Command::CloseReview).prominent(),
        ]
    } else if board.is_over() {
        [
            undo,
            Control::new("Review", Command::OpenReview),
            Control::new("Rematch", Command::NewGame).prominent(),
            menu,
        ]
    } else {
        let hint =
            Control { enabled: board.person_to_move(), ..Control::new("Hint", Action::Hint) };
        [undo, hint, Control::new("New game", Command::NewGame), menu]
    }
}
