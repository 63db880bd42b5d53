//! The screen as a list of labelled things, for AccessKit on the desktop and for the web page.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::caption;
use super::controls::{Controls, Kind, Slot, Target};
use super::input::Aim;
use super::layout::{Layout, cell_area};
use super::rules::{Board, Notice};
use super::ui::ControlButton;

pub(super) struct Element {
    pub target: Target,
    pub label: String,
    pub enabled: bool,
    /// For one of a row of options, whether it is the chosen one.
    pub chosen: Option<bool>,
    /// In logical pixels.
    pub area: Rect,
}

/// Read it after UI layout, or new buttons have no size yet.
#[derive(SystemParam)]
pub(super) struct Outline<'w, 's> {
    board: Res<'w, Board>,
    notice: Res<'w, Notice>,
    aim: Res<'w, Aim>,
    controls: Res<'w, Controls>,
    layout: Res<'w, Layout>,
    buttons: Query<
        'w,
        's,
        (&'static Target, &'static ComputedNode, &'static UiGlobalTransform),
        With<ControlButton>,
    >,
}

impl Outline<'_, '_> {
    pub fn announcement(&self) -> String {
        caption::announcement(&self.board, &self.notice, &self.aim)
    }

    /// The text of the open menu page, or else the score.
    pub fn reading(&self) -> String {
        if self.controls.menu_rows.is_empty() {
            return self.board.score_line();
        }
        let paragraphs = self.controls.menu_rows.iter().flat_map(|row| row.text);
        let sentences: Vec<String> = paragraphs
            .map(
                |&(term, text)| {
                    if term.is_empty() { text.to_owned() } else { format!("{term}: {text}.") }
                },
            )
            .collect();
        sentences.join(" ")
    }

    /// What is within reach, in Tab order.
    pub fn elements(&self) -> Vec<Element> {
        let mut elements: Vec<Element> =
            self.controls.reachable().filter_map(|(slot, _)| self.button(slot)).collect();
        let after_opponent = elements.len().min(1);
        elements.splice(after_opponent..after_opponent, self.cells());
        elements
    }

    fn cells(&self) -> impl Iterator<Item = Element> {
        let places = self.board.game().variant().places().into_iter();
        places.filter(|&place| self.controls.can_reach(Target::Cell(place))).map(|place| Element {
            target: Target::Cell(place),
            label: caption::spoken_cell(self.board.shown(), place),
            // A taken cell still answers, with its reason.
            enabled: true,
            chosen: None,
            area: self.layout.on_screen(cell_area(place)),
        })
    }

    fn button(&self, slot: Slot) -> Option<Element> {
        let (control, target) = (self.controls.get(slot)?, Target::Control(slot));
        let (_, node, transform) = self.buttons.iter().find(|&(&other, ..)| other == target)?;
        let heading = match slot {
            Slot::Opponent => "Opponent",
            Slot::Menu { row, .. } => self.controls.menu_rows.get(row)?.heading,
            Slot::Bar(_) | Slot::CloseMenu => "",
        };
        let ratio = self.layout.pixel_ratio;
        Some(Element {
            target,
            label: if heading.is_empty() {
                control.label.to_owned()
            } else {
                format!("{heading}: {}", control.label)
            },
            enabled: control.enabled,
            chosen: if let Kind::Option { chosen } = control.kind { Some(chosen) } else { None },
            area: Rect::from_center_size(transform.translation / ratio, node.size / ratio),
        })
    }
}
