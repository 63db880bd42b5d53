//! Something that has just happened, and its words.

use std::io::ErrorKind;

use bevy::prelude::*;

use super::words::{HAS_LINKS, Names, errors, live};
use crate::app::rules::Board;
use crate::app::theme::Settings;
use crate::game::{IllegalMove, Move, ReadError};
use crate::language::{Phrase, say};
use crate::online;
use crate::series::{GameId, Intent, LinkError, Live, Opponent, PuzzleError, Refusal, Series};

#[derive(Message, Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "some news is only the desktop's"))]
pub enum News {
    WelcomeBack,
    /// With the cell that was tried, if one was.
    Illegal(IllegalMove, Option<Move>),
    NoCellZero,
    Refused(Refusal),
    Live(online::Event),
    /// Something has happened in a live game that is not on the screen.
    Elsewhere(GameId),
    /// It is worded from the setting itself, so it cannot go stale.
    Sound,
    SetAside,
    BroughtBack,
    ScoreReset,
    NamesKept,
    SeatsChanged,
    ScoreStays,
    LinkWasEarlier,
    LinkChangedMoves,
    /// With the file's path.
    Exported(String),
    NotExported(ErrorKind),
    Imported(usize),
    ImportedMoves,
    NotImported(Flaw),
    NoFileChosen,
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "only the page fetches"))]
    LanguageNotDownloaded,
    Copied,
    NothingToCopy,
    NoLinkYet,
    NoClipboard,
    NothingToPaste,
    NotAGame(ReadError),
    BadInvitation(LinkError),
    BadPuzzle(PuzzleError),
    /// With the cause, which only the desktop knows of.
    CannotHost(Phrase),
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
    pub(super) fn is_about_the_board(&self) -> bool {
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

    pub(super) fn is_trouble(&self) -> bool {
        matches!(
            self,
            Self::Illegal(..)
                | Self::NoCellZero
                | Self::NotAGame(_)
                | Self::NotImported(_)
                | Self::NotExported(_)
                | Self::BadInvitation(_)
                | Self::BadPuzzle(_)
                | Self::CannotHost(_)
                | Self::LanguageNotDownloaded
                | Self::Save(_)
        )
    }

    /// `None` if it is not worth saying, or no longer true.
    pub(super) fn phrase(&self, board: &Board, settings: &Settings) -> Option<Phrase> {
        let series = board.series();
        Some(match self {
            Self::WelcomeBack => say!("welcome-back"),
            Self::Illegal(cause, place) => errors::illegal(*cause, *place, series.position()),
            Self::NoCellZero => say!("no-cell-zero"),
            Self::Refused(cause) => errors::refusal(*cause)?,
            Self::Live(event) => {
                let words = live::event(*event, &Names::seated(settings, board))?;
                // The board does not show a resignation or a loss on time, so no news may hide one.
                live::ending(series.current(), &Names::new(settings, series.current())).then(words)
            }
            Self::Elsewhere(id) => {
                let entry = series.list().get(*id)?;
                // Another window has answered the call, and it is nobody's turn until the server has.
                if entry.open_room().is_some_and(Live::awaits_change) {
                    return None;
                }
                // By link, the end of a game is news only when it comes with the rematch.
                let rematch =
                    (entry.seats.opponent == Opponent::ByLink).then(|| say!("earlier-game"));
                live::call_beside(series.current(), entry, &Names::new(settings, entry))
                    .then(rematch.unwrap_or_default())
            }
            Self::Sound if settings.sound => say!("sound-is-on"),
            Self::Sound => say!("sound-is-off"),
            Self::SetAside if series.allows(Intent::Undo) => {
                say!("set-aside").then(say!("undo-brings-back"))
            }
            Self::SetAside => say!("set-aside"),
            Self::BroughtBack => say!("brought-back"),
            Self::ScoreReset => say!("score-was-reset"),
            Self::NamesKept => say!("names-kept"),
            Self::SeatsChanged => say!("seats-changed"),
            Self::ScoreStays => say!("score-stays"),
            Self::LinkWasEarlier => say!("link-was-earlier"),
            Self::LinkChangedMoves => say!("link-changed-moves"),
            Self::Exported(path) => say!("exported", path = path.clone()),
            Self::NotExported(cause) => say!("cannot-export").then(errors::cannot_write(*cause)),
            Self::Imported(games) => say!("imported", games = *games),
            Self::ImportedMoves => say!("imported-moves"),
            Self::NotImported(Flaw::Damaged) => say!("import-damaged"),
            Self::NotImported(Flaw::TooLarge) => say!("import-too-large"),
            Self::NotImported(Flaw::Newer) => say!("import-newer"),
            Self::NotImported(Flaw::Unreadable) => say!("import-unreadable"),
            Self::LanguageNotDownloaded => say!("language-not-downloaded"),
            Self::NoFileChosen => say!("no-file-chosen"),
            Self::Copied => copied(series),
            Self::NothingToCopy => say!("nothing-to-copy"),
            Self::NoLinkYet if series.current().invitation().is_some() => return None,
            Self::NoLinkYet => say!("no-link-yet"),
            Self::NoClipboard => say!("no-clipboard"),
            Self::NothingToPaste => say!("nothing-to-paste"),
            Self::NotAGame(error) => errors::not_a_game(error),
            Self::BadInvitation(error) => errors::bad_invitation(*error),
            Self::BadPuzzle(PuzzleError::CutOff) => say!("puzzle-link-cut-off"),
            Self::BadPuzzle(PuzzleError::Unknown) => say!("no-such-puzzle"),
            Self::CannotHost(cause) => cause.clone(),
            Self::Save(trouble) => trouble.phrase(),
        })
    }
}

fn copied(series: &Series) -> Phrase {
    if series.current().open_room().is_some() || series.current().is_to_send() {
        return say!("copied-invitation");
    }
    if series.study_link().is_some() {
        let is_puzzle = series.exercise().is_some_and(|exercise| exercise.puzzle().is_some());
        return if is_puzzle { say!("copied-puzzle") } else { say!("copied-lesson") };
    }
    if series.turn_link().is_some() {
        return say!("copied-own-side");
    }
    match (HAS_LINKS, series.review()) {
        (true, None) => say!("copied-link"),
        (true, Some(_)) => say!("copied-link-to-game"),
        (false, None) => say!("copied-moves"),
        (false, Some(_)) => say!("copied-moves-of-game"),
    }
}

impl SaveTrouble {
    fn phrase(&self) -> Phrase {
        let flaw = |flaw: &Flaw| match flaw {
            Flaw::Damaged => say!("save-damaged"),
            Flaw::TooLarge => say!("save-too-large"),
            Flaw::Newer => say!("save-newer"),
            Flaw::Unreadable => say!("save-unreadable"),
        };
        match self {
            Self::KeptAside(cause, name) => {
                flaw(cause).then(say!("save-kept-aside", name = name.clone()))
            }
            Self::InTheWay(cause) => flaw(cause).then(say!("save-in-the-way")),
            Self::CannotWrite(cause) => {
                say!("cannot-save").then(errors::cannot_write(*cause)).then(say!("can-still-play"))
            }
        }
    }
}
