//! Button entities, which show whatever control is in their slot.

use bevy::picking::hover::Hovered;
use bevy::prelude::*;

use super::widgets::{Pen, SMALL_TEXT, Surface, centred, row, set_text, text};
use crate::app::controls::{Controls, Kind, Slot, Target};
use crate::app::input::Focus;
use crate::app::layout::BUTTON_HEIGHT;
use crate::app::palette::{Ink, Palette};
use crate::app::typeface::Typeface;

const CORNER: f32 = 10.0;

#[derive(Component, Clone, Copy)]
#[require(Hovered, Outline, Surface = Surface { fill: Ink::Clear, edge: Ink::Clear })]
pub(in crate::app) enum ControlButton {
    Raised,
    /// Flat, so that the menu's tabs do not look like one more setting.
    Tab,
}

/// The text that shows its parent's label.
#[derive(Component)]
pub(super) struct Label;

/// A button with no content yet, which shares a row equally with its neighbours.
pub(super) fn frame(slot: Slot, look: ControlButton) -> impl Bundle {
    let (border, border_radius) = match look {
        ControlButton::Raised => (UiRect::ZERO, BorderRadius::all(px(CORNER))),
        ControlButton::Tab => (UiRect::bottom(px(2)), BorderRadius::top(px(CORNER))),
    };
    (
        Name::new(format!("{slot:?} button")),
        look,
        Target::Control(slot),
        Node {
            min_height: px(BUTTON_HEIGHT),
            flex_grow: 1.0,
            flex_basis: px(0),
            border,
            border_radius,
            ..row(0.0)
        },
    )
}

pub(super) fn button(slot: Slot, look: ControlButton, typeface: &Typeface) -> impl Bundle + use<> {
    (
        frame(slot, look),
        children![(Label, text("", typeface.bold(SMALL_TEXT), Ink::Text), centred())],
    )
}

pub(super) fn show_buttons(
    controls: Res<Controls>,
    focus: Res<Focus>,
    palette: Res<Palette>,
    mut buttons: Query<(&ControlButton, &Target, &Hovered, &Children, &mut Surface, &mut Outline)>,
    mut labels: Query<(&mut Text, &mut Pen), With<Label>>,
) {
    for (look, &target, hovered, children, mut surface, mut outline) in &mut buttons {
        let Target::Control(slot) = target else { continue };
        let Some(control) = controls.get(slot) else { continue };
        let is_strong = matches!(control.kind, Kind::Prominent | Kind::Option { chosen: true });
        let (fill, pen) = match (is_strong, hovered.get()) {
            _ if !control.enabled => (Ink::ButtonDisabled, Ink::Grid),
            (true, true) => (Ink::StrongButtonHovered, Ink::Background),
            (true, false) => (Ink::Text, Ink::Background),
            (false, true) => (Ink::ButtonHovered, Ink::Text),
            (false, false) => (Ink::Button, Ink::Text),
        };
        // A tab's colour goes in the line under it.
        let (fill, edge, pen) = match look {
            ControlButton::Raised => (fill, Ink::Clear, pen),
            ControlButton::Tab => {
                (Ink::Clear, fill, if is_strong { Ink::Text } else { Ink::QuietText })
            }
        };
        surface.set_if_neq(Surface { fill, edge });

        let ring = if focus.shown() == Some(target) { Ink::Text } else { Ink::Clear };
        outline.set_if_neq(Outline::new(px(2), px(1.5), palette.color(ring)));

        let mut labels = labels.iter_many_mut(children);
        while let Some((mut label, mut label_pen)) = labels.fetch_next() {
            set_text(&mut label, control.label);
            label_pen.set_if_neq(Pen(pen));
        }
    }
}
