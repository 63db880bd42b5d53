//! The 2D part of Bevy's `CorePipelinePlugin`.
//!
//! The whole of it also prepares for 3D, and reads a mipmap shader once for each texture format.
//! That would be a fifth of the launch.

use std::path::Path;

use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::core_pipeline::FullscreenShader;
use bevy::core_pipeline::blit::BlitPlugin;
use bevy::core_pipeline::core_2d::Core2dPlugin;
use bevy::core_pipeline::schedule::camera_driver;
use bevy::core_pipeline::tonemapping::TonemappingPlugin;
use bevy::core_pipeline::upscaling::UpscalingPlugin;
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::renderer::{PendingCommandBuffers, RenderGraph, RenderGraphSystems, RenderQueue};

/// Where `FullscreenShader` looks for a file that only `CorePipelinePlugin` would put there.
const FULLSCREEN_PATH: &str = "bevy_core_pipeline/fullscreen_vertex_shader/fullscreen.wgsl";
const FULLSCREEN: &[u8] = include_bytes!("../../../assets/fullscreen.wgsl");

pub(super) fn plugin(app: &mut App) {
    let (embedded, path) =
        (app.world().resource::<EmbeddedAssetRegistry>(), Path::new(FULLSCREEN_PATH));
    embedded.insert_asset(path.to_owned(), path, FULLSCREEN);
    app.add_plugins((Core2dPlugin, BlitPlugin, TonemappingPlugin, UpscalingPlugin));

    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app.init_resource::<FullscreenShader>();
        render_app.add_systems(
            RenderGraph,
            (
                camera_driver.in_set(RenderGraphSystems::Render),
                submit.in_set(RenderGraphSystems::Submit),
            ),
        );
    }
}

fn submit(mut pending: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>) {
    queue.submit(pending.take());
}
