//! The window remembers its size, and F11 gives it the whole screen.

use bevy::ecs::system::NonSendMarker;
use bevy::input::keyboard::KeyboardInput;
use bevy::input_focus::FocusedInput;
use bevy::prelude::*;
use bevy::window::{WindowMode, WindowResized, WindowResolution};
use bevy::winit::WINIT_WINDOWS;

use crate::app::Step;
use crate::app::theme::{SMALLEST_WINDOW, Settings};

const USUAL_SIZE: UVec2 = UVec2::new(520, 700);
/// A save can hold any number, and this is the largest texture that every graphics card has.
const LARGEST_SIZE: UVec2 = UVec2::splat(8192);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(switch_full_screen);
    app.add_systems(
        PreUpdate,
        remember_size.run_if(on_message::<WindowResized>).after(Step::Think),
    );
}

pub(super) fn first_size(settings: &Settings) -> WindowResolution {
    let size = settings.window_size.unwrap_or(USUAL_SIZE);
    size.clamp(SMALLEST_WINDOW.as_uvec2(), LARGEST_SIZE).into()
}

fn remember_size(
    frame: Single<(Entity, &Window)>,
    mut settings: ResMut<Settings>,
    _: NonSendMarker,
) {
    let (entity, window) = *frame;
    let is_maximised = WINIT_WINDOWS
        .with_borrow(|windows| windows.get_window(entity).is_some_and(|it| it.is_maximized()));
    let size = window.size().round().as_uvec2();
    // Windows gives a minimised window no size.
    let is_chosen = window.mode == WindowMode::Windowed && !is_maximised && size.min_element() > 0;
    if is_chosen && size != settings.window_size.unwrap_or(USUAL_SIZE) {
        settings.window_size = Some(size);
    }
}

fn switch_full_screen(key: On<FocusedInput<KeyboardInput>>, mut windows: Query<&mut Window>) {
    let is_f11 =
        key.input.key_code == KeyCode::F11 && key.input.state.is_pressed() && !key.input.repeat;
    if is_f11 && let Ok(mut window) = windows.get_mut(key.focused_entity) {
        window.mode = match window.mode {
            WindowMode::Windowed => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
            _ => WindowMode::Windowed,
        };
    }
}
