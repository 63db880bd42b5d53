//! The text and buttons around the board, and the sheets over it.

mod attention;
mod bar;
mod cards;
mod faces;
mod fading;
mod graph;
mod latest;
mod mirror;
mod moves;
mod news;
mod note;
mod paint;
mod panels;
mod reactions;
mod review_tools;
mod scrolling;
mod sheets;
mod status;
mod widgets;
pub(super) mod words;

use bevy::prelude::*;

pub(super) use attention::{Alert, Attention};
#[cfg(test)]
pub(super) use latest::Latest;
pub(super) use news::{Flaw, News, SaveTrouble};
pub(super) use note::CurrentNote;
pub(super) use reactions::Reactions;
#[cfg(any(test, target_arch = "wasm32"))]
pub(super) use sheets::Invalid;
pub(super) use sheets::{InviteFriend, Network};

use crate::app::rules::Board;
use crate::app::theme::{CurrentLanguage, Layout, Settings};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        panels::plugin,
        attention::plugin,
        status::plugin,
        cards::plugin,
        (faces::plugin, reactions::plugin),
        latest::plugin,
        note::plugin,
        bar::plugin,
        moves::plugin,
        (graph::plugin, review_tools::plugin),
        sheets::plugin,
        (scrolling::plugin, fading::plugin),
        widgets::plugin,
        paint::plugin,
    ));
    app.add_plugins(mirror::plugin);
}

/// Whether text that was fitted to its room has to be fitted again.
fn room_changed(layout: Res<Layout>, language: Res<CurrentLanguage>) -> bool {
    layout.is_changed() || language.is_changed()
}

/// Whether text about the players may be outdated: the game, their names or the room for them.
fn players_changed(
    board: Res<Board>,
    settings: Res<Settings>,
    layout: Res<Layout>,
    language: Res<CurrentLanguage>,
) -> bool {
    board.is_changed() || settings.is_changed() || room_changed(layout, language)
}
