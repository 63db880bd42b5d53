//! What went wrong with a move.

use super::{Prospect, engine};
use crate::game::{Cell, Move, Outcome, Position};

/// A move that costs this many points of its player's chances is a mistake.
pub(super) const SMALLEST_MISTAKE: u8 = 10;

/// How bad a mistake is, from the least to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Severity {
    /// It cost less than 20 points of the player's chances.
    Inaccuracy,
    /// It cost 20 to 29 points.
    Mistake,
    /// It cost 30 points or more, as going from one proven result to a worse one always does.
    Blunder,
}

/// What the player overlooked. It displays as a sentence.
///
/// Each is true of the move that was played, and as far as the search can see, not of the first of
/// the better moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Missed {
    /// The player could have won the game at once.
    Win,
    /// The opponent can now win the game at once.
    GivesGame,
    /// The player had a proven win.
    ForcedWin,
    /// The opponent now has a proven win.
    GivesForcedWin,
    /// The opponent can now take this small board.
    GivesBoard(Cell),
    /// The opponent may now choose their board.
    GivesFreeChoice,
    /// The player could have taken this small board.
    Board(Cell),
    /// The player could have blocked a line in this small board.
    Block(Cell),
    /// The player could have threatened to win the game.
    GameThreat,
    /// It sends the opponent to this small board, and the better move sends them elsewhere.
    SendsTo(Cell),
    /// Nothing that can be seen at a glance.
    StrongerMove,
    /// The opponent's open three needed a block.
    OpenThree,
    /// The player could have made two threats at once.
    TwoThreats,
    /// The opponent can now make two threats at once.
    GivesTwoThreats,
}

/// A move that cost its player a good part of their chances, or a missed block by a player who never
/// had any.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// How bad it is.
    pub severity: Severity,
    /// What the player overlooked.
    pub missed: Missed,
    /// What to play instead, never empty: in classic every move that keeps the result, and in
    /// Ultimate the best found.
    pub better: Vec<Move>,
}

/// The move that was played beside a better one, with what each is proven to force.
pub(super) struct Comparison {
    pub position: Position,
    pub played: (Move, Option<Prospect>),
    pub better: (Move, Option<Prospect>),
}

impl Comparison {
    pub fn missed(&self) -> Missed {
        let ((played, got), (better, had)) = (self.played, self.better);
        let gives_game = |place| self.position.play(place).is_ok_and(can_win_at_once);
        let oversight = engine(&self.position).oversight(played, better);
        if wins(self.position, better) {
            Missed::Win
        } else if gives_game(played) && !gives_game(better) {
            Missed::GivesGame
        } else if had == Some(Prospect::Win) {
            oversight.filter(|&missed| missed == Missed::TwoThreats).unwrap_or(Missed::ForcedWin)
        } else if got == Some(Prospect::Loss) {
            let is_cause =
                |missed: &_| matches!(missed, Missed::OpenThree | Missed::GivesTwoThreats);
            oversight.filter(is_cause).unwrap_or(Missed::GivesForcedWin)
        } else {
            oversight.unwrap_or(Missed::StrongerMove)
        }
    }
}

/// Whether playing at `place` wins the game.
pub(super) fn wins(position: Position, place: Move) -> bool {
    position.play(place).is_ok_and(|after| after.outcome() == Some(Outcome::Win(position.turn())))
}

/// The move that would have stopped the opponent from winning at once after `played`, by taking the
/// cell that they need.
pub(super) fn missed_block(position: Position, played: Move) -> Option<Move> {
    let after = position.play(played).ok()?;
    let mut winning_replies = after.legal_moves().into_iter().filter(|&reply| wins(after, reply));
    winning_replies.find(|&block| position.play(block).is_ok_and(|next| !can_win_at_once(next)))
}

fn can_win_at_once(position: Position) -> bool {
    position.legal_moves().into_iter().any(|place| wins(position, place))
}

impl Severity {
    pub(super) const fn of(cost: u8) -> Self {
        match cost {
            ..20 => Self::Inaccuracy,
            20..30 => Self::Mistake,
            30.. => Self::Blunder,
        }
    }
}
