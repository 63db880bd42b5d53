//! What the player has achieved. It only grows, so no reset, undo or deletion takes it away.

use std::collections::HashMap;

use super::{GameId, Opponent, Purpose, Score, Series};
use crate::computer::Level;
use crate::game::Variant;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Achievements {
    /// For each level that was beaten without help, the game that did it first.
    pub beaten: HashMap<(Variant, Level), GameId>,
}

impl Achievements {
    /// Whether this very level was beaten, in a game with no hint and no review before its end.
    pub fn has_beaten(&self, variant: Variant, level: Level) -> bool {
        self.beaten.contains_key(&(variant, level))
    }

    /// Keeps all that either window has. Where they differ, the saved one stands.
    pub(super) fn merge(&mut self, theirs: &Self) {
        self.beaten.extend(&theirs.beaten);
    }
}

impl Series {
    pub fn achievements(&self) -> &Achievements {
        &self.list.achievements
    }

    /// The computer's level, if the game on the screen is the first that has beaten it without help.
    pub fn newly_beaten(&self) -> Option<Level> {
        let (variant, level) = self.beaten_now()?;
        let first = self.achievements().beaten.get(&(variant, level));
        (first == Some(&self.current.id)).then_some(level)
    }

    pub(super) fn record_win(&mut self) {
        let Some((variant, level)) = self.beaten_now() else { return };
        if !self.current.had_help && !self.achievements().has_beaten(variant, level) {
            self.list.achievements.beaten.insert((variant, level), self.current.id);
        }
    }

    /// A review counts as help too, since Undo can take the game back to use what it said.
    pub(super) fn record_help(&mut self) {
        let is_against_computer = matches!(self.seats().opponent, Opponent::Computer(_));
        if is_against_computer && self.current.purpose == Purpose::Played {
            self.current.had_help = true;
            self.list.amend(&self.current);
        }
    }

    fn beaten_now(&self) -> Option<(Variant, Level)> {
        let (variant, Opponent::Computer(level)) = self.current.rivalry() else { return None };
        (Score::of(&self.current).wins > 0).then_some((variant, level))
    }
}
