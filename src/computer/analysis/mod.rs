//! Searches every position of a game, as a value that its caller steps and may drop at any time.

#[cfg(test)]
mod tests;

use super::mistake::SMALLEST_MISTAKE;
use super::{Chances, Prospect, Search, is_solved};
use crate::game::{Game, Move, Position};

/// The simulations of a first look at a position.
const EFFORT: u32 = 12_000;
/// A second look may take this many times as long, but stops as soon as it has a proof.
const SECOND_LOOK: u32 = 6;
/// One seed for all, so that a game is always judged the same.
const SEED: u64 = 0;

/// The work of judging a game's moves, for a [`Review`](super::Review) to learn from.
///
/// ```
/// use tic_tac_toe::computer::{Analysis, Review};
/// use tic_tac_toe::game::{Game, Variant};
///
/// let game = Game::from_notation(Variant::Ultimate, "55 51 19")?;
/// let mut review = Review::new(&game).ok_or("no moves")?;
/// let mut analysis = Analysis::new(&game);
/// analysis.think_while(|| true);
/// review.learn(&analysis);
/// assert!(review.is_fully_judged());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Analysis {
    /// The position before each move, and then the last one.
    positions: Vec<Position>,
    moves: Vec<Move>,
    /// What is known of the first so many positions.
    findings: Vec<Finding>,
    effort: u32,
    /// `None` once there is nothing left to do.
    work: Option<(Task, Search)>,
}

/// How a position stands.
#[derive(Clone, Copy)]
pub(super) struct Outlook {
    pub chances: Chances,
    /// What is proven for the player to move.
    pub prospect: Option<Prospect>,
}

#[derive(Clone, Copy)]
struct Finding {
    outlook: Outlook,
    /// `None` if the game is over.
    best: Option<Move>,
    /// The chances by a search of its own from after the best move, if one was needed.
    after_best: Option<Chances>,
    had_second_look: bool,
}

/// What the analysis knows of one move.
pub(super) struct Verdict {
    pub before: Outlook,
    pub after: Outlook,
    /// A move that seems better, and by how many points.
    pub better: Option<(Move, u8)>,
}

#[derive(Clone, Copy)]
enum Task {
    /// Look at the next position.
    FirstLook,
    /// Try harder to prove this position, since the one before or after it is proven.
    SecondLook(usize),
    /// Give the best move here the same search that the played move had, before blaming anyone.
    CheckBest(usize),
}

impl Analysis {
    /// Starts on a game, which need not be over. A classic game is finished at once, since its
    /// review already knows everything.
    pub fn new(game: &Game) -> Self {
        Self::with_effort(game, EFFORT)
    }

    fn with_effort(game: &Game, effort: u32) -> Self {
        let mut analysis = Self {
            positions: game.turns().map(|(before, _)| before).chain([game.position()]).collect(),
            moves: game.moves().to_vec(),
            findings: Vec::new(),
            effort,
            work: None,
        };
        if !is_solved(game.variant()) && !game.moves().is_empty() {
            analysis.start_next_task();
        }
        analysis
    }

    /// Thinks until it is finished or `there_is_time` says no. Call it again to go on: where it
    /// pauses makes no difference to the result.
    pub fn think_while(&mut self, mut there_is_time: impl FnMut() -> bool) {
        while let Some((task, search)) = &mut self.work {
            search.think_while(&mut there_is_time);
            // Some searches are over as they start, so ask between two of them as well.
            if !search.is_finished() || !there_is_time() {
                return;
            }
            let (task, hint) = (*task, search.hint());
            let outlook = Outlook { chances: hint.chances, prospect: hint.prospect };
            self.work = None;
            self.record(task, outlook, Some(hint.place));
            self.start_next_task();
        }
    }

    /// Whether every move is judged.
    pub fn is_finished(&self) -> bool {
        self.work.is_none()
    }

    /// How far it has come, from 0 to 1. It never goes back, and is 1 only when finished.
    pub fn progress(&self) -> f32 {
        match self.work {
            Some(_) => self.findings.len() as f32 / (self.positions.len() + 1) as f32,
            None => 1.0,
        }
    }

    /// Whether it is about these moves, played in these positions.
    pub(super) fn is_of(&self, turns: impl Iterator<Item = (Position, Move)>) -> bool {
        turns.eq(self.positions.iter().copied().zip(self.moves.iter().copied()))
    }

    /// What is known of the move at `index`, once that is enough to judge it.
    pub(super) fn verdict(&self, index: usize) -> Option<Verdict> {
        let (before, after) = (self.findings.get(index)?, self.findings.get(index + 1)?);
        (!self.needs_check(index)).then(|| Verdict {
            before: before.outlook,
            after: after.outlook,
            better: self.better_move(index),
        })
    }

    fn start_next_task(&mut self) {
        while let Some((task, position, effort)) = self.next_task() {
            if let Some(search) = Search::with_simulations(position, effort, SEED) {
                self.work = Some((task, search));
                return;
            }
            // Only a finished game has no search.
            let Some(outcome) = position.outcome() else { return };
            let prospect = Prospect::at_the_end(outcome, position.turn());
            let chances = Chances::proven(position.turn(), prospect);
            self.record(task, Outlook { chances, prospect: Some(prospect) }, None);
        }
    }

    /// Doubts are settled before going on, so that the review fills in from its first move.
    fn next_task(&self) -> Option<(Task, Position, u32)> {
        let judged_moves = 0..self.findings.len().saturating_sub(1);
        if let Some(index) = judged_moves.clone().find_map(|index| self.missing_proof(index)) {
            Some((Task::SecondLook(index), self.positions[index], SECOND_LOOK * self.effort))
        } else if let Some(index) = judged_moves.into_iter().find(|&index| self.needs_check(index))
        {
            let after_best = self.positions[index].play(self.findings[index].best?).ok()?;
            Some((Task::CheckBest(index), after_best, self.effort))
        } else {
            Some((Task::FirstLook, *self.positions.get(self.findings.len())?, self.effort))
        }
    }

    fn record(&mut self, task: Task, outlook: Outlook, best: Option<Move>) {
        let finding = Finding { outlook, best, after_best: None, had_second_look: false };
        match task {
            Task::FirstLook => self.findings.push(finding),
            Task::SecondLook(index) => {
                self.findings[index] = Finding { had_second_look: true, ..finding };
            }
            Task::CheckBest(index) => self.findings[index].after_best = Some(outlook.chances),
        }
    }

    /// The unproven side of a move whose other side is proven. It takes both to tell whether the
    /// move threw away a win or a draw, unless it is known to win.
    fn missing_proof(&self, index: usize) -> Option<usize> {
        let proof = |index: usize| self.findings[index].outlook.prospect;
        let unproven = match (proof(index), proof(index + 1).map(Prospect::reversed)) {
            (Some(_), None) => index + 1,
            (None, Some(Prospect::Loss | Prospect::Draw)) => index,
            _ => return None,
        };
        (!self.findings[unproven].had_second_look).then_some(unproven)
    }

    fn needs_check(&self, index: usize) -> bool {
        let Finding { outlook, after_best, .. } = self.findings[index];
        let looks_bad = self.better_move(index).is_some_and(|(_, cost)| cost >= SMALLEST_MISTAKE);
        looks_bad && outlook.prospect.is_none() && after_best.is_none()
    }

    /// The best move if another was played, and the points lost by the kinder of its estimates.
    fn better_move(&self, index: usize) -> Option<(Move, u8)> {
        let Finding { outlook, best, after_best, .. } = self.findings[index];
        let (mover, after) = (self.positions[index].turn(), self.findings[index + 1].outlook);
        let cost = |estimate: Chances| estimate.fall_to(after.chances, mover);
        let cost = cost(outlook.chances).min(after_best.map_or(u8::MAX, cost));
        best.filter(|&best| best != self.moves[index]).map(|best| (best, cost))
    }
}
