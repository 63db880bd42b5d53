//! How the player has done at puzzles, and so which comes next.

use std::collections::{BTreeMap, BTreeSet};

use crate::computer::Puzzle;
use crate::game::Variant;

/// So many puzzles solved at the first try lead to wins that are a move longer. One miss leads back.
const SOLVES_A_STEP: u8 = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PuzzleRecord {
    /// By the puzzle's id.
    pub attempts: BTreeMap<u32, Attempt>,
    /// The days whose puzzle was solved on that day.
    pub days: BTreeSet<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// How many puzzles had been tried before this one.
    pub order: usize,
    /// It had a wrong move or a hint, or was skipped, before it was solved.
    pub was_missed: bool,
    pub is_solved: bool,
}

impl PuzzleRecord {
    pub fn solved_on(&self, variant: Variant) -> usize {
        self.attempts_on(variant).filter(|(_, attempt)| attempt.is_solved).count()
    }

    pub(super) fn has_solved(&self, puzzle: &Puzzle) -> bool {
        self.attempts.get(&puzzle.id).is_some_and(|attempt| attempt.is_solved)
    }

    /// How many days running have their puzzle solved. It lasts while today's is still to do.
    pub fn streak(&self, today: i64) -> usize {
        let last = if self.days.contains(&today) { today } else { today - 1 };
        (0..).take_while(|&back| self.days.contains(&(last - back))).count()
    }

    /// The new puzzle whose length suits best. When none is new, the unsolved come back, and then all.
    pub(super) fn next_on(
        &self,
        variant: Variant,
        shown: Option<&Puzzle>,
    ) -> Option<&'static Puzzle> {
        let wanted = self.fitting_length(variant);
        let after = shown.map_or(0, |puzzle| puzzle.id);
        Puzzle::on(variant).filter(|&puzzle| Some(puzzle) != shown).min_by_key(|puzzle| match self
            .attempts
            .get(&puzzle.id)
        {
            None => (0, puzzle.wins_in.abs_diff(wanted), false, puzzle.id),
            Some(attempt) => (1 + u8::from(attempt.is_solved), 0, puzzle.id < after, puzzle.id),
        })
    }

    pub(super) fn solve(&mut self, puzzle: &Puzzle) {
        self.attempt(puzzle).is_solved = true;
    }

    pub(super) fn miss(&mut self, puzzle: &Puzzle) {
        let attempt = self.attempt(puzzle);
        attempt.was_missed |= !attempt.is_solved;
    }

    pub(super) fn merge(&mut self, theirs: &Self) {
        self.days.extend(&theirs.days);
        for (&id, their) in &theirs.attempts {
            let own = self.attempts.entry(id).or_insert(*their);
            own.order = own.order.min(their.order);
            own.was_missed |= their.was_missed;
            own.is_solved |= their.is_solved;
        }
    }

    fn attempt(&mut self, puzzle: &Puzzle) -> &mut Attempt {
        let new = Attempt { order: self.attempts.len(), was_missed: false, is_solved: false };
        self.attempts.entry(puzzle.id).or_insert(new)
    }

    fn attempts_on(&self, variant: Variant) -> impl Iterator<Item = (&Puzzle, Attempt)> {
        let attempts =
            self.attempts.iter().filter_map(|(&id, &it)| Some((Puzzle::with_id(id)?, it)));
        attempts.filter(move |(puzzle, _)| puzzle.variant == variant)
    }

    /// It is worked out from the attempts, so two windows that have merged theirs agree on it.
    fn fitting_length(&self, variant: Variant) -> u8 {
        let longest = Puzzle::on(variant).map(|puzzle| puzzle.wins_in).max().unwrap_or(1);
        let mut attempts: Vec<_> = self.attempts_on(variant).map(|(_, attempt)| attempt).collect();
        attempts.sort_by_key(|attempt| attempt.order);
        let skill = attempts.iter().fold(0, |skill: u8, attempt| {
            if attempt.was_missed {
                skill.saturating_sub(SOLVES_A_STEP)
            } else {
                (skill + 1).min(longest * SOLVES_A_STEP - 1)
            }
        });
        1 + skill / SOLVES_A_STEP
    }
}
