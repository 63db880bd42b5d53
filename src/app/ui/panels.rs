//! The two panels beside the board: status and score, then note and buttons.

use bevy::prelude::*;

use super::buttons::{ControlButton, button};
use super::widgets::row;
use super::{score, status};
use crate::app::controls::Slot;
use crate::app::layout::{Layout, SPACE_M, TEXT_HEIGHT};
use crate::app::typeface::Typeface;

/// Beside the board, a panel's text gets this much room to wrap in.
const SIDEWAYS_TEXT_HEIGHT: f32 = 84.0;

#[derive(Component, Clone, Copy)]
#[require(Node, Pickable::IGNORE)]
pub(super) enum Part {
    Header,
    Footer,
    /// A panel's text. Its size is fixed, so that nothing shifts when the words change.
    TextArea,
    /// A panel's three or four boxes: a row, or a column when the panel is beside the board.
    Strip,
}

pub(super) fn spawn_panels(mut commands: Commands, typeface: Res<Typeface>) {
    commands.spawn((
        Name::new("Header"),
        Part::Header,
        children![
            (Part::TextArea, status::headline(&typeface)),
            (Part::Strip, score::boxes(&typeface))
        ],
    ));
    let bar = [0, 1, 2, 3].map(|index| button(Slot::Bar(index), ControlButton::Raised, &typeface));
    commands.spawn((
        Name::new("Footer"),
        Part::Footer,
        children![
            (Part::TextArea, status::note(&typeface)),
            (Name::new("Bar"), Part::Strip, Children::spawn(SpawnIter(bar.into_iter()))),
        ],
    ));
}

pub(super) fn arrange_panels(layout: Res<Layout>, mut parts: Query<(&Part, &mut Node)>) {
    if !layout.is_changed() {
        return;
    }
    let spaced = Node { row_gap: px(layout.gap), column_gap: px(layout.gap), ..default() };
    let panel = |area: Rect| Node {
        position_type: PositionType::Absolute,
        left: px(area.min.x / layout.scale),
        top: px(area.min.y / layout.scale),
        width: px(area.width() / layout.scale),
        height: px(area.height() / layout.scale),
        flex_direction: FlexDirection::Column,
        justify_content: JustifyContent::Center,
        ..spaced.clone()
    };
    for (part, mut node) in &mut parts {
        *node = match part {
            Part::Header => panel(layout.header),
            Part::Footer => panel(layout.footer),
            Part::TextArea => Node {
                height: px(if layout.sideways { SIDEWAYS_TEXT_HEIGHT } else { TEXT_HEIGHT }),
                flex_shrink: 0.0,
                ..row(SPACE_M)
            },
            Part::Strip => Node {
                flex_direction: if layout.sideways {
                    FlexDirection::Column
                } else {
                    FlexDirection::Row
                },
                ..spaced.clone()
            },
        };
    }
}
