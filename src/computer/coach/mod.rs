//! Hints and reviews in words. The window and the terminal both take them from here.

mod deeds;
mod hints;
mod reviews;

use std::fmt;

use super::{Lead, Missed};
use crate::game::{Mark, Move};
use crate::language::{Phrase, Who, say};

/// How the coach speaks of the players and the cells.
#[derive(Clone, Copy)]
pub(crate) struct Voice<'a> {
    /// What each side is called.
    pub who: &'a dyn Fn(Mark) -> Who,
    /// Whether the board shows its sketch, so that it can say "the ticked cell" in place of a move.
    pub points: bool,
}

impl Voice<'_> {
    /// For the terminal and the library, where sides are X and O, and moves are written out.
    pub const WRITTEN: Voice<'static> =
        Voice { who: &|mark| Who::Named(mark.into()), points: false };

    /// Gives a message the names of the player who moved and of the other.
    pub fn of_both(self, phrase: Phrase, mover: Mark) -> Phrase {
        phrase.about((self.who)(mover)).against((self.who)(mover.other()))
    }
}

impl Lead {
    fn phrase(self, voice: Voice) -> Phrase {
        match self {
            Self::Even => say!("lead-even"),
            Self::Slight(mark) => say!("lead-slight").about((voice.who)(mark)),
            Self::Clear(mark) => say!("lead-clear").about((voice.who)(mark)),
        }
    }
}

/// `5`, `5 or 7`, `1, 5 or 7`.
pub(crate) fn any_of(places: &[Move]) -> Phrase {
    let Some((&last, others)) = places.split_last() else { return Phrase::NONE };
    let others = others.iter().copied().map(Phrase::from);
    match others.reduce(|list, next| say!("list-more", list = list, next = next)) {
        Some(list) => say!("list-or", list = list, last = last),
        None => last.into(),
    }
}

impl fmt::Display for Lead {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.phrase(Voice::WRITTEN).fmt(f)
    }
}

impl fmt::Display for Missed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let phrase = match *self {
            Self::Win => say!("missed-win"),
            Self::GivesGame => say!("missed-gives-game"),
            Self::ForcedWin => say!("missed-forced-win"),
            Self::GivesForcedWin => say!("missed-gives-forced-win"),
            Self::GivesBoard(board) => say!("missed-gives-board", board = board),
            Self::GivesFreeChoice => say!("missed-gives-free-choice"),
            Self::Board(board) => say!("missed-board", board = board),
            Self::Block(board) => say!("missed-block", board = board),
            Self::GameThreat => say!("missed-game-threat"),
            Self::SendsTo(board) => say!("missed-sends-to", board = board),
            Self::StrongerMove => say!("missed-stronger-move"),
            Self::OpenThree => say!("missed-open-three"),
            Self::TwoThreats => say!("missed-two-threats"),
            Self::GivesTwoThreats => say!("missed-gives-two-threats"),
        };
        phrase.fmt(f)
    }
}
