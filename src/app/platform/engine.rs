//! Those of Bevy's own plugins that a board game needs.

use bevy::app::{NoopPluginGroup, PluginGroupBuilder};
use bevy::asset::AssetMetaCheck;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::{
    MemoryHints, PowerPreference, WgpuFeatures, WgpuLimits, WgpuSettings,
};
use bevy::ui_widgets::{ButtonPlugin, EditableTextInputPlugin, ScrollAreaPlugin, ScrollbarPlugin};

/// Nine cells are no reason to wake a laptop's second graphics card. But Bevy picks a card before
/// there is a window, and on Linux the frugal one may not be able to reach the monitor.
const POWER: PowerPreference =
    if cfg!(target_os = "linux") { PowerPreference::None } else { PowerPreference::LowPower };

/// The least that wgpu allows.
const SMALL_BLOCK: u64 = 4 << 20;

/// Warnings about the machine, such as that it renders in software, and not about the game. The last
/// is that the web has no sans-serif font, where the game has given it one.
const KNOWN_NOISE: &str =
    "wgpu_hal=off,winit=error,bevy_render::renderer=error,bevy_text::pipeline=off";

pub fn plugins(window: Window) -> PluginGroupBuilder {
    let graphics = WgpuSettings {
        power_preference: PowerPreference::from_env().unwrap_or(POWER),
        // Sprites need no more than WebGL2 has. Given more, Bevy prepares it all before it draws.
        disabled_features: Some(WgpuFeatures::all()),
        constrained_limits: Some(WgpuLimits {
            max_texture_dimension_2d: u32::MAX,
            ..WgpuLimits::downlevel_webgl2_defaults()
        }),
        // Each size of the window has new textures. In one large block, the old would never be given back.
        memory_hints: MemoryHints::Manual {
            suballocated_device_memory_block_size: SMALL_BLOCK..SMALL_BLOCK,
        },
        ..default()
    };
    // In the order of `DefaultPlugins`, where a disabled one would still be in the download. Of the
    // rest, the panic handler would replace the game's hook, and Ctrl+C's waits for a frame.
    PluginGroupBuilder::start::<NoopPluginGroup>()
        .add(TaskPoolPlugin::default())
        .add(bevy::diagnostic::FrameCountPlugin)
        .add(bevy::time::TimePlugin)
        .add(TransformPlugin)
        .add(bevy::input::InputPlugin)
        .add(bevy::input_focus::InputFocusPlugin)
        .add(bevy::input_focus::InputDispatchPlugin)
        .add(WindowPlugin { primary_window: Some(window), ..default() })
        .add(bevy::a11y::AccessibilityPlugin)
        .add(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
        .add(bevy::winit::WinitPlugin::default())
        .add(RenderPlugin { render_creation: graphics.into(), ..default() })
        .add(ImagePlugin::default())
        .add(bevy::mesh::MeshPlugin)
        .add(bevy::camera::CameraPlugin)
        .add(super::pipeline::plugin)
        .add(bevy::sprite::SpritePlugin)
        .add(bevy::sprite_render::SpriteRenderPlugin)
        .add(bevy::text::TextPlugin)
        .add(bevy::ui::UiPlugin)
        .add(bevy::ui_render::UiRenderPlugin)
        .add(bevy::state::app::StatesPlugin)
        .add(ButtonPlugin)
        .add(ScrollAreaPlugin)
        .add(ScrollbarPlugin)
        .add(EditableTextInputPlugin)
        .add_group(DefaultPickingPlugins)
}

/// A debug build has Bevy's log, for warnings or whatever `RUST_LOG` asks for.
pub fn log_plugin(app: &mut App) {
    if cfg!(debug_assertions) {
        let filter = KNOWN_NOISE.to_owned();
        app.add_plugins(LogPlugin { level: Level::WARN, filter, ..default() });
    }
}
