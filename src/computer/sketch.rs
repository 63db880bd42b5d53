//! What the coach draws on the board.

use super::HintRun;
use super::look::turns;
use crate::game::{Mark, Move, Position, Square};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sketch {
    /// Good moves.
    pub ticked: Vec<Move>,
    /// A move to avoid.
    pub crossed: Option<Move>,
    /// The cells among which to look.
    pub area: Vec<Move>,
    /// The group that the move is to send the other side to.
    pub destination: Option<Square>,
    pub numbered: Vec<Numbered>,
    pub runs: Vec<HintRun>,
}

/// A move that is yet to come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Numbered {
    /// The reply to the move in question is 1.
    pub number: usize,
    pub mark: Mark,
    pub place: Move,
}

impl Sketch {
    /// Whether a cell is ticked or crossed.
    pub fn marks(&self, place: Move) -> bool {
        self.ticked.contains(&place) || self.crossed == Some(place)
    }

    /// A small cell has no room for both a tick and a number. The tick is what the words speak of.
    pub fn for_small_cells(self) -> Self {
        let is_crowded = self.numbered.iter().any(|next| self.ticked.contains(&next.place));
        if is_crowded { Self { numbered: Vec::new(), runs: Vec::new(), ..self } } else { self }
    }

    /// A line's moves after the first so many, which the board shows in another way.
    pub fn of_line(start: Position, line: &[Move], made: usize) -> Self {
        let to_come = turns(start, line).enumerate().skip(made);
        let numbered = to_come.map(|(number, (before, place))| Numbered {
            number,
            mark: before.turn(),
            place,
        });
        Self { numbered: numbered.collect(), ..Self::default() }
    }
}
