//! Judges a move that was made towards a goal, and finds the computer's answer to it.

use super::explanation::Deed;
use super::look::{EFFORT, Finding, Look, SECOND_LOOK, ends_in_a_win};
use super::mistake::{SMALLEST_MISTAKE, missed_block};
use super::prover::{Paused, Prover};
use super::{Analysis, Branch, Explanation, Prospect, Reason, Review, ReviewStep, Sketch, engine};
use crate::game::{Game, Move, Position};

/// A move within half a mistake of another is about as good.
const MARGIN: u8 = SMALLEST_MISTAKE / 2;
/// Enough for a natural reply, where the verdict does not depend on the search.
const EFFORT_FOR_A_REPLY: u32 = EFFORT / 4;

#[derive(Clone, Debug)]
pub(crate) enum Goal {
    /// Win within so many of the player's own moves.
    WinIn(u8),
    OneOf(Vec<Move>),
    /// Do about as well as the best move, where a reviewed game had this one.
    Improve(Box<ReviewStep>),
    /// The same, where the move with so many before it has yet to be reviewed.
    ImproveOn(Box<Game>, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grade {
    Right,
    /// It wins too, but not so soon.
    Slower,
    /// It beats the move of the game, but not the best.
    Better,
    /// It is the mistake of the game again.
    Same,
    NoBetter,
    Worse,
    Wrong,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Judgement {
    pub grade: Grade,
    /// The move that was judged, with the computer's answer and what follows as its worse line. For
    /// a move that is not right, the point is what it allows, so it never gives the solution away.
    pub explanation: Explanation,
    /// In a win that goes on, a right move after the computer's answer.
    pub next: Option<Move>,
}

impl Judgement {
    pub fn place(&self) -> Option<Move> {
        self.explanation.worse.first().copied()
    }

    /// Whether the move reaches the goal, so that it needs no answer.
    pub fn is_solution(&self) -> bool {
        self.grade == Grade::Right && self.next.is_none()
    }

    pub fn reply(&self) -> Option<Move> {
        self.explanation.worse.get(1).copied()
    }

    /// What the move does, with the moves of the win that it forces, if that is near.
    pub fn sketch_of_success(&self) -> Sketch {
        let Explanation { start, worse: line, .. } = &self.explanation;
        let is_near_win = matches!(line.len(), 3 | 5) && ends_in_a_win(*start, line);
        let sketch = self.explanation.sketch_of(Branch::Worse, 1);
        if is_near_win { sketch } else { Sketch { runs: sketch.runs, ..Sketch::default() } }
    }
}

/// The work of judging one move, as a value that its caller steps and may drop.
pub(crate) struct Check {
    before: Position,
    place: Move,
    after: Position,
    goal: Goal,
    /// Of the game that the goal names, until that is judged.
    analysis: Option<Analysis>,
    look: Look,
    has_looked_twice: bool,
    prover: Box<dyn Prover>,
}

impl Check {
    /// `None` if the move is not legal.
    pub fn new(before: Position, place: Move, goal: Goal) -> Option<Self> {
        let after = before.play(place).ok()?;
        let effort = match goal {
            Goal::Improve(_) | Goal::ImproveOn(..) => EFFORT,
            Goal::WinIn(_) | Goal::OneOf(_) => EFFORT_FOR_A_REPLY,
        };
        let (look, prover) = (Look::new(after, effort), engine(&before).prover());
        Some(Self {
            before,
            place,
            after,
            goal,
            analysis: None,
            look,
            has_looked_twice: false,
            prover,
        })
    }

    /// Thinks until it has the judgement or `there_is_time` says no.
    pub fn think_while(&mut self, mut there_is_time: impl FnMut() -> bool) -> Option<Judgement> {
        while self.look.think_while(&mut there_is_time) {
            let finding = self.look.finding();
            match &self.goal {
                &Goal::WinIn(moves) => {
                    if let Ok(judgement) = self.prove(moves, &finding) {
                        return Some(judgement);
                    }
                }
                Goal::OneOf(right) => {
                    let grade =
                        if right.contains(&self.place) { Grade::Right } else { Grade::Wrong };
                    return Some(self.judgement(grade, finding.line_from(self.place), None));
                }
                Goal::Improve(step) if !self.has_looked_twice && lacks_proof(step, &finding) => {
                    self.look = Look::new(self.after, SECOND_LOOK * EFFORT);
                    self.has_looked_twice = true;
                }
                Goal::Improve(step) => return Some(self.compare(step, &finding)),
                Goal::ImproveOn(game, index) => {
                    let analysis = self.analysis.get_or_insert_with(|| Analysis::new(game));
                    analysis.think_while(&mut there_is_time);
                    let mut review = Review::new(game).filter(|_| analysis.is_finished())?;
                    review.learn(analysis);
                    self.goal = Goal::Improve(Box::new(review.steps().get(*index)?.clone()));
                }
            }
        }
        None
    }

    /// A right move gets a defence that lasts as long as any, and a wrong one a defence that lasts
    /// too long. The search's own reply is preferred, since it looks natural.
    fn prove(&mut self, moves: u8, finding: &Finding) -> Result<Judgement, Paused> {
        let is_right = self.prover.wins_with(self.before, self.place, moves)?;
        let left = moves.saturating_sub(1);
        let to_outlast = if is_right { left.saturating_sub(1) } else { left };
        let mut line = finding.line_from(self.place);
        if let Some(answered) = line.get(1).and_then(|&reply| self.after.play(reply).ok())
            && self.prover.winning_move(answered, to_outlast)?.is_some()
            && let Some(reply) = self.prover.escape(self.after, to_outlast)?
        {
            line = vec![self.place, reply];
        }
        let next = match line.get(1).and_then(|&reply| self.after.play(reply).ok()) {
            Some(answered) if is_right => self.prover.winning_move(answered, left)?,
            _ => None,
        };
        let grade = match finding.prospect {
            _ if is_right => Grade::Right,
            Some(Prospect::Loss) => Grade::Slower,
            _ => Grade::Wrong,
        };
        Ok(self.judgement(grade, line, next))
    }

    fn compare(&self, step: &ReviewStep, finding: &Finding) -> Judgement {
        let mover = self.before.turn();
        let [best, played] = [step.chances_before, step.chances_after]
            .map(|chances| chances.unwrap_or(finding.chances).of(mover));
        let now = finding.chances.of(mover);
        let is_recommended =
            step.mistake.as_ref().is_some_and(|it| it.better.contains(&self.place));
        // Where all is lost, the mistake was to lose at once.
        let misses_block = missed_block(self.before, self.place).is_some();
        let grade = if self.place == step.played {
            if step.mistake.is_some() { Grade::Same } else { Grade::Right }
        } else if is_recommended || now + MARGIN > best && !misses_block {
            Grade::Right
        } else if now >= played + MARGIN {
            Grade::Better
        } else if now + MARGIN <= played {
            Grade::Worse
        } else {
            Grade::NoBetter
        };
        let line = finding.line_from(self.place);
        let mut explanation = Explanation::new(self.before, step.lines[0].clone(), line);
        explanation
            .point
            .take_if(|&mut (branch, _)| branch == Branch::Better || grade == Grade::Right);
        Judgement { grade, explanation, next: None }
    }

    /// Its point is what a right move does, or the win that another allows.
    fn judgement(&self, grade: Grade, line: Vec<Move>, next: Option<Move>) -> Judgement {
        let is_point = |deed: &Deed| match grade {
            Grade::Right => deed.index == 0,
            // Whoever overlooks a win in one is not helped by a long line.
            _ if matches!(self.goal, Goal::WinIn(1)) && !deed.is_at_once() => false,
            _ => deed.reason == Reason::Wins && deed.mark() != self.before.turn(),
        };
        let point = Deed::all_in(self.before, &line).into_iter().find(is_point);
        let point = point.map(|deed| (Branch::Worse, deed));
        let explanation =
            Explanation { start: self.before, better: Vec::new(), worse: line, point };
        Judgement { grade, explanation, next }
    }
}

/// Whether the review had a proof on either side of its move, and this move has none to set beside it.
fn lacks_proof(step: &ReviewStep, finding: &Finding) -> bool {
    let was_won = step.chances_before.is_some_and(|it| it.of(step.before.turn()) == 100);
    finding.prospect.is_none() && (was_won || step.prospect.is_some())
}
