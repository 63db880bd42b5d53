//! A best move, and why.

use super::{Chances, Prospect, engine};
use crate::game::{Cell, Line, Mark, Move, Position, Run};

/// Why a move is suggested.
///
/// A classic hint gives the first of these that is true. An Ultimate hint gives `Wins`, else what
/// is proven, else the first that is true from `ThreatensGame` on, else `BestFound`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// It wins the game.
    Wins,
    /// It takes a cell that the opponent would win with.
    Blocks,
    /// It makes two threats at once.
    TwoThreats,
    /// It wins against any defence.
    ForcedWin,
    /// The opponent could make two threats, and after it cannot.
    StopsFork,
    /// With best play the game stays a draw.
    KeepsDraw,
    /// The opponent can force a win whatever is played.
    NothingSaves,
    /// Nothing is proven and no other reason is true: it did best in an Ultimate search.
    BestFound,
    /// After it, there is a new cell with which the player would win the game.
    ThreatensGame,
    /// It wins the small board that it is played in.
    TakesBoard,
    /// It takes a cell with which the opponent would win a small board, and with it the game.
    BlocksGame,
    /// It takes a cell with which the opponent would win the small board.
    BlocksBoard,
    /// After it, there is a new cell with which the player would win the small board.
    ThreatensBoard,
    /// It sends the opponent to one small board, which they cannot win with their move.
    SendsSafely,
    /// Another move would let the opponent win the game at once, and this one does not.
    AvoidsLoss,
    /// It makes a four, which the opponent has to block. Where four in a row win, that is a three.
    MakesFour,
    /// It makes an open three: one more mark would leave two squares that win. Where four in a row
    /// win, that is an open two.
    MakesOpenThree,
    /// The opponent had an open three, and after it has none.
    BlocksOpenThree,
    /// It is a four or an open three, and is proven to win against any defence.
    ForcingMoves,
    /// The player may choose their small board. Only an [explanation](super::Explanation) gives this
    /// and the reasons below.
    FreeChoice,
    /// After it, one more mark would make an open three.
    MakesOpenTwo,
    /// It takes a square in which the opponent would make an open three.
    BlocksOpenTwo,
}

impl From<Prospect> for Reason {
    fn from(prospect: Prospect) -> Self {
        match prospect {
            Prospect::Win => Self::ForcedWin,
            Prospect::Draw => Self::KeepsDraw,
            Prospect::Loss => Self::NothingSaves,
        }
    }
}

/// A moment at which there is nothing to choose, so that "it keeps the draw" would mislead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Situation {
    /// The board is empty.
    FirstMove,
    /// No other move is legal.
    OnlyMove,
}

/// A line to draw on the board, to show a hint's reason without words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct HintLine {
    /// The three cells, or the three small boards.
    pub line: Line,
    /// Whose line it is: the player's if the move builds it, the opponent's if the move stops it.
    pub mark: Mark,
    /// The small board that it lies in, or `None` for a line across the whole board.
    pub board: Option<Cell>,
}

/// A [`HintLine`] for a board of any size. The run is of cells, or of whole groups.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct HintRun {
    pub run: Run,
    pub mark: Mark,
}

/// A suggested move. It displays as one ASCII sentence or two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// Where to play.
    pub place: Move,
    /// Why.
    pub reason: Reason,
    /// What the player can force by playing there, if that is proven.
    pub prospect: Option<Prospect>,
    /// The winning chances after the move, which also say [who is ahead](Chances::lead).
    pub chances: Chances,
    pub(super) position: Position,
}

impl Hint {
    /// A hint for a move whose result is known.
    pub(super) fn proven(
        position: Position,
        place: Move,
        reason: Reason,
        result: Prospect,
    ) -> Self {
        let chances = Chances::proven(position.turn(), result);
        Self { place, reason, prospect: Some(result), chances, position }
    }

    /// The mark that the hint is for.
    pub fn mover(&self) -> Mark {
        self.position.turn()
    }

    /// What to say in place of a reason that tells nothing at this moment. It is given only with
    /// [`Reason::KeepsDraw`] or [`Reason::BestFound`].
    pub fn situation(&self) -> Option<Situation> {
        if !matches!(self.reason, Reason::KeepsDraw | Reason::BestFound) {
            None
        } else if self.position == Position::new(self.position.variant()) {
            Some(Situation::FirstMove)
        } else {
            (self.position.legal_moves().len() == 1).then_some(Situation::OnlyMove)
        }
    }

    /// The lines that the move makes, threatens or stops. Some reasons have none.
    pub fn lines(&self) -> Vec<HintLine> {
        let as_line = |HintRun { run, mark }| {
            let board = self.position.description().place(run.first).and_then(Move::board);
            let line = Line::ALL.into_iter().find(|line| line.run(board) == run)?;
            Some(HintLine { line, mark, board })
        };
        self.runs().into_iter().filter_map(as_line).collect()
    }

    /// The same on a board of any size.
    pub(crate) fn runs(&self) -> Vec<HintRun> {
        engine(&self.position).runs(self.place, self.reason)
    }
}
