//! Bevy's own plugins, set up for a board game.

use bevy::app::PluginGroupBuilder;
use bevy::asset::AssetMetaCheck;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::{PowerPreference, WgpuFeatures, WgpuLimits, WgpuSettings};

pub(super) fn plugins(window: Window) -> PluginGroupBuilder {
    let graphics = WgpuSettings {
        // Nine cells are no reason to wake a laptop's second graphics card.
        power_preference: PowerPreference::from_env().unwrap_or(PowerPreference::LowPower),
        // Sprites need no more than WebGL2 has. Given more, Bevy prepares it all before it draws.
        disabled_features: Some(WgpuFeatures::all()),
        constrained_limits: Some(WgpuLimits {
            max_texture_dimension_2d: u32::MAX,
            ..WgpuLimits::downlevel_webgl2_defaults()
        }),
        ..default()
    };
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
        .set(RenderPlugin { render_creation: graphics.into(), ..default() })
}
