//! Which sheet is open, and the way back from it.

use bevy::prelude::*;
use bevy::state::state::StateTransitionSystems;

use crate::app::awake::keep_drawing;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Sheet>().init_resource::<OpenSheets>().add_observer(close_sheet);
    app.add_systems(PostUpdate, keep_drawing.run_if(on_message::<StateTransitionEvent<Sheet>>));
    // After the old sheet has gone and before the new one is spawned, so that it knows its place.
    app.add_systems(
        StateTransition,
        follow_state.in_set(StateTransitionSystems::TransitionSchedules),
    );
}

/// What is open over the game.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Sheet {
    #[default]
    Closed,
    Menu,
    Choose,
    Learn,
    Names,
    Games,
    /// One game of the list.
    Game,
    Delete,
    Settings,
    Language,
    Reset,
    Help,
    Keys,
    Invite,
    React,
    Resign,
    Leave,
    Server,
}

impl Sheet {
    pub fn is_tab(self) -> bool {
        matches!(self, Self::Menu | Self::Games | Self::Settings | Self::Help)
    }
}

/// The sheet on show, last, and those that led to it.
#[derive(Resource, Default, Deref)]
pub struct OpenSheets(Vec<Sheet>);

impl OpenSheets {
    /// Where closing the sheet on show leads.
    pub fn beneath(&self) -> Sheet {
        self.0.iter().rev().nth(1).copied().unwrap_or_default()
    }

    fn open(&mut self, sheet: Sheet) {
        if let Some(index) = self.0.iter().position(|&open| open == sheet) {
            return self.0.truncate(index + 1);
        }
        match (self.0.last(), sheet) {
            (_, Sheet::Closed) => return self.0.clear(),
            // The choice has been made, so there is no going back to it.
            (Some(Sheet::Choose), Sheet::Invite) => self.0.clear(),
            (Some(top), _) if top.is_tab() && sheet.is_tab() => _ = self.0.pop(),
            _ => {}
        }
        self.0.push(sheet);
    }
}

/// Closes the sheet on show, and leaves open any that led to it.
#[derive(Event)]
pub struct CloseSheet;

fn close_sheet(_: On<CloseSheet>, sheets: Res<OpenSheets>, mut next: ResMut<NextState<Sheet>>) {
    NextState::set_if_neq(&mut next, sheets.beneath());
}

fn follow_state(state: Res<State<Sheet>>, mut sheets: ResMut<OpenSheets>) {
    if state.is_changed() {
        sheets.open(*state.get());
    }
}
