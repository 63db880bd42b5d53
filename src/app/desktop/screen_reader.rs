//! Tells AccessKit what is on the screen, and does what a screen reader asks.

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use accesskit::{Live, Role, Toggled};
use bevy::a11y::{AccessibilityNode, AccessibilityRequested, AccessibilitySystems, ActionRequest};
use bevy::input_focus::{FocusCause, InputFocus, InputFocusSystems};
use bevy::prelude::*;
use bevy::ui::UiSystems;
use bevy::window::RequestRedraw;
use bevy::winit::accessibility::WinitActionRequestHandlers;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

use crate::app::Step;
use crate::app::controls::{Action, Controls, Target};
use crate::app::input::Focus;
use crate::app::layout::Layout;
use crate::app::outline::{Element, Outline};
use crate::app::ui::ControlButton;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Startup,
        (spawn_voices, wake_for_requests.run_if(resource_exists::<EventLoopProxyWrapper>)),
    );
    app.add_systems(Update, answer_requests.in_set(Step::Input));
    app.add_systems(
        PostUpdate,
        describe_screen
            .run_if(|requested: Res<AccessibilityRequested>| requested.get())
            .after(UiSystems::PostLayout)
            .before(InputFocusSystems::FocusChangeEvents)
            .before(AccessibilitySystems::Update),
    );
    app.add_systems(Last, stay_awake_for_requests);
}

/// Text that exists only to be spoken.
#[derive(Component, Clone, Copy)]
enum Voice {
    Announcement,
    Reading,
}

fn spawn_voices(mut commands: Commands) {
    commands.spawn((Name::new("Announcement"), Voice::Announcement));
    commands.spawn((Name::new("Reading"), Voice::Reading));
}

fn describe_screen(
    mut commands: Commands,
    outline: Outline,
    layout: Res<Layout>,
    focus: Res<Focus>,
    targets: Query<(Entity, &Target), Or<(With<Sprite>, With<ControlButton>)>>,
    voices: Query<(Entity, &Voice)>,
    mut input_focus: ResMut<InputFocus>,
) {
    let elements = outline.elements();
    for (entity, &target) in &targets {
        if target == focus.target() && input_focus.get() != Some(entity) {
            input_focus.set(entity, FocusCause::Navigated);
        }
        match elements.iter().find(|element| element.target == target) {
            Some(element) => {
                commands.entity(entity).insert(button_node(element, layout.pixel_ratio))
            }
            None => commands.entity(entity).remove::<AccessibilityNode>(),
        };
    }
    for (entity, voice) in &voices {
        let mut node = accesskit::Node::new(Role::Label);
        node.set_live(Live::Polite);
        node.set_value(match voice {
            Voice::Announcement => outline.announcement(),
            Voice::Reading => outline.reading(),
        });
        commands.entity(entity).insert(AccessibilityNode(node));
    }
}

fn button_node(element: &Element, pixel_ratio: f32) -> AccessibilityNode {
    let mut node = accesskit::Node::new(Role::Button);
    node.set_label(element.label.as_str());
    node.add_action(accesskit::Action::Click);
    node.add_action(accesskit::Action::Focus);
    let [min, max] =
        [element.area.min, element.area.max].map(|corner| (corner * pixel_ratio).as_dvec2());
    node.set_bounds(accesskit::Rect::new(min.x, min.y, max.x, max.y));
    if !element.enabled {
        node.set_disabled();
    }
    if let Some(chosen) = element.chosen {
        node.set_toggled(Toggled::from(chosen));
    }
    AccessibilityNode(node)
}

fn answer_requests(
    mut requests: MessageReader<ActionRequest>,
    targets: Query<&Target>,
    controls: Res<Controls>,
    mut focus: ResMut<Focus>,
    mut actions: MessageWriter<Action>,
) {
    for request in requests.read() {
        let target = Entity::try_from_bits(request.target_node.0)
            .and_then(|entity| targets.get(entity).ok());
        let Some(&target) = target.filter(|&&target| controls.can_reach(target)) else { continue };
        match request.action {
            accesskit::Action::Focus => {
                focus.move_to(target);
                focus.visible = true;
            }
            accesskit::Action::Click => {
                actions.write_batch(controls.action_at(target));
            }
            _ => {}
        }
    }
}

/// Bevy collects requests late in a frame, so they are answered in the next.
fn stay_awake_for_requests(
    mut requests: MessageReader<ActionRequest>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    redraw.write_batch(requests.read().map(|_| RequestRedraw));
}

/// Bevy queues a screen reader's arrival and its requests without waking the game, so a thread
/// looks out for them. It looks often only once a screen reader is there.
fn wake_for_requests(
    handlers: Res<WinitActionRequestHandlers>,
    requested: Res<AccessibilityRequested>,
    proxy: Res<EventLoopProxyWrapper>,
) {
    let Some(queue) = handlers.values().next().map(Arc::clone) else { return };
    let (requested, waker) = (requested.clone(), (*proxy).clone());
    let _ = thread::Builder::new().spawn(move || {
        while !requested.get() {
            thread::sleep(Duration::from_millis(500));
        }
        while waker.send_event(WinitUserEvent::WakeUp).is_ok() {
            loop {
                thread::sleep(Duration::from_millis(50));
                if queue.lock().is_ok_and(|queue| !queue.is_empty()) {
                    break;
                }
            }
        }
    });
}
