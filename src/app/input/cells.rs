//! Picking on cell entities: where a click becomes an intent.

use bevy::input_focus::tab_navigation::TabIndex;
use bevy::prelude::*;
use bevy::ui::Pressed;
use bevy::ui_widgets::{Activate, observe};

use super::Aim;
use crate::app::rules::Board;
use crate::game::Move;
use crate::series::Intent;

/// A cell of the board. Its mark is a child.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardCell(pub Move);

/// What makes a sprite a cell that can be played.
pub fn playable(place: Move) -> impl Bundle {
    (
        BoardCell(place),
        Pickable::default(),
        // The board is one Tab stop, so only the cursor's cell has an index of 0.
        TabIndex(-1),
        observe(press),
        observe(click),
        observe(activate),
        observe(hover),
        observe(leave),
    )
}

/// The press shows at once. `gestures` takes it back if it turns into anything but a click.
fn press(press: On<Pointer<Press>>, mut commands: Commands) {
    commands.entity(press.entity).insert(Pressed);
}

fn click(
    click: On<Pointer<Click>>,
    cells: Query<&BoardCell, With<Pressed>>,
    board: Res<Board>,
    mut aim: ResMut<Aim>,
    mut intents: MessageWriter<Intent>,
) {
    let Ok(&BoardCell(place)) = cells.get(click.entity) else { return };
    // A finger cannot hover, and covers a small cell. So its first tap there only aims.
    let is_small = board.series().position().description().has_small_cells();
    let needs_two_taps = click.pointer_id.is_touch() && is_small;
    let would_play = board.can_play(place) || board.better_moves().contains(&place);
    if needs_two_taps && aim.tapped != Some(place) && would_play {
        aim.tapped = Some(place);
    } else {
        intents.write_batch(intent_at(place, &board));
    }
}

/// Enter, or a screen reader's click.
fn activate(
    activate: On<Activate>,
    cells: Query<&BoardCell>,
    board: Res<Board>,
    mut intents: MessageWriter<Intent>,
) {
    if let Ok(&BoardCell(place)) = cells.get(activate.entity) {
        intents.write_batch(intent_at(place, &board));
    }
}

/// In a review only a better move answers, by being tried.
pub(super) fn intent_at(place: Move, board: &Board) -> Option<Intent> {
    match board.series().review() {
        None => Some(Intent::Play(place)),
        Some(_) => {
            board.better_moves().contains(&place).then_some(Intent::TryFromHere(Some(place)))
        }
    }
}

fn hover(over: On<Pointer<Over>>, cells: Query<&BoardCell>, mut aim: ResMut<Aim>) {
    if over.pointer_id.is_mouse() {
        aim.hovered = cells.get(over.entity).ok().map(|cell| cell.0);
    }
}

fn leave(out: On<Pointer<Out>>, mut aim: ResMut<Aim>) {
    if out.pointer_id.is_mouse() {
        aim.hovered = None;
    }
}
