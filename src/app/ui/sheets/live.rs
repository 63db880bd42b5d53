//! A live game's sheets: the invitation, the questions before giving up, and the server's address.

use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::ui_widgets::{Activate, observe};

use super::parts::{errand, line_button, paragraph, title};
use super::{Invalid, Sheets};
use crate::app::Step;
use crate::app::input::{Errand, FirstFocus};
use crate::app::rendering::{Glyph, Picture};
use crate::app::rules::{Board, CloseSheet, Cue, Sheet};
use crate::app::theme::{Ink, Layout, Palette, Settings, Side, Type};
use crate::app::ui::live_note::LiveNote;
use crate::app::ui::widgets::*;
use crate::app::ui::words::{self, Names};
use crate::game::Variant;
use crate::online::Event as LiveEvent;
use crate::series::{Intent, PlayAs, ServerUrl};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Network>();
    app.add_systems(OnEnter(Sheet::Invite), spawn_invitation);
    app.add_systems(OnEnter(Sheet::Resign), spawn_resign_question);
    app.add_systems(OnEnter(Sheet::Leave), spawn_leave_question);
    app.add_systems(OnEnter(Sheet::Server), spawn_server);
    app.add_systems(
        PreUpdate,
        follow_room.run_if(on_message::<Cue>).run_if(in_state(Sheet::Invite)).after(Step::Rules),
    );
}

/// What the platform has found out about live play here.
#[derive(Resource, Default)]
pub struct Network {
    /// A page on a static host cannot.
    pub can_invite: bool,
    /// Whether a server inside this program can give a friend's browser the game itself.
    pub has_web_build: bool,
    /// Whether the browser has notifications, and has not been asked for them yet.
    pub can_ask_to_notify: bool,
}

/// Asks the platform to find a server, or to be one, and to start a live game there.
#[derive(Event, Clone, Copy)]
pub struct InviteFriend {
    pub variant: Variant,
    pub play_as: PlayAs,
}

fn spawn_invitation(
    mut sheets: Sheets,
    board: Res<Board>,
    settings: Res<Settings>,
    network: Res<Network>,
    layout: Res<Layout>,
) {
    let mut sheet = sheets.open();
    sheet.head(title(words::INVITE_A_FRIEND));
    if let Some(live) = board.current().open_room() {
        let size = if layout.is_compact { 132.0 } else { 220.0 };
        let code = Node { align_self: AlignSelf::Center, ..square(size) };
        sheet.body(picture(Picture::QrCode(live.link.to_string()), code));
        let link = text(live.link.to_string(), Type::Caption, Ink::Text);
        sheet.body((Name::new("Link"), link, centred(), Node { flex_shrink: 0.0, ..default() }));

        let trouble = LiveNote::of(&board).filter(|note| matches!(note, LiveNote::Fault(_)));
        let trouble =
            trouble.map(|note| words::live_note(note, &Names::new(&settings, board.current())));
        let ink = if trouble.is_some() { Ink::Alarm } else { Ink::Text };
        sheet.body(paragraph(trouble.unwrap_or_else(|| words::FIRST_TO_OPEN.to_owned()), ink));
        if live.is_hosted {
            sheet.body(paragraph(words::HOSTED_HERE, Ink::QuietText));
        }
        if live.is_hosted && !network.has_web_build {
            sheet.body(paragraph(words::FRIEND_NEEDS_THE_GAME, Ink::QuietText));
        }
    }
    if network.can_ask_to_notify {
        sheet
            .body((line_button(words::NOTIFY_ME, Glyph::Bell), errand(Errand::AllowNotifications)));
    }
    sheet.foot((wide_button(words::DONE, ButtonLook::Plain), opens(Sheet::Closed)));
    sheet.foot((
        wide_button(words::COPY_LINK, ButtonLook::Strong),
        errand(Errand::Share),
        FirstFocus,
    ));
}

/// The invitation has done its job once the friend is there.
fn follow_room(mut cues: MessageReader<Cue>, mut next: ResMut<NextState<Sheet>>) {
    for cue in cues.read() {
        match (cue, &*next) {
            (Cue::Live(LiveEvent::Joined(_)), _) => next.set(Sheet::Closed),
            (Cue::Live(_), NextState::Unchanged) => next.set(Sheet::Invite),
            _ => {}
        }
    }
}

fn spawn_resign_question(mut sheets: Sheets) {
    sheets.ask(
        [words::RESIGN_QUESTION, words::RESIGN_WARNING, words::YES_RESIGN, words::STAY],
        Intent::Resign,
    );
}

fn spawn_leave_question(mut sheets: Sheets) {
    sheets.ask(
        [words::LEAVE_QUESTION, words::LEAVE_WARNING, words::YES_LEAVE, words::STAY],
        Intent::Leave,
    );
}

fn spawn_server(mut sheets: Sheets, settings: Res<Settings>, palette: Res<Palette>) {
    let mut sheet = sheets.open();
    let address = settings.server.as_ref().map(ServerUrl::to_string).unwrap_or_default();
    sheet.head(title(words::SERVER));
    let mut field = sheet.field(words::SERVER_ADDRESS, &address, Side::Blue, *palette);
    field.insert(FirstFocus).observe(save_server);
    sheet.body(paragraph(words::SERVER_RULE, Ink::QuietText));
    sheet.foot((wide_button(words::CANCEL, ButtonLook::Plain), closes_sheet()));
    sheet.foot((wide_button(words::SAVE, ButtonLook::Strong), observe(save_server)));
}

fn save_server(
    _: On<Activate>,
    mut commands: Commands,
    field: Single<(Entity, &EditableText)>,
    mut settings: ResMut<Settings>,
) {
    let (entity, typed) = (field.0, field.1.value().to_string());
    match Some(typed.trim()).filter(|typed| !typed.is_empty()).map(str::parse).transpose() {
        Ok(server) => {
            settings.server = server;
            commands.trigger(CloseSheet);
        }
        Err(_) => _ = commands.entity(entity).insert(Invalid(words::NOT_A_SERVER.to_owned())),
    }
}
