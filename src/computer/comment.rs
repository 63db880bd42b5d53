//! What a review says about a move: first as data, then in words.

use std::fmt;

use super::mistake::{missed_block, wins};
use super::{Lead, Mistake, Prospect, Review, Severity, board, turning_point};
use crate::game::Move;

const NOTHING_SAVES: &str = "Nothing saves the game here.";
const LOST_FROM_THE_START: &str = "The game was lost from the first move.";

/// What there is to say about a move. It is the first of these that is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Comment<'a> {
    /// It won the game.
    Won,
    /// The analysis has not reached it.
    NotJudged,
    /// The player was proven to be lost before it, but it lets the opponent win at once, which a
    /// block would have put off.
    MissedBlock {
        /// The move that blocks.
        block: Move,
        /// Whether the player has been lost since the game's first move.
        lost_from_the_start: bool,
    },
    /// It was a mistake.
    Mistake {
        /// How bad, what was missed, and what was better.
        mistake: &'a Mistake,
        /// Whether it is the move that decided the game.
        decided: bool,
    },
    /// It is the game's first move, and wins by force.
    WinsFromTheStart,
    /// The player has been lost since the game's first move.
    LostFromTheStart,
    /// No move of the whole game was a mistake, and nobody is well ahead after this one.
    Faultless,
    /// The player is proven to win after it.
    KeepsWin,
    /// The game is a proven draw after it.
    KeepsDraw,
    /// The player is proven to lose after it, and nothing much better was found.
    NothingSaves,
    /// Nothing is proven, and nothing much better was found.
    Fine,
}

impl Review {
    /// What there is to say about the open move.
    pub fn comment(&self) -> Comment<'_> {
        let step = self.step();
        let lost_from_the_start = self.index() < self.moves_lost_from_the_start();
        let has_leader =
            step.chances_after.is_some_and(|chances| matches!(chances.lead(), Lead::Clear(_)));
        if wins(step.before, step.played) {
            Comment::Won
        } else if !step.is_judged() {
            Comment::NotJudged
        } else if step.was_lost()
            && let Some(block) = missed_block(step.before, step.played)
        {
            Comment::MissedBlock { block, lost_from_the_start }
        } else if let Some(mistake) = &step.mistake {
            let decided = self.deciding_index() == Some(self.index())
                && turning_point::is_decided(self.steps());
            Comment::Mistake { mistake, decided }
        } else if lost_from_the_start && self.index() == 0 {
            Comment::WinsFromTheStart
        } else if lost_from_the_start && step.was_lost() {
            Comment::LostFromTheStart
        } else if self.is_faultless() && !has_leader {
            Comment::Faultless
        } else {
            match step.prospect {
                Some(Prospect::Win) => Comment::KeepsWin,
                Some(Prospect::Draw) => Comment::KeepsDraw,
                Some(Prospect::Loss) => Comment::NothingSaves,
                None if step.was_lost() => Comment::NothingSaves,
                None => Comment::Fine,
            }
        }
    }
}

impl fmt::Display for Review {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let step = self.step();
        // A solved board can state as fact what a search only believes.
        let is_certain = board::is_solved(step.before.variant());
        write!(f, "{} played {}", step.before.turn(), step.played)?;
        match self.comment() {
            Comment::Won => f.write_str(" and won."),
            Comment::NotJudged => f.write_str("."),
            Comment::MissedBlock { block, lost_from_the_start } => {
                let standing =
                    if lost_from_the_start { LOST_FROM_THE_START } else { NOTHING_SAVES };
                write!(f, ", which missed the block at {block}. {standing}")
            }
            Comment::WinsFromTheStart => {
                f.write_str(", which wins by force: the game is lost for O from the first move.")
            }
            Comment::LostFromTheStart => write!(f, ". {LOST_FROM_THE_START}"),
            Comment::Faultless if is_certain => f.write_str(". A faultless game: nobody slipped."),
            Comment::Faultless => f.write_str(". No mistake was found in this game."),
            Comment::KeepsWin => f.write_str(", which keeps the win."),
            Comment::KeepsDraw => f.write_str(", which keeps the draw."),
            Comment::NothingSaves => write!(f, ". {NOTHING_SAVES}"),
            Comment::Fine => {
                f.write_str(", which is fine.")?;
                step.chances_after.map_or(Ok(()), |chances| write!(f, " {}", chances.lead()))
            }
            Comment::Mistake { mistake, decided } => {
                let verdict = match mistake.severity {
                    _ if decided => "which decided the game",
                    _ if is_certain => "a slip",
                    Severity::Inaccuracy => "an inaccuracy",
                    Severity::Mistake => "a mistake",
                    Severity::Blunder => "a blunder",
                };
                let better = any_of(&mistake.better);
                match step.slip.as_ref().filter(|_| is_certain) {
                    Some(slip) => {
                        let kept = if slip.had == Prospect::Win { "win" } else { "draw" };
                        write!(f, ", {verdict}. {better} would have kept the {kept}.")
                    }
                    None => write!(f, ", {verdict}. {} {better} was better.", mistake.missed),
                }
            }
        }
    }
}

/// `5`, `5 or 7`, `1, 5 or 7`.
fn any_of(places: &[Move]) -> String {
    let names: Vec<String> = places.iter().map(Move::to_string).collect();
    match names.as_slice() {
        [others @ .., last] if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => names.concat(),
    }
}
