//! An exercise in words, for the window and the terminal alike.

use super::{Exercise, Stage, Task};
use crate::computer::{Goal, Grade, Judgement, LessonStep, Voice, any_of};
use crate::language::{Phrase, say};
use crate::series::Series;

impl Series {
    /// Which exercise is on the screen.
    pub fn exercise_title(&self) -> Option<Phrase> {
        Some(match &self.exercise()?.task {
            Task::Puzzle(_, Some(_)) => say!("status-daily"),
            Task::Puzzle(puzzle, None) => say!("status-puzzle", id = puzzle.id.to_string()),
            Task::Lesson(_, index) => {
                let steps = LessonStep::all(self.game().variant()).len();
                say!("status-lesson", number = index + 1, steps = steps)
            }
            Task::Fix(reviewed) => {
                let (index, mistakes) = reviewed.place();
                say!("status-fix", number = index + 1, mistakes = mistakes)
            }
            Task::Trial => return None,
        })
    }

    /// What is asked for, or what came of the last try. In a practice game that is said only until
    /// the player moves again.
    pub fn exercise_phrase(&self, voice: Voice) -> Option<Phrase> {
        let exercise = self.exercise.as_ref()?;
        match &exercise.stage {
            // The whole game is judged first, and all that while the question would ask for a move.
            Stage::Checking if matches!(exercise.goal, Goal::ImproveOn(..)) => None,
            Stage::Asking | Stage::Checking => Some(self.question(exercise, voice)),
            Stage::Done(_) if self.game().moves().len() > exercise.asked_at + 2 => None,
            Stage::Failed(judgement) | Stage::Done(judgement) => {
                Some(self.verdict(exercise, judgement, voice))
            }
        }
    }

    /// The hint that has been asked for, if one has.
    pub fn clue_phrase(&self, voice: Voice) -> Option<Phrase> {
        let sketch =
            self.exercise().filter(|it| it.stage == Stage::Asking)?.sketch(self.position());
        Some(match (sketch.ticked.first(), voice.points) {
            (Some(_), true) => say!("clue-move", keys = say!("ticked-cell")),
            (Some(&place), false) => say!("clue-move", keys = place),
            (None, _) if sketch.area.is_empty() => return None,
            (None, true) => say!("clue-area"),
            (None, false) => say!("clue-cells", cells = any_of(&sketch.area)),
        })
    }

    fn question(&self, exercise: &Exercise, voice: Voice) -> Phrase {
        let mark = self.seats().own_mark;
        match (&exercise.task, &exercise.goal) {
            (Task::Lesson(step, _), _) => step.task(self.game().variant()),
            (Task::Puzzle(puzzle, _), &Goal::WinIn(moves)) if moves < puzzle.wins_in => {
                say!("puzzle-goes-on", moves = moves)
            }
            (Task::Puzzle(puzzle, day), _) => {
                let record = &self.achievements().puzzles;
                // Today's counts for the streak only if it is solved today.
                let is_solved =
                    day.map_or(record.has_solved(puzzle), |day| record.days.contains(&day));
                let before = (is_solved && exercise.clues == 0).then(|| say!("solved-before"));
                say!("puzzle-task", mark = mark, moves = puzzle.wins_in)
                    .then(before.unwrap_or_default())
            }
            (Task::Fix(reviewed), _) if !voice.points => {
                say!("fix-task-written", mark = mark, place = reviewed.review.step().played)
            }
            (Task::Fix(_), _) => say!("fix-task", mark = mark),
            (Task::Trial, Goal::Improve(step)) if step.mistake.is_some() => say!("try-task"),
            (Task::Trial, _) => say!("try-any"),
        }
    }

    fn verdict(&self, exercise: &Exercise, judgement: &Judgement, voice: Voice) -> Phrase {
        let last = |is_last: bool, phrase| if is_last { phrase } else { Phrase::NONE };
        let fault = || judgement.explanation.fault(voice);
        match (&exercise.task, judgement.grade) {
            (Task::Lesson(step, index), Grade::Right) => {
                let (variant, steps) =
                    (self.game().variant(), LessonStep::all(self.game().variant()));
                let has_skipped =
                    steps.iter().any(|step| !self.achievements().has_done(variant, step));
                let is_last = index + 1 == steps.len() && !has_skipped;
                step.praise().then(last(is_last, say!("lesson-over")))
            }
            (Task::Lesson(step, _), _) => step.fault(),
            (Task::Puzzle(puzzle, day), Grade::Right) => {
                let days = day.map(|day| self.achievements().puzzles.streak(day));
                puzzle
                    .moral()
                    .then(days.map(|days| say!("streak", days = days)).unwrap_or_default())
            }
            (Task::Fix(reviewed), Grade::Right) => {
                say!("tried-right").then(last(reviewed.next_mistake().is_none(), say!("fix-over")))
            }
            (_, Grade::Right) => say!("tried-right"),
            (_, Grade::Slower) => say!("puzzle-slower"),
            (_, Grade::Wrong) => fault().unwrap_or_else(|| {
                let moves = if let Goal::WinIn(moves) = exercise.goal { moves } else { 1 };
                say!("puzzle-wrong", moves = moves)
            }),
            (_, Grade::Better) => say!("tried-better"),
            (_, Grade::Same) => say!("tried-same").then(fault().unwrap_or_default()),
            (_, Grade::NoBetter) => say!("tried-no-better").then(fault().unwrap_or_default()),
            (_, Grade::Worse) => say!("tried-worse").then(fault().unwrap_or_default()),
        }
    }
}
