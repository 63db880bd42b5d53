//! The window's icon, and the light or dark theme where the window system tells it.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{WindowCreated, WindowTheme, WindowThemeChanged};
use bevy::winit::WINIT_WINDOWS;
use winit::window::{Icon, Theme};

use crate::app::Step;
use crate::app::rendering::Pictures;
use crate::app::settings::SystemPreferences;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (dress_new_window, follow_theme).chain().in_set(Step::Input));
}

/// Winit's windows belong to the main thread, which `NonSendMarker` asks for.
fn dress_new_window(
    mut created: MessageReader<WindowCreated>,
    mut system: ResMut<SystemPreferences>,
    _: NonSendMarker,
) {
    for created in created.read() {
        WINIT_WINDOWS.with_borrow(|windows| {
            let Some(window) = windows.get_window(created.window) else { return };
            window.set_window_icon(icon());
            // On Linux this is only the title bar's theme, if anything. The portal knows better.
            if !cfg!(target_os = "linux") {
                system.dark = window.theme() == Some(Theme::Dark);
            }
        });
    }
}

fn follow_theme(
    mut changes: MessageReader<WindowThemeChanged>,
    mut system: ResMut<SystemPreferences>,
) {
    for change in changes.read() {
        system.dark = change.theme == WindowTheme::Dark;
    }
}

fn icon() -> Option<Icon> {
    let image = Pictures::decode(include_bytes!("../../../assets/sprites/icon.png"));
    let size = image.size();
    Icon::from_rgba(image.data?, size.x, size.y).ok()
}
