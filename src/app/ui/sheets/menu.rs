//! The menu's tabs, and the first of them: what can be done with the game on the board.

use bevy::prelude::*;

use super::parts::{errand, line_button, make_option, segment, track};
use super::{OpenSheet, Sheets};
use crate::app::input::{Errand, FirstFocus};
use crate::app::rendering::Glyph;
use crate::app::rules::{Board, Sheet};
use crate::app::ui::widgets::*;
use crate::app::ui::words;
use crate::series::{Intent, Opponent, Purpose};

const TABS: [(&str, Sheet); 4] = [
    (words::PLAY, Sheet::Menu),
    (words::GAMES, Sheet::Games),
    (words::SETTINGS, Sheet::Settings),
    (words::HELP, Sheet::Help),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Sheet::Menu), spawn_menu);
}

pub(super) fn add_tabs(sheet: &mut OpenSheet, current: Sheet) {
    sheet.head(track(TABS.len())).with_children(|track| {
        for (label, tab) in TABS {
            let mut button = track.spawn((segment(label.to_owned(), label.to_owned()), opens(tab)));
            make_option(button.insert_if(FirstFocus, || tab == current), tab == current);
        }
    });
    sheet.foot((wide_button(words::DONE, ButtonLook::Strong), opens(Sheet::Closed)));
}

fn spawn_menu(mut sheets: Sheets, board: Res<Board>) {
    let mut sheet = sheets.open_tab(0);
    let does = |intent| (sends(intent), opens(Sheet::Closed));
    let is_live = board.current().open_room().is_some();
    if board.current().purpose != Purpose::Played || board.seats().opponent.is_far() {
        sheet.body((line_button(words::BACK_TO_MY_GAME, Glyph::Back), does(Intent::BackToOwnGame)));
    }
    sheet.body((line_button(words::CHOOSE_A_GAME, Glyph::Grid), opens(Sheet::Choose)));
    sheet.body((
        line_button(words::REVIEW_THIS_GAME, Glyph::Chart),
        does(Intent::OpenReview),
        EnabledIf(|board| board.allows(Intent::OpenReview)),
    ));
    sheet.body((
        line_button(words::REDO, Glyph::Redo),
        does(Intent::Redo),
        EnabledIf(|board| board.allows(Intent::Redo)),
    ));
    if is_live {
        sheet.body((line_button(words::SHOW_THE_LINK, Glyph::Send), opens(Sheet::Invite)));
        if board.seats().opponent == Opponent::Remote {
            sheet.body((line_button(words::LEAVE, Glyph::Close), opens(Sheet::Leave)));
        }
    } else {
        sheet.body((line_button(words::COPY, Glyph::Copy), errand(Errand::Copy)));
    }
    sheet.body((line_button(words::PASTE, Glyph::Paste), errand(Errand::Paste)));
}
