//! One position on the line that the search is following: which move comes next, and how deep.

use super::choices::{Choices, Pressure};
use super::score::{LIKELY_WIN, PROVEN, WIN};
use super::spots::Spot;

/// The depth that an ordinary move uses up. A forced move uses less.
pub const MOVE: i32 = 8;
/// A player who is not under threat and has lost with so many moves has probably lost with all.
const DEFENCES_TRIED: i32 = 40;

/// What is asked about a position: its score, if that lies between `alpha` and `beta`.
#[derive(Clone, Copy, Default)]
pub struct Question {
    pub depth: i32,
    pub alpha: i32,
    pub beta: i32,
}

impl Question {
    /// Whether it wants a score and its line, and not only a yes or a no.
    #[inline]
    pub const fn is_open(self) -> bool {
        self.beta - self.alpha > 1
    }
}

#[derive(Default)]
pub struct Frame {
    pub question: Question,
    pub pressure: Pressure,
    pub choices: Choices,
    pub is_root: bool,
    /// How many moves have been begun.
    pub tried: i32,
    /// The move that is being searched, and what was asked about the position after it.
    pub current: (Spot, Question),
    pub best: Spot,
    pub best_score: i32,
    /// The best line from here, if the question is open.
    pub line: Vec<Spot>,
}

impl Frame {
    #[inline]
    pub fn begin(&mut self, question: Question, pressure: Pressure) {
        (self.question, self.pressure) = (question, pressure);
        (self.tried, self.best_score) = (0, -WIN);
    }

    #[inline]
    pub fn alpha(&self) -> i32 {
        self.question.alpha.max(self.best_score)
    }

    /// The next move and what to ask about it, or `None` if the position is settled.
    #[inline]
    pub fn next(&mut self) -> Option<(Spot, Question)> {
        // While every move so far loses it goes on, so that no bound is ever taken for a proof.
        let is_enough = self.best_score >= self.question.beta && self.best_score >= -PROVEN;
        if is_enough || self.best_score > PROVEN {
            return None;
        }
        if self.tried >= self.width() {
            self.choices.is_complete &= self.choices.len() == 0;
            return None;
        }
        let spot = self.choices.take_best()?;
        self.tried += 1;
        if self.tried == 1 {
            return Some((spot, self.full_question()));
        }
        // A late move is seldom the best, so it has to show promise in a shallower search first.
        let doublings = (self.tried * self.tried).ilog2() as i32;
        let saving = if self.pressure == Pressure::None { doublings * 2 } else { 0 };
        let depth = self.depth_after() - saving;
        Some((spot, Question { depth, alpha: -self.alpha() - 1, beta: -self.alpha() }))
    }

    /// What to ask again about the current move, if its score is too good to take on trust.
    #[inline]
    pub fn second_question(&self, score: i32) -> Option<Question> {
        let (_, asked) = self.current;
        if score <= self.alpha() {
            None
        } else if asked.depth < self.depth_after() && score < PROVEN {
            Some(Question { depth: self.depth_after(), ..asked })
        } else if !asked.is_open() && score < self.question.beta {
            Some(self.full_question())
        } else {
            None
        }
    }

    /// The position's score. A loss is proven only if every move is.
    #[inline]
    pub fn score(&self) -> i32 {
        if self.choices.is_complete { self.best_score } else { self.best_score.max(-LIKELY_WIN) }
    }

    #[inline]
    fn full_question(&self) -> Question {
        Question { depth: self.depth_after(), alpha: -self.question.beta, beta: -self.alpha() }
    }

    #[inline]
    fn depth_after(&self) -> i32 {
        match self.pressure {
            Pressure::Four => self.question.depth,
            Pressure::Three => self.question.depth - MOVE / 2,
            Pressure::None => self.question.depth - MOVE,
        }
    }

    /// How many moves to try.
    #[inline]
    fn width(&self) -> i32 {
        let is_losing = self.best_score <= -LIKELY_WIN;
        if self.pressure != Pressure::None || is_losing && self.is_root {
            i32::MAX
        } else if is_losing || self.is_root {
            DEFENCES_TRIED
        } else {
            5 + self.question.depth / 3
        }
    }
}
