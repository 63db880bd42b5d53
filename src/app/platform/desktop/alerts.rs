//! The desktop's own call for attention, such as a flashing entry in the task bar.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::winit::WINIT_WINDOWS;
use winit::window::UserAttentionType;

use crate::app::Step;
use crate::app::ui::Alert;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, call_for_attention.run_if(on_message::<Alert>).in_set(Step::Show));
    app.add_systems(Update, end_call.run_if(on_message::<bevy::window::WindowFocused>));
}

/// Winit's windows belong to the main thread, which `NonSendMarker` asks for.
fn call_for_attention(window: Single<Entity, With<Window>>, _: NonSendMarker) {
    ask(*window, Some(UserAttentionType::Informational));
}

/// X11 leaves it to the program to stop.
fn end_call(window: Single<Entity, With<Window>>, _: NonSendMarker) {
    ask(*window, None);
}

fn ask(window: Entity, attention: Option<UserAttentionType>) {
    WINIT_WINDOWS.with_borrow(|windows| {
        if let Some(window) = windows.get_window(window) {
            window.request_user_attention(attention.filter(|_| !window.has_focus()));
        }
    });
}
