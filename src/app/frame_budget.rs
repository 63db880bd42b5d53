//! Shares each frame between the computer's search and drawing.
//!
//! While the picture is still, the search gets most of the frame and nothing is drawn. Otherwise it
//! gets a little, so that animation and the pointer stay smooth.

use std::time::Duration;

use bevy::ecs::message::MessageCursor;
use bevy::prelude::*;
use bevy::render::renderer::{RenderGraph, RenderGraphSystems};
use bevy::render::{Extract, RenderApp};
use bevy::window::{RequestRedraw, WindowEvent};

use super::rules::Thinking;

const SLICE_WHEN_STILL: Duration = Duration::from_millis(12);
const SLICE_WHEN_DRAWING: Duration = Duration::from_millis(3);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stillness>();
    app.add_systems(PreUpdate, allot_slice).add_systems(Last, keep_searching);
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app.add_systems(ExtractSchedule, extract_skip);
        render_app.configure_sets(
            RenderGraph,
            RenderGraphSystems::Render.run_if(not(resource_exists::<SkipDrawing>)),
        );
    }
}

#[derive(Resource, Default)]
struct Stillness {
    /// No input has come in this frame, and nothing but the search has asked for it or the next.
    is_still: bool,
    redraws: MessageCursor<RequestRedraw>,
}

#[derive(Resource)]
struct SkipDrawing;

fn allot_slice(
    mut events: MessageReader<WindowEvent>,
    redraws: Res<Messages<RequestRedraw>>,
    mut stillness: ResMut<Stillness>,
    mut thinking: ResMut<Thinking>,
) {
    stillness.is_still = events.read().count() + stillness.redraws.read(&redraws).count() == 0;
    thinking.slice = if stillness.is_still { SLICE_WHEN_STILL } else { SLICE_WHEN_DRAWING };
}

fn keep_searching(
    thinking: Res<Thinking>,
    mut redraws: ResMut<Messages<RequestRedraw>>,
    mut stillness: ResMut<Stillness>,
) {
    if !stillness.redraws.is_empty(&redraws) {
        stillness.is_still = false;
    } else if thinking.needs_more {
        redraws.write(RequestRedraw);
        stillness.redraws.clear(&redraws);
    }
}

fn extract_skip(
    mut commands: Commands,
    stillness: Extract<Res<Stillness>>,
    thinking: Extract<Res<Thinking>>,
) {
    if stillness.is_still && thinking.needs_more {
        commands.insert_resource(SkipDrawing);
    } else {
        commands.remove_resource::<SkipDrawing>();
    }
}
