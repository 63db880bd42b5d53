//! Ultimate, which is far too large to solve, and so is searched.

mod advice;
mod bounds;
mod features;
mod levels;
mod network;
mod node;
mod proving;
mod tactics;
mod thinker;
mod tree;

use fastrand::Rng;

use super::engine::{Engine, Thinker};
use super::prover::{Prover, prover};
use super::{HintRun, Level, Missed, Reason};
use crate::game::{Move, Ultimate};
use levels::{LADDER, Style};

impl Engine for Ultimate {
    fn levels(&self) -> &'static [Level] {
        &LADDER.levels
    }

    fn search(&self, level: Level, rng: Rng) -> Option<Box<dyn Thinker>> {
        thinker::start(*self, LADDER.style(level), rng)
    }

    fn careful_search(&self, simulations: u32, rng: Rng) -> Option<Box<dyn Thinker>> {
        thinker::start(*self, Style::new(simulations, 0.0, 0.0), rng)
    }

    fn prover(&self) -> Box<dyn Prover> {
        prover::<Self>()
    }

    fn runs(&self, place: Move, reason: Reason) -> Vec<HintRun> {
        advice::runs(*self, place, reason)
    }

    fn deed(&self, place: Move) -> Option<Reason> {
        advice::deed(*self, place)
    }

    fn oversight(&self, played: Move, better: Move) -> Option<Missed> {
        advice::oversight(*self, played, better)
    }
}
