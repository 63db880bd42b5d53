//! The text and buttons around the board, and the menu over it.

mod buttons;
mod menu;
mod panels;
mod score;
mod status;
mod widgets;

use bevy::prelude::*;

pub(super) use buttons::ControlButton;
#[cfg(test)]
pub(super) use {score::Tally, status::Line};

use super::Step;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, panels::spawn_panels);
    app.add_systems(
        Update,
        (
            (panels::arrange_panels, menu::rebuild_menu),
            (status::show_status, score::show_score, buttons::show_buttons),
            (widgets::paint_text, widgets::paint_surfaces, widgets::paint_icons),
        )
            .chain()
            .in_set(Step::Present),
    );
}
