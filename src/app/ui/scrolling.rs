//! Lists, sheets and long notes that scroll: by wheel, by finger, by key, and after the focus.

use bevy::ecs::spawn::SpawnWith;
use bevy::input_focus::{InputFocus, InputFocusVisible};
use bevy::prelude::*;
use bevy::ui::UiSystems;
use bevy::ui_widgets::{ControlOrientation, ScrollArea, ScrollIntoView, Scrollbar, ScrollbarThumb};

use super::widgets::Surface;
use crate::app::Step;
use crate::app::input::{Reachable, Shortcut};
use crate::app::theme::Ink;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(scroll_by_key);
    app.add_systems(
        Update,
        scroll_by_finger.run_if(on_message::<Pointer<Drag>>).in_set(Step::Show),
    );
    app.add_systems(
        PostUpdate,
        (follow_focus.run_if(resource_changed::<InputFocus>), hide_idle_scrollbars)
            .after(UiSystems::PostLayout),
    );
}

/// For a node whose overflow scrolls. Bevy's widget sees to the wheel.
pub(super) fn scrolls() -> impl Bundle {
    (ScrollArea, Pickable::default())
}

/// A node's children: an area that scrolls, and its scrollbar.
pub(super) fn with_scrollbar(area: impl Bundle) -> impl Bundle {
    Children::spawn(SpawnWith(move |parent: &mut ChildSpawner| {
        let area = parent.spawn((area, scrolls())).id();
        parent.spawn(scrollbar(area));
    }))
}

/// It lies along the right edge of its parent.
pub(super) fn scrollbar(area: Entity) -> impl Bundle {
    (
        Name::new("Scrollbar"),
        Scrollbar::new(area, ControlOrientation::Vertical, 24.0),
        Node {
            position_type: PositionType::Absolute,
            top: px(4),
            bottom: px(4),
            right: px(-4),
            width: px(4),
            ..default()
        },
        Visibility::Hidden,
        Pickable::default(),
        children![(
            ScrollbarThumb { border_radius: BorderRadius::MAX, border: UiRect::ZERO },
            Surface::plain(Ink::Edge),
            Pickable::default(),
        )],
    )
}

/// How far it can scroll, in UI units.
pub(super) fn range(node: &ComputedNode) -> f32 {
    ((node.content_size.y - node.size.y) * node.inverse_scale_factor).max(0.0)
}

/// A sheet scrolls from anywhere on it, and a list from inside itself. This reads messages, since a
/// text field keeps a drag from the observers around it.
fn scroll_by_finger(
    mut drags: MessageReader<Pointer<Drag>>,
    reachable: Reachable,
    scale: Res<UiScale>,
    parents: Query<&ChildOf>,
    thumbs: Query<(), With<ScrollbarThumb>>,
    mut areas: Query<(Entity, &ComputedNode, &mut ScrollPosition), With<ScrollArea>>,
) {
    // Bevy's scrollbar sees to its own thumb.
    let is_swipe =
        |drag: &&Pointer<Drag>| drag.pointer_id.is_touch() && !thumbs.contains(drag.entity);
    for drag in drags.read().filter(is_swipe) {
        for (area, node, mut position) in &mut areas {
            let is_inside = drag.entity == area
                || parents.iter_ancestors(drag.entity).any(|ancestor| ancestor == area);
            if reachable.includes(area) && (is_inside || reachable.sheet_is_open()) {
                position.y = (position.y - drag.delta.y / scale.0).clamp(0.0, range(node));
            }
        }
    }
}

fn scroll_by_key(
    shortcut: On<Shortcut>,
    reachable: Reachable,
    mut areas: Query<(Entity, &ComputedNode, &mut ScrollPosition), With<ScrollArea>>,
) {
    for (_, node, mut position) in areas.iter_mut().filter(|it| reachable.includes(it.0)) {
        let wanted = match *shortcut {
            Shortcut::Page(pages) => {
                position.y + f32::from(pages) * 0.8 * node.size.y * node.inverse_scale_factor
            }
            // Outside a sheet, these two go through a review.
            Shortcut::Home if reachable.sheet_is_open() => 0.0,
            Shortcut::End if reachable.sheet_is_open() => f32::MAX,
            _ => return,
        };
        position.y = wanted.clamp(0.0, range(node));
    }
}

fn follow_focus(
    mut commands: Commands,
    focus: Res<InputFocus>,
    visible: Res<InputFocusVisible>,
    nodes: Query<(), With<Node>>,
) {
    if let Some(entity) = focus.get().filter(|&entity| visible.0 && nodes.contains(entity)) {
        commands.trigger(ScrollIntoView { entity });
    }
}

fn hide_idle_scrollbars(
    mut bars: Query<(&Scrollbar, &mut Visibility)>,
    areas: Query<&ComputedNode, Changed<ComputedNode>>,
) {
    for (bar, mut visibility) in &mut bars {
        if let Ok(area) = areas.get(bar.target) {
            visibility.set_if_neq(if range(area) > 1.0 {
                Visibility::Inherited
            } else {
                Visibility::Hidden
            });
        }
    }
}
