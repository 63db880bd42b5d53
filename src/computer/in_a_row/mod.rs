//! Four and five in a row, which are searched by the shapes that marks make.

mod advice;
mod board;
mod choices;
mod forcing;
mod frame;
mod freestyle;
mod levels;
mod proving;
mod score;
mod shapes;
mod spots;
mod table;
mod thinker;
mod tree;

use fastrand::Rng;

use super::engine::{Engine, Thinker};
use super::prover::{Prover, prover};
use super::{HintRun, Level, Missed, Reason};
use crate::game::{InARow, Move, Position};
use levels::{LADDER, ON_A_SMALL_BOARD, Style};

pub(crate) use freestyle::Freestyle;

/// A position costs so much less than one of Ultimate's simulations.
const POSITIONS_PER_SIMULATION: u64 = 3;
const OPENING_MOVES: usize = 3;

impl Engine for InARow {
    fn levels(&self) -> &'static [Level] {
        if Position::InARow(*self).description().side <= 5 {
            &ON_A_SMALL_BOARD
        } else {
            &LADDER.levels
        }
    }

    fn search(&self, level: Level, rng: Rng) -> Option<Box<dyn Thinker>> {
        let position = Position::InARow(*self);
        let style = LADDER.style(level.nearest_on(position.variant()));
        let description = position.description();
        let marks = description.side.pow(2) - position.legal_moves().len();
        // Where four win, even the first reply can lose by force.
        let is_opening = marks < OPENING_MOVES && description.run_length > 4;
        thinker::start(position, if is_opening { style.in_the_opening() } else { style }, rng)
    }

    fn careful_search(&self, simulations: u32, rng: Rng) -> Option<Box<dyn Thinker>> {
        let style = Style::careful(POSITIONS_PER_SIMULATION * u64::from(simulations));
        thinker::start(Position::InARow(*self), style, rng)
    }

    fn prover(&self) -> Box<dyn Prover> {
        prover::<board::Board>()
    }

    fn runs(&self, place: Move, reason: Reason) -> Vec<HintRun> {
        advice::runs(&Position::InARow(*self), place, reason)
    }

    fn deed(&self, place: Move) -> Option<Reason> {
        advice::deed(&Position::InARow(*self), place)
    }

    fn likely_moves(&self, position: &Position) -> Vec<Move> {
        advice::likely_moves(position)
    }

    fn oversight(&self, played: Move, better: Move) -> Option<Missed> {
        advice::oversight(&Position::InARow(*self), played, better)
    }
}
