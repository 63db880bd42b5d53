//! The entities on the screen in reading order, for AccessKit on the desktop and for the web page.

use bevy::ecs::system::SystemParam;
use bevy::input_focus::tab_navigation::TabIndex;
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::ui::{Checkable, Checked, InteractionDisabled};

use crate::app::input::{BoardCell, Reachable};
use crate::app::rules::{Board, ShownTimes};
use crate::app::theme::{CurrentLanguage, Layout, Settings};
use crate::app::ui::words::{self, Names};
use crate::app::ui::{CurrentNote, Reactions};
use crate::language::{Phrase, say};

pub struct Element {
    pub entity: Entity,
    pub kind: Kind,
    pub label: String,
    pub is_enabled: bool,
    /// For one of a row of options, whether it is the chosen one.
    pub is_chosen: Option<bool>,
    #[cfg_attr(
        not(target_arch = "wasm32"),
        allow(dead_code, reason = "only the page owns a Tab order")
    )]
    pub is_tab_stop: bool,
    /// The part that is in view, in logical pixels.
    pub area: Rect,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    Text,
    Button,
    /// With what has been typed.
    Field(String),
}

/// Read it after UI layout, or new buttons have no size yet.
#[derive(SystemParam)]
pub struct Readable<'w, 's> {
    reachable: Reachable<'w, 's>,
    board: Res<'w, Board>,
    note: Res<'w, CurrentNote>,
    times: Res<'w, ShownTimes>,
    reactions: Res<'w, Reactions>,
    settings: Res<'w, Settings>,
    layout: Res<'w, Layout>,
    language: Res<'w, CurrentLanguage>,
    children: Query<'w, 's, &'static Children>,
    words: Query<'w, 's, AnyOf<(&'static BoardCell, &'static AccessibleLabel, &'static Text)>>,
    fields: Query<'w, 's, &'static EditableText>,
    states: Query<
        'w,
        's,
        (Has<InteractionDisabled>, Has<Checkable>, Has<Checked>, Option<&'static TabIndex>),
    >,
    nodes: Query<
        'w,
        's,
        (&'static ComputedNode, &'static UiGlobalTransform, Option<&'static CalculatedClip>),
    >,
    sprites: Query<'w, 's, (&'static Sprite, &'static Transform)>,
}

impl Readable<'_, '_> {
    /// What is within reach.
    pub fn elements(&self) -> Vec<Element> {
        let mut elements = Vec::new();
        self.reachable.roots().into_iter().for_each(|root| self.collect(root, &mut elements));
        elements
    }

    /// What to say unasked: how the game stands, or the text of the open sheet.
    pub fn announcement(&self, elements: &[Element]) -> String {
        if !self.reachable.sheet_is_open() {
            let names = Names::new(&self.settings, self.board.series().current());
            let state = words::announcement(&self.board, &names);
            let reactions = self.reactions.iter().map(|shown| {
                let words = words::live::reaction(shown.reaction);
                say!("spoken-reaction", name = names.of(shown.by), words = words)
            });
            let warning = self.times.0.and_then(|times| words::clock::warning(times, &names));
            let sentences = reactions.chain(warning).chain([state, self.note.spoken.clone()]);
            return self.language.say(&Phrase::Sentences(sentences.collect()));
        }
        let texts = elements.iter().filter(|element| element.kind == Kind::Text);
        texts.map(|element| element.label.as_str()).collect::<Vec<_>>().join("\n")
    }

    fn collect(&self, entity: Entity, elements: &mut Vec<Element>) {
        let (kind, label) = match (self.words.get(entity), self.fields.get(entity)) {
            (Ok((Some(cell), ..)), _) => {
                (Kind::Button, self.language.say(&words::spoken_cell(self.board.series(), cell.0)))
            }
            (Ok((_, Some(label), _)), Ok(field)) => {
                (Kind::Field(field.value().to_string()), label.0.clone())
            }
            (Ok((_, Some(label), _)), Err(_)) => (Kind::Button, label.0.clone()),
            (Ok((.., Some(text))), _) => (Kind::Text, text.replace('\u{a0}', " ")),
            _ => {
                let children = self.children.get(entity).into_iter().flatten();
                return children.for_each(|&child| self.collect(child, elements));
            }
        };
        let Ok((is_disabled, is_option, is_checked, tab_index)) = self.states.get(entity) else {
            return;
        };
        if let Some(area) = self.area(entity).filter(|_| !label.is_empty()) {
            let (is_chosen, is_tab_stop) =
                (is_option.then_some(is_checked), tab_index.is_some_and(|index| index.0 >= 0));
            elements.push(Element {
                entity,
                kind,
                label,
                is_enabled: !is_disabled,
                is_chosen,
                is_tab_stop,
                area,
            });
        }
    }

    /// `None` for a node that is not displayed.
    fn area(&self, entity: Entity) -> Option<Rect> {
        if let Ok((sprite, transform)) = self.sprites.get(entity) {
            let centre =
                self.layout.window / 2.0 + transform.translation.xy() * Vec2::new(1.0, -1.0);
            return Some(Rect::from_center_size(centre, sprite.custom_size?));
        }
        let (node, transform, clip) =
            self.nodes.get(entity).ok().filter(|(node, ..)| !node.is_empty())?;
        let whole = Rect::from_center_size(transform.translation, node.size);
        let seen = clip.map_or(whole, |clip| whole.intersect(clip.clip));
        Some(Rect {
            min: seen.min / self.layout.pixel_ratio,
            max: seen.max / self.layout.pixel_ratio,
        })
    }
}
