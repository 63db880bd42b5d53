//! Draws nothing while nothing moves.
//!
//! A frame runs only after input or a [`RequestRedraw`]. So any system with unfinished business,
//! such as an animation or a pause, must write that message for as long as it lasts.

use std::time::Duration;

use bevy::prelude::*;
use bevy::render::render_resource::{CachedPipelineState, PipelineCache, PipelineDescriptor};
use bevy::render::{MainWorld, RenderApp};
use bevy::time::TimeReceiver;
use bevy::window::RequestRedraw;
use bevy::winit::{UpdateMode, WinitSettings};

/// The furthest that an animation moves in one frame, however long the game slept or stalled.
const LONGEST_STEP: Duration = Duration::from_millis(50);

pub(super) fn plugin(app: &mut App) {
    let asleep = UpdateMode::reactive_low_power(Duration::MAX);
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep });
    app.insert_resource(Time::<Virtual>::from_max_delta(LONGEST_STEP));
    // With it, a frame's time is when the one before was drawn, which may be hours ago.
    app.world_mut().remove_resource::<TimeReceiver>();

    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app.add_systems(ExtractSchedule, stay_awake_while_shaders_compile);
    }
}

fn stay_awake_while_shaders_compile(pipelines: Res<PipelineCache>, mut game: ResMut<MainWorld>) {
    // Compute pipelines draw nothing here, and under WebGL2 one of Bevy's waits for ever.
    let mut drawing = pipelines.pipelines().filter(|pipeline| {
        matches!(pipeline.descriptor, PipelineDescriptor::RenderPipelineDescriptor(_))
    });
    if drawing.any(|pipeline| !matches!(pipeline.state, CachedPipelineState::Ok(_))) {
        game.write_message(RequestRedraw);
    }
}
