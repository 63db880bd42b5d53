//! The text and buttons around the board, and the sheets over it.

mod attention;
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

pub(super) use attention::{Alert, Attention};
#[cfg(test)]
pub(super) use news::Latest;
pub(super) use news::{Flaw, News, SaveTrouble};
pub(super) use note::CurrentNote;
pub(super) use sheets::{Invalid, InviteFriend, Network};

use crate::app::rules::Board;
use crate::app::theme::{Layout, Settings};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        panels::plugin,
        attention::plugin,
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

/// Whether text about the players may be outdated: the game, their names or the room for them.
fn players_changed(board: Res<Board>, settings: Res<Settings>, layout: Res<Layout>) -> bool {
    board.is_changed() || settings.is_changed() || layout.is_changed()
}
