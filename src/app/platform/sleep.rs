//! Runs frames only while some module [asks for them](crate::app::awake).
//!
//! While the picture is still and only a search has work, the search gets most of the frame and
//! nothing is drawn. A frame that did not reach the window is [tried again](retry).

use std::time::Duration;

use bevy::prelude::*;
use bevy::render::render_resource::{CachedPipelineState, PipelineCache, PipelineDescriptor};
use bevy::render::renderer::{RenderGraph, RenderGraphSystems};
use bevy::render::{MainWorld, RenderApp};
use bevy::time::TimeReceiver;
use bevy::window::RequestRedraw;
use bevy::winit::{UpdateMode, WinitSettings};

use super::retry::{self, DroppedFrames};
use crate::app::awake::{Awake, TimeToThink};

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

    app.init_resource::<FramePlan>()
        .init_resource::<Alarm>()
        .add_systems(Last, plan_next_frame.in_set(SetAlarm));

    app.add_plugins(retry::plugin);
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app.add_systems(ExtractSchedule, share_plan);
        let is_drawn = not(resource_exists::<SkipDrawing>);
        render_app.configure_sets(RenderGraph, RenderGraphSystems::Render.run_if(is_drawn));
    }
}

/// When to run a frame if nothing else has, by `Time<Real>`. The desktop and the page each have a
/// timer for it.
///
/// A finite wait in `WinitSettings` would not do. Going back from one to `Duration::MAX` leaves the
/// old deadline in place, and the loop then spins. Each change also costs a frame of its own.
#[derive(Resource, Default, PartialEq)]
pub struct Alarm(pub Option<Duration>);

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SetAlarm;

#[derive(Resource, Default)]
struct FramePlan {
    frames_to_draw: u8,
    is_only_searching: bool,
    last_slice: Duration,
}

#[derive(Resource)]
struct SkipDrawing;

fn plan_next_frame(
    time: Res<Time<Real>>,
    mut awake: ResMut<Awake>,
    mut plan: ResMut<FramePlan>,
    mut slice: ResMut<TimeToThink>,
    mut alarm: ResMut<Alarm>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let Awake { must_draw, must_think, longest_sleep } = std::mem::take(&mut *awake);
    alarm.set_if_neq(Alarm(longest_sleep.map(|wait| time.elapsed() + wait)));
    if must_draw {
        plan.frames_to_draw = FRAMES_FOR_A_CHANGE;
    }
    plan.is_only_searching = plan.frames_to_draw == 0 && must_think;
    plan.frames_to_draw = plan.frames_to_draw.saturating_sub(1);
    // The clock tells of the frame before this one.
    let overhead = time.delta().saturating_sub(std::mem::replace(&mut plan.last_slice, slice.0));
    let long_slice = (SEARCH_SHARE * overhead).clamp(SHORTEST_SLICE, LONGEST_SLICE);
    *slice = if plan.is_only_searching { TimeToThink(long_slice) } else { default() };
    if plan.frames_to_draw > 0 || must_think {
        redraw.write(RequestRedraw);
    }
}

fn share_plan(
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
        game.resource_mut::<FramePlan>().frames_to_draw = FRAMES_FOR_A_CHANGE;
        game.write_message(RequestRedraw);
    }
    let is_stale = dropped.is_some_and(|dropped| dropped.need_a_retry());
    match game.resource::<FramePlan>().is_only_searching && !is_stale {
        true => commands.insert_resource(SkipDrawing),
        false => commands.remove_resource::<SkipDrawing>(),
    }
}
