//! Tab, the arrow keys, Enter and the wheel.

use bevy::input::mouse::MouseScrollUnit;
use bevy::input_focus::directional_navigation::{
    AutoNavigationConfig, DirectionalNavigationPlugin,
};
use bevy::input_focus::tab_navigation::{TabIndex, TabNavigationPlugin};
use bevy::input_focus::{FocusCause, InputFocus, InputFocusVisible};
use bevy::math::CompassOctant;
use bevy::prelude::*;
use bevy::ui::InteractionDisabled;
use bevy::ui::auto_directional_navigation::AutoDirectionalNavigator;
use bevy::ui_widgets::Activate;

use super::focus::Settling;
use super::{BoardCell, Shortcut};
use crate::app::rules::{Mode, Sheet};
use crate::series::{Intent, Jump};

/// How far a touchpad scrolls for one step of a review, in pixels.
const SCROLL_STEP: f32 = 50.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((TabNavigationPlugin, DirectionalNavigationPlugin));
    // An arrow keeps to its row or column.
    app.insert_resource(AutoNavigationConfig { min_alignment_factor: 0.1, ..default() });
    app.add_observer(confirm);
    app.add_observer(
        move_cursor.run_if(in_state(Sheet::Closed)).run_if(not(in_state(Mode::Review))),
    );
    app.add_observer(move_in_sheet.run_if(not(in_state(Sheet::Closed))));
    app.add_observer(
        wheel_through_review.run_if(in_state(Sheet::Closed)).run_if(in_state(Mode::Review)),
    );
}

/// Bevy's buttons answer Enter themselves. This is for cells, and for keys from the web page.
fn confirm(
    shortcut: On<Shortcut>,
    mut commands: Commands,
    focus: Res<InputFocus>,
    disabled: Query<(), With<InteractionDisabled>>,
    settling: Res<Settling>,
    time: Res<Time<Real>>,
    mut visible: ResMut<InputFocusVisible>,
) {
    if *shortcut == Shortcut::Confirm
        && !settling.is_on(&time)
        && let Some(entity) = focus.get().filter(|&entity| !disabled.contains(entity))
    {
        visible.0 = true;
        commands.trigger(Activate { entity });
    }
}

/// From a button, the first arrow goes back to the board.
fn move_cursor(
    shortcut: On<Shortcut>,
    cells: Query<(Entity, &BoardCell, &TabIndex)>,
    mut focus: ResMut<InputFocus>,
    mut visible: ResMut<InputFocusVisible>,
) {
    let Shortcut::Arrow(step) = *shortcut else { return };
    let Some((cursor, from, _)) = cells.iter().find(|(.., index)| index.0 == 0) else { return };
    let neighbour = from.0.square().offset(step.y as isize, step.x as isize);
    let to = neighbour.filter(|_| focus.get() == Some(cursor));
    let next = cells.iter().find(|(_, cell, _)| Some(cell.0.square()) == to);
    focus.set(next.map_or(cursor, |(entity, ..)| entity), FocusCause::Navigated);
    visible.0 = true;
}

fn move_in_sheet(
    shortcut: On<Shortcut>,
    mut navigator: AutoDirectionalNavigator,
    mut visible: ResMut<InputFocusVisible>,
) {
    let direction = match *shortcut {
        Shortcut::Arrow(IVec2::X) => CompassOctant::East,
        Shortcut::Arrow(IVec2::NEG_X) => CompassOctant::West,
        Shortcut::Arrow(IVec2::Y) => CompassOctant::South,
        Shortcut::Arrow(_) => CompassOctant::North,
        _ => return,
    };
    // At the edge of the sheet, the focus stays where it is.
    let _ = navigator.navigate(direction);
    visible.0 = true;
}

/// The list of moves keeps the wheel to itself. From anywhere else, it reaches the window.
fn wheel_through_review(
    scroll: On<Pointer<Scroll>>,
    windows: Query<(), With<Window>>,
    mut travelled: Local<f32>,
    mut intents: MessageWriter<Intent>,
) {
    if windows.contains(scroll.entity) {
        *travelled +=
            scroll.y * if scroll.unit == MouseScrollUnit::Line { SCROLL_STEP } else { 1.0 };
        if travelled.abs() >= SCROLL_STEP {
            intents.write(Intent::Review(if *travelled > 0.0 { Jump::Back } else { Jump::Next }));
            *travelled = 0.0;
        }
    }
}
