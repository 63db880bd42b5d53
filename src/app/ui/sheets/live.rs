//! A live game's sheets: the invitation, reactions, the questions before giving up, and the server's address.

use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::ui_widgets::{Activate, observe};

use super::parts::{line_button, paragraph, title};
use super::{Invalid, OpenSheet, Sheets};
use crate::app::Step;
use crate::app::input::{FirstFocus, PlatformTask};
use crate::app::rendering::{Glyph, Picture};
use crate::app::rules::{Board, CloseSheet, Cue, Sheet};
use crate::app::theme::{Ink, Layout, Palette, Settings, Type};
use crate::app::ui::widgets::*;
use crate::app::ui::words::live::leave_warning;
use crate::app::ui::words::{clock, live};
use crate::choice::Choice;
use crate::game::Variant;
use crate::language::say;
use crate::online::Event as LiveEvent;
use crate::series::{Intent, PlayAs, Reaction, ServerUrl, TimeControl};

const EXAMPLE_SERVER: &str = "https://example.org/play/";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Network>();
    app.add_systems(OnEnter(Sheet::Invite), spawn_invitation);
    app.add_systems(OnEnter(Sheet::React), spawn_reactions);
    app.add_systems(OnEnter(Sheet::Resign), spawn_resign_question);
    app.add_systems(OnEnter(Sheet::Leave), spawn_leave_question);
    app.add_systems(OnEnter(Sheet::Server), spawn_server);
    app.add_systems(PreUpdate, close_when_moot.after(Step::Rules));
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
    pub clock: Option<TimeControl>,
}

impl OpenSheet<'_, '_> {
    pub(super) fn offer_notifications(&mut self, network: &Network) {
        if network.can_ask_to_notify {
            let button = line_button("Notify me", say!("notify-me"), Glyph::Bell);
            self.body((button, platform_task(PlatformTask::AllowNotifications)));
        }
    }
}

fn spawn_invitation(
    mut sheets: Sheets,
    board: Res<Board>,
    network: Res<Network>,
    layout: Res<Layout>,
) {
    let mut sheet = sheets.open();
    sheet.head(title(say!("invite-a-friend")));
    let fault = board.live().and_then(|status| status.fault).map(live::fault);
    let done = (wide_button("Done", say!("done"), ButtonLook::Plain), opens(Sheet::Closed));
    // A link that is sent before its room exists would tell the friend that there is no such game.
    let Some(link) = board.series().current().invitation() else {
        let ink = if fault.is_some() { Ink::Alarm } else { Ink::Text };
        sheet.body(paragraph(fault.unwrap_or(say!("setting-up")), ink));
        sheet.foot(done);
        return;
    };
    let size = if layout.is_compact { 132.0 } else { 220.0 };
    let code = Node { align_self: AlignSelf::Center, ..square(size) };
    let code = picture(Picture::QrCode(link.to_string()), code);
    if sheet.space.is_short {
        // The rest stands beside the code.
        let both = sheet.body((Node { flex_shrink: 0.0, ..row(10.0) }, children![code])).id();
        let beside = Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..column(8.0) };
        sheet.body = sheet.commands.spawn((beside, ChildOf(both))).id();
    } else {
        sheet.body(code);
    }
    let address = text(link.to_string(), Type::Caption, Ink::Text);
    let justify = if sheet.space.is_short { Justify::Start } else { Justify::Center };
    let wraps = TextLayout { justify, ..centred() };
    sheet.body((Name::new("Link"), address, wraps, Node { flex_shrink: 0.0, ..default() }));
    match fault {
        Some(fault) => sheet.body(paragraph(fault, Ink::Alarm)),
        None => sheet.body(paragraph(say!("first-to-open"), Ink::Text)),
    };
    if let Some(control) = board.series().current().time_control() {
        sheet.body(paragraph(clock::introduction(control), Ink::Text));
    }
    if board.series().current().open_room().is_some_and(|live| live.is_hosted) {
        sheet.body(paragraph(say!("hosted-here"), Ink::QuietText));
        if !network.has_web_build {
            sheet.body(paragraph(say!("friend-needs-the-game"), Ink::QuietText));
        }
    } else if link.server.is_loopback() {
        sheet.body(paragraph(say!("only-opens-here"), Ink::QuietText));
    }
    sheet.offer_notifications(&network);
    sheet.foot(done);
    let copy = wide_button("Copy link", say!("copy-link"), ButtonLook::Strong);
    sheet.foot((copy, platform_task(PlatformTask::Share), FirstFocus));
}

/// The invitation has done its job once the friend is there, and a question may have lost its point.
fn close_when_moot(
    mut cues: MessageReader<Cue>,
    board: Res<Board>,
    sheet: Res<State<Sheet>>,
    mut next: ResMut<NextState<Sheet>>,
) {
    let joined = cues.read().filter(|cue| matches!(cue, Cue::Live(LiveEvent::Joined(_)))).count();
    let is_closed = || board.series().current().open_room().is_none();
    let is_moot = match sheet.get() {
        Sheet::Invite => joined > 0 || is_closed(),
        Sheet::Resign => board.series().is_over(),
        Sheet::Leave | Sheet::React => is_closed(),
        _ => false,
    };
    if is_moot {
        next.set(Sheet::Closed);
    }
}

fn spawn_reactions(mut sheets: Sheets) {
    let mut sheet = sheets.open();
    sheet.head(title(say!("react")));
    let tiles = sheet.tiles(auto());
    for &(reaction, id) in Reaction::IDS {
        let face = picture(Picture::Reaction(reaction), square(44.0));
        sheet
            .picture_tile(tiles, id, live::reaction(reaction), face)
            .insert((sends(Intent::React(reaction)), opens(Sheet::Closed)))
            .insert_if(FirstFocus, || reaction == Reaction::Hello);
    }
    sheet.foot((wide_button("Cancel", say!("cancel"), ButtonLook::Plain), closes_sheet()));
}

fn spawn_resign_question(mut sheets: Sheets) {
    let words = [say!("resign-question"), say!("resign-warning"), say!("yes-resign"), say!("stay")];
    sheets.ask(words, Intent::Resign);
}

fn spawn_leave_question(mut sheets: Sheets, board: Res<Board>) {
    let warning = leave_warning(board.series().current());
    let words = [say!("leave-question"), warning, say!("yes-leave"), say!("stay")];
    sheets.ask(words, Intent::Leave);
}

fn spawn_server(mut sheets: Sheets, settings: Res<Settings>, palette: Res<Palette>) {
    let mut sheet = sheets.open();
    let address = settings.server.as_ref().map(ServerUrl::to_string).unwrap_or_default();
    sheet.head(title(say!("server")));
    let mut field = sheet.field("Address", say!("server-address"), &address, *palette);
    field.insert(FirstFocus).observe(save_server);
    sheet.body(paragraph(say!("server-rule"), Ink::QuietText));
    sheet.foot((wide_button("Cancel", say!("cancel"), ButtonLook::Plain), closes_sheet()));
    sheet.foot((wide_button("Save", say!("save"), ButtonLook::Strong), observe(save_server)));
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
        Err(_) => {
            _ = commands
                .entity(entity)
                .insert(Invalid(say!("not-a-server", example = EXAMPLE_SERVER.to_owned())))
        }
    }
}
