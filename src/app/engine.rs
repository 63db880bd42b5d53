//! Bevy's own plugins, set up for a board game.

use bevy::app::PluginGroupBuilder;
use bevy::asset::AssetMetaCheck;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::{PowerPreference, WgpuSettings};

pub(super) fn plugins(window: Window) -> PluginGroupBuilder {
    let graphics = WgpuSettings {
        // Nine cells are no reason to wake a laptop's second graphics card.
        power_preference: PowerPreference::from_env().unwrap_or(PowerPreference::LowPower),
        ..default()
    };
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
        .set(RenderPlugin { render_creation: graphics.into(), ..default() })
}
