//! Runs frames only while there is something to do. This is the one place that keeps the loop awake.
//!
//! While the picture is still and only a search has work, the search gets most of the frame and
//! nothing is drawn. A frame that did not reach the window is [tried again](retry).

use std::time::Duration;

use bevy::a11y::ActionRequest;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::render::render_resource::{CachedPipelineState, PipelineCache, PipelineDescriptor};
use bevy::render::renderer::{RenderGraph, RenderGraphSystems};
use bevy::render::{MainWorld, RenderApp};
use bevy::time::TimeReceiver;
use bevy::window::{RequestRedraw, WindowEvent};
use bevy::winit::{UpdateMode, WinitSettings};

use super::retry::{self, DroppedFrames};
use super::save::Autosave;
use crate::app::input::Backlog;
use crate::app::rendering::Animation;
use crate::app::rules::{Advice, Board, Judging, Sheet, Thinking, TimeToThink};
use crate::app::theme::{Layout, Palette};
use crate::app::ui::{CurrentNote, News};
use crate::series::Intent;

/// The furthest that an animation moves in one frame, however long the game slept or stalled.
const LONGEST_STEP: Duration = Duration::from_millis(50);
/// While the picture is still, a search gets this many times as long as the rest of a frame takes.
const SEARCH_SHARE: u32 = 5;
const SHORTEST_SLICE: Duration = Duration::from_millis(12);
/// A key or a tap waits for the end of the slice.
const LONGEST_SLICE: Duration = Duration::from_millis(48);
/// The frame of a change, and one more for what follows from its layout, such as scrolling.
const FRAMES_FOR_A_CHANGE: u8 = 2;

pub(super) fn plugin(app: &mut App) {
    let asleep = UpdateMode::reactive_low_power(Duration::MAX);
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep });
    app.insert_resource(Time::<Virtual>::from_max_delta(LONGEST_STEP));
    // With it, a frame's time is when the one before was drawn, which may be hours ago.
    app.world_mut().remove_resource::<TimeReceiver>();

    let something_came_in = on_more_than_motion
        .or_eager(on_message::<Pointer<Over>>)
        .or_eager(on_message::<Pointer<Out>>)
        .or_eager(on_message::<Pointer<Drag>>)
        .or_eager(on_message::<ActionRequest>)
        .or_eager(on_message::<Intent>)
        .or_eager(on_message::<News>);
    let something_changed = resource_changed::<Board>
        .or_eager(resource_changed::<Advice>)
        .or_eager(resource_changed::<CurrentNote>)
        .or_eager(resource_changed::<InputFocus>)
        .or_eager(resource_changed::<Layout>)
        .or_eager(resource_changed::<Palette>)
        .or_eager(on_message::<StateTransitionEvent<Sheet>>);
    let is_busy = something_came_in.or_eager(something_changed).or_eager(something_is_under_way);
    app.init_resource::<Pace>().add_message::<ActionRequest>();
    app.add_systems(Last, (keep_drawing.run_if(is_busy), set_pace).chain());

    app.add_plugins(retry::plugin);
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app.add_systems(ExtractSchedule, share_pace);
        let is_drawn = not(resource_exists::<SkipDrawing>);
        render_app.configure_sets(RenderGraph, RenderGraphSystems::Render.run_if(is_drawn));
    }
}

#[derive(Resource, Default)]
struct Pace {
    frames_to_draw: u8,
    is_only_searching: bool,
    last_slice: Duration,
}

#[derive(Resource)]
struct SkipDrawing;

/// A mouse that only glides changes no pixel, and drawing for it would starve a search.
fn on_more_than_motion(mut events: MessageReader<WindowEvent>) -> bool {
    let is_motion =
        |event: &_| matches!(event, WindowEvent::CursorMoved(_) | WindowEvent::MouseMotion(_));
    events.read().filter(|event| !is_motion(event)).count() > 0
}

fn something_is_under_way(
    backlog: Res<Backlog>,
    autosave: Res<Autosave>,
    animations: Query<(), With<Animation>>,
    thinking: Query<&Thinking>,
) -> bool {
    // A reply that is ready waits at the pace of the screen, and not in a busy loop.
    let reply_is_waiting = thinking.iter().any(|thinking| thinking.thought.is_done());
    !backlog.waiting.is_empty() || autosave.is_busy() || !animations.is_empty() || reply_is_waiting
}

fn keep_drawing(mut pace: ResMut<Pace>) {
    pace.frames_to_draw = FRAMES_FOR_A_CHANGE;
}

fn set_pace(
    searches: Query<(), Or<(With<Thinking>, With<Judging>)>>,
    time: Res<Time<Real>>,
    mut pace: ResMut<Pace>,
    mut slice: ResMut<TimeToThink>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    pace.is_only_searching = pace.frames_to_draw == 0 && !searches.is_empty();
    pace.frames_to_draw = pace.frames_to_draw.saturating_sub(1);
    // The clock tells of the frame before this one.
    let overhead = time.delta().saturating_sub(std::mem::replace(&mut pace.last_slice, slice.0));
    let long_slice = (SEARCH_SHARE * overhead).clamp(SHORTEST_SLICE, LONGEST_SLICE);
    *slice = if pace.is_only_searching { TimeToThink(long_slice) } else { default() };
    if pace.frames_to_draw > 0 || !searches.is_empty() {
        redraw.write(RequestRedraw);
    }
}

fn share_pace(
    mut commands: Commands,
    pipelines: Res<PipelineCache>,
    dropped: Option<Res<DroppedFrames>>,
    mut game: ResMut<MainWorld>,
) {
    // Compute pipelines draw nothing here, and under WebGL2 one of Bevy's waits for ever.
    let is_compiling = pipelines.pipelines().any(|pipeline| {
        matches!(pipeline.descriptor, PipelineDescriptor::RenderPipelineDescriptor(_))
            && !matches!(pipeline.state, CachedPipelineState::Ok(_))
    });
    if is_compiling {
        game.resource_mut::<Pace>().frames_to_draw = FRAMES_FOR_A_CHANGE;
        game.write_message(RequestRedraw);
    }
    let is_stale = dropped.is_some_and(|dropped| dropped.need_a_retry());
    match game.resource::<Pace>().is_only_searching && !is_stale {
        true => commands.insert_resource(SkipDrawing),
        false => commands.remove_resource::<SkipDrawing>(),
    }
}
