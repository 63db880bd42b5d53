//! A game with a goal: a puzzle, a step of a lesson, or a move of a reviewed game that is tried again.
//!
//! Each of the player's moves waits for a [`Check`], which judges it and finds the computer's answer.

mod clues;
mod link;
mod starting;
mod words;

use std::sync::Arc;

pub use link::{PuzzleError, read_puzzle_id, read_study_link};
pub use starting::Study;

use super::{Effect, Entry, GameId, Refusal, Series};
use crate::computer::{Check, Goal, Judgement, LessonStep, Puzzle, Review};
use crate::game::Move;

#[derive(Clone, Debug)]
pub struct Exercise {
    pub task: Task,
    pub stage: Stage,
    /// What the move that is asked for has to do.
    goal: Goal,
    /// A move that does it.
    answer: Move,
    /// How many moves the game has while it waits for that move.
    asked_at: usize,
    /// How many times the player has asked for a hint about it.
    clues: u8,
}

#[derive(Clone, Debug)]
pub enum Task {
    /// With the day that it is the puzzle of, if that was today when it was opened.
    Puzzle(&'static Puzzle, Option<i64>),
    /// With the number of steps before it.
    Lesson(&'static LessonStep, usize),
    /// The mistake at which the review is open.
    Fix(Arc<Reviewed>),
    /// The first move of a practice game, which goes on whatever is said of it.
    Trial,
}

#[derive(Debug)]
pub struct Reviewed {
    entry: Entry,
    review: Review,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    Asking,
    Checking,
    /// The move and the computer's answer are on the board, until they are taken back.
    Failed(Judgement),
    Done(Judgement),
}

impl Exercise {
    fn new(task: Task, goal: Goal, answer: Move, asked_at: usize) -> Self {
        Self { task, stage: Stage::Asking, goal, answer, asked_at, clues: 0 }
    }

    pub fn is_failed(&self) -> bool {
        matches!(self.stage, Stage::Failed(_))
    }

    pub fn is_done(&self) -> bool {
        matches!(self.stage, Stage::Done(_))
    }

    pub fn puzzle(&self) -> Option<&'static Puzzle> {
        if let Task::Puzzle(puzzle, _) = self.task { Some(puzzle) } else { None }
    }

    /// The game and the move of the mistake that is being fixed.
    pub(super) fn reviewed_move(&self) -> Option<(GameId, usize)> {
        let Task::Fix(reviewed) = &self.task else { return None };
        Some((reviewed.entry.id, reviewed.review.index()))
    }
}

impl Series {
    /// The puzzle, lesson or mistake on the screen. A practice game is a game like any other.
    pub fn exercise(&self) -> Option<&Exercise> {
        self.exercise.as_ref().filter(|exercise| !matches!(exercise.task, Task::Trial))
    }

    /// Whether an exercise or a practice game waits for the move that it will judge.
    pub fn asks_for_another_move(&self) -> bool {
        self.exercise.as_ref().is_some_and(|exercise| exercise.stage == Stage::Asking)
    }

    pub fn awaits_check(&self) -> bool {
        let is_checking = self.exercise.as_ref().is_some_and(|it| it.stage == Stage::Checking);
        is_checking && self.review.is_none()
    }

    /// The work of judging the player's last move, if it waits for that.
    pub fn check(&self) -> Option<Check> {
        let exercise = self.exercise.as_ref().filter(|_| self.awaits_check())?;
        let (before, place) = self.game().turns().last()?;
        Check::new(before, place, exercise.goal.clone())
    }

    /// Whether neither side may move until something else has happened.
    pub(super) fn is_held(&self) -> bool {
        self.awaits_check() || self.exercise().is_some_and(|it| it.stage != Stage::Asking)
    }

    /// Brings the stage up to date after a change to the moves.
    pub(super) fn follow_exercise(&mut self) {
        let moves = self.current.game.moves().len();
        let Some(exercise) = &mut self.exercise else { return };
        match (moves.checked_sub(exercise.asked_at), &exercise.stage) {
            (Some(0), _) => exercise.stage = Stage::Asking,
            (Some(1), Stage::Asking) => exercise.stage = Stage::Checking,
            // A practice game has been undone or redone past its question.
            (None, _) | (_, Stage::Asking) => self.exercise = None,
            _ => {}
        }
    }

    pub(super) fn take_judgement(&mut self, judgement: Judgement) -> Result<Effect, Refusal> {
        let judged = judgement.place().map(|place| (judgement.explanation.start, place));
        let is_awaited = self.awaits_check() && judged == self.game().turns().last();
        let exercise = self.exercise.as_mut().filter(|_| is_awaited).ok_or(Refusal::OutOfTurn)?;
        let is_trial = matches!(exercise.task, Task::Trial);
        if is_trial || judgement.is_solution() {
            exercise.stage = Stage::Done(judgement);
            self.record_success();
            return Ok(if is_trial { Effect::Done } else { Effect::Solved });
        }
        let reply = judgement.reply();
        reply.map_or(Ok(()), |reply| self.current.game.play(reply))?;
        if let (Some(next), Goal::WinIn(moves)) = (judgement.next, &mut exercise.goal) {
            *moves -= 1;
            (exercise.answer, exercise.clues) = (next, 0);
            exercise.asked_at = self.current.game.moves().len();
        } else {
            exercise.stage = Stage::Failed(judgement);
            self.record_miss();
        }
        self.record();
        Ok(reply.map_or(Effect::Done, Effect::Moved))
    }

    /// Takes back the last try. A puzzle with none to take back starts again.
    pub(super) fn try_again(&mut self) -> Result<Effect, Refusal> {
        let exercise = self.exercise().ok_or(Refusal::NothingToUndo)?;
        let asked_at = exercise.asked_at;
        if let (Task::Puzzle(puzzle, day), Stage::Asking | Stage::Done(_)) =
            (&exercise.task, &exercise.stage)
        {
            let is_untouched = puzzle.game().is_some_and(|(game, _)| game == *self.game());
            return if is_untouched {
                Err(Refusal::NothingToUndo)
            } else {
                self.start_puzzle(puzzle, *day)
            };
        }
        if self.game().moves().len() == asked_at {
            return Err(Refusal::NothingToUndo);
        }
        while self.game().moves().len() > asked_at {
            self.current.game.undo();
        }
        self.record();
        Ok(Effect::Done)
    }

    fn record_success(&mut self) {
        let (variant, achievements) = (self.game().variant(), &mut self.list.achievements);
        match self.exercise.as_ref().map(|exercise| &exercise.task) {
            Some(&Task::Puzzle(puzzle, day)) => {
                achievements.puzzles.solve(puzzle);
                achievements.puzzles.days.extend(day);
            }
            Some(Task::Lesson(step, _)) => {
                achievements.lesson_steps.insert((variant, step.id.to_owned()));
            }
            Some(Task::Fix(_) | Task::Trial) | None => {}
        }
    }

    /// A wrong move, a hint and a skip all say that the puzzle was hard.
    fn record_miss(&mut self) {
        if let Some(puzzle) = self.exercise().and_then(Exercise::puzzle) {
            self.list.achievements.puzzles.miss(puzzle);
        }
    }
}
