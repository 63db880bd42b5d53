//! Searches every position of a game, as a value that its caller steps and may drop at any time.

#[cfg(test)]
mod tests;

use super::is_solved;
use super::look::{EFFORT, Finding, Look, SECOND_LOOK};
use super::mistake::SMALLEST_MISTAKE;
use super::{Chances, Prospect};
use crate::game::{Game, Move, Position};

/// In points of the winning chances.
const SURPRISE: u8 = 15;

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
    known: Vec<Known>,
    /// The positions in which a hint had a proof.
    hinted: Vec<usize>,
    effort: u32,
    /// `None` once there is nothing left to do.
    work: Option<(Task, Look)>,
}

struct Known {
    finding: Finding,
    /// The chances by a search of its own from after the best move, if one was needed.
    after_best: Option<Chances>,
    had_second_look: bool,
}

/// What the analysis knows of one move.
pub(super) struct Verdict<'a> {
    pub before: &'a Finding,
    pub after: &'a Finding,
    /// A move that seems better, and by how many points.
    pub better: Option<(Move, u8)>,
}

#[derive(Clone, Copy)]
enum Task {
    /// Look at the next position.
    FirstLook,
    /// Look as hard as a hint does at a position whose first look is in doubt.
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

    /// Makes it look as hard as a hint does at the positions after so many moves, so that it finds
    /// what the hints there have proven.
    pub(crate) fn with_hints_at(self, hinted: Vec<usize>) -> Self {
        Self { hinted, ..self }
    }

    fn with_effort(game: &Game, effort: u32) -> Self {
        let mut analysis = Self {
            positions: game.turns().map(|(before, _)| before).chain([game.position()]).collect(),
            moves: game.moves().to_vec(),
            known: Vec::new(),
            hinted: Vec::new(),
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
        while let Some((task, look)) = &mut self.work
            && look.think_while(&mut there_is_time)
        {
            let (task, finding) = (*task, look.finding());
            self.record(task, finding);
            self.carry_proofs_back();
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
            Some(_) => self.known.len() as f32 / (self.positions.len() + 1) as f32,
            None => 1.0,
        }
    }

    /// Whether it is about these moves, played in these positions.
    pub(super) fn is_of(&self, turns: impl Iterator<Item = (Position, Move)>) -> bool {
        turns.eq(self.positions.iter().copied().zip(self.moves.iter().copied()))
    }

    /// What is known of the move at `index`, once that is enough to judge it.
    pub(super) fn verdict(&self, index: usize) -> Option<Verdict<'_>> {
        let (before, after) = (self.known.get(index)?, self.known.get(index + 1)?);
        (!self.needs_check(index)).then(|| Verdict {
            before: &before.finding,
            after: &after.finding,
            better: self.better_move(index),
        })
    }

    fn start_next_task(&mut self) {
        // The old search goes first, so that there are never two in memory.
        self.work = None;
        self.work = self.next_task().map(|(task, at, effort)| (task, Look::new(at, effort)));
    }

    /// Doubts are settled before going on, so that the review fills in from its first move.
    fn next_task(&self) -> Option<(Task, Position, u32)> {
        let mut judged_moves = 0..self.known.len().saturating_sub(1);
        if let Some(index) = (0..self.known.len()).find(|&index| self.is_in_doubt(index)) {
            Some((Task::SecondLook(index), self.positions[index], SECOND_LOOK * self.effort))
        } else if let Some(index) = judged_moves.find(|&index| self.needs_check(index)) {
            let best = *self.known[index].finding.line.first()?;
            Some((Task::CheckBest(index), self.positions[index].play(best).ok()?, self.effort))
        } else {
            Some((Task::FirstLook, *self.positions.get(self.known.len())?, self.effort))
        }
    }

    fn record(&mut self, task: Task, finding: Finding) {
        let known =
            |had_second_look| Known { finding: finding.clone(), after_best: None, had_second_look };
        match task {
            Task::FirstLook => self.known.push(known(false)),
            Task::SecondLook(index) => self.known[index] = known(true),
            Task::CheckBest(index) => self.known[index].after_best = Some(finding.chances),
        }
    }

    /// A move that leaves the other side lost proves a win, even one that no search could find.
    fn carry_proofs_back(&mut self) {
        for index in 1..self.known.len() {
            let (before, after) = (&self.known[index - 1], &self.known[index].finding);
            let is_open = before.had_second_look && before.finding.prospect.is_none();
            if is_open && after.prospect == Some(Prospect::Loss) {
                let line = after.line_from(self.moves[index - 1]);
                self.known[index - 1].finding =
                    Finding { chances: after.chances, prospect: Some(Prospect::Win), line };
            }
        }
    }

    /// Whether a position deserves a second look. It takes a proof on both sides of a move to tell
    /// whether it threw away a win or a draw.
    fn is_in_doubt(&self, index: usize) -> bool {
        let proof = |index: usize| -> Option<Prospect> { self.known.get(index)?.finding.prospect };
        let is_beside_proof = index.checked_sub(1).and_then(proof).or(proof(index + 1)).is_some();
        let is_open = proof(index).is_none() && !self.known[index].had_second_look;
        is_open && (is_beside_proof || self.hinted.contains(&index) || self.is_surprise(index))
    }

    /// No move can raise its player's chances, and the best cannot lower them. One that seems to do
    /// either shows that the look before it missed something.
    fn is_surprise(&self, index: usize) -> bool {
        let Some(after) = self.known.get(index + 1) else { return false };
        let (before, mover) = (&self.known[index].finding, self.positions[index].turn());
        let falls_for = |mark| before.chances.fall_to(after.finding.chances, mark) >= SURPRISE;
        let was_best = before.line.first() == self.moves.get(index);
        falls_for(mover.other()) || (was_best && falls_for(mover))
    }

    fn needs_check(&self, index: usize) -> bool {
        let Known { finding, after_best, .. } = &self.known[index];
        let looks_bad = self.better_move(index).is_some_and(|(_, cost)| cost >= SMALLEST_MISTAKE);
        looks_bad && finding.prospect.is_none() && after_best.is_none()
    }

    /// The best move if another was played, and the points lost by the kinder of its estimates.
    fn better_move(&self, index: usize) -> Option<(Move, u8)> {
        let Known { finding, after_best, .. } = &self.known[index];
        let (mover, after) = (self.positions[index].turn(), &self.known[index + 1].finding);
        let cost = |estimate: Chances| estimate.fall_to(after.chances, mover);
        let cost = cost(finding.chances).min(after_best.map_or(u8::MAX, cost));
        finding.line.first().filter(|&&best| best != self.moves[index]).map(|&best| (best, cost))
    }
}
