//! The small pieces that the UI is made of, and their painting from the palette.

use accesskit::Role;
use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;
use bevy::text::LineHeight;

use crate::app::layout::Layout;
use crate::app::palette::{Ink, Palette};
use crate::app::rendering::{Picture, Pictures};
use crate::game::Mark;

pub(super) const SMALL_TEXT: f32 = 13.0;
pub(super) const MEDIUM_TEXT: f32 = 17.0;
pub(super) const LARGE_TEXT: f32 = 21.0;

/// The colour of a text.
#[derive(Component, Clone, Copy, PartialEq)]
pub(super) struct Pen(pub Ink);

/// The colours of a node's inside and of its border.
#[derive(Component, Clone, Copy, PartialEq)]
pub(super) struct Surface {
    pub fill: Ink,
    pub edge: Ink,
}

/// A small X or O beside a name. Without a mark it takes no room.
#[derive(Component, Clone, Copy, PartialEq)]
pub(super) struct Icon {
    pub mark: Option<Mark>,
    size: f32,
}

pub(super) fn text(words: impl Into<String>, font: TextFont, ink: Ink) -> impl Bundle {
    (Text::new(words), font, Pen(ink), LineHeight::RelativeToFont(1.25), Pickable::IGNORE)
}

pub(super) fn centred() -> TextLayout {
    TextLayout::new(Justify::Center, LineBreak::WordOrCharacter)
}

pub(super) fn icon(size: f32) -> impl Bundle {
    // The text beside it says the same, so a screen reader can pass over it.
    let mut decoration = accesskit::Node::new(Role::Image);
    decoration.set_hidden();
    (
        Name::new("Icon"),
        Icon { mark: None, size },
        ImageNode::default(),
        Node { width: px(size), height: px(size), flex_shrink: 0.0, ..default() },
        AccessibilityNode::from(decoration),
        Pickable::IGNORE,
    )
}

/// A node that centres its children in a row.
pub(super) fn row(gap: f32) -> Node {
    Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        column_gap: px(gap),
        ..default()
    }
}

/// Changes a text only if it differs, since every change has it laid out again.
pub(super) fn set_text(text: &mut Mut<Text>, words: &str) {
    if text.0 != words {
        words.clone_into(&mut text.0);
    }
}

pub(super) fn paint_text(palette: Res<Palette>, mut texts: Query<(&Pen, &mut TextColor)>) {
    for (pen, mut color) in &mut texts {
        color.set_if_neq(TextColor(palette.color(pen.0)));
    }
}

pub(super) fn paint_surfaces(
    palette: Res<Palette>,
    mut nodes: Query<(&Surface, &mut BackgroundColor, &mut BorderColor)>,
) {
    for (surface, mut background, mut border) in &mut nodes {
        background.set_if_neq(BackgroundColor(palette.color(surface.fill)));
        border.set_if_neq(BorderColor::all(palette.color(surface.edge)));
    }
}

pub(super) fn paint_icons(
    palette: Res<Palette>,
    layout: Res<Layout>,
    mut pictures: Pictures,
    mut icons: Query<(Ref<Icon>, &mut ImageNode, &mut Node)>,
) {
    for (icon, mut image, mut node) in &mut icons {
        if !(icon.is_changed() || palette.is_changed() || layout.is_changed()) {
            continue;
        }
        node.display = if icon.mark.is_some() { Display::Flex } else { Display::None };
        if let Some(mark) = icon.mark {
            image.image = pictures
                .sized(Picture::Mark(mark), icon.size * layout.scale * layout.pixel_ratio)
                .0;
            image.color = palette.color(Ink::Mark(mark));
        }
    }
}
