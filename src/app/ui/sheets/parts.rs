//! What several sheets are made of.

use bevy::prelude::*;
use bevy::ui::{Checkable, Checked};
use bevy::ui_widgets::{Activate, observe};

use super::OpenSheet;
use crate::app::input::Errand;
use crate::app::rendering::Glyph;
use crate::app::rules::Sheet;
use crate::app::theme::{Ink, Type};
use crate::app::ui::widgets::*;
use crate::app::ui::words;
use crate::game::{Game, Variant};

/// More options than this go in two rows.
const MOST_IN_A_ROW: usize = 4;

pub fn title(words: &str) -> impl Bundle + use<> {
    (text(words.to_owned(), Type::Title, Ink::Text), Node { flex_shrink: 0.0, ..default() })
}

pub fn paragraph(words: impl Into<String>, ink: Ink) -> impl Bundle {
    (text(words, Type::Body, ink), Node { flex_shrink: 0.0, ..default() })
}

/// A button across the sheet, with an icon at its start.
pub fn line_button(label: &'static str, glyph: Glyph) -> impl Bundle {
    let node = Node { justify_content: JustifyContent::Start, column_gap: px(12), ..button_node() };
    (
        button(label, ButtonLook::Card(None)),
        node,
        children![button_icon(glyph), caption(label, Type::Strong)],
    )
}

/// The platform does the errand. The sheet makes way for the note, which says how it went.
pub fn errand(errand: Errand) -> impl Bundle {
    let run =
        move |_: On<Activate>, mut commands: Commands, mut sheet: ResMut<NextState<Sheet>>| {
            commands.trigger(errand);
            // The browser asks in a box of its own, and the link is still to be sent after that.
            if errand != Errand::AllowNotifications {
                NextState::set_if_neq(&mut sheet, Sheet::Closed);
            }
        };
    (errand, observe(run))
}

/// Marks a button as one of several, of which one is chosen.
pub fn make_option(button: &mut EntityCommands, is_chosen: bool) {
    button.insert(Checkable).insert_if(Checked, || is_chosen);
}

/// A game under way, to stand for a board.
pub fn sample(variant: Variant) -> Game {
    let moves = match variant {
        Variant::Classic => "1 3 5 9",
        Variant::Vanishing => "1 2 5 9 7 4",
        Variant::Ultimate => "25 54 42 29 95 55 57 72 28 85 51 12 22 56 63 37 73",
    };
    Game::from_notation(variant, moves).unwrap_or_else(|_| Game::new(variant))
}

impl OpenSheet<'_, '_> {
    pub(super) fn heading(&mut self, heading: &'static str) {
        let node = Node {
            flex_shrink: 0.0,
            margin: UiRect::new(px(4), px(0), px(4), px(-4)),
            ..default()
        };
        self.body((text(heading, Type::Caption, Ink::QuietText), node));
    }

    /// A row of options under a heading. Each writes its value to the resource `R`.
    pub(super) fn options<
        R: Resource<Mutability = bevy::ecs::component::Mutable>,
        T: Copy + PartialEq + Send + Sync + 'static,
    >(
        &mut self,
        heading: &'static str,
        values: impl IntoIterator<Item = (String, T)>,
        chosen: T,
        choose: fn(&mut R, T),
    ) {
        let values: Vec<_> = values.into_iter().collect();
        if !heading.is_empty() {
            self.heading(heading);
        }
        self.body(track(values.len())).with_children(|track| {
            for (label, value) in values {
                let mut option = track.spawn(segment(words::spoken_option(heading, &label), label));
                option.observe(move |_: On<Activate>, mut resource: ResMut<R>| {
                    choose(&mut resource, value)
                });
                make_option(&mut option, value == chosen);
            }
        });
    }
}

/// What a row of options lies in.
pub fn track(options: usize) -> impl Bundle {
    let node = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(options.min(MOST_IN_A_ROW) as u16, 1.0),
        border_radius: BorderRadius::all(px(RADIUS)),
        flex_shrink: 0.0,
        ..default()
    };
    (node, Surface::plain(Ink::Button))
}

pub fn segment(name: String, label: String) -> impl Bundle {
    (
        button(name, ButtonLook::Flat),
        Node { padding: UiRect::ZERO, ..button_node() },
        children![caption(label, Type::Strong)],
    )
}
