//! Picking on cell and button entities.

use std::time::Duration;

use bevy::picking::hover::HoverMap;
use bevy::picking::pointer::PointerId;
use bevy::prelude::*;

use super::{Aim, Focus};
use crate::app::Step;
use crate::app::controls::{Action, Controls, Target};
use crate::app::rules::Board;

const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(400);
const DOUBLE_CLICK_DISTANCE: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    // A cell is hit anywhere inside it, though its sprite shows nothing.
    app.insert_resource(SpritePickingSettings {
        picking_mode: SpritePickingMode::BoundingBox,
        ..default()
    });
    app.add_systems(Update, (follow_mouse, act_on_presses).chain().in_set(Step::Input));
}

fn follow_mouse(
    hover_map: Res<HoverMap>,
    targets: Query<&Target>,
    mut moves: MessageReader<Pointer<Move>>,
    mut aim: ResMut<Aim>,
    mut focus: ResMut<Focus>,
) {
    let hits = hover_map.get(&PointerId::Mouse).into_iter().flat_map(|hits| hits.keys());
    aim.hovered = targets.iter_many(hits).find_map(|target| match *target {
        Target::Cell(place) => Some(place),
        Target::Control(_) => None,
    });
    // The ghost goes with whichever was used last, the mouse or the arrow keys.
    if moves.read().count() > 0 && aim.hovered.is_some() {
        focus.visible = false;
    }
}

struct ButtonPress {
    action: Action,
    position: Vec2,
    time: Duration,
}

/// Acts on the press, since Bevy reports no `Click` when press and release come in one frame.
fn act_on_presses(
    mut presses: MessageReader<Pointer<Press>>,
    targets: Query<&Target>,
    board: Res<Board>,
    controls: Res<Controls>,
    time: Res<Time<Real>>,
    mut aim: ResMut<Aim>,
    mut focus: ResMut<Focus>,
    mut last_button: Local<Option<ButtonPress>>,
    mut actions: MessageWriter<Action>,
) {
    for press in presses.read().filter(|press| press.button == PointerButton::Primary) {
        let Ok(&target) = targets.get(press.entity) else { continue };
        let Some(action) = controls.action_at(target) else { continue };
        let (position, time) = (press.pointer_location.position, time.elapsed());

        // The second half of a double click must not hit whatever the first half put in its place.
        if last_button.take().is_some_and(|last| {
            last.action != action
                && time - last.time < DOUBLE_CLICK_TIME
                && position.distance(last.position) < DOUBLE_CLICK_DISTANCE
        }) {
            continue;
        }

        focus.visible = false;
        match target {
            Target::Control(_) => *last_button = Some(ButtonPress { action, position, time }),
            Target::Cell(place) => {
                focus.move_to(target);
                // Ultimate's cells are small and a finger cannot hover, so the first tap only aims.
                let needs_second_tap = press.pointer_id.is_touch() && place.board().is_some();
                if needs_second_tap && aim.tapped != Some(place) && board.can_play(place) {
                    aim.tapped = Some(place);
                    continue;
                }
            }
        }
        actions.write(action);
    }
}
