//! How well each side played a reviewed game.

use super::{Review, ReviewStep};
use crate::game::Mark;

/// A move loses so many points of accuracy for each point of winning chances that it costs.
const PENALTY: u32 = 3;

/// One side's play in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// In percent, where 100 means that no better move was ever found.
    pub accuracy: u8,
    /// How many of its moves are marked.
    pub mistakes: usize,
}

impl Review {
    /// How a side played, once every move is judged. It is `None` if that side has not moved.
    pub fn summary(&self, mark: Mark) -> Option<Summary> {
        let own: Vec<_> = self.steps().iter().filter(|step| step.before.turn() == mark).collect();
        let scores: Vec<u32> = own.iter().filter_map(|step| score(step)).collect();
        let mean = scores.iter().sum::<u32>().checked_div(scores.len() as u32);
        let mistakes = own.iter().filter(|step| step.mistake.is_some()).count();
        let summary = Summary { accuracy: mean.unwrap_or(100) as u8, mistakes };
        (self.is_fully_judged() && !own.is_empty()).then_some(summary)
    }
}

/// A move that could not go wrong has none, or else a long defeat would count as perfect play.
fn score(step: &ReviewStep) -> Option<u32> {
    if step.was_lost() {
        return step.mistake.as_ref().map(|_| 0);
    }
    let had_choice = step.before.legal_moves().len() > 1;
    had_choice.then(|| 100u32.saturating_sub(PENALTY * u32::from(step.loss)))
}
