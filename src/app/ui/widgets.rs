//! The small pieces that the UI is made of.

use std::borrow::Cow;

use bevy::input_focus::tab_navigation::TabIndex;
use bevy::picking::hover::Hovered;
use bevy::prelude::*;
use bevy::text::LineHeight;
use bevy::ui::InteractionDisabled;
use bevy::ui::widget::NodeImageMode;
use bevy::ui_widgets::{Activate, Button, observe};

use crate::app::Step;
use crate::app::input::PlatformTask;
use crate::app::rendering::{Glyph, Picture};
use crate::app::rules::{Board, CloseSheet, Sheet};
use crate::app::theme::{Ink, LINE_HEIGHT, Side, TOUCH_TARGET, Tone, Type};
use crate::language::Phrase;
use crate::series::Intent;

pub const RADIUS: f32 = 12.0;
/// Around a button.
pub const BORDER: f32 = 2.0;
pub const ACCENT: Ink = Ink::Side(Side::First, Tone::Full);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, enable_buttons.in_set(Step::Show));
}

/// What a text says.
#[derive(Component, PartialEq)]
#[require(Text, TextShadow { offset: Vec2::ZERO, color: Color::NONE })]
pub struct Words(pub Phrase);

/// What a screen reader says for a control.
#[derive(Component, PartialEq)]
pub struct Spoken(pub Phrase);

/// The colour of a text or an icon.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct Pen(pub Ink);

/// A text or an icon whose colour is chosen by the button that it is on.
#[derive(Component)]
pub struct OnButton;

/// The colours of a node's inside and of its border.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct Surface {
    pub fill: Ink,
    pub edge: Ink,
}

impl Surface {
    pub const fn plain(fill: Ink) -> Self {
        Self { fill, edge: Ink::Clear }
    }
}

#[derive(Component, Clone, Copy, PartialEq)]
pub struct Icon(pub Glyph);

#[derive(Component, Clone, Copy, PartialEq)]
#[require(Surface = Surface::plain(Ink::Clear))]
pub enum ButtonLook {
    Plain,
    /// The likeliest next step.
    Strong,
    /// Takes the colour of what is behind it, until it is chosen or pointed at.
    Flat,
    /// A player's card, lit in their colour or not.
    Card(Option<Side>),
}

/// A button that is on only while the board allows it.
#[derive(Component)]
pub struct EnabledIf(pub fn(&Board) -> bool);

pub fn text(words: impl Into<Phrase>, style: Type, ink: Ink) -> impl Bundle {
    (Words(words.into()), style, Pen(ink), LineHeight::RelativeToFont(LINE_HEIGHT))
}

pub fn centred() -> TextLayout {
    TextLayout::new(Justify::Center, LineBreak::WordOrCharacter)
}

pub fn one_line() -> TextLayout {
    TextLayout::new(Justify::Left, LineBreak::NoWrap)
}

/// The words on a button.
pub fn caption(words: impl Into<Phrase>, style: Type) -> impl Bundle {
    (text(words, style, Ink::Text), OnButton, one_line())
}

pub fn icon(glyph: Glyph, size: f32, ink: Ink) -> impl Bundle {
    (Icon(glyph), Pen(ink), stretched_image(), square(size))
}

pub fn button_icon(glyph: Glyph) -> impl Bundle {
    (icon(glyph, 20.0, Ink::Text), OnButton)
}

pub fn picture(picture: Picture, node: Node) -> impl Bundle {
    (picture, stretched_image(), node)
}

pub fn square(size: f32) -> Node {
    Node { width: px(size), height: px(size), flex_shrink: 0.0, ..default() }
}

/// A node that centres its children in a row.
pub fn row(gap: f32) -> Node {
    Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        column_gap: px(gap),
        row_gap: px(gap),
        ..default()
    }
}

pub fn column(gap: f32) -> Node {
    Node {
        flex_direction: FlexDirection::Column,
        row_gap: px(gap),
        column_gap: px(gap),
        ..default()
    }
}

/// Any button, less its node, its children and what it does.
///
/// The focus and the web page know it by its `id`, which stays the same whatever its label says.
pub fn button(id: impl Into<Cow<'static, str>>, label: Phrase, look: ButtonLook) -> impl Bundle {
    (
        Name::new(id),
        Spoken(label),
        Button,
        look,
        TabIndex(0),
        Pickable::default(),
        Hovered::default(),
    )
}

pub fn button_node() -> Node {
    Node {
        min_width: px(TOUCH_TARGET),
        min_height: px(TOUCH_TARGET),
        padding: px(10).horizontal(),
        border: px(BORDER).all(),
        border_radius: BorderRadius::all(px(RADIUS)),
        flex_shrink: 0.0,
        ..row(6.0)
    }
}

/// A button that shares a row evenly with its neighbours.
pub fn wide_button(id: &'static str, label: Phrase, look: ButtonLook) -> impl Bundle {
    let node = Node { flex_grow: 1.0, flex_basis: px(0), min_width: auto(), ..button_node() };
    (button(id, label.clone(), look), node, children![caption(label, Type::Strong)])
}

pub fn sends(intent: Intent) -> impl Bundle {
    observe(move |_: On<Activate>, mut intents: MessageWriter<Intent>| {
        _ = intents.write(intent.clone())
    })
}

pub fn opens(sheet: Sheet) -> impl Bundle {
    observe(move |_: On<Activate>, mut next: ResMut<NextState<Sheet>>| next.set(sheet))
}

pub fn closes_sheet() -> impl Bundle {
    observe(|_: On<Activate>, mut commands: Commands| commands.trigger(CloseSheet))
}

/// The platform does the task. The sheet makes way for the note, which says how it went.
pub fn platform_task(task: PlatformTask) -> impl Bundle {
    let run =
        move |_: On<Activate>, mut commands: Commands, mut sheet: ResMut<NextState<Sheet>>| {
            commands.trigger(task);
            // The browser asks in a box of its own, and the link is still to be sent after that.
            if task != PlatformTask::AllowNotifications {
                NextState::set_if_neq(&mut sheet, Sheet::Closed);
            }
        };
    (task, observe(run))
}

pub fn set_shown(node: &mut Mut<Node>, is_shown: bool) {
    let display = if is_shown { Display::Flex } else { Display::None };
    node.reborrow().map_unchanged(|node| &mut node.display).set_if_neq(display);
}

fn stretched_image() -> ImageNode {
    ImageNode { image_mode: NodeImageMode::Stretch, ..default() }
}

fn enable_buttons(
    mut commands: Commands,
    board: Res<Board>,
    buttons: Query<(Entity, Ref<EnabledIf>, Has<InteractionDisabled>)>,
) {
    for (entity, condition, is_disabled) in &buttons {
        if (board.is_changed() || condition.is_added()) && condition.0(&board) == is_disabled {
            match is_disabled {
                true => commands.entity(entity).remove::<InteractionDisabled>(),
                false => commands.entity(entity).insert(InteractionDisabled),
            };
        }
    }
}
