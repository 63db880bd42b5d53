//! Fields to type a line into. One with a fault is marked, and has the reason right under it.

use std::time::Duration;

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input_focus::FocusedInput;
use bevy::input_focus::tab_navigation::TabIndex;
use bevy::prelude::*;
use bevy::text::{EditableText, TextCursorStyle, TextEdit};
use bevy::ui::UiSystems;
use bevy::ui_widgets::{ScrollIntoView, SelectAllOnFocus, observe};

use super::OpenSheet;
use super::parts::paragraph;
use crate::app::Step;
use crate::app::rules::CloseSheet;
use crate::app::theme::{Ink, Palette, Side, Tone, Type};
use crate::app::ui::widgets::*;
use crate::language::Phrase;

/// Well over any limit, so that a refusal can say why and not just ignore the keys.
const LONGEST_TYPED: usize = 200;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(unmark);
    app.add_systems(Update, mark.in_set(Step::Show));
    app.add_systems(
        PostUpdate,
        (keep_to_one_line, bring_fault_into_view).after(UiSystems::PostLayout),
    );
}

/// Why what is in a field cannot be used. Inserting it again brings the reason back into view.
#[derive(Component, PartialEq)]
pub struct Invalid(pub Phrase);

#[derive(Component)]
struct Field {
    fault_line: Entity,
}

impl OpenSheet<'_, '_> {
    /// A field under its heading. Enter triggers `Activate` on it.
    pub(super) fn field(
        &mut self,
        id: &'static str,
        heading: Phrase,
        value: &str,
        palette: Palette,
    ) -> EntityCommands<'_> {
        let group = self.body(Node { flex_shrink: 0.0, ..column(4.0) }).id();
        let indented = Node { margin: px(4).left(), ..default() };
        self.commands.spawn((
            text(heading.clone(), Type::Caption, Ink::QuietText),
            indented,
            ChildOf(group),
        ));
        let field = self.commands.spawn((editor(id, heading, value, palette), ChildOf(group))).id();
        let fault_line = self
            .commands
            .spawn((Name::new("Fault"), paragraph(Phrase::NONE, Ink::Alarm), ChildOf(group)))
            .insert(Node { display: Display::None, ..default() })
            .id();
        let mut field = self.commands.entity(field);
        field.insert(Field { fault_line });
        field
    }
}

fn editor(id: &'static str, label: Phrase, value: &str, palette: Palette) -> impl Bundle + use<> {
    let cursor = TextCursorStyle {
        color: palette.color(Ink::Text),
        selection_color: palette.color(Side::First.ink(Tone::Pale)),
        unfocused_selection_color: Color::NONE,
        selected_text_color: None,
    };
    (
        (Name::new(id), Spoken(label)),
        // A blinking cursor would keep the game awake.
        EditableText {
            max_characters: Some(LONGEST_TYPED),
            cursor_blink_period: Duration::MAX,
            ..EditableText::new(value)
        },
        (
            Type::Strong,
            Pen(Ink::Text),
            one_line(),
            cursor,
            Surface { fill: Ink::Tile, edge: Ink::Edge },
        ),
        Node {
            align_self: AlignSelf::Stretch,
            padding: px(12).all(),
            min_height: auto(),
            ..button_node()
        },
        (SelectAllOnFocus, TabIndex(0), Pickable::default(), observe(close_on_escape)),
    )
}

/// Bevy's text input keeps Esc to itself.
fn close_on_escape(key: On<FocusedInput<KeyboardInput>>, mut commands: Commands) {
    if key.input.state.is_pressed() && key.input.logical_key == Key::Escape {
        commands.trigger(CloseSheet);
    }
}

/// Bevy refuses a line break that is typed, but not one that is pasted.
fn keep_to_one_line(mut fields: Query<&mut EditableText, Changed<EditableText>>) {
    for mut field in &mut fields {
        let typed = field.value().to_string();
        if typed.contains(char::is_control) {
            let lines: Vec<_> =
                typed.split(char::is_control).filter(|line| !line.is_empty()).collect();
            field.editor.set_text(&lines.join(" "));
            field.queue_edit(TextEdit::TextEnd(false));
        }
    }
}

fn mark(
    mut fields: Query<(&Field, &Invalid, &mut Surface), Changed<Invalid>>,
    mut lines: Query<(&mut Words, &mut Node)>,
) {
    for (field, Invalid(reason), mut surface) in &mut fields {
        surface.edge = Ink::Alarm;
        if let Ok((mut words, mut node)) = lines.get_mut(field.fault_line) {
            words.0 = reason.clone();
            set_shown(&mut node, true);
        }
    }
}

fn unmark(
    remove: On<Remove, Invalid>,
    mut fields: Query<(&Field, &mut Surface)>,
    mut lines: Query<(&mut Words, &mut Node)>,
) {
    if let Ok((field, mut surface)) = fields.get_mut(remove.entity) {
        surface.edge = Ink::Edge;
        if let Ok((mut words, mut node)) = lines.get_mut(field.fault_line) {
            words.0 = Phrase::NONE;
            set_shown(&mut node, false);
        }
    }
}

fn bring_fault_into_view(mut commands: Commands, fields: Query<&ChildOf, Changed<Invalid>>) {
    for group in &fields {
        commands.trigger(ScrollIntoView { entity: group.parent() });
    }
}
