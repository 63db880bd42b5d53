//! Tells AccessKit what is on the screen, and does what a screen reader asks.
//!
//! Bevy would list the entities in the order of their archetypes, so the tree is built here.

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use accesskit::{Action, Live, Node, NodeId, Role, Toggled, TreeId, TreeUpdate};
use bevy::a11y::{AccessibilityRequested, ActionRequest, ManageAccessibilityUpdates};
use bevy::ecs::system::NonSendMarker;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::winit::accessibility::{ACCESS_KIT_ADAPTERS, WinitActionRequestHandlers};
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

use crate::app::awake::keep_drawing;
use crate::app::input::{Backlog, Pacing, PlayerInput};
use crate::app::platform::readable::{Element, Kind, Readable};
use crate::app::theme::CurrentLanguage;

/// The other nodes have the ids of their entities, and no entity has this one.
const ANNOUNCEMENT: NodeId = NodeId(0);

pub(super) fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<ManageAccessibilityUpdates>().set(false);
    app.add_systems(Startup, wake_for_requests.run_if(resource_exists::<EventLoopProxyWrapper>));
    app.add_message::<ActionRequest>();
    app.add_systems(PostUpdate, keep_drawing.run_if(on_message::<ActionRequest>));
    app.add_systems(First, queue_requests.before(Pacing));
    app.add_systems(
        Last,
        describe_screen
            .pipe(publish)
            .run_if(|requested: Res<AccessibilityRequested>| requested.get()),
    );
}

pub fn describe_screen(
    readable: Readable,
    language: Res<CurrentLanguage>,
    focus: Res<InputFocus>,
    window: Single<(Entity, &Window)>,
) -> TreeUpdate {
    let (elements, (root, window)) = (readable.elements(), *window);
    let id = |entity: Entity| NodeId(entity.to_bits());
    let mut nodes: Vec<_> = elements
        .iter()
        .map(|element| (id(element.entity), node(element, window.scale_factor())))
        .collect();

    let mut announcement = Node::new(Role::Label);
    announcement.set_live(Live::Polite);
    announcement.set_value(readable.announcement(&elements));
    nodes.push((ANNOUNCEMENT, announcement));

    let mut frame = Node::new(Role::Window);
    frame.set_label(window.title.as_str());
    frame.set_language(language.tag);
    frame.set_children(nodes.iter().map(|&(id, _)| id).collect::<Vec<_>>());
    nodes.insert(0, (id(root), frame));
    let focused =
        focus.get().filter(|&entity| elements.iter().any(|element| element.entity == entity));
    TreeUpdate { nodes, tree: None, tree_id: TreeId::ROOT, focus: id(focused.unwrap_or(root)) }
}

fn node(element: &Element, pixel_ratio: f32) -> Node {
    let (role, value) = match &element.kind {
        Kind::Text => (Role::Label, Some(&element.label)),
        Kind::Button => (Role::Button, None),
        Kind::Field(typed) => (Role::TextInput, Some(typed)),
    };
    let mut node = Node::new(role);
    if let Some(value) = value {
        node.set_value(value.as_str());
    }
    if element.kind != Kind::Text {
        node.set_label(element.label.as_str());
        node.add_action(Action::Focus);
    }
    if element.kind == Kind::Button {
        node.add_action(Action::Click);
    }
    let [min, max] =
        [element.area.min, element.area.max].map(|corner| (corner * pixel_ratio).as_dvec2());
    node.set_bounds(accesskit::Rect::new(min.x, min.y, max.x, max.y));
    if !element.is_enabled {
        node.set_disabled();
    }
    if let Some(is_chosen) = element.is_chosen {
        node.set_toggled(Toggled::from(is_chosen));
    }
    node
}

/// The adapters belong to the main thread, which `NonSendMarker` asks for.
fn publish(In(tree): In<TreeUpdate>, _: NonSendMarker) {
    ACCESS_KIT_ADAPTERS.with_borrow_mut(|adapters| {
        if let Some(adapter) = adapters.values_mut().next() {
            adapter.update_if_active(|| tree);
        }
    });
}

fn queue_requests(mut requests: MessageReader<ActionRequest>, mut backlog: ResMut<Backlog>) {
    for request in requests.read() {
        backlog.waiting.extend(Entity::try_from_bits(request.target_node.0).and_then(|entity| {
            match request.action {
                Action::Focus => Some(PlayerInput::Focus(entity)),
                Action::Click => Some(PlayerInput::Press(entity)),
                _ => None,
            }
        }));
    }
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
