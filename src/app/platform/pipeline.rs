//! Draws the sprites and the UI straight into the window, in place of Bevy's `CorePipelinePlugin`.
//!
//! That prepares 3D and mipmaps at every launch, grades the colour of each sprite's every pixel, and
//! draws into a texture that it then copies to the window. Without a graphics card, leaving that out
//! takes a fifth off the launch and a sixth off a frame. `docs/performance.md` has the figures.

use bevy::asset::uuid_handle;
use bevy::core_pipeline::core_2d::{Core2dPlugin, Transparent2d};
use bevy::core_pipeline::tonemapping::{Tonemapping, TonemappingLuts};
use bevy::prelude::*;
use bevy::render::camera::ExtractedCamera;
use bevy::render::extract_component::ExtractComponentPlugin;
use bevy::render::render_phase::{SortedPhaseItem, ViewSortedRenderPhases};
use bevy::render::render_resource::{
    LoadOp, Operations, RenderPassColorAttachment, RenderPassDescriptor, StoreOp,
};
use bevy::render::renderer::{
    PendingCommandBuffers, RenderContext, RenderGraph, RenderGraphSystems, RenderQueue,
};
use bevy::render::texture::TextureCache;
use bevy::render::view::{
    ExtractedView, ExtractedWindow, ExtractedWindows, ViewDepthTexture, ViewTargetAttachments,
    prepare_view_attachments, prepare_view_targets,
};
use bevy::render::{Render, RenderApp};
use bevy::ui_render::{TransparentUi, UiCameraView};

const NO_TONEMAPPING: Handle<Shader> = uuid_handle!("6f0c3b0e-5d0a-4f6b-9a57-1c2e8d7b4a31");

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((Core2dPlugin, skip_tonemapping));
    let Some(render_app) = app.get_sub_app_mut(RenderApp) else { return };
    render_app.add_systems(
        Render,
        take_over_window.after(prepare_view_attachments).before(prepare_view_targets),
    );
    render_app.add_systems(RenderGraph, (draw, present).chain().in_set(RenderGraphSystems::Render));
}

/// Sprites are not drawn without a tonemapping shader and its tables, so they get empty ones.
fn skip_tonemapping(app: &mut App) {
    let shader = Shader::from_wgsl(include_str!("../../../assets/no-tonemapping.wgsl"), file!());
    let _ = app.world_mut().resource_mut::<Assets<Shader>>().insert(&NO_TONEMAPPING, shader);
    app.add_plugins(ExtractComponentPlugin::<Tonemapping>::default());

    let none = app.world().resource::<Assets<Image>>().reserve_handle();
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app.insert_resource(TonemappingLuts {
            agx: none.clone(),
            blender_filmic: none.clone(),
            tony_mc_mapface: none,
        });
    }
}

/// A camera with nowhere to write gets no textures to draw into.
fn take_over_window(
    windows: Res<ExtractedWindows>,
    mut outputs: ResMut<ViewTargetAttachments>,
    mut textures: ResMut<TextureCache>,
    mut views: Query<&mut ExtractedView>,
    mut camera: Single<&mut ExtractedCamera>,
) {
    outputs.clear();
    for window in windows.values() {
        if let Some(format) = window.swap_chain_texture_view_format {
            views.iter_mut().for_each(|mut view| view.target_format = format);
        }
        // The depth texture must fit the window, and the camera can hear of a new size a frame late.
        camera.physical_target_size =
            Some(UVec2::new(window.physical_width, window.physical_height));
        // Otherwise the depth textures of three sizes would pile up while a corner is dragged.
        if window.size_changed {
            *textures = default();
        }
    }
}

fn draw(
    world: &World,
    windows: Res<ExtractedWindows>,
    camera: Single<(Entity, &ViewDepthTexture, &UiCameraView)>,
    background: Res<ClearColor>,
    mut context: RenderContext,
) {
    let (sprite_view, depth, &UiCameraView(ui_view)) = *camera;
    for window in windows.values().filter_map(|window| window.swap_chain_texture_view.as_ref()) {
        let output = |load| {
            let ops = Operations { load, store: StoreOp::Store };
            [Some(RenderPassColorAttachment {
                view: window,
                depth_slice: None,
                resolve_target: None,
                ops,
            })]
        };
        let sprites = RenderPassDescriptor {
            color_attachments: &output(LoadOp::Clear(background.to_linear().into())),
            depth_stencil_attachment: Some(depth.get_attachment(StoreOp::Discard)),
            ..default()
        };
        draw_phase::<Transparent2d>(world, sprite_view, sprites, &mut context);
        let ui = RenderPassDescriptor { color_attachments: &output(LoadOp::Load), ..default() };
        draw_phase::<TransparentUi>(world, ui_view, ui, &mut context);
    }
}

fn draw_phase<Item: SortedPhaseItem>(
    world: &World,
    view: Entity,
    pass: RenderPassDescriptor,
    context: &mut RenderContext,
) {
    let mut pass = context.begin_tracked_render_pass(pass);
    let phases = world.resource::<ViewSortedRenderPhases<Item>>();
    if let Some(extracted) = world.get::<ExtractedView>(view)
        && let Some(phase) = phases.get(&extracted.retained_view_entity)
        && let Err(error) = phase.render(&mut pass, world, view)
    {
        error!("A frame was not drawn whole: {error}");
    }
}

pub(super) fn present(
    mut pending: ResMut<PendingCommandBuffers>,
    queue: Res<RenderQueue>,
    mut windows: ResMut<ExtractedWindows>,
) {
    queue.submit(pending.take());
    windows.values_mut().for_each(ExtractedWindow::present);
}
