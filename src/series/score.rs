//! Wins and draws, kept for each variant and opponent.

use std::collections::HashMap;

use super::Opponent;
use super::round::Round;
use crate::game::{Outcome, Variant};

/// Results as Player 1 sees them, whichever mark they had.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scores(pub HashMap<(Variant, Opponent), Score>);

impl Scores {
    pub fn get(&self, variant: Variant, opponent: Opponent) -> Score {
        self.0.get(&(variant, opponent)).copied().unwrap_or_default()
    }

    /// Counts a round, if it is finished and scores.
    pub(super) fn add(&mut self, round: &Round) {
        let Some((lineup, outcome)) = round.scored_for.zip(round.game.position().outcome()) else {
            return;
        };
        let score = self.0.entry((round.game.variant(), lineup.opponent)).or_default();
        let count = match outcome {
            Outcome::Draw => &mut score.draws,
            Outcome::Win(mark) if mark == lineup.own_mark => &mut score.wins,
            Outcome::Win(_) => &mut score.losses,
        };
        *count = count.saturating_add(1);
    }
}
