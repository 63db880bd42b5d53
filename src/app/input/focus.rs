//! What Enter would press, and how that follows the game.
//!
//! The focus is a [`Target`] and not an entity, so that the web page's own buttons can share it.

use std::time::Duration;

use bevy::prelude::*;

use crate::app::Step;
use crate::app::controls::{Action, Controls, Kind, Menu, Page, Slot, Target, list_controls};
use crate::app::rules::{Board, GameState};
use crate::game::{Cell, Move, Position};
use crate::series::Command;

/// After the focus jumps, Enter waits this long, so that a doubled press cannot skip the result.
const SETTLING_TIME: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Focus>();
    app.add_systems(OnEnter(GameState::GameOver), focus_rematch);
    app.add_systems(OnExit(GameState::GameOver), leave_rematch);
    app.add_systems(
        Update,
        (follow_actions, follow_menu, keep_cursor_in_play.run_if(resource_changed::<Board>))
            .chain()
            .after(list_controls)
            .in_set(Step::Derive),
    );
}

#[derive(Resource)]
pub(in crate::app) struct Focus {
    /// Whether the keyboard is in use, and so whether to draw the focus.
    pub visible: bool,
    /// The board's cell, which is remembered while a button has the focus.
    pub cursor: Move,
    /// The button outside the menu, unless the board has the focus.
    button: Option<Slot>,
    /// While the menu is open, its button.
    in_menu: Option<Slot>,
    settles_at: Duration,
}

impl Default for Focus {
    fn default() -> Self {
        let cursor = Move::Classic(Cell::CENTRE);
        Self { visible: false, cursor, button: None, in_menu: None, settles_at: Duration::ZERO }
    }
}

impl Focus {
    pub fn target(&self) -> Target {
        self.in_menu.or(self.button).map_or(Target::Cell(self.cursor), Target::Control)
    }

    pub fn shown(&self) -> Option<Target> {
        self.visible.then(|| self.target())
    }

    pub fn move_to(&mut self, target: Target) {
        self.settles_at = Duration::ZERO;
        match target {
            Target::Cell(place) => (self.cursor, self.button) = (place, None),
            Target::Control(slot) if self.in_menu.is_some() => self.in_menu = Some(slot),
            Target::Control(slot) => self.button = Some(slot),
        }
    }

    pub fn is_settling(&self, time: &Time<Real>) -> bool {
        time.elapsed() < self.settles_at
    }

    fn jump_to(&mut self, button: Option<Slot>, time: &Time<Real>) {
        if self.button != button {
            self.button = button;
            self.settles_at = time.elapsed() + SETTLING_TIME;
        }
    }
}

fn focus_rematch(mut focus: ResMut<Focus>, time: Res<Time<Real>>) {
    focus.jump_to(Some(Slot::REMATCH), &time);
}

/// After an undo that button is New game, which Enter should not press by surprise.
fn leave_rematch(mut focus: ResMut<Focus>) {
    focus.button.take_if(|slot| *slot == Slot::REMATCH);
}

fn follow_actions(
    mut actions: MessageReader<Action>,
    controls: Res<Controls>,
    time: Res<Time<Real>>,
    mut focus: ResMut<Focus>,
) {
    for action in actions.read() {
        match action {
            Action::Game(Command::NewGame | Command::TryFromHere) => focus.jump_to(None, &time),
            Action::Game(Command::OpenReview | Command::CloseReview) => {
                focus.button = Some(Slot::REVIEW)
            }
            Action::Open(Page::ConfirmReset) => focus.in_menu = Some(Slot::CloseMenu),
            Action::ChooseOpponent => {
                let mut opponents = controls.reachable().filter(|(_, control)| {
                    matches!(control.action, Action::Game(Command::SetOpponent(_)))
                });
                let chosen =
                    opponents.find(|(_, control)| control.kind == Kind::Option { chosen: true });
                focus.in_menu = chosen.map(|(slot, _)| slot);
            }
            _ => {}
        }
    }
}

/// A menu that opens, or loses the focused button, puts the focus on its chosen tab.
fn follow_menu(menu: Res<Menu>, controls: Res<Controls>, mut focus: ResMut<Focus>) {
    let kept = focus.in_menu.filter(|&slot| controls.get(slot).is_some());
    let tab =
        || controls.reachable().find(|(_, control)| control.kind == Kind::Option { chosen: true });
    focus.in_menu = menu.0.map(|_| kept.or_else(|| Some(tab()?.0)).unwrap_or(Slot::CloseMenu));
}

/// Saves a keyboard player the walk to the small board that they are sent to.
fn keep_cursor_in_play(board: Res<Board>, mut focus: ResMut<Focus>) {
    focus.cursor = match (board.shown(), focus.cursor) {
        (Position::Classic(_), Move::Classic(_)) => return,
        (Position::Classic(_), _) => Move::Classic(Cell::CENTRE),
        (Position::Ultimate(ultimate), cursor) => match (ultimate.forced_board(), cursor.board()) {
            (Some(board), current) if current != Some(board) => {
                Move::Ultimate { board, cell: Cell::CENTRE }
            }
            (_, None) => Move::Ultimate { board: Cell::CENTRE, cell: Cell::CENTRE },
            _ => return,
        },
    };
}
