//! The one seam between the boards and the rest of the computer.
//!
//! Each board has a folder of its own, which implements [`Engine`] for the board's position.

use std::panic::{RefUnwindSafe, UnwindSafe};

use fastrand::Rng;

use super::prover::{Prover, prover};
use super::{Hint, HintRun, Level, Missed, Prospect, Reason};
use crate::game::{Move, Position, Variant};

pub(crate) fn engine(position: &Position) -> &dyn Engine {
    match position {
        Position::Classic(grid) => grid,
        Position::Ultimate(ultimate) => ultimate,
        Position::Vanishing(vanishing) => vanishing,
        Position::InARow(in_a_row) => in_a_row,
    }
}

pub(crate) fn is_solved(variant: Variant) -> bool {
    engine(&Position::new(variant)).solution().is_some()
}

/// How the computer plays and explains one board. For its games to be reviewed, a board needs
/// either a [`solution`](Self::solution) or a [`careful_search`](Self::careful_search).
pub(crate) trait Engine {
    /// The levels that play differently.
    fn levels(&self) -> &'static [Level];

    /// Starts to look for a level's move, or gives `None` if the game is over.
    fn search(&self, level: Level, rng: Rng) -> Option<Box<dyn Thinker>>;

    /// The runs that draw the reason for a move.
    fn runs(&self, place: Move, reason: Reason) -> Vec<HintRun>;

    /// Starts the best search that tries so many lines of play, or gives `None` if the game is over.
    fn careful_search(&self, _simulations: u32, _rng: Rng) -> Option<Box<dyn Thinker>> {
        None
    }

    /// Every legal move with what it can force, on a board that is small enough to be solved.
    fn solution(&self) -> Option<Vec<(Move, Prospect)>> {
        None
    }

    /// An exact search for wins within so many moves. The default tries every move.
    fn prover(&self) -> Box<dyn Prover> {
        prover::<Position>()
    }

    /// Does a little of the work that the solution would otherwise need all at once, and says
    /// whether none is left.
    #[cfg(feature = "window")]
    fn prepare_briefly(&self) -> bool {
        true
    }

    /// What a legal move does that can be seen at a glance. [`runs`](Self::runs) draws it.
    fn deed(&self, place: Move) -> Option<Reason>;

    /// The moves of `position`, which is this one, that a player might think of.
    fn likely_moves(&self, position: &Position) -> Vec<Move> {
        position.legal_moves()
    }

    /// What `played` overlooked and `better` did not, short of the game itself.
    fn oversight(&self, _played: Move, _better: Move) -> Option<Missed> {
        None
    }
}

/// A search under way. [`Search`](super::Search) documents the methods, and is public, so it has to
/// keep the marker traits.
pub(crate) trait Thinker: Send + Sync + UnwindSafe + RefUnwindSafe {
    /// Does well under a millisecond of work.
    fn think_briefly(&mut self);

    fn is_finished(&self) -> bool;

    fn best_move(&self) -> Move;

    fn hint(&self) -> Hint;

    /// The moves that it expects of both players, from the hint's move on. A proven win goes to its
    /// end. The default suits a solved board, where it follows one hint after another.
    fn line(&self) -> Vec<Move> {
        let hint = self.hint();
        let after = hint.position.play(hint.place).ok();
        let after = after.filter(|_| hint.prospect != Some(Prospect::Draw));
        let rest = after.and_then(|after| engine(&after).search(Level::Hard, Rng::with_seed(0)));
        [vec![hint.place], rest.map(|rest| rest.line()).unwrap_or_default()].concat()
    }

    fn simulations(&self) -> u32 {
        0
    }
}
