//! Tells the page what is on the canvas, so that it can lay real buttons over it.

use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use serde::Serialize;

use super::{inbox, page};
use crate::app::input::{Backlog, PlatformTask};
use crate::app::platform::readable::{Kind, Readable};
use crate::app::platform::save::Autosave;
use crate::app::platform::sound::Sound;
use crate::app::platform::tunes::SAMPLE_RATE;
use crate::app::rules::{Board, OpenSheets};
use crate::app::theme::{CurrentLanguage, Palette, Settings};
use crate::app::ui::{Alert, Attention, Invalid, News, words};
use crate::online::Role;
use crate::series::{Purpose, TurnLink};

const EXPORT_FILE: &str = "tic-tac-toe-games.json";

pub(super) fn plugin(app: &mut App) {
    // While its calls wait, the page knows more than the game, and must not be set back.
    let is_caught_up = |backlog: Res<Backlog>| backlog.waiting.is_empty() && inbox::is_empty();
    app.add_systems(Last, (publish_content.run_if(is_caught_up), play_sounds, notify).chain());
    app.add_observer(export_games);
}

#[derive(Serialize)]
struct PageContent<'a> {
    title: String,
    announcement: String,
    language: &'static str,
    dark: bool,
    sound: bool,
    /// The address that opens this game. A live game has none until its room exists.
    link: String,
    /// Whether the game came by that address, so that the page should have it.
    is_linked: bool,
    /// How many sheets, reviews, lines and lessons there are for the browser's Back to close.
    layers: usize,
    is_over: bool,
    wants_attention: bool,
    focus: Option<&'a str>,
    elements: Vec<Element<'a>>,
}

#[derive(Serialize)]
struct Element<'a> {
    tag: &'static str,
    id: Option<&'a str>,
    label: &'a str,
    value: Option<&'a str>,
    enabled: bool,
    chosen: Option<bool>,
    invalid: bool,
    tab_stop: bool,
    /// What a browser allows only during a real click or key, and so the page does.
    task: Option<&'static str>,
    /// Left, top, width and height, in CSS pixels.
    area: [f32; 4],
}

fn publish_content(
    readable: Readable,
    names: Query<&Name>,
    tasks: Query<&PlatformTask>,
    invalid: Query<(), With<Invalid>>,
    attention: Res<Attention>,
    board: Res<Board>,
    sheets: Res<OpenSheets>,
    focus: Res<InputFocus>,
    palette: Res<Palette>,
    language: Res<CurrentLanguage>,
    settings: Res<Settings>,
    mut published: Local<String>,
) {
    let (elements, id) = (readable.elements(), |entity| names.get(entity).ok().map(Name::as_str));
    let described = elements.iter().map(|element| {
        let (tag, id, value) = match &element.kind {
            Kind::Text => ("p", None, None),
            Kind::Button => ("button", id(element.entity), None),
            Kind::Field(typed) => ("input", id(element.entity), Some(typed.as_str())),
        };
        Element {
            tag,
            id,
            label: &element.label,
            value,
            enabled: element.is_enabled,
            chosen: element.is_chosen,
            invalid: invalid.contains(element.entity),
            tab_stop: element.is_tab_stop,
            task: tasks.get(element.entity).ok().and_then(|task| match task {
                PlatformTask::Copy => Some("copy"),
                PlatformTask::Share => Some("share"),
                PlatformTask::Paste => Some("paste"),
                PlatformTask::Import => Some("import"),
                PlatformTask::AllowNotifications => Some("notify"),
                PlatformTask::Export => None,
            }),
            area: [
                element.area.min.x,
                element.area.min.y,
                element.area.width(),
                element.area.height(),
            ],
        }
    });
    let live = board.live().filter(|status| {
        status.role == Role::Joining || board.series().current().open_room().is_some()
    });
    // A turn's link seats the side to move, so it is this page's address only on the player's turn.
    let (turn_link, is_to_send) =
        (board.series().turn_link(), board.series().current().is_to_send());
    let (series, study_link) = (board.series(), board.series().study_link());
    let layers = [
        series.review().is_some(),
        series.open_line().is_some(),
        series.exercise().is_some() && study_link.is_none(),
    ];
    let content = PageContent {
        title: words::title(board.series()),
        announcement: readable.announcement(&elements),
        language: language.tag,
        dark: palette.is_dark,
        sound: settings.sound,
        is_linked: live.is_some()
            || study_link.is_some()
            || (turn_link.is_some() && !is_to_send && !board.series().game().moves().is_empty())
            || (board.series().current().purpose == Purpose::Shared
                && board.series().current().live.is_none()),
        link: match (live, turn_link) {
            (Some(status), _) if !status.can_share && status.role != Role::Joining => String::new(),
            (Some(status), _) => status.link.to_string(),
            (None, Some(link)) => format!("{}{}", page::home(), TurnLink { page: None, ..link }),
            (None, None) => {
                page::home() + &study_link.unwrap_or(format!("#{}", series.game().link_fragment()))
            }
        },
        layers: sheets.len() + layers.into_iter().filter(|&is_open| is_open).count(),
        is_over: board.series().is_over(),
        wants_attention: attention.is_wanted,
        focus: focus.get().and_then(id),
        elements: described.collect(),
    };
    if let Ok(json) = serde_json::to_string(&content)
        && json != *published
    {
        page::show(&json);
        *published = json;
    }
}

fn play_sounds(mut sounds: MessageReader<Sound>) {
    sounds.read().for_each(|sound| page::play_sound(&sound.samples(), SAMPLE_RATE.get()));
}

fn notify(mut alerts: MessageReader<Alert>, board: Res<Board>) {
    for Alert { game, text } in alerts.read() {
        let room = board.series().list().get(*game).and_then(|entry| entry.live.as_ref());
        let link = room.map(|live| live.link.to_string()).unwrap_or_default();
        page::notify(&game.0.to_string(), text, &link);
    }
}

fn export_games(task: On<PlatformTask>, autosave: Res<Autosave>, mut news: MessageWriter<News>) {
    if *task == PlatformTask::Export {
        page::download_games(EXPORT_FILE, &autosave.export());
        news.write(News::Exported(EXPORT_FILE.to_owned()));
    }
}
