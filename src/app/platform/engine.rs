//! Bevy's own plugins, set up for a board game.

use bevy::app::PluginGroupBuilder;
use bevy::asset::AssetMetaCheck;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::{PowerPreference, WgpuFeatures, WgpuLimits, WgpuSettings};

/// Nine cells are no reason to wake a laptop's second graphics card. But Bevy picks a card before
/// there is a window, and on Linux the frugal one may not be able to reach the monitor.
const POWER: PowerPreference =
    if cfg!(target_os = "linux") { PowerPreference::None } else { PowerPreference::LowPower };

/// Warnings about the machine, such as that it renders in software, and not about the game.
const KNOWN_NOISE: &str =
    "wgpu_hal=off,winit=error,bevy_render::renderer=error,bevy_core_pipeline::oit=error";

pub fn plugins(window: Window) -> PluginGroupBuilder {
    let graphics = WgpuSettings {
        power_preference: PowerPreference::from_env().unwrap_or(POWER),
        // Sprites need no more than WebGL2 has. Given more, Bevy prepares it all before it draws.
        disabled_features: Some(WgpuFeatures::all()),
        constrained_limits: Some(WgpuLimits {
            max_texture_dimension_2d: u32::MAX,
            ..WgpuLimits::downlevel_webgl2_defaults()
        }),
        ..default()
    };
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
        .set(RenderPlugin { render_creation: graphics.into(), ..default() });
    // A debug build has Bevy's log, for warnings or whatever RUST_LOG asks for.
    match cfg!(debug_assertions) {
        true => plugins.set(LogPlugin {
            level: Level::WARN,
            filter: KNOWN_NOISE.to_owned(),
            ..default()
        }),
        false => plugins.disable::<LogPlugin>(),
    }
}
