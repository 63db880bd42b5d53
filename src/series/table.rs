//! The game on one board, and its neighbours in time, so that a new game can be undone.

use std::mem;

use super::round::Round;
use super::{Lineup, Scores};
use crate::game::{IllegalMove, Move};

#[derive(Clone, Debug)]
pub(super) struct Table {
    pub current: Round,
    /// The round that `current` replaced, which undo brings back.
    previous: Option<Round>,
    /// The new round that undo left, which redo brings back.
    next: Option<Round>,
}

impl Table {
    pub fn new(current: Round) -> Self {
        Self { current, previous: None, next: None }
    }

    /// The rounds whose results are not banked yet, because undo can still reach them.
    pub fn rounds(&self) -> impl Iterator<Item = &Round> {
        self.previous.iter().chain([&self.current])
    }

    pub fn previous(&self) -> Option<&Round> {
        self.previous.as_ref()
    }

    pub fn play(&mut self, place: Move, scoring: Option<Lineup>) -> Result<(), IllegalMove> {
        self.current.play(place, scoring)?;
        self.next = None;
        Ok(())
    }

    /// Starts another round, and banks the one that goes out of undo's reach.
    pub fn replace(&mut self, round: Round, banked: &mut Scores) {
        let mut replaced = mem::replace(&mut self.current, round);
        self.next = None;
        // So that a second press of New game does not lose the game before.
        if replaced.is_fresh() {
            return;
        }
        replaced.forget_undone();
        if let Some(oldest) = self.previous.replace(replaced) {
            banked.add(&oldest);
        }
    }

    pub fn undo(&mut self, lineup: Lineup) -> bool {
        self.current.undo(lineup) || shift(&mut self.previous, &mut self.current, &mut self.next)
    }

    pub fn redo(&mut self, lineup: Lineup) -> bool {
        self.current.redo(lineup) || shift(&mut self.next, &mut self.current, &mut self.previous)
    }

    /// Stops every round that has had a result from scoring. A game under way still will.
    pub fn forget_results(&mut self) {
        for round in
            self.previous.iter_mut().chain([&mut self.current]).filter(|round| round.is_over())
        {
            round.scored_for = None;
        }
    }
}

/// Moves `from` into `current` and `current` into `to`. False if `from` is empty.
fn shift(from: &mut Option<Round>, current: &mut Round, to: &mut Option<Round>) -> bool {
    from.take().map(|round| *to = Some(mem::replace(current, round))).is_some()
}
