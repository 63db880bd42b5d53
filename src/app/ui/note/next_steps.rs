//! Buttons in the note, for a next step that fits the moment.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use crate::app::input::{Nudge, PlatformTask};
use crate::app::rendering::Glyph;
use crate::app::rules::Sheet;
use crate::app::theme::{Ink, Ruler, Settings, TOUCH_TARGET, Type};
use crate::app::ui::widgets::*;
use crate::app::ui::words::HAS_LINKS;
use crate::game::{Move, Variant};
use crate::language::{Phrase, say};
use crate::series::{GameChoice, Intent, Study};

#[derive(Clone, Debug, PartialEq)]
pub struct NextStep {
    id: String,
    label: Phrase,
    glyph: Glyph,
    action: Action,
    /// If not, the button has only its glyph, and the label is for screen readers.
    shows_label: bool,
}

#[derive(Clone, Debug, PartialEq)]
enum Action {
    Send(Box<Intent>),
    /// Another board or opponent. Whoever takes it knows that there is more to play.
    Try(GameChoice),
    Open(Sheet),
    SendLink,
    Nudge(IVec2),
}

impl NextStep {
    fn new(id: impl Into<String>, label: Phrase, glyph: Glyph, action: Action) -> Self {
        Self { id: id.into(), label, glyph, action, shows_label: true }
    }

    pub fn sends(id: impl Into<String>, label: Phrase, glyph: Glyph, intent: Intent) -> Self {
        Self::new(id, label, glyph, Action::Send(Box::new(intent)))
    }

    pub fn tries(id: &str, label: Phrase, glyph: Glyph, choice: GameChoice) -> Self {
        Self::new(id, label, glyph, Action::Try(choice))
    }

    pub fn opens(id: &str, label: Phrase, glyph: Glyph, sheet: Sheet) -> Self {
        Self::new(id, label, glyph, Action::Open(sheet))
    }

    pub fn react() -> Self {
        Self::opens("React", say!("react"), Glyph::Smile, Sheet::React).without_label()
    }

    pub fn without_label(self) -> Self {
        Self { shows_label: false, ..self }
    }

    pub fn lesson(variant: Variant) -> Self {
        let intent = Intent::Learn(Study::Lesson(variant));
        Self::sends("Take the lesson", say!("lesson"), Glyph::Book, intent)
    }

    pub fn back_to_own_game() -> Self {
        Self::sends("Back to own game", say!("my-game"), Glyph::Back, Intent::BackToOwnGame)
    }

    pub fn send_link() -> Self {
        let label = if HAS_LINKS { say!("send-link") } else { say!("copy-link") };
        Self::new("Send link", label, Glyph::Send, Action::SendLink)
    }

    /// Four arrows that move a first tap's aim, and a button that plays there.
    pub fn for_aiming(place: Move) -> [Self; 5] {
        let nudge = |id: &str, label, glyph, step| {
            Self::new(id, label, glyph, Action::Nudge(step)).without_label()
        };
        let play = say!("play-here", place = place);
        [
            nudge("Nudge left", say!("nudge-left"), Glyph::Back, IVec2::NEG_X),
            nudge("Nudge right", say!("nudge-right"), Glyph::Next, IVec2::X),
            nudge("Nudge up", say!("nudge-up"), Glyph::Up, IVec2::NEG_Y),
            nudge("Nudge down", say!("nudge-down"), Glyph::Down, IVec2::Y),
            Self::sends("Play here", play, Glyph::Tick, Intent::Play(place)),
        ]
    }

    pub fn is_nudge(&self) -> bool {
        matches!(self.action, Action::Nudge(_))
    }

    pub fn width(&self, ruler: &mut Ruler) -> f32 {
        if self.shows_label { ruler.width(&self.label, Type::Caption) + 46.0 } else { TOUCH_TARGET }
    }

    pub fn spawn(self, parent: &mut ChildSpawnerCommands) {
        let mut button = parent.spawn((
            button(self.id, self.label.clone(), ButtonLook::Card(None)),
            Node {
                padding: px(8).horizontal(),
                max_width: percent(100),
                flex_grow: 1.0,
                flex_shrink: 1.0,
                ..button_node()
            },
            children![button_icon(self.glyph)],
        ));
        if self.shows_label {
            // Where a label is too long for its share of the row, it takes two lines.
            button.with_child((text(self.label, Type::Caption, Ink::Text), OnButton, centred()));
        }
        match self.action {
            Action::Send(intent) => button.insert(sends(*intent)),
            Action::Try(choice) => {
                button.insert((sends(Intent::Choose(choice)), observe(note_choice)))
            }
            Action::Open(sheet) => button.insert(opens(sheet)),
            Action::SendLink => button.insert(platform_task(PlatformTask::Share)),
            Action::Nudge(step) => {
                button.observe(move |_: On<Activate>, mut commands: Commands| {
                    commands.trigger(Nudge(step))
                })
            }
        };
    }
}

fn note_choice(_: On<Activate>, mut settings: ResMut<Settings>) {
    settings.has_chosen = true;
}
