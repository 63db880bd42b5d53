//! The window's icon and size, and the light or dark theme where the window system tells it.

use bevy::ecs::system::NonSendMarker;
use bevy::image::{CompressedImageFormats, ImageType};
use bevy::prelude::*;
use bevy::render::renderer::RenderDevice;
use bevy::window::{WindowCreated, WindowTheme, WindowThemeChanged};
use bevy::winit::WINIT_WINDOWS;
use winit::dpi::{LogicalSize, PhysicalSize};
use winit::window::{Icon, Theme};

use crate::app::Step;
use crate::app::theme::{SMALLEST_WINDOW, SystemPreferences};

/// What a title bar and a task bar take of a screen's height, in logical pixels.
const DESKTOP_CHROME: f32 = 90.0;
/// A screen that is magnified until they would take more than this share has no such bars.
const MOST_CHROME: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    let limit_size = limit_size.run_if(resource_exists::<RenderDevice>);
    app.add_systems(
        PreUpdate,
        (dress_new_window, limit_size, follow_theme).chain().in_set(Step::Think),
    );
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
            fit_on_screen(window, &mut frame);
            // On Linux this is only the title bar's theme, if anything. The portal knows better.
            if !cfg!(target_os = "linux") {
                system.dark = window.theme() == Some(Theme::Dark);
            }
        });
    }
}

/// On a screen that is smaller than the smallest window, the layout shrinks to fit.
fn fit_on_screen(window: &winit::window::Window, frame: &mut Window) {
    let Some(monitor) = window.current_monitor().or_else(|| window.primary_monitor()) else {
        return;
    };
    let screen = monitor.size().to_logical::<f32>(window.scale_factor());
    let room =
        Vec2::new(screen.width, screen.height - DESKTOP_CHROME.min(screen.height * MOST_CHROME));
    // Wayland gives a monitor with no mode the size 0.
    if room.min_element() < 1.0 || frame.size().cmple(room).all() {
        return;
    }
    let (size, least) = (frame.size().min(room), SMALLEST_WINDOW.min(room));
    frame.resolution.set(size.x, size.y);
    frame.resize_constraints.min_width = least.x;
    frame.resize_constraints.min_height = least.y;
    // Bevy would lower this limit only after asking for the new size, which the old limit forbids.
    window.set_min_inner_size(Some(LogicalSize::new(least.x, least.y)));
}

/// The graphics card cannot draw into a window that is larger than its largest texture.
fn limit_size(
    device: Res<RenderDevice>,
    frame: Single<(Entity, &mut Window), Changed<Window>>,
    _: NonSendMarker,
) {
    let (entity, mut frame) = frame.into_inner();
    let size = frame.physical_size().min(UVec2::splat(device.limits().max_texture_dimension_2d));
    if size == frame.physical_size() {
        return;
    }
    frame.resolution.set_physical_resolution(size.x, size.y);
    // Bevy asks only for a size that differs from the last frame's.
    WINIT_WINDOWS.with_borrow(|windows| {
        if let Some(window) = windows.get_window(entity) {
            let _ = window.request_inner_size(PhysicalSize::new(size.x, size.y));
        }
    });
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
