//! The settings, and the question before a score is reset.

use bevy::prelude::*;

use super::Sheets;
use super::parts::line_button;
use crate::app::rendering::Glyph;
use crate::app::rules::{Board, Sheet};
use crate::app::theme::Settings;
use crate::app::ui::widgets::*;
use crate::app::ui::words::{self, Names};
use crate::series::Intent;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Sheet::Settings), spawn_settings);
    app.add_systems(OnEnter(Sheet::Reset), spawn_question);
}

fn spawn_settings(mut sheets: Sheets, settings: Res<Settings>) {
    fn owned<T: Copy>(values: &[(&str, T)]) -> Vec<(String, T)> {
        values.iter().map(|&(label, value)| (label.to_owned(), value)).collect()
    }
    let mut sheet = sheets.open_tab(0);
    sheet.options(
        words::THEME,
        owned(&words::THEMES),
        settings.theme,
        |settings: &mut Settings, theme| settings.theme = theme,
    );
    sheet.options(
        words::SOUND,
        owned(&words::SWITCH),
        settings.sound,
        |settings: &mut Settings, sound| settings.sound = sound,
    );
    sheet.options(
        words::MOTION,
        owned(&words::MOTIONS),
        settings.motion,
        |settings: &mut Settings, motion| settings.motion = motion,
    );
    sheet.heading(words::PLAYERS);
    sheet.body((line_button(words::NAMES, Glyph::Pencil), opens(Sheet::Names)));
    let is_local = EnabledIf(|board| {
        board.current().open_room().is_none() && board.allows(Intent::ResetScore)
    });
    sheet.body((line_button(words::RESET_SCORE, Glyph::Again), opens(Sheet::Reset), is_local));
    // A page's server is the one that it came from.
    if cfg!(not(target_arch = "wasm32")) {
        sheet.body((line_button(words::SERVER, Glyph::Globe), opens(Sheet::Server)));
    }
}

fn spawn_question(mut sheets: Sheets, board: Res<Board>, settings: Res<Settings>) {
    let warning = words::reset_warning(&board, &Names::new(&settings, board.current()));
    sheets.ask(
        [words::RESET_QUESTION, &warning, words::YES_RESET, words::KEEP_IT],
        Intent::ResetScore,
    );
}
