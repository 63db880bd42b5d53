//! Something that has just happened, which the note tells for as long as it holds.

use std::io::ErrorKind;

use bevy::prelude::*;

use super::words;
use crate::app::Step;
use crate::app::input::{Aim, Feedback};
use crate::app::rendering::RefusedCell;
use crate::app::rules::{Advice, Board, Cue};
use crate::game::{Cell, IllegalMove, Move, Outcome, Position, ReadError};
use crate::online;
use crate::series::{Effect, GameId, LinkError, Purpose, Refusal};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<News>().init_resource::<Latest>();
    app.add_systems(Startup, welcome_back);
    app.add_systems(
        Update,
        (follow_news, outline_refused_cell.run_if(resource_changed::<Latest>))
            .chain()
            .after(Step::Theme)
            .before(Step::Spawn),
    );
}

#[derive(Message, Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "some news is only the desktop's"))]
pub enum News {
    WelcomeBack,
    /// With the cell that was tried, if one was.
    Illegal(IllegalMove, Option<Move>),
    NoCellZero,
    Refused(Refusal),
    Live(online::Event),
    /// It is worded from the setting itself, so it cannot go stale.
    Sound,
    SetAside,
    BroughtBack,
    ScoreReset,
    /// The names were changed while a finished game was on the screen.
    NamesKept,
    LinkWasEarlier,
    LinkChangedMoves,
    /// With the file's path.
    Exported(String),
    NotExported(ErrorKind),
    Imported(usize),
    NotImported(Flaw),
    NoFileChosen,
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

impl News {
    /// Whether it is about the position or the review, and so ends when that changes.
    fn is_about_the_board(&self) -> bool {
        matches!(
            self,
            Self::WelcomeBack
                | Self::Illegal(..)
                | Self::NoCellZero
                | Self::Refused(_)
                | Self::Live(_)
                | Self::BroughtBack
                | Self::LinkWasEarlier
                | Self::LinkChangedMoves
                | Self::Copied
                | Self::NothingToCopy
        )
    }
}

/// What was on the screen when a piece of news came.
#[derive(Clone, Copy, PartialEq)]
struct Scene {
    game: GameId,
    position: Position,
    outcome: Option<Outcome>,
    is_review_judged: Option<bool>,
}

impl Scene {
    fn of(board: &Board) -> Self {
        Self {
            game: board.current().id,
            position: board.shown(),
            outcome: board.outcome(),
            is_review_judged: board.review().map(|review| review.is_fully_judged()),
        }
    }
}

#[derive(Resource, Clone, Default)]
pub struct Latest(Option<(News, Scene)>);

impl Latest {
    pub fn news(&self) -> Option<&News> {
        self.0.as_ref().map(|(news, _)| news)
    }

    /// A quick reply alone does not take away other news before it has been read.
    fn is_outdated(&self, now: Scene) -> bool {
        match &self.0 {
            None | Some((News::Save(_), _)) => false,
            Some((news, then)) if news.is_about_the_board() => *then != now,
            Some((_, then)) => (then.game, then.outcome) != (now.game, now.outcome),
        }
    }
}

fn welcome_back(board: Res<Board>, mut latest: ResMut<Latest>) {
    let entry = board.current();
    if entry.purpose == Purpose::Played
        && !entry.seats.opponent.is_far()
        && !entry.is_empty()
        && !board.is_over()
        && !board.is_dead()
    {
        latest.0 = Some((News::WelcomeBack, Scene::of(&board)));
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
    let has_asked_for_hint = advice.is_changed() && *advice != Advice::None;
    let has_aimed = aim.is_changed() && aim.tapped.is_some();
    let scene = Scene::of(&board);
    if latest.0.is_some()
        && (has_picked || has_asked_for_hint || has_aimed || latest.is_outdated(scene))
    {
        latest.0 = None;
    }
    for &cue in cues.read() {
        let news = match cue {
            Cue::Accepted(effect) => news_of(effect),
            Cue::Illegal(cause, place) => Some(News::Illegal(cause, place)),
            Cue::Refused(refusal) if words::refusal(refusal).is_some() => {
                Some(News::Refused(refusal))
            }
            Cue::Live(event) => Some(News::Live(event)),
            Cue::Replied(_) | Cue::Refused(_) => continue,
        };
        latest.0 = news.map(|news| (news, scene));
    }
    let from_keys = feedback.read().map(|feedback| match feedback {
        Feedback::NoCellZero => News::NoCellZero,
        Feedback::SoundToggled => News::Sound,
    });
    if let Some(news) = from_keys.chain(news.read().cloned()).last() {
        latest.0 = Some((news, scene));
    }
}

fn news_of(effect: Effect) -> Option<News> {
    match effect {
        Effect::SetAside => Some(News::SetAside),
        Effect::BroughtBack => Some(News::BroughtBack),
        Effect::ScoreReset => Some(News::ScoreReset),
        Effect::Imported(games) => Some(News::Imported(games)),
        Effect::LinkWasEarlier => Some(News::LinkWasEarlier),
        Effect::LinkChangedMoves => Some(News::LinkChangedMoves),
        Effect::Moved(_) | Effect::Done | Effect::Sent => None,
    }
}

fn outline_refused_cell(latest: Res<Latest>, mut refused: ResMut<RefusedCell>) {
    refused.0 = match latest.news() {
        Some(&News::Illegal(_, place)) => place,
        _ => None,
    };
}
