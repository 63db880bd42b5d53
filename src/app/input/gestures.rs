//! Tells a click or a tap from whatever else a press may become.
//!
//! Cells and Bevy's buttons act on a click only while they are `Pressed`. So to call off a press,
//! it is enough to take that component away.

use std::time::Duration;

use bevy::picking::PickingSystems;
use bevy::picking::pointer::{PointerAction, PointerId, PointerInput};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::ui::Pressed;
use bevy::ui_widgets::Button;

use super::Backlog;
use crate::app::Step;

/// A finger that strays further than this is swiping or pinching.
const TAP_RADIUS: f32 = 12.0;
const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(400);
const DOUBLE_CLICK_RADIUS: f32 = 32.0;

pub(super) fn plugin(app: &mut App) {
    // A cell is hit anywhere inside it, though its own sprite shows nothing.
    app.insert_resource(SpritePickingSettings {
        picking_mode: SpritePickingMode::BoundingBox,
        ..default()
    });
    // Otherwise every node of the UI would block the cells under it.
    app.insert_resource(UiPickingSettings { require_markers: true });
    app.add_systems(
        PreUpdate,
        (
            call_off_presses.run_if(a_finger_strayed).before(PickingSystems::Hover),
            call_off_presses
                .run_if(
                    a_press_ended
                        .or_eager(a_double_click_fell_through)
                        .or_eager(an_intruder_was_pressed),
                )
                .after(PickingSystems::Hover),
        )
            .in_set(Step::Input),
    );
}

fn call_off_presses(mut commands: Commands, pressed: Query<Entity, With<Pressed>>) {
    for entity in &pressed {
        commands.entity(entity).try_remove::<Pressed>();
    }
}

/// Picking would call a swipe a click, if it ended on the entity that it began on.
fn a_finger_strayed(
    mut inputs: MessageReader<PointerInput>,
    mut starts: Local<HashMap<PointerId, Vec2>>,
) -> bool {
    let mut strayed = false;
    for input in inputs.read().filter(|input| input.pointer_id.is_touch()) {
        let position = input.location.position;
        match input.action {
            PointerAction::Press(_) => {
                starts.insert(input.pointer_id, position);
            }
            action => {
                let start = starts.get(&input.pointer_id);
                strayed |= start.is_some_and(|start| start.distance(position) > TAP_RADIUS);
                if is_end(action) {
                    starts.remove(&input.pointer_id);
                }
            }
        }
    }
    strayed
}

/// One release ends every press, so that a thumb which was only resting lifts with no effect.
fn a_press_ended(mut inputs: MessageReader<PointerInput>) -> bool {
    inputs.read().filter(|input| is_end(input.action)).count() > 0
}

fn is_end(action: PointerAction) -> bool {
    matches!(action, PointerAction::Release(_) | PointerAction::Cancel)
}

/// The latest click, if it was on a button.
struct ButtonClick {
    button: Name,
    position: Vec2,
    time: Duration,
}

/// The second half of a double click must not hit whatever the first half put in its place. It
/// goes by when the two happened, since a slow frame may lie between their turns.
fn a_double_click_fell_through(
    mut clicks: MessageReader<Pointer<Click>>,
    mut presses: MessageReader<Pointer<Press>>,
    buttons: Query<&Name, With<Button>>,
    backlog: Res<Backlog>,
    mut last: Local<Option<ButtonClick>>,
) -> bool {
    let time = backlog.pointer_time;
    let fell_through = presses.read().last().zip(last.as_ref()).is_some_and(|(press, click)| {
        buttons.get(press.entity) != Ok(&click.button)
            && click.position.distance(press.pointer_location.position) < DOUBLE_CLICK_RADIUS
            && time.saturating_sub(click.time) < DOUBLE_CLICK_TIME
    });
    for click in clicks.read() {
        let (button, position) = (buttons.get(click.entity), click.pointer_location.position);
        *last = button.ok().map(|button| ButtonClick { button: button.clone(), position, time });
    }
    fell_through
}

/// A row of buttons that has taken the place of others, which a finger may be on its way to.
#[derive(Component)]
pub struct Intruder {
    pub since: Duration,
}

fn an_intruder_was_pressed(
    mut presses: MessageReader<Pointer<Press>>,
    parents: Query<&ChildOf>,
    intruders: Query<&Intruder>,
    time: Res<Time<Real>>,
) -> bool {
    let rows = presses.read().last().map(|press| parents.iter_ancestors(press.entity));
    intruders
        .iter_many(rows.into_iter().flatten())
        .any(|row| time.elapsed() < row.since + DOUBLE_CLICK_TIME)
}
