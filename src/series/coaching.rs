//! The hint on the screen, and what the coach draws on the board.

use super::{Refusal, Series};
use crate::computer::{Adviser, ExplainedHint, Sketch, is_solved};
use crate::game::IllegalMove;

impl Series {
    /// The search for a hint for the person to move.
    pub fn adviser(&self) -> Result<Adviser, Refusal> {
        self.check_advice_is_fair()?;
        self.check_turn(true)?;
        Adviser::new(self.position()).ok_or(IllegalMove::GameOver.into())
    }

    /// The same for a hint that will be shown, so that the game counts as helped. An exercise needs
    /// no search, and gives its next clue at once.
    pub fn ask_for_hint(&mut self) -> Result<Option<Adviser>, Refusal> {
        let adviser = self.adviser()?;
        if self.exercise().is_some() {
            self.give_clue();
            return Ok(None);
        }
        self.record_help();
        Ok(Some(adviser))
    }

    /// Shows a hint until the position changes. The game remembers a proof, for its review to agree.
    pub fn show_hint(&mut self, hint: ExplainedHint) {
        if hint.explanation.start != self.position() {
            return;
        }
        if hint.hint.prospect.is_some() && !is_solved(self.game().variant()) {
            self.current.proven_hints.insert(self.current.game.moves().len());
            self.list.amend(&self.current);
        }
        self.hint = Some(hint);
    }

    pub fn hint(&self) -> Option<&ExplainedHint> {
        let is_of_now = |hint: &&ExplainedHint| hint.explanation.start == self.position();
        self.hint.as_ref().filter(is_of_now).filter(|_| self.review.is_none() && !self.is_over())
    }

    pub fn sketch(&self) -> Sketch {
        if let Some(review) = &self.review {
            let sketch = review.sketch();
            // The summary has no words for a line, which comes with the next step.
            if self.shows_summary() {
                return Sketch { ticked: sketch.ticked, ..Sketch::default() };
            }
            sketch
        } else if let Some(exercise) = self.exercise() {
            exercise.sketch(self.position())
        } else {
            self.hint().map(ExplainedHint::sketch).unwrap_or_default()
        }
    }
}
