//! Asks the system which modifiers were held for each key, since Bevy does not pass that on.

use bevy::prelude::*;
use bevy::winit::RawWinitWindowEvent;
use winit::event::WindowEvent;

use crate::app::input::{Backlog, Modifiers, Pacing};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<RawWinitWindowEvent>().add_systems(First, note_modifiers.before(Pacing));
}

fn note_modifiers(
    mut events: MessageReader<RawWinitWindowEvent>,
    mut held: Local<Modifiers>,
    mut backlog: ResMut<Backlog>,
) {
    for raw in events.read() {
        match &raw.event {
            WindowEvent::ModifiersChanged(now) => {
                let now = now.state();
                *held = Modifiers {
                    shift: now.shift_key(),
                    control: now.control_key(),
                    logo: now.super_key(),
                    alt: now.alt_key(),
                };
            }
            // These are the ones that Bevy turns into presses of its own.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
                if event.state.is_pressed() =>
            {
                backlog.modifiers.push_back(*held);
            }
            _ => {}
        }
    }
}
