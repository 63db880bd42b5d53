//! Turns the window's key events into shortcuts.

use std::collections::HashMap;

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use crate::app::Step;
use crate::app::input::{KeyPress, Shortcut};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, read_keys.before(Step::Input));
}

/// Keeps its own list of held keys. `ButtonInput` shows the end of the frame, when the Ctrl of a
/// quick Ctrl+Z may be up already.
fn read_keys(
    mut events: MessageReader<WindowEvent>,
    mut held: Local<HashMap<KeyCode, Key>>,
    mut shortcuts: MessageWriter<Shortcut>,
) {
    for event in events.read() {
        match event {
            WindowEvent::KeyboardInput(input) if input.state.is_pressed() => {
                held.insert(input.key_code, input.logical_key.clone());
                let holds = |modifier| held.values().any(|key| *key == modifier);
                // Bevy names its keys as the W3C does.
                let key = match &input.logical_key {
                    Key::Character(typed) => typed.to_string(),
                    named => format!("{named:?}"),
                };
                let press = KeyPress {
                    key: &key,
                    code: &format!("{:?}", input.key_code),
                    shift: holds(Key::Shift),
                    command: holds(Key::Control) || holds(Key::Super),
                    alt: holds(Key::Alt),
                    repeat: input.repeat,
                };
                shortcuts.write_batch(press.shortcut());
            }
            WindowEvent::KeyboardInput(input) => {
                held.remove(&input.key_code);
            }
            // After Alt+Tab, it is another window that sees Alt go up.
            WindowEvent::WindowFocused(change) if !change.focused => held.clear(),
            _ => {}
        }
    }
}
