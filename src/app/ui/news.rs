//! Something that has just happened, which the note tells until the player does something else.

use std::io::ErrorKind;

use bevy::prelude::*;

use super::words;
use crate::app::Step;
use crate::app::input::{Aim, Feedback};
use crate::app::rules::{Advice, Board, Cue};
use crate::game::{Cell, IllegalMove, ReadError};
use crate::online;
use crate::series::{Effect, LinkError, Opponent, Purpose, Refusal};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<News>().init_resource::<Latest>();
    app.add_systems(Startup, welcome_back);
    app.add_systems(Update, follow_news.after(Step::Theme).before(Step::Spawn));
}

#[derive(Message, Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "some news is only the desktop's"))]
pub enum News {
    WelcomeBack,
    Illegal(IllegalMove),
    NoCellZero,
    Refused(Refusal),
    Live(online::Event),
    /// It is worded from the setting itself, so it cannot go stale.
    Sound,
    SetAside,
    BroughtBack,
    ScoreReset,
    /// A move was made in a game that a friend sent.
    ReadyToSend,
    Copied,
    NothingToCopy,
    NoClipboard,
    NothingToPaste,
    NotAGame(ReadError),
    BadInvitation(LinkError),
    /// With the reason.
    CannotHost(String),
    Save(SaveTrouble),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveTrouble {
    /// With the name that it now has.
    KeptAside(Flaw, String),
    InTheWay(Flaw),
    CannotWrite(ErrorKind),
}

/// Why a save cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Damaged,
    TooLarge,
    Newer,
    Unreadable,
}

#[derive(Resource, Default, PartialEq)]
pub(super) struct Latest(pub Option<News>);

fn welcome_back(board: Res<Board>, mut latest: ResMut<Latest>) {
    let entry = board.current();
    if entry.purpose == Purpose::Played
        && entry.live.is_none()
        && !entry.is_empty()
        && !board.is_over()
        && !board.is_dead()
    {
        latest.0 = Some(News::WelcomeBack);
    }
}

fn follow_news(
    mut cues: MessageReader<Cue>,
    mut feedback: MessageReader<Feedback>,
    mut news: MessageReader<News>,
    board: Res<Board>,
    advice: Res<Advice>,
    aim: Res<Aim>,
    mut picked_board: Local<Option<Cell>>,
    mut latest: ResMut<Latest>,
) {
    let has_picked =
        std::mem::replace(&mut *picked_board, aim.board) != aim.board && aim.board.is_some();
    if has_picked || (advice.is_changed() && *advice != Advice::None) {
        latest.set_if_neq(Latest(None));
    }
    let entry = board.current();
    let is_by_post = entry.purpose == Purpose::Shared && entry.seats.opponent == Opponent::Human;
    for &cue in cues.read() {
        latest.set_if_neq(Latest(match cue {
            Cue::Accepted(Effect::Moved(_)) => is_by_post.then_some(News::ReadyToSend),
            Cue::Accepted(Effect::SetAside) => Some(News::SetAside),
            Cue::Accepted(Effect::BroughtBack) => Some(News::BroughtBack),
            Cue::Accepted(Effect::ScoreReset) => Some(News::ScoreReset),
            Cue::Accepted(Effect::Done | Effect::Sent) => None,
            Cue::Illegal(cause, _) => Some(News::Illegal(cause)),
            Cue::Refused(refusal) if words::refusal(refusal).is_some() => {
                Some(News::Refused(refusal))
            }
            Cue::Live(event) => Some(News::Live(event)),
            // A quick reply should not take news away before it has been read.
            Cue::Replied(_) if !board.is_over() && entry.live.is_none() => continue,
            Cue::Replied(_) => latest.0.clone().filter(|news| matches!(news, News::Save(_))),
            Cue::Refused(_) => continue,
        }));
    }
    let from_keys = feedback.read().map(|feedback| match feedback {
        Feedback::NoCellZero => News::NoCellZero,
        Feedback::SoundToggled => News::Sound,
    });
    if let Some(news) = from_keys.chain(news.read().cloned()).last() {
        latest.0 = Some(news);
    }
}
