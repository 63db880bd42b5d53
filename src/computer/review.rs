//! A game gone through move by move.

use super::analysis::Verdict;
use super::look::Look;
use super::mistake::{Comparison, SMALLEST_MISTAKE, missed_block};
use super::{Analysis, Chances, Explanation, Mistake, Prospect, Severity, engine, turning_point};
use crate::game::{Game, Mark, Move, Position};

/// A smaller loss is within the search's own error, and is never blamed for a game.
const SMALLEST_DECIDING_COST: u8 = 4;

/// A move that is proven to have thrown away a win or a draw.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Slip {
    /// What the player could have forced.
    pub had: Prospect,
    /// The moves that would have kept it: all of them in classic, and one in Ultimate.
    pub better: Vec<Move>,
}

/// One move of a reviewed game. An Ultimate move is not judged until the review has
/// [learned](Review::learn) about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReviewStep {
    /// The position that the move was played in.
    pub before: Position,
    /// The move.
    pub played: Move,
    /// What the player could force after it, if that is proven.
    pub prospect: Option<Prospect>,
    /// What it is proven to have thrown away. Every slip is also a mistake.
    pub slip: Option<Slip>,
    /// The winning chances before the move, once it is judged.
    pub chances_before: Option<Chances>,
    /// The winning chances after the move, once it is judged.
    pub chances_after: Option<Chances>,
    /// What was wrong with it, if anything.
    pub mistake: Option<Mistake>,
    /// How many points of the player's chances a better move would have kept.
    pub(super) loss: u8,
    /// What the search expects from the best move on, and from the played one.
    pub(super) lines: [Vec<Move>; 2],
}

impl ReviewStep {
    /// Whether the move has been judged.
    pub const fn is_judged(&self) -> bool {
        self.chances_after.is_some()
    }

    /// What sets a mistake apart from the better move.
    pub fn explanation(&self) -> Option<Explanation> {
        let [better, worse] = self.lines.clone();
        self.mistake.as_ref().map(|_| Explanation::of_mistake(self.before, better, worse))
    }

    /// How many points of the player's chances the move lost.
    pub(super) fn cost(&self) -> u8 {
        let chances = self.chances_before.zip(self.chances_after);
        chances.map_or(0, |(before, after)| before.fall_to(after, self.before.turn()))
    }

    /// Whether the player is proven to have been lost before the move.
    pub(super) fn was_lost(&self) -> bool {
        self.chances_before.is_some_and(|chances| chances.of(self.before.turn()) == 0)
    }

    const fn unjudged(before: Position, played: Move) -> Self {
        Self {
            before,
            played,
            prospect: None,
            slip: None,
            chances_before: None,
            chances_after: None,
            mistake: None,
            loss: 0,
            lines: [Vec::new(), Vec::new()],
        }
    }

    /// Judged at once if the board is solved.
    fn new((before, played): (Position, Move)) -> Self {
        let mut step = Self::unjudged(before, played);
        let solution = engine(&before).solution().unwrap_or_default();
        let Some(had) = solution.iter().map(|&(_, prospect)| prospect).max() else { return step };
        let proven = |prospect| Chances::proven(before.turn(), prospect);
        step.prospect = solution.iter().find(|&&(place, _)| place == played).map(|&(_, got)| got);
        step.chances_before = Some(proven(had));
        step.chances_after = step.prospect.map(proven);
        if step.prospect < Some(had) {
            let keeping = solution.iter().filter(|&&(_, prospect)| prospect == had);
            step.loss = step.cost();
            step.blame(Some(had), keeping.map(|&(place, _)| place).collect());
            step.look_up_lines();
        }
        step
    }

    /// For a mistake on a solved board.
    fn look_up_lines(&mut self) {
        let from = |place| {
            let after = self.before.play(place).map(Look::at_once);
            after.map(|finding| finding.line_from(place)).unwrap_or_default()
        };
        let Some(Mistake { better, .. }) = &self.mistake else { return };
        let hinted = Look::at_once(self.before).line.first().copied();
        let best = hinted.filter(|place| better.contains(place)).unwrap_or(better[0]);
        self.lines = [from(best), from(self.played)];
    }

    fn judge(&mut self, verdict: &Verdict, smallest_mistake: u8) {
        *self = Self {
            prospect: verdict.after.prospect.map(Prospect::reversed),
            chances_before: Some(verdict.before.chances),
            chances_after: Some(verdict.after.chances),
            loss: verdict.better.map_or(0, |(_, cost)| cost),
            lines: [verdict.before.line.clone(), verdict.after.line_from(self.played)],
            ..Self::unjudged(self.before, self.played)
        };
        if let Some((better, _)) = verdict.better.filter(|&(_, cost)| cost >= smallest_mistake) {
            self.blame(verdict.before.prospect, vec![better]);
        }
    }

    /// Marks the move as a mistake. `had` is what the better moves are proven to force.
    fn blame(&mut self, had: Option<Prospect>, better: Vec<Move>) {
        let Some(&first) = better.first() else { return };
        let comparison = Comparison {
            position: self.before,
            played: (self.played, self.prospect),
            better: (first, had),
        };
        let thrown_away = had.filter(|&had| self.prospect.is_some_and(|got| got < had));
        self.slip = thrown_away.map(|had| Slip { had, better: better.clone() });
        let (severity, missed) = (Severity::of(self.cost()), comparison.missed());
        self.mistake = Some(Mistake { severity, missed, better });
    }
}

/// A game's moves, open at one of them. It displays as a [comment](Self::comment) on that move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    steps: Vec<ReviewStep>,
    index: usize,
    is_fully_judged: bool,
}

impl Review {
    /// Opens on the move that decided the game, or else on the first mistake or the first move. A
    /// game with no moves has no review.
    ///
    /// It does no search, so an Ultimate game's moves wait for an [`Analysis`].
    pub fn new(game: &Game) -> Option<Self> {
        let steps: Vec<_> = game.turns().map(ReviewStep::new).collect();
        let is_fully_judged = steps.iter().all(ReviewStep::is_judged);
        let mut review = Self { steps, index: 0, is_fully_judged };
        review.blame_missed_blocks();
        let first_mistake = review.steps.iter().position(|step| step.mistake.is_some());
        review.index = review.deciding_index().or(first_mistake).unwrap_or(0);
        (!review.steps.is_empty()).then_some(review)
    }

    /// A player who is lost from the first move has nothing to throw away, but can still fail to
    /// block, which is what there is to learn from such a game.
    fn blame_missed_blocks(&mut self) {
        let lost_moves = self.moves_lost_from_the_start();
        for step in self.steps.iter_mut().take(lost_moves).filter(|step| step.was_lost()) {
            if let Some(block) = missed_block(step.before, step.played) {
                step.blame(Some(Prospect::Loss), vec![block]);
                step.look_up_lines();
            }
        }
    }

    /// For how many moves, from the first, the player who began is proven to keep a forced win.
    pub(super) fn moves_lost_from_the_start(&self) -> usize {
        let is_won = |chances: Chances| chances.of(Mark::X) == 100;
        self.steps.iter().take_while(|step| step.chances_after.is_some_and(is_won)).count()
    }

    /// Takes in what an analysis of the same game has found so far, and stays on the open move.
    /// It is cheap enough to call in every frame. An analysis of another game changes nothing.
    pub fn learn(&mut self, analysis: &Analysis) {
        let turns = self.steps.iter().map(|step| (step.before, step.played));
        if self.is_fully_judged || !analysis.is_of(turns) {
            return;
        }
        for (index, step) in self.steps.iter_mut().enumerate() {
            if let Some(verdict) = analysis.verdict(index) {
                step.judge(&verdict, SMALLEST_MISTAKE);
            }
        }
        self.is_fully_judged = analysis.is_finished();
        if self.is_fully_judged && self.deciding_index().is_none() {
            self.blame_slow_decline(analysis);
        }
    }

    /// A game can be lost a little at a time. The costliest of those moves is still worth a look.
    fn blame_slow_decline(&mut self, analysis: &Analysis) {
        let costliest = turning_point::decline(&self.steps)
            .filter_map(|index| Some((index, analysis.verdict(index)?)))
            .max_by_key(|(_, verdict)| verdict.better.map(|(_, cost)| cost));
        if let Some((index, verdict)) = costliest {
            self.steps[index].judge(&verdict, SMALLEST_DECIDING_COST);
        }
    }

    /// Every move, in the order played.
    pub fn steps(&self) -> &[ReviewStep] {
        &self.steps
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

    /// The index of the first mistake after the open move. After the last mistake comes the first.
    pub fn next_mistake(&self) -> Option<usize> {
        let mut round = (self.index + 1..self.steps.len()).chain(0..=self.index);
        round.find(|&index| self.steps[index].mistake.is_some())
    }

    /// Whether every move has its final judgement.
    pub const fn is_fully_judged(&self) -> bool {
        self.is_fully_judged
    }

    /// Whether every move was judged and none was a mistake.
    pub fn is_faultless(&self) -> bool {
        self.is_fully_judged && self.steps.iter().all(|step| step.mistake.is_none())
    }

    /// The mistake that decided the game, once every move is judged. In classic it is the last
    /// slip, since nothing after it changed the result. In an unfinished game it is the one that
    /// has mattered most so far, and [`comment`](Self::comment) tells whether it has decided it.
    pub fn deciding_index(&self) -> Option<usize> {
        turning_point::deciding_index(&self.steps).filter(|_| self.is_fully_judged)
    }
}
