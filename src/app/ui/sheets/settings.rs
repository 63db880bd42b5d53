//! The settings, and the question before a score is reset.

use bevy::prelude::*;

use super::Sheets;
use super::parts::line_button;
use crate::app::rendering::Glyph;
use crate::app::rules::{Board, Sheet};
use crate::app::theme::{MotionChoice, Settings, ThemeChoice};
use crate::app::ui::widgets::*;
use crate::app::ui::words::Names;
use crate::language::say;
use crate::series::{Intent, Score};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Sheet::Settings), spawn_settings);
    app.add_systems(OnEnter(Sheet::Reset), spawn_question);
}

fn spawn_settings(mut sheets: Sheets, settings: Res<Settings>) {
    let mut sheet = sheets.open_tab(0);
    sheet.offer_languages();
    let themes = [
        ((Glyph::Screen, say!("theme-system")), ThemeChoice::System),
        ((Glyph::Sun, say!("theme-light")), ThemeChoice::Light),
        ((Glyph::Moon, say!("theme-dark")), ThemeChoice::Dark),
    ];
    let set_theme = |settings: &mut Settings, theme| settings.theme = theme;
    sheet.options("Theme", Some(say!("theme")), themes, settings.theme, set_theme);

    let switch =
        [((Glyph::Speaker, say!("sound-on")), true), ((Glyph::Silent, say!("sound-off")), false)];
    let set_sound = |settings: &mut Settings, sound| settings.sound = sound;
    sheet.options("Sound", Some(say!("sound")), switch, settings.sound, set_sound);

    let motions = [
        (say!("motion-system"), MotionChoice::System),
        (say!("motion-full"), MotionChoice::Full),
        (say!("motion-reduced"), MotionChoice::Reduced),
    ];
    let set_motion = |settings: &mut Settings, motion| settings.motion = motion;
    sheet.options("Motion", Some(say!("motion")), motions, settings.motion, set_motion);

    let switch = [(say!("reactions-on"), true), (say!("reactions-off"), false)];
    let set_reactions = |settings: &mut Settings, reactions| settings.reactions = reactions;
    sheet.options("Reactions", Some(say!("reactions")), switch, settings.reactions, set_reactions);

    sheet.heading(say!("players"));
    sheet.link_to(Sheet::Names, "Names", say!("names"), Glyph::Pencil);
    sheet.body((
        line_button("Reset score", say!("reset-score"), Glyph::Again),
        opens(Sheet::Reset),
        EnabledIf(|board| board.allows(Intent::ResetScore)),
    ));
}

fn spawn_question(mut sheets: Sheets, board: Res<Board>, settings: Res<Settings>) {
    let names = Names::new(&settings, board.series().current());
    let [first, second] = board.series().seats().marks().map(|mark| names.of(mark));
    let Score { wins, losses, draws } = board.series().score();
    let warning = say!(
        "reset-warning",
        first = first,
        second = second,
        wins = wins,
        losses = losses,
        draws = draws
    );
    sheets.ask(
        [say!("reset-question"), warning, say!("yes-reset"), say!("keep-it")],
        Intent::ResetScore,
    );
}
