//! Lets one press or release through in each frame.
//!
//! Picking looks once a frame at where the pointer ended up, and matches a release against the frame
//! before. So it loses a click whose press and release fall in one frame, and gives two quick ones
//! to the second cell. Holding the later events back mends both. It also keeps keys and clicks in
//! their true order, and lets every other system assume that it sees the result of the one before.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::ecs::message::{MessageCursor, MessageUpdateSystems};
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::touch::TouchPhase;
use bevy::input_focus::{FocusCause, InputFocus, InputFocusVisible};
use bevy::picking::PickingSystems;
use bevy::prelude::*;
use bevy::time::TimeSystems;
use bevy::ui::InteractionDisabled;
use bevy::ui_widgets::Activate;
use bevy::window::{RequestRedraw, WindowEvent};

use super::focus::Settling;
use super::{Modifiers, Reachable, Shortcut};
use crate::app::Step;

/// Some systems follow a tap with a mouse click at the same spot, for programs that know no touch.
const ECHO_TIME: Duration = Duration::from_millis(500);
const ECHO_RADIUS: f32 = 16.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Backlog>();
    app.add_systems(
        First,
        pace_events
            .in_set(Pacing)
            .after(MessageUpdateSystems)
            .after(TimeSystems)
            .before(PickingSystems::Input),
    );
    app.add_systems(PreUpdate, act_on_request.in_set(Step::Input));
}

/// Whatever adds to the backlog runs before this.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pacing;

/// Something that the player did.
#[derive(Clone, Debug)]
pub enum PlayerInput {
    /// With when it happened, which may be long before its turn comes.
    Window(WindowEvent, Duration),
    /// A key that the web page has already read.
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code))]
    Shortcut(Shortcut),
    /// A screen reader pressed something.
    Press(Entity),
    /// A screen reader or the web page moved the focus.
    Focus(Entity),
}

#[derive(Resource, Default)]
pub struct Backlog {
    pub waiting: VecDeque<PlayerInput>,
    /// The modifiers that were held for each key press that is waiting or about to come.
    pub modifiers: VecDeque<Modifiers>,
    /// What has had its turn in this frame, if it is not a window event.
    request: Option<PlayerInput>,
    /// When the latest press or release that has had its turn happened.
    pub(super) pointer_time: Duration,
    mouse: Vec2,
    last_touch: Option<(Vec2, Duration)>,
}

fn pace_events(
    mut backlog: ResMut<Backlog>,
    mut events: ResMut<Messages<WindowEvent>>,
    mut seen: Local<MessageCursor<WindowEvent>>,
    mut touches: ResMut<Messages<TouchInput>>,
    mut keys: ResMut<Messages<KeyboardInput>>,
    mut held_codes: ResMut<ButtonInput<KeyCode>>,
    mut held_keys: ResMut<ButtonInput<Key>>,
    mut redraws: MessageReader<RequestRedraw>,
    settling: Res<Settling>,
    time: Res<Time<Real>>,
) {
    // A window's events carry no time. One that woke the game happened just now, but any other may
    // have waited through the whole frame before. So that a slow frame cannot pull a double click
    // apart, a press counts as early as it can have been, and a release as late.
    let (latest, was_awake) = (time.elapsed(), redraws.read().count() > 0);
    let earliest = if was_awake { latest.saturating_sub(time.delta()) } else { latest };
    backlog.waiting.extend(seen.read(&events).map(|event| {
        let is_press = pointer_state(event) == Some(ButtonState::Pressed);
        PlayerInput::Window(event.clone(), if is_press { earliest } else { latest })
    }));
    // Bevy sends touches and keys twice, and both copies must keep step.
    events.clear();
    touches.clear();
    keys.clear();

    let mut so_far = Frame::default();
    while let Some(next) = backlog.waiting.pop_front_if(|next| so_far.admits(next)) {
        let PlayerInput::Window(event, when) = next else {
            backlog.request = Some(next);
            break;
        };
        let Some(event) = backlog.sift(event, when) else { continue };
        if pointer_state(&event).is_some() {
            backlog.pointer_time = when;
        }
        match &event {
            WindowEvent::TouchInput(touch) => _ = touches.write(*touch),
            WindowEvent::KeyboardInput(key) => {
                if key.state.is_pressed() {
                    let modifiers = backlog.modifiers.pop_front().unwrap_or_default();
                    modifiers.hold(&mut held_codes, &mut held_keys);
                }
                let confirms = matches!(key.logical_key, Key::Enter | Key::Space);
                if !(Modifiers::includes(&key.logical_key) || confirms && settling.is_on(&time)) {
                    keys.write(key.clone());
                }
            }
            _ => {}
        }
        events.write(event);
    }
    seen.clear(&events);
}

/// Whether a mouse button or a finger goes down or comes up in this event.
fn pointer_state(event: &WindowEvent) -> Option<ButtonState> {
    match event {
        WindowEvent::MouseButtonInput(input) => Some(input.state),
        WindowEvent::TouchInput(touch) => match touch.phase {
            TouchPhase::Started => Some(ButtonState::Pressed),
            TouchPhase::Moved => None,
            TouchPhase::Ended | TouchPhase::Canceled => Some(ButtonState::Released),
        },
        _ => None,
    }
}

/// What has been let through in this frame.
#[derive(Default)]
struct Frame {
    is_full: bool,
    has_moved: bool,
    has_resized: bool,
}

impl Frame {
    fn admits(&mut self, next: &PlayerInput) -> bool {
        let (is_press, is_release) = match next {
            PlayerInput::Window(WindowEvent::KeyboardInput(key), _) => {
                (key.state.is_pressed() && !Modifiers::includes(&key.logical_key), false)
            }
            PlayerInput::Window(event, _) => {
                let state = pointer_state(event);
                (state == Some(ButtonState::Pressed), state == Some(ButtonState::Released))
            }
            PlayerInput::Shortcut(_) | PlayerInput::Press(_) | PlayerInput::Focus(_) => {
                (true, false)
            }
        };
        // Picking needs a frame to see a new layout, or that the pointer has left what it pressed.
        if self.is_full || (is_press && self.has_resized) || (is_release && self.has_moved) {
            return false;
        }
        if let PlayerInput::Window(event, _) = next {
            self.has_moved |=
                matches!(event, WindowEvent::CursorMoved(_) | WindowEvent::CursorLeft(_));
            self.has_resized |= matches!(
                event,
                WindowEvent::WindowResized(_) | WindowEvent::WindowScaleFactorChanged(_)
            );
        }
        self.is_full = is_press || is_release;
        true
    }
}

impl Backlog {
    /// Takes out or changes the events that picking would get wrong.
    fn sift(&mut self, event: WindowEvent, when: Duration) -> Option<WindowEvent> {
        match &event {
            WindowEvent::TouchInput(touch) => self.last_touch = Some((touch.position, when)),
            WindowEvent::CursorMoved(moved) => self.mouse = moved.position,
            WindowEvent::MouseButtonInput(input) => {
                let is_echo = self.last_touch.is_some_and(|(position, time)| {
                    when.saturating_sub(time) < ECHO_TIME
                        && position.distance(self.mouse) < ECHO_RADIUS
                });
                // Bevy's buttons answer to every mouse button.
                if input.button != MouseButton::Left || (is_echo && input.state.is_pressed()) {
                    return None;
                }
            }
            // Picking would go on hovering over the last cell that the mouse crossed.
            &WindowEvent::CursorLeft(CursorLeft { window }) => {
                return Some(CursorMoved { window, position: Vec2::NEG_ONE, delta: None }.into());
            }
            _ => {}
        }
        Some(event)
    }
}

fn act_on_request(
    mut commands: Commands,
    mut backlog: ResMut<Backlog>,
    reachable: Reachable,
    disabled: Query<(), With<InteractionDisabled>>,
    mut focus: ResMut<InputFocus>,
    mut visible: ResMut<InputFocusVisible>,
) {
    match backlog.request.take() {
        Some(PlayerInput::Shortcut(shortcut)) => commands.trigger(shortcut),
        Some(PlayerInput::Press(entity))
            if reachable.includes(entity) && !disabled.contains(entity) =>
        {
            commands.trigger(Activate { entity });
        }
        Some(PlayerInput::Focus(entity)) if reachable.includes(entity) => {
            focus.set(entity, FocusCause::Navigated);
            visible.0 = true;
        }
        _ => {}
    }
}
