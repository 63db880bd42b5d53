//! The move that the player is considering, but has not made.

use bevy::input_focus::{InputFocus, InputFocusVisible};
use bevy::prelude::*;
use bevy::ui::Pressed;

use super::BoardCell;
use crate::app::Step;
use crate::app::rules::{AskForHint, Board, Sheet, ShownPosition};
use crate::game::{Cell, Move};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Aim>();
    app.add_observer(aim_at_press).add_observer(lift).add_observer(put_keyboard_away);
    app.add_observer(|_: On<AskForHint>, mut aim: ResMut<Aim>| aim.drop_half_move());
    app.add_systems(OnExit(Sheet::Closed), |mut aim: ResMut<Aim>| aim.tapped = None);
    let focus_changed =
        resource_changed::<InputFocus>.or_eager(resource_changed::<InputFocusVisible>);
    app.add_systems(
        Update,
        (
            forget_half_moves.run_if(resource_changed::<ShownPosition>).in_set(Step::Theme),
            follow_cursor.run_if(focus_changed).after(Step::Spawn).before(Step::Show),
        ),
    );
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aim {
    /// The cell under the mouse.
    pub hovered: Option<Move>,
    /// The cell under a button or a finger that is down.
    pub pressed: Option<Move>,
    /// The cell with the keyboard's focus, while the keyboard is in use.
    pub cursor: Option<Move>,
    /// The small cell that has had its first tap.
    pub tapped: Option<Move>,
    /// The small board that a first digit has picked.
    pub board: Option<Cell>,
    /// Whether moves are being typed, and so need their numbers.
    pub is_typing: bool,
}

impl Aim {
    /// The legal move to preview.
    pub fn preview(&self, board: &Board) -> Option<Move> {
        let place = self.pressed.or(self.tapped).or(self.cursor).or(self.hovered);
        place.filter(|&place| board.can_play(place))
    }

    pub fn has_half_move(&self) -> bool {
        self.tapped.is_some() || self.board.is_some()
    }

    pub(super) fn drop_half_move(&mut self) {
        (self.tapped, self.board) = (None, None);
    }
}

fn aim_at_press(add: On<Add, Pressed>, cells: Query<&BoardCell>, mut aim: ResMut<Aim>) {
    aim.pressed = cells.get(add.entity).ok().map(|cell| cell.0);
    aim.is_typing = false;
}

fn lift(_: On<Remove, Pressed>, mut aim: ResMut<Aim>) {
    aim.pressed = None;
}

/// The ghost goes with whichever was used last, the mouse or the arrow keys.
fn put_keyboard_away(
    over: On<Pointer<bevy::picking::events::Move>>,
    cells: Query<(), With<BoardCell>>,
    mut visible: ResMut<InputFocusVisible>,
) {
    if visible.0 && cells.contains(over.entity) {
        visible.0 = false;
    }
}

/// A change of position ends a half-made move. A hint that arrives, or a setting, does not.
fn forget_half_moves(mut aim: ResMut<Aim>) {
    aim.drop_half_move();
}

pub(super) fn follow_cursor(
    focus: Res<InputFocus>,
    visible: Res<InputFocusVisible>,
    cells: Query<&BoardCell>,
    mut aim: ResMut<Aim>,
) {
    let cell = focus.get().filter(|_| visible.0).and_then(|entity| cells.get(entity).ok());
    let cursor = cell.map(|cell| cell.0);
    aim.set_if_neq(Aim { cursor, ..*aim });
}
