//! Mirrors the UI for a language that is written from right to left.
//!
//! Nodes are turned round just for Bevy's layout, and put back after it. So all other code writes
//! and reads them as for English, where left means the start of a line.

use std::mem::swap;

use bevy::prelude::*;
use bevy::ui::{InlineDirection, UiSystems};

use super::widgets::Icon;
use crate::app::rendering::Glyph;
use crate::app::theme::CurrentLanguage;

/// These point back or onward, and so the way of the text.
const ARROWS: [Glyph; 4] = [Glyph::Back, Glyph::Next, Glyph::Undo, Glyph::Redo];

pub(super) fn plugin(app: &mut App) {
    let is_due = (|language: Res<CurrentLanguage>| language.is_right_to_left)
        .or_eager(resource_changed::<CurrentLanguage>);
    app.init_resource::<Originals>();
    app.add_systems(
        PostUpdate,
        (
            mirror.run_if(is_due).after(UiSystems::Propagate).before(UiSystems::Content),
            put_back.after(UiSystems::PostLayout),
        ),
    );
}

/// What is inside this node runs from left to right in every language, as the board does.
#[derive(Component)]
pub struct Unmirrored;

#[derive(Resource, Default)]
struct Originals(Vec<(Entity, Node, Option<Justify>)>);

fn mirror(
    language: Res<CurrentLanguage>,
    parents: Query<&ChildOf>,
    unmirrored: Query<(), With<Unmirrored>>,
    mut originals: ResMut<Originals>,
    mut nodes: Query<(Entity, &mut Node, Option<&mut TextLayout>)>,
    mut icons: Query<(Entity, &Icon, &mut ImageNode)>,
) {
    let is_mirrored = |entity| {
        let mut lineage = [entity].into_iter().chain(parents.iter_ancestors(entity));
        language.is_right_to_left && !lineage.any(|entity| unmirrored.contains(entity))
    };
    for (entity, icon, image) in &mut icons {
        let is_flipped = ARROWS.contains(&icon.0) && is_mirrored(entity);
        image.map_unchanged(|image| &mut image.flip_x).set_if_neq(is_flipped);
    }

    let stretching = nodes.iter().filter(|(_, node, _)| stretches_children_across(node));
    let stretching: Vec<_> = stretching.map(|(entity, ..)| entity).collect();
    for (entity, mut node, mut text) in &mut nodes {
        // Layout looks only at the nodes that have changed.
        if language.is_changed() {
            node.set_changed();
        }
        if !is_mirrored(entity) {
            continue;
        }
        originals.0.push((entity, node.clone(), text.as_ref().map(|text| text.justify)));
        let node = node.bypass_change_detection();
        turn_round(node);
        let Some(text) = text.as_mut().map(|text| text.bypass_change_detection()) else { continue };
        text.justify = match text.justify {
            Justify::Left => Justify::Right,
            Justify::Right => Justify::Left,
            other => other,
        };
        // Bevy draws a text that does not wrap at the left of its node, so that must be no wider.
        let is_stretched = node.align_self == AlignSelf::Auto
            && parents.get(entity).is_ok_and(|parent| stretching.contains(&parent.0));
        if text.linebreak == LineBreak::NoWrap && is_stretched {
            node.align_self = AlignSelf::Start;
        }
    }
}

fn stretches_children_across(node: &Node) -> bool {
    node.flex_direction == FlexDirection::Column
        && matches!(node.align_items, AlignItems::Default | AlignItems::Stretch)
}

fn turn_round(node: &mut Node) {
    node.direction = InlineDirection::Rtl;
    swap(&mut node.left, &mut node.right);
    for edges in [&mut node.margin, &mut node.padding, &mut node.border] {
        swap(&mut edges.left, &mut edges.right);
    }
    let corners = &mut node.border_radius;
    swap(&mut corners.top_left, &mut corners.top_right);
    swap(&mut corners.bottom_left, &mut corners.bottom_right);
}

fn put_back(
    mut originals: ResMut<Originals>,
    mut nodes: Query<(&mut Node, Option<&mut TextLayout>)>,
) {
    for (entity, original, justify) in originals.0.drain(..) {
        let Ok((mut node, text)) = nodes.get_mut(entity) else { continue };
        *node.bypass_change_detection() = original;
        if let Some((mut text, justify)) = text.zip(justify) {
            text.bypass_change_detection().justify = justify;
        }
    }
}
