//! What several sheets are made of.

use std::borrow::Cow;

use bevy::ecs::component::Mutable;
use bevy::prelude::*;
use bevy::ui::{Checkable, Checked};
use bevy::ui_widgets::Activate;

use super::OpenSheet;
use crate::app::rendering::Glyph;
use crate::app::rules::Sheet;
use crate::app::theme::{Ink, Type};
use crate::app::ui::widgets::*;
use crate::language::{Phrase, say};
use crate::series::Opponent;

pub fn title(words: Phrase) -> impl Bundle {
    (text(words, Type::Title, Ink::Text), Node { flex_shrink: 0.0, ..default() })
}

pub fn paragraph(words: Phrase, ink: Ink) -> impl Bundle {
    (text(words, Type::Body, ink), Node { flex_shrink: 0.0, ..default() })
}

/// Small print under a row of options.
pub fn remark(words: Phrase) -> impl Bundle {
    (text(words, Type::Small, Ink::QuietText), centred(), Node { flex_shrink: 0.0, ..default() })
}

/// A button across the sheet, with an icon at its start.
pub fn line_button(id: &'static str, label: Phrase, glyph: Glyph) -> impl Bundle {
    let node = Node { justify_content: JustifyContent::Start, column_gap: px(12), ..button_node() };
    (
        button(id, label.clone(), ButtonLook::Card(None)),
        node,
        children![(icon(glyph, 20.0, ACCENT), OnButton), caption(label, Type::Strong)],
    )
}

pub fn opponent_icon(opponent: Opponent) -> Glyph {
    match opponent {
        Opponent::Human => Glyph::People,
        Opponent::Computer(_) => Glyph::Robot,
        Opponent::Remote | Opponent::Watched => Glyph::Globe,
        Opponent::ByLink => Glyph::Send,
    }
}

/// Marks a button as one of several, of which one is chosen.
pub fn make_option(button: &mut EntityCommands, is_chosen: bool) {
    button.insert(Checkable).insert_if(Checked, || is_chosen);
}

impl OpenSheet<'_, '_> {
    /// A `line_button` that leads on to another sheet, and ends in an arrow.
    pub(super) fn link_to(
        &mut self,
        sheet: Sheet,
        id: &'static str,
        label: Phrase,
        glyph: Glyph,
    ) -> EntityCommands<'_> {
        let end = Node { flex_grow: 1.0, justify_content: JustifyContent::End, ..default() };
        let mut link = self.body((line_button(id, label, glyph), opens(sheet)));
        link.with_child((end, children![icon(Glyph::Next, 18.0, Ink::QuietText)]));
        link
    }

    pub(super) fn heading(&mut self, heading: Phrase) {
        let node = Node {
            flex_shrink: 0.0,
            margin: UiRect::new(px(4), px(0), px(4), px(-4)),
            ..default()
        };
        self.body((text(heading, Type::Caption, Ink::QuietText), node));
    }

    /// A place for tiles, which share each of its rows. They shrink from `height` before the sheet scrolls.
    pub(super) fn tiles(&mut self, height: Val) -> Entity {
        let (flex_wrap, align_items) = (FlexWrap::Wrap, AlignItems::Stretch);
        let align_content = AlignContent::Stretch;
        self.body(Node {
            flex_wrap,
            align_items,
            align_content,
            flex_basis: height,
            flex_shrink: 1.0,
            min_height: auto(),
            ..row(8.0)
        })
        .id()
    }

    /// A button among `tiles`, with its icon above its words.
    pub(super) fn tile(
        &mut self,
        tiles: Entity,
        id: &'static str,
        label: Phrase,
        glyph: Glyph,
    ) -> EntityCommands<'_> {
        let size = if self.space.is_compact { 20.0 } else { 40.0 };
        self.picture_tile(tiles, id, label, (icon(glyph, size, ACCENT), OnButton))
    }

    pub(super) fn picture_tile(
        &mut self,
        tiles: Entity,
        id: &'static str,
        label: Phrase,
        picture: impl Bundle,
    ) -> EntityCommands<'_> {
        let padding = if self.space.is_compact { 4.0 } else { 12.0 };
        let node = Node {
            flex_direction: FlexDirection::Column,
            flex_grow: 1.0,
            flex_basis: percent(if self.space.is_short { 30 } else { 40 }),
            padding: UiRect::axes(px(4), px(padding)),
            row_gap: px(padding / 2.0),
            ..button_node()
        };
        let words = (text(label.clone(), Type::Strong, Ink::Text), OnButton, centred());
        self.commands.spawn((
            button(id, label, ButtonLook::Card(None)),
            node,
            children![picture, words],
            ChildOf(tiles),
        ))
    }

    /// A row of options, perhaps under a heading. Each writes its value to the resource `R`.
    ///
    /// An option's id is the row's `id` and its place in the row, since two may have one label.
    pub(super) fn options<
        R: Resource<Mutability = Mutable>,
        T: Copy + PartialEq + Send + Sync + 'static,
    >(
        &mut self,
        id: &str,
        heading: Option<Phrase>,
        values: impl IntoIterator<Item = (impl Into<OptionLabel>, T)>,
        chosen: T,
        choose: fn(&mut R, T),
    ) -> EntityCommands<'_> {
        if let Some(heading) = heading.clone() {
            self.heading(heading);
        }
        let has_room_for_icons = !self.space.is_compact;
        let mut row = self.body(track());
        row.with_children(|track| {
            for (number, (label, value)) in (1..).zip(values) {
                let OptionLabel(glyph, label) = label.into();
                let spoken = match heading.clone() {
                    Some(heading) => {
                        say!("spoken-option", heading = heading, option = label.clone())
                    }
                    None => label.clone(),
                };
                let mut option = track.spawn(segment(format!("{id} {number}"), spoken, label));
                if let Some(glyph) = glyph.filter(|_| has_room_for_icons) {
                    let icon = option.commands().spawn(button_icon(glyph)).id();
                    option.insert_child(0, icon);
                }
                option.observe(move |_: On<Activate>, mut resource: ResMut<R>| {
                    choose(&mut resource, value)
                });
                make_option(&mut option, value == chosen);
            }
        });
        row
    }
}

/// An option's words, and perhaps an icon above them.
pub struct OptionLabel(Option<Glyph>, Phrase);

impl From<Phrase> for OptionLabel {
    fn from(words: Phrase) -> Self {
        Self(None, words)
    }
}

impl From<(Glyph, Phrase)> for OptionLabel {
    fn from((glyph, words): (Glyph, Phrase)) -> Self {
        Self(Some(glyph), words)
    }
}

/// What options lie in. They share it evenly, but for one whose word needs more, or a second row.
pub fn track() -> impl Bundle {
    let node = Node {
        flex_wrap: FlexWrap::Wrap,
        border_radius: BorderRadius::all(px(RADIUS)),
        flex_shrink: 0.0,
        ..default()
    };
    (node, Surface::plain(Ink::Tile))
}

pub fn segment(id: impl Into<Cow<'static, str>>, spoken: Phrase, label: Phrase) -> impl Bundle {
    let node = Node {
        flex_direction: FlexDirection::Column,
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: auto(),
        padding: UiRect::axes(px(7), px(6)),
        row_gap: px(2),
        ..button_node()
    };
    (button(id, spoken, ButtonLook::Flat), node, children![caption(label, Type::Strong)])
}
