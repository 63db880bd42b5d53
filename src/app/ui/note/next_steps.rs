//! Buttons in the note, for a next step that fits the moment.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use crate::app::input::PlatformTask;
use crate::app::rendering::Glyph;
use crate::app::rules::Sheet;
use crate::app::theme::{Ink, Layout, Settings, Type};
use crate::app::ui::widgets::*;
use crate::app::ui::words::HAS_LINKS;
use crate::language::{Language, Phrase, say};
use crate::series::{GameChoice, Intent};

#[derive(Clone, Debug, PartialEq)]
pub struct NextStep {
    id: String,
    label: Phrase,
    glyph: Glyph,
    action: Action,
}

#[derive(Clone, Debug, PartialEq)]
enum Action {
    Send(Intent),
    /// Another board or opponent. Whoever takes it knows that there is more to play.
    Try(GameChoice),
    Open(Sheet),
    SendLink,
}

impl NextStep {
    pub fn sends(id: impl Into<String>, label: Phrase, glyph: Glyph, intent: Intent) -> Self {
        Self { id: id.into(), label, glyph, action: Action::Send(intent) }
    }

    pub fn tries(id: &str, label: Phrase, glyph: Glyph, choice: GameChoice) -> Self {
        Self { id: id.into(), label, glyph, action: Action::Try(choice) }
    }

    pub fn opens(id: &str, label: Phrase, glyph: Glyph, sheet: Sheet) -> Self {
        Self { id: id.into(), label, glyph, action: Action::Open(sheet) }
    }

    pub fn back_to_own_game() -> Self {
        Self::sends("Back to own game", say!("my-game"), Glyph::Back, Intent::BackToOwnGame)
    }

    pub fn send_link() -> Self {
        let label = if HAS_LINKS { say!("send-link") } else { say!("copy-link") };
        Self { id: "Send link".into(), label, glyph: Glyph::Send, action: Action::SendLink }
    }

    pub fn width(&self, language: &Language, layout: &Layout) -> f32 {
        Type::Caption.width(&language.say(&self.label), layout) + 46.0
    }

    pub fn spawn(self, parent: &mut ChildSpawnerCommands) {
        let mut button = parent.spawn((
            button(self.id, self.label.clone(), ButtonLook::Card(None)),
            Node {
                padding: px(8).horizontal(),
                max_width: percent(100),
                flex_shrink: 1.0,
                ..button_node()
            },
            // Where a label is too long for its share of the row, it takes two lines.
            children![
                button_icon(self.glyph),
                (text(self.label, Type::Caption, Ink::Text), OnButton, centred())
            ],
        ));
        match self.action {
            Action::Send(intent) => button.insert(sends(intent)),
            Action::Try(choice) => {
                button.insert((sends(Intent::Choose(choice)), observe(note_choice)))
            }
            Action::Open(sheet) => button.insert(opens(sheet)),
            Action::SendLink => button.insert(platform_task(PlatformTask::Share)),
        };
    }
}

fn note_choice(_: On<Activate>, mut settings: ResMut<Settings>) {
    settings.has_chosen = true;
}
