//! What several sheets are made of.

use std::borrow::Cow;

use bevy::ecs::component::Mutable;
use bevy::prelude::*;
use bevy::ui::{Checkable, Checked};
use bevy::ui_widgets::Activate;

use super::OpenSheet;
use crate::app::rendering::Glyph;
use crate::app::theme::{Ink, Type};
use crate::app::ui::widgets::*;
use crate::language::{Phrase, say};

/// More options than this go in two rows.
const MOST_IN_A_ROW: usize = 4;

pub fn title(words: Phrase) -> impl Bundle {
    (text(words, Type::Title, Ink::Text), Node { flex_shrink: 0.0, ..default() })
}

pub fn paragraph(words: Phrase, ink: Ink) -> impl Bundle {
    (text(words, Type::Body, ink), Node { flex_shrink: 0.0, ..default() })
}

/// A button across the sheet, with an icon at its start.
pub fn line_button(id: &'static str, label: Phrase, glyph: Glyph) -> impl Bundle {
    let node = Node { justify_content: JustifyContent::Start, column_gap: px(12), ..button_node() };
    (
        button(id, label.clone(), ButtonLook::Card(None)),
        node,
        children![button_icon(glyph), caption(label, Type::Strong)],
    )
}

/// Marks a button as one of several, of which one is chosen.
pub fn make_option(button: &mut EntityCommands, is_chosen: bool) {
    button.insert(Checkable).insert_if(Checked, || is_chosen);
}

impl OpenSheet<'_, '_> {
    pub(super) fn heading(&mut self, heading: Phrase) {
        let node = Node {
            flex_shrink: 0.0,
            margin: UiRect::new(px(4), px(0), px(4), px(-4)),
            ..default()
        };
        self.body((text(heading, Type::Caption, Ink::QuietText), node));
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
        values: impl IntoIterator<Item = (Phrase, T)>,
        chosen: T,
        choose: fn(&mut R, T),
    ) {
        let values: Vec<_> = values.into_iter().collect();
        if let Some(heading) = heading.clone() {
            self.heading(heading);
        }
        self.body(track(values.len())).with_children(|track| {
            for (number, (label, value)) in (1..).zip(values) {
                let spoken = match heading.clone() {
                    Some(heading) => {
                        say!("spoken-option", heading = heading, option = label.clone())
                    }
                    None => label.clone(),
                };
                let mut option = track.spawn(segment(format!("{id} {number}"), spoken, label));
                option.observe(move |_: On<Activate>, mut resource: ResMut<R>| {
                    choose(&mut resource, value)
                });
                make_option(&mut option, value == chosen);
            }
        });
    }
}

/// What a row of options lies in. They share it evenly, but for one whose word needs more.
pub fn track(options: usize) -> impl Bundle {
    let node = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::fr(options.min(MOST_IN_A_ROW) as u16, 1.0),
        border_radius: BorderRadius::all(px(RADIUS)),
        flex_shrink: 0.0,
        ..default()
    };
    (node, Surface::plain(Ink::Button))
}

pub fn segment(id: impl Into<Cow<'static, str>>, spoken: Phrase, label: Phrase) -> impl Bundle {
    (
        button(id, spoken, ButtonLook::Flat),
        Node { padding: UiRect::ZERO, min_width: auto(), ..button_node() },
        children![caption(label, Type::Strong)],
    )
}
