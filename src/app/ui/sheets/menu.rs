//! The menu's tabs, and the first of them: what can be done with the game on the board.

use bevy::prelude::*;

use super::parts::{line_button, make_option, segment, title, track};
use super::{Network, OpenSheet, Sheets};
use crate::app::input::{FirstFocus, PlatformTask};
use crate::app::rendering::{Glyph, Picture};
use crate::app::rules::{Board, Sheet};
use crate::app::theme::Settings;
use crate::app::ui::widgets::*;
use crate::app::ui::words::{HAS_LINKS, Names};
use crate::language::say;
use crate::series::{Intent, Opponent, Purpose};

/// It makes this tab about as tall as the settings.
const TILES_HEIGHT: f32 = 410.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Sheet::Menu), spawn_menu);
}

pub(super) fn add_tabs(sheet: &mut OpenSheet, current: Sheet) {
    let tabs = [
        (say!("tab-play"), Sheet::Menu),
        (say!("tab-games"), Sheet::Games),
        (say!("tab-settings"), Sheet::Settings),
        (say!("tab-help"), Sheet::Help),
    ];
    sheet.head(track()).with_children(|track| {
        for (label, tab) in tabs {
            let segment = segment(format!("{tab:?} tab"), label.clone(), label);
            let mut button = track.spawn((segment, opens(tab)));
            make_option(button.insert_if(FirstFocus, || tab == current), tab == current);
        }
    });
    sheet.foot((wide_button("Done", say!("done"), ButtonLook::Strong), opens(Sheet::Closed)));
}

fn spawn_menu(
    mut sheets: Sheets,
    board: Res<Board>,
    settings: Res<Settings>,
    network: Res<Network>,
) {
    let (mut sheet, entry) = (sheets.open_tab(0), board.series().current());
    let does = |intent| (sends(intent), opens(Sheet::Closed));
    if !sheet.space.is_compact {
        let logo = children![picture(Picture::Logo, square(56.0)), title(say!("game-name"))];
        sheet.body((Node { flex_shrink: 0.0, margin: px(10).vertical(), ..row(12.0) }, logo));
    }
    if let Some(waiting) = board.waiting_elsewhere() {
        let friend = Names::new(&settings, waiting).of(waiting.seats.own_mark.other());
        let label = say!("waiting-game", name = friend);
        sheet.body((
            line_button("Waiting game", label, Glyph::Bell),
            does(Intent::Resume(waiting.id)),
        ));
    }
    if entry.purpose != Purpose::Played || entry.seats.opponent.is_far() {
        // A game with a friend far away is the player's own too.
        let label = if entry.purpose == Purpose::Played {
            say!("back-to-this-device")
        } else {
            say!("back-to-my-game")
        };
        let back = line_button("Back to my game", label, Glyph::Back);
        sheet.body((back, does(Intent::BackToOwnGame)));
    }
    let tiles = sheet.tiles(px(TILES_HEIGHT));
    sheet
        .tile(tiles, "Choose a game", say!("choose-a-game"), Glyph::Grid)
        .insert(opens(Sheet::Choose));
    sheet.tile(tiles, "Learn", say!("learn"), Glyph::Book).insert(opens(Sheet::Learn));
    sheet
        .tile(tiles, "Review this game", say!("review-this-game"), Glyph::Chart)
        .insert((does(Intent::OpenReview), EnabledIf(|board| board.allows(Intent::OpenReview))));
    sheet
        .tile(tiles, "Redo", say!("redo"), Glyph::Redo)
        .insert((does(Intent::Redo), EnabledIf(|board| board.allows(Intent::Redo))));
    if entry.open_room().is_none() {
        let has_link = HAS_LINKS || entry.seats.opponent == Opponent::ByLink;
        let label = if has_link { say!("copy-link") } else { say!("copy-moves") };
        sheet.tile(tiles, "Copy", label, Glyph::Copy).insert(platform_task(PlatformTask::Copy));
    } else {
        sheet
            .tile(tiles, "Show the link", say!("show-the-link"), Glyph::Send)
            .insert(opens(Sheet::Invite));
    }
    sheet
        .tile(tiles, "Paste", say!("paste"), Glyph::Paste)
        .insert(platform_task(PlatformTask::Paste));
    if entry.open_room().is_some() && entry.seats.opponent == Opponent::Remote {
        sheet.offer_notifications(&network);
        sheet.body((line_button("Leave", say!("leave"), Glyph::Close), opens(Sheet::Leave)));
    }
}
