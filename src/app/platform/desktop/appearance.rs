//! The window's icon and first size, and the light or dark theme where the window system tells it.

use bevy::ecs::system::NonSendMarker;
use bevy::image::{CompressedImageFormats, ImageType};
use bevy::prelude::*;
use bevy::window::{WindowCreated, WindowTheme, WindowThemeChanged};
use bevy::winit::WINIT_WINDOWS;
use winit::window::{Icon, Theme};

use crate::app::Step;
use crate::app::theme::{SMALLEST_WINDOW, SystemPreferences};

/// What a title bar and a task bar take of a screen's height, in logical pixels.
const DESKTOP_CHROME: f32 = 90.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, (dress_new_window, follow_theme).chain().in_set(Step::Think));
}

/// Winit's windows belong to the main thread, which `NonSendMarker` asks for.
fn dress_new_window(
    mut created: MessageReader<WindowCreated>,
    mut system: ResMut<SystemPreferences>,
    mut frame: Single<&mut Window>,
    _: NonSendMarker,
) {
    for created in created.read() {
        WINIT_WINDOWS.with_borrow(|windows| {
            let Some(window) = windows.get_window(created.window) else { return };
            window.set_window_icon(icon());
            #[cfg(windows)]
            winit::platform::windows::WindowExtWindows::set_taskbar_icon(&**window, icon());
            let monitor = window.current_monitor().or_else(|| window.primary_monitor());
            let room = monitor.map(|monitor| {
                monitor.size().to_logical::<f32>(window.scale_factor()).height - DESKTOP_CHROME
            });
            if let Some(height) = room.filter(|&room| room < frame.height()) {
                let width = frame.width();
                frame.resolution.set(width, height.max(SMALLEST_WINDOW.y));
            }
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
    let png = include_bytes!("../../../../assets/icon.png");
    let (format, compression) = (ImageType::Format(ImageFormat::Png), CompressedImageFormats::NONE);
    let image = Image::from_buffer(png, format, compression, true, default(), default()).ok()?;
    let size = image.size();
    Icon::from_rgba(image.data?, size.x, size.y).ok()
}
