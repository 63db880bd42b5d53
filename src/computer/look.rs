//! The search that the coach judges a position by.
//!
//! Hints, reviews and tried moves all use it, with one seed, so they find the same in the same position.

use fastrand::Rng;

use super::engine::{Thinker, engine};
use super::{Chances, Hint, Level, Prospect};
use crate::game::{Move, Position};

/// The simulations of a first look at a position.
pub(super) const EFFORT: u32 = 12_000;
/// A second look may take this many times as long, but stops as soon as it has a proof.
pub(super) const SECOND_LOOK: u32 = 10;
/// How many moves of a line are believed, unless it is a proven win.
const LONGEST_GUESS: usize = 7;
const SEED: u64 = 0;

/// How a position stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Finding {
    pub chances: Chances,
    /// What is proven for the player to move.
    pub prospect: Option<Prospect>,
    /// The moves to expect, from the best on. A proven win goes to its end, and a finished game has none.
    pub line: Vec<Move>,
}

impl Finding {
    /// The expected moves, after the one that led here.
    pub fn line_from(&self, place: Move) -> Vec<Move> {
        [&[place], &self.line[..]].concat()
    }
}

pub(super) struct Look {
    position: Position,
    /// `None` if the game is over.
    search: Option<Box<dyn Thinker>>,
}

impl Look {
    pub fn new(position: Position, effort: u32) -> Self {
        let (engine, rng) = (engine(&position), Rng::with_seed(SEED));
        let search = engine.careful_search(effort, rng.clone());
        Self { position, search: search.or_else(|| engine.search(Level::Hard, rng)) }
    }

    /// What a solved board has ready.
    pub fn at_once(position: Position) -> Finding {
        Self::new(position, 0).finding()
    }

    /// Thinks until it is finished or `there_is_time` says no, and says whether it is finished.
    pub fn think_while(&mut self, there_is_time: &mut impl FnMut() -> bool) -> bool {
        // Some searches are over as they start, so it asks for those as well.
        while there_is_time() {
            match &mut self.search {
                Some(search) if !search.is_finished() => search.think_briefly(),
                _ => return true,
            }
        }
        false
    }

    pub fn hint(&self) -> Option<Hint> {
        self.search.as_ref().map(|search| search.hint())
    }

    pub fn finding(&self) -> Finding {
        let mover = self.position.turn();
        let Some(search) = &self.search else {
            let prospect = self.position.outcome().map(|it| Prospect::at_the_end(it, mover));
            let chances = Chances::proven(mover, prospect.unwrap_or(Prospect::Draw));
            return Finding { chances, prospect, line: Vec::new() };
        };
        let (Hint { chances, prospect, .. }, mut line) = (search.hint(), search.line());
        if !matches!(prospect, Some(Prospect::Win | Prospect::Loss)) {
            line.truncate(LONGEST_GUESS);
            // A win at the end of a mere guess would pass for a forced one.
            if ends_in_a_win(self.position, &line) {
                line.pop();
            }
        }
        Finding { chances, prospect, line }
    }
}

/// Each move of a line, with the position that it is played in.
pub(crate) fn turns(start: Position, line: &[Move]) -> impl Iterator<Item = (Position, Move)> {
    line.iter().scan(start, |position, &place| {
        Some((std::mem::replace(position, position.play(place).ok()?), place))
    })
}

pub(super) fn ends_in_a_win(start: Position, line: &[Move]) -> bool {
    turns(start, line).last().is_some_and(|(before, place)| super::mistake::wins(before, place))
}
