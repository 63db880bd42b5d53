//! The text and buttons around the board, and the sheets over it.

mod bar;
mod cards;
mod graph;
mod live_note;
mod moves;
mod news;
mod note;
mod offers;
mod paint;
mod panels;
mod scrolling;
mod sheets;
mod status;
mod widgets;
pub(super) mod words;

use bevy::prelude::*;

pub(super) use news::{Flaw, News, SaveTrouble};
pub(super) use note::CurrentNote;
pub(super) use sheets::{InviteFriend, Network};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        panels::plugin,
        status::plugin,
        cards::plugin,
        news::plugin,
        note::plugin,
        offers::plugin,
        bar::plugin,
        moves::plugin,
        graph::plugin,
        sheets::plugin,
        scrolling::plugin,
        widgets::plugin,
        paint::plugin,
    ));
}
