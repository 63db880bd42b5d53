//! The Vanishing board, which is solved. The levels differ in how many moves ahead they see.

mod solver;

use fastrand::Rng;

use super::engine::{Engine, Thinker};
use super::level::{Ladder, best_of};
use super::{Hint, HintRun, Level, Prospect, Reason};
use crate::game::{Cell, Line, Mark, Move, Position, Vanishing};
use solver::moves_to_the_end;

/// Each level picks at random from the moves that its function gives.
static LADDER: Ladder<fn(Vanishing) -> Vec<Cell>, 3> = Ladder {
    levels: [Level::Easy, Level::Medium, Level::Hard],
    styles: [
        // It takes a win, and blocks only by luck.
        |position| best_of(merits(position, 1)),
        // It blocks too, but does not see that the block may be about to vanish.
        |position| best_of(merits(position, 2)),
        sly_moves,
    ],
};

/// Above 0 is a win and below 0 a loss. The sooner it comes, the further from 0.
type Merit = i16;

impl Engine for Vanishing {
    fn levels(&self) -> &'static [Level] {
        &LADDER.levels
    }

    fn search(&self, level: Level, rng: Rng) -> Option<Box<dyn Thinker>> {
        let choice = Choice { position: *self, level, rng };
        if self.outcome().is_some() { None } else { Some(Box::new(choice)) }
    }

    /// The line that a move makes, stops or threatens.
    fn runs(&self, place: Move, reason: Reason) -> Vec<HintRun> {
        let (mover, after) = (self.turn(), self.play(place.cell()).unwrap_or(*self));
        let (mark, line) = match reason {
            Reason::Wins => (mover, after.winning_line()),
            Reason::Blocks => (mover.other(), threat(*self, mover.other()).map(|(line, _)| line)),
            _ => (mover, threat(after, mover).map(|(line, _)| line)),
        };
        line.map(|line| HintRun { run: line.run(None), mark }).into_iter().collect()
    }

    fn deed(&self, place: Move) -> Option<Reason> {
        let completes = |mark| threat(*self, mark).is_some_and(|(_, gap)| gap == place.cell());
        if completes(self.turn()) {
            Some(Reason::Wins)
        } else {
            (completes(self.turn().other()) && self.moves_left() > 1).then_some(Reason::Blocks)
        }
    }

    fn solution(&self) -> Option<Vec<(Move, Prospect)>> {
        let merits = merits(*self, u8::MAX);
        Some(merits.map(|(cell, merit)| (Move::Classic(cell), Prospect::of_merit(merit))).collect())
    }

    #[cfg(feature = "window")]
    fn prepare_briefly(&self) -> bool {
        solver::advance()
    }
}

/// A level's choice in a position that is not over. All its thinking is waiting for the solver.
struct Choice {
    position: Vanishing,
    level: Level,
    rng: Rng,
}

impl Thinker for Choice {
    fn think_briefly(&mut self) {
        solver::advance();
    }

    fn is_finished(&self) -> bool {
        solver::is_ready()
    }

    fn best_move(&self) -> Move {
        let candidates = LADDER.style(self.level)(self.position);
        Move::Classic(candidates[self.rng.clone().usize(..candidates.len())])
    }

    fn hint(&self) -> Hint {
        let position = self.position;
        let cell = sly_moves(position)[0];
        let prospect = Prospect::of_merit(
            merits(position, u8::MAX).map(|(_, merit)| merit).max().unwrap_or(0),
        );
        let reason = position.deed(Move::Classic(cell)).unwrap_or(prospect.into());
        Hint::proven(Position::Vanishing(position), Move::Classic(cell), reason, prospect)
    }
}

/// The line through a player's two newest marks, with its third cell, if that is or will be free.
fn threat(position: Vanishing, mark: Mark) -> Option<(Line, Cell)> {
    let (recent, newest) = (position.recent(), usize::from(mark == position.turn()));
    let pair = [recent[newest]?, recent[newest + 2]?];
    let line =
        Line::ALL.into_iter().find(|line| pair.iter().all(|cell| line.cells().contains(cell)))?;
    let gap = line.cells().into_iter().find(|cell| !pair.contains(cell))?;
    let is_freed = mark != position.turn() && position.fading() == Some(gap);
    (position.mark_at(gap).is_none() || is_freed).then_some((line, gap))
}

/// Of the best moves, those that leave the opponent the most ways to go wrong.
fn sly_moves(position: Vanishing) -> Vec<Cell> {
    let traps = |cell| {
        position
            .play(cell)
            .map_or(0, |after| merits(after, u8::MAX).filter(|&(_, merit)| merit < 0).count())
    };
    best_of(merits(position, u8::MAX).map(|(cell, merit)| (cell, (merit, traps(cell)))))
}

/// Every legal move, as it looks to someone who sees only so many moves ahead.
fn merits(position: Vanishing, sight: u8) -> impl Iterator<Item = (Cell, Merit)> {
    Cell::ALL.into_iter().filter_map(move |cell| {
        let rest = moves_to_the_end(position.play(cell).ok()?).filter(|&rest| rest < sight);
        let nearness = |rest| Merit::from(Vanishing::MOST_MOVES - rest);
        Some((
            cell,
            rest.map_or(0, |rest| if rest % 2 == 0 { nearness(rest) } else { -nearness(rest) }),
        ))
    })
}
