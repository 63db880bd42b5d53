//! What a review says about a move, as data. `coach/` puts it into words.

use super::mistake::{missed_block, wins};
use super::{Lead, Mistake, Prospect, Review, turning_point};
use crate::game::Move;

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
        /// Whether it is the move that decided the game, so that the result is proven after it.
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
            // Until the result is proven, a move has only turned the game.
            let decided = self.deciding_index() == Some(self.index())
                && step.prospect.is_some()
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
