//! One game in the player's list.

use std::collections::BTreeSet;

use super::{Clock, Live, Opponent, Seats, ServerUrl};
use crate::game::{Game, Mark, Outcome};

/// Names a game in the list, in every window and in the save.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameId(pub u64);

/// Seconds since the start of 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date(pub i64);

/// Why a game exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Played from the start. Only these score.
    Played,
    /// Tried from the review of another game, which may have been deleted since.
    Practice { of: Option<GameId> },
    /// Opened from a link or a list of moves, or watched live.
    Shared,
    /// A puzzle, a step of a lesson or a mistake to fix, which is never in the list.
    Exercise,
}

/// A game, with who plays it and why. Its board, seats, purpose and time control never change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub id: GameId,
    pub game: Game,
    pub seats: Seats,
    pub purpose: Purpose,
    pub clock: Option<Clock>,
    /// When its moves last changed. The first save format did not say.
    pub date: Option<Date>,
    /// A result that the board does not show, such as the draw of a game that nobody could win.
    pub settled: Option<Outcome>,
    /// A reset took its result out of the score.
    pub cleared: bool,
    /// The coach gave a hint or a review, in a game against the computer.
    pub had_help: bool,
    /// After how many moves a hint had a proof, which the review then has to find too.
    pub proven_hints: BTreeSet<usize>,
    /// What Player 1 and Player 2 were called when it ended, or when it was set aside and they
    /// changed their names. Until then it has today's.
    pub names: Option<[String; 2]>,
    /// The room that it is played in, if it is live.
    pub live: Option<Live>,
    /// The page that its links lead to, if it is played by link.
    pub page: Option<ServerUrl>,
}

impl Entry {
    pub fn new(id: GameId, game: Game, seats: Seats, purpose: Purpose) -> Self {
        Self {
            id,
            game,
            seats,
            purpose,
            clock: None,
            date: None,
            settled: None,
            cleared: false,
            had_help: false,
            proven_hints: BTreeSet::new(),
            names: None,
            live: None,
            page: None,
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.game.position().outcome().filter(|_| !self.awaits_result()).or(self.settled)
    }

    /// Whether the board has a result that does not count yet, since its move may reach the server
    /// too late: after a takeback, a resignation or the end of the time.
    pub fn awaits_result(&self) -> bool {
        self.live.as_ref().and_then(Live::unanswered_move).is_some()
            && self.game.position().outcome().is_some()
    }

    /// Whose turn it is. A last move that awaits its result has not ended the turn yet.
    pub fn turn(&self) -> Mark {
        let turn = self.game.position().turn();
        if self.awaits_result() { turn.other() } else { turn }
    }

    /// Whether it is only a position for X and O, which is nobody's game here.
    pub fn is_position(&self) -> bool {
        self.purpose == Purpose::Shared && self.seats.opponent == Opponent::Human
    }

    pub fn has_score(&self) -> bool {
        !self.is_position() && self.purpose != Purpose::Exercise
    }

    /// A shared game is no part of the score against its opponent. A live one's room has its own.
    pub fn shows_score(&self) -> bool {
        self.has_score() && (self.purpose != Purpose::Shared || self.live.is_some())
    }

    /// Whether there is nothing in it to keep. The computer's first move alone does not count.
    pub fn is_empty(&self) -> bool {
        if self.purpose == Purpose::Exercise {
            return true;
        }
        if self.seats.opponent == Opponent::ByLink {
            // Its link may have been sent already.
            return false;
        }
        if self.live.is_some() {
            // While the room is open, the seat itself is worth keeping.
            return self.closed_unplayed();
        }
        let computer_opens = self.purpose == Purpose::Played && !self.seats.is_person(Mark::X);
        self.game.moves().len() <= usize::from(computer_opens)
    }
}
