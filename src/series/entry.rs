//! One game in the player's list.

use super::{Live, Seats};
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
}

/// A game, with who plays it and why. Its board, seats and purpose never change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub id: GameId,
    pub game: Game,
    pub seats: Seats,
    pub purpose: Purpose,
    /// When its moves last changed. The first save format did not say.
    pub date: Option<Date>,
    /// A result that the board does not show, such as the draw of a game that nobody could win.
    pub settled: Option<Outcome>,
    /// A reset took its result out of the score.
    pub cleared: bool,
    /// Where it is played, if a seat is on another device.
    pub live: Option<Live>,
}

impl Entry {
    pub fn new(id: GameId, game: Game, seats: Seats, purpose: Purpose) -> Self {
        Self { id, game, seats, purpose, date: None, settled: None, cleared: false, live: None }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.game.position().outcome().or(self.settled)
    }

    /// Whether there is nothing in it to keep. The computer's opening alone commits nobody.
    pub fn is_empty(&self) -> bool {
        if let Some(live) = &self.live {
            // While the room is open, the seat itself is worth keeping.
            return live.is_closed && self.game.moves().is_empty() && self.settled.is_none();
        }
        let computer_opens = self.purpose == Purpose::Played && !self.seats.is_person(Mark::X);
        self.game.moves().len() <= usize::from(computer_opens)
    }
}
