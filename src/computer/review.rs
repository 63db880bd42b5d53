//! A game gone through move by move.

use std::fmt;

use super::Prospect;
use super::solver::merits;
use crate::game::{Game, Move, Position, Variant};

/// A move that threw away a win or a draw.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Slip {
    /// What the player could have forced.
    pub had: Prospect,
    /// Every move that would have kept it.
    pub better: Vec<Move>,
}

/// One move of a reviewed game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReviewStep {
    /// The position that the move was played in.
    pub before: Position,
    /// The move.
    pub played: Move,
    /// What the player could force after it. Ultimate's moves are not judged.
    pub prospect: Option<Prospect>,
    /// What it threw away, if anything.
    pub slip: Option<Slip>,
}

impl ReviewStep {
    fn new((before, played): (Position, Move)) -> Self {
        let prospects: Vec<(Move, Prospect)> = match before {
            Position::Classic(grid) => merits(grid)
                .into_iter()
                .map(|(cell, merit)| (Move::Classic(cell), merit.prospect()))
                .collect(),
            Position::Ultimate(_) => Vec::new(),
        };
        let prospect =
            prospects.iter().find(|&&(place, _)| place == played).map(|&(_, prospect)| prospect);
        let best = prospects.iter().map(|&(_, prospect)| prospect).max();
        let slip = best.filter(|_| best > prospect).map(|had| Slip {
            had,
            better: prospects
                .iter()
                .filter(|&&(_, prospect)| prospect == had)
                .map(|&(place, _)| place)
                .collect(),
        });
        Self { before, played, prospect, slip }
    }
}

/// A game's moves, open at one of them. It displays as a comment on that move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    steps: Vec<ReviewStep>,
    index: usize,
}

impl Review {
    /// Opens on the move that decided the game, or on the first if none did. A game with no moves
    /// has no review.
    pub fn new(game: &Game) -> Option<Self> {
        let mut review = Self { steps: game.turns().map(ReviewStep::new).collect(), index: 0 };
        review.index = review.deciding_index().unwrap_or(0);
        (!review.steps.is_empty()).then_some(review)
    }

    /// The move that is open.
    pub fn step(&self) -> &ReviewStep {
        &self.steps[self.index]
    }

    /// How many moves come before the open one.
    pub const fn index(&self) -> usize {
        self.index
    }

    /// How many moves the game has.
    pub const fn move_count(&self) -> usize {
        self.steps.len()
    }

    /// Opens the move at `index`, or the last if there are fewer.
    pub fn go_to(&mut self, index: usize) {
        self.index = index.min(self.steps.len() - 1);
    }

    /// Whether the moves were judged and none was a slip.
    pub fn is_faultless(&self) -> bool {
        self.step().before.variant() == Variant::Classic && self.deciding_index().is_none()
    }

    /// The last slip, since nothing after it changed the result.
    pub fn deciding_index(&self) -> Option<usize> {
        self.steps.iter().rposition(|step| step.slip.is_some())
    }
}

impl fmt::Display for Review {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let step = self.step();
        write!(f, "{} played {}", step.before.turn(), step.played)?;
        let Some(slip) = &step.slip else {
            let wins =
                step.before.play(step.played).is_ok_and(|after| !after.winning_lines().is_empty());
            return f.write_str(match step.prospect {
                _ if wins => " and won.",
                _ if self.is_faultless() => ". A faultless game: nobody slipped.",
                Some(Prospect::Win) => ", which keeps the win.",
                Some(Prospect::Draw) => ", which keeps the draw.",
                Some(Prospect::Loss) => ". Nothing saves the game here.",
                None => ".",
            });
        };
        let decided = self.deciding_index() == Some(self.index);
        let verdict = if decided { "which decided the game" } else { "a slip" };
        let kept = if slip.had == Prospect::Win { "win" } else { "draw" };
        write!(f, ", {verdict}. {} would have kept the {kept}.", any_of(&slip.better))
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
