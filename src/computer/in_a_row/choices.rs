//! Which moves the search tries, and in what order.

use super::board::Board;
use super::forcing::defences;
use super::shapes::Threat;
use super::spots::Spot;

/// A square that appeals less than this is too far from every mark to matter.
const LEAST_APPEAL: i32 = 500;

/// Why the player to move has these choices and no others.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Pressure {
    /// The opponent has a four, which has to be blocked.
    Four,
    /// The opponent has an open three, so only a defence or a four will do.
    Three,
    #[default]
    None,
}

impl Pressure {
    #[inline]
    pub fn on(board: &Board) -> Self {
        if board.can_make(board.turn.other(), Threat::Five) {
            Self::Four
        } else if board.can_make(board.turn.other(), Threat::OpenFour) {
            Self::Three
        } else {
            Self::None
        }
    }
}

/// The moves that are still to be tried in one position.
#[derive(Default)]
pub struct Choices {
    moves: Vec<(i32, Spot)>,
    scratch: Vec<Spot>,
    /// Whether every move that was left out is proven to lose.
    pub is_complete: bool,
}

impl Choices {
    /// Lists the moves that are worth a look.
    pub fn list(&mut self, board: &Board, pressure: Pressure) {
        self.moves.clear();
        self.is_complete = true;
        let rated = |spot| (appeal(board, spot), spot);
        match pressure {
            Pressure::Four => {
                self.moves.extend(board.find(board.turn.other(), Threat::Five).map(rated))
            }
            Pressure::Three => {
                defences(board, &mut self.scratch);
                if self.scratch.is_empty() {
                    // Nothing helps, but a proven line has to go on to its end.
                    self.scratch.extend(board.find(board.turn.other(), Threat::OpenFour));
                }
                self.moves.extend(self.scratch.iter().copied().map(rated));
                let fours = board.fours(board.turn).filter(|spot| !self.scratch.contains(spot));
                self.moves.extend(fours.map(rated));
            }
            Pressure::None => {
                self.list_above(board, LEAST_APPEAL);
                if self.moves.len() < 4 {
                    self.list_all(board);
                }
            }
        }
    }

    pub fn list_all(&mut self, board: &Board) {
        self.list_above(board, 0);
    }

    /// For a game's first move, where the search could not tell the middle from any other.
    pub fn list_only(&mut self, spot: Spot) {
        (self.moves, self.is_complete) = (vec![(0, spot)], false);
    }

    fn list_above(&mut self, board: &Board, least: i32) {
        self.moves.clear();
        for &spot in &board.spots {
            let appeal = appeal(board, spot);
            if appeal >= least && board.is_empty(spot) {
                self.moves.push((appeal, spot));
            }
        }
        self.is_complete = self.moves.len() == board.empty_count;
    }

    /// Puts a move first, if it is among them.
    #[inline]
    pub fn prefer(&mut self, first: Spot) {
        if let Some((appeal, _)) = self.moves.iter_mut().find(|(_, spot)| *spot == first) {
            *appeal = i32::MAX;
        }
    }

    pub fn len(&self) -> usize {
        self.moves.len()
    }

    /// Removes the most appealing move. Most positions need only a few, so they are never sorted.
    #[inline]
    pub fn take_best(&mut self) -> Option<Spot> {
        let (mut best, mut most) = (0, self.moves.first()?.0);
        for (index, &(appeal, _)) in self.moves.iter().enumerate() {
            if appeal > most {
                (best, most) = (index, appeal);
            }
        }
        Some(self.moves.swap_remove(best).1)
    }
}

/// What a move makes, and what it takes from the opponent.
#[inline(always)]
pub fn appeal(board: &Board, spot: Spot) -> i32 {
    2 * board.promise(spot, board.turn).worth() + board.promise(spot, board.turn.other()).worth()
}
