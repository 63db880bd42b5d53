//! Tells the page what is on the canvas, so that it can lay real buttons over it.

use bevy::prelude::*;
use serde::Serialize;

use super::{inbox, page};
use crate::app::caption;
use crate::app::controls::{Action, Controls, Slot, Target};
use crate::app::input::Focus;
use crate::app::outline::Outline;
use crate::app::palette::Palette;
use crate::app::rules::Board;
use crate::app::settings::Settings;
use crate::app::sound::Sound;
use crate::choice::Choice;
use crate::game::Variant;

pub(super) fn plugin(app: &mut App) {
    // While requests wait, the page knows more than the game, and must not be set back.
    app.add_systems(Last, (publish_view.run_if(inbox::is_empty), play_sounds).chain());
}

#[derive(Serialize)]
struct View {
    title: String,
    announcement: String,
    reading: String,
    dark: bool,
    sound: bool,
    /// The part of an address, after `#`, that opens this game.
    link: String,
    guest: bool,
    focus: String,
    buttons: Vec<Button>,
}

#[derive(Serialize)]
struct Button {
    id: String,
    label: String,
    enabled: bool,
    chosen: Option<bool>,
    tab_stop: bool,
    copies_link: bool,
    /// Left, top, width and height, in CSS pixels.
    area: [f32; 4],
}

pub(super) fn element_id(target: Target) -> String {
    match target {
        Target::Cell(place) => format!("cell-{place}"),
        Target::Control(Slot::Opponent) => "opponent".to_owned(),
        Target::Control(Slot::Bar(index)) => format!("bar-{index}"),
        Target::Control(Slot::Menu { row, column }) => format!("menu-{row}-{column}"),
        Target::Control(Slot::CloseMenu) => "menu-close".to_owned(),
    }
}

fn publish_view(
    outline: Outline,
    board: Res<Board>,
    controls: Res<Controls>,
    focus: Res<Focus>,
    palette: Res<Palette>,
    settings: Res<Settings>,
    mut published: Local<String>,
) {
    let buttons = outline.elements().into_iter().map(|element| Button {
        id: element_id(element.target),
        label: element.label,
        enabled: element.enabled,
        chosen: element.chosen,
        tab_stop: !matches!(element.target, Target::Cell(place) if place != focus.cursor),
        copies_link: controls.action_at(element.target) == Some(Action::CopyLink),
        area: [element.area.min.x, element.area.min.y, element.area.width(), element.area.height()],
    });
    let view = View {
        title: caption::title(&board),
        announcement: outline.announcement(),
        reading: outline.reading(),
        dark: *palette == Palette::Dark,
        sound: settings.sound,
        link: match board.game().variant() {
            Variant::Classic => format!("moves={}", board.game().notation()),
            variant => format!("variant={}&moves={}", variant.id(), board.game().notation()),
        },
        guest: board.is_guest(),
        focus: element_id(focus.target()),
        buttons: buttons.collect(),
    };
    if let Ok(json) = serde_json::to_string(&view)
        && json != *published
    {
        page::show(&json);
        *published = json;
    }
}

fn play_sounds(mut sounds: MessageReader<Sound>) {
    sounds.read().for_each(|sound| page::play_sound(sound.wav()));
}
