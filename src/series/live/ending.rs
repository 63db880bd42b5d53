//! How a live game ended, and the score that it ended with.

use super::Live;
use crate::game::{Mark, Outcome};
use crate::series::{Entry, Opponent, Score};

/// Why there will be no more news of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closure {
    /// The room went on to its next game.
    Rematch,
    /// This player closed the room when the game was over, or before both had moved.
    Left(Mark),
    /// This player closed the room in the middle of the game, and so lost it.
    Forfeited(Mark),
    /// The server has forgotten the room, or the player's seat in it.
    RoomGone,
    /// Another device has the player's seat.
    SeatTaken,
    /// An older save did not say.
    Unknown,
}

/// An end that the board does not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Resigned(Mark),
    /// It is a loss, or a draw if the other side could no longer have won.
    OutOfTime(Mark),
    /// It is a loss if the game has an outcome. Otherwise it counts for nobody.
    Left(Mark),
    /// Drawn, since nobody could win any more.
    Dead,
    RoomGone,
    SeatTaken,
    /// It ended while this device was away, or an older save did not say how.
    Unknown,
}

impl Entry {
    /// `None` while the game goes on, and where the board shows the result.
    pub fn ending(&self) -> Option<Ending> {
        if self.game.position().outcome().is_some() {
            return None;
        }
        if let Some(mark) = self.out_of_time() {
            return Some(Ending::OutOfTime(mark));
        }
        Some(match self.settled {
            Some(Outcome::Draw) => Ending::Dead,
            Some(Outcome::Win(winner)) => match self.closure() {
                Some(Closure::Forfeited(by)) => Ending::Left(by),
                _ => Ending::Resigned(winner.other()),
            },
            None => match self.closure()? {
                Closure::Left(by) | Closure::Forfeited(by) => Ending::Left(by),
                Closure::RoomGone => Ending::RoomGone,
                Closure::SeatTaken => Ending::SeatTaken,
                Closure::Rematch | Closure::Unknown => Ending::Unknown,
            },
        })
    }

    /// A player who has left is gone at once, though the server may have yet to hear of it.
    pub fn closure(&self) -> Option<Closure> {
        let live = self.live.as_ref()?;
        live.closure.or(live.is_leaving().then_some(Closure::Left(self.seats.own_mark)))
    }

    /// Whether nobody is to move. A live game can be over with no outcome.
    pub fn is_over(&self) -> bool {
        self.outcome().is_some() || self.closure().is_some()
    }

    /// The room's running score, up to and with this game. For a watcher, the wins are X's.
    pub fn room_score(&self) -> Option<Score> {
        let Live { earlier, .. } = self.live.as_ref()?;
        Some(*earlier + Score::for_mark(self.outcome(), self.seats.own_mark))
    }

    /// Whether a closed game tells the player nothing: it has no moves, and they knew of its end.
    pub(in crate::series) fn closed_unplayed(&self) -> bool {
        let Some(Live { closure: Some(closure), step, .. }) = self.live else { return false };
        let is_news = self.seats.opponent == Opponent::Remote
            && step > 0
            && closure != Closure::Left(self.seats.own_mark);
        !is_news && self.game.moves().is_empty() && self.settled.is_none()
    }
}
