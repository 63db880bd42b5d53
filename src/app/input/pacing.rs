//! Lets one press through in each frame.
//!
//! Picking looks once a frame at where the pointer ended up, against the last frame's layout. Two
//! quick clicks would both land on the second cell, and a click after a resize on the old one.
//! Holding the later events back fixes both, keeps keys and clicks in their true order, and lets
//! every other system assume that it sees the result of the press before.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::ecs::message::{MessageCursor, MessageUpdateSystems};
use bevy::input::touch::TouchPhase;
use bevy::picking::PickingSystems;
use bevy::prelude::*;
use bevy::time::TimeSystems;
use bevy::window::{RequestRedraw, WindowEvent};

/// Some systems follow a tap with a mouse click at the same spot, for programs that know no touch.
const ECHO_TIME: Duration = Duration::from_millis(500);
const ECHO_DISTANCE: f32 = 16.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        First,
        pace_events.after(MessageUpdateSystems).after(TimeSystems).before(PickingSystems::Input),
    );
}

fn pace_events(
    time: Res<Time<Real>>,
    mut events: ResMut<Messages<WindowEvent>>,
    mut touches: ResMut<Messages<TouchInput>>,
    mut seen: Local<MessageCursor<WindowEvent>>,
    mut waiting: Local<VecDeque<WindowEvent>>,
    mut sieve: Local<Sieve>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    waiting
        .extend(seen.read(&events).filter_map(|event| sieve.pass(event.clone(), time.elapsed())));
    events.clear();
    // Picking despawns a finger's pointer on this second copy of its events, so they keep step.
    touches.clear();

    let mut settled = true;
    while let Some(event) = waiting.pop_front_if(|event| settled || !is_press(event)) {
        settled &= !unsettles(&event);
        let ends_frame = is_press(&event);
        if let WindowEvent::TouchInput(touch) = event {
            touches.write(touch);
        }
        events.write(event);
        if ends_frame {
            break;
        }
    }
    seen.clear(&events);
    if !waiting.is_empty() {
        redraw.write(RequestRedraw);
    }
}

fn is_press(event: &WindowEvent) -> bool {
    match event {
        WindowEvent::MouseButtonInput(input) => input.state.is_pressed(),
        WindowEvent::KeyboardInput(input) => input.state.is_pressed(),
        WindowEvent::TouchInput(touch) => touch.phase == TouchPhase::Started,
        _ => false,
    }
}

/// Whether picking needs a frame to catch up: with a new layout, or with a lifted finger, whose id
/// the next one may reuse.
fn unsettles(event: &WindowEvent) -> bool {
    match event {
        WindowEvent::WindowResized(_) | WindowEvent::WindowScaleFactorChanged(_) => true,
        WindowEvent::TouchInput(touch) => {
            matches!(touch.phase, TouchPhase::Ended | TouchPhase::Canceled)
        }
        _ => false,
    }
}

/// Takes out the events that would make one gesture count twice.
#[derive(Default)]
struct Sieve {
    finger: Option<u64>,
    last_touch: Option<(Vec2, Duration)>,
    mouse: Vec2,
}

impl Sieve {
    fn pass(&mut self, event: WindowEvent, now: Duration) -> Option<WindowEvent> {
        match &event {
            WindowEvent::TouchInput(touch) => {
                if touch.phase == TouchPhase::Started {
                    self.finger.get_or_insert(touch.id);
                }
                if self.finger != Some(touch.id) {
                    return None;
                }
                self.finger.take_if(|_| unsettles(&event));
                self.last_touch = Some((touch.position, now));
            }
            WindowEvent::CursorMoved(moved) => self.mouse = moved.position,
            WindowEvent::MouseButtonInput(input) if input.state.is_pressed() => {
                let echoes = |(position, time): (Vec2, Duration)| {
                    now - time < ECHO_TIME && position.distance(self.mouse) < ECHO_DISTANCE
                };
                if self.last_touch.is_some_and(echoes) {
                    return None;
                }
            }
            // Picking would go on hovering over the last cell that the mouse crossed.
            WindowEvent::CursorLeft(left) => {
                return Some(
                    CursorMoved { window: left.window, position: Vec2::NEG_ONE, delta: None }
                        .into(),
                );
            }
            _ => {}
        }
        Some(event)
    }
}
