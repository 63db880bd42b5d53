//! Which exercise is put on the screen, and which comes after it.

use std::sync::Arc;

use super::{Exercise, Reviewed, Task};
use crate::computer::{Branch, Goal, LessonStep, Level, Puzzle, Review, ReviewStep};
use crate::game::{Game, Move, Variant};
use crate::series::{Date, Effect, Entry, Opponent, Purpose, Refusal, Seats, Series};

/// What the player would like to learn from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Study {
    /// From its first step that is not done, or else from the start.
    Lesson(Variant),
    /// The one that suits how the player has done on this board.
    NextPuzzle(Variant),
    Puzzle(&'static Puzzle),
    DailyPuzzle,
    /// Those of the people at this screen, in the review that is open.
    OwnMistakes,
}

impl Series {
    /// Days since the start of 1970. They change at the same moment for everyone.
    pub fn day(&self) -> Option<i64> {
        (self.today)().map(|Date(seconds)| seconds.div_euclid(24 * 60 * 60))
    }

    pub fn daily_puzzle(&self) -> Option<&'static Puzzle> {
        Puzzle::of_day(self.day()?)
    }

    /// The board whose lesson is on offer, until the first game chosen there is under way.
    pub fn offered_lesson(&self) -> Option<Variant> {
        let is_on_offer = self.lesson_offer == Some(self.game().variant());
        self.lesson_offer.filter(|_| {
            is_on_offer && self.current.purpose == Purpose::Played && self.current.is_empty()
        })
    }

    /// Offers a board's lesson if the player has never been there.
    pub(in crate::series) fn offer_lesson(&mut self, variant: Variant) {
        let has_played = self.list.latest_first().any(|entry| entry.game.variant() == variant);
        if !has_played && self.list.achievements.lessons_offered.insert(variant) {
            self.lesson_offer = Some(variant);
        }
    }

    pub(in crate::series) fn study(&mut self, study: Study) -> Result<Effect, Refusal> {
        let puzzle = match study {
            Study::Lesson(variant) => {
                let is_left = |step| !self.achievements().has_done(variant, step);
                let first_left = LessonStep::all(variant).iter().position(is_left);
                return self.start_lesson(variant, first_left.unwrap_or(0));
            }
            Study::OwnMistakes => {
                let review = self.review().ok_or(Refusal::NoReview)?.clone();
                let first = own_mistakes(&self.current, &review).first().copied();
                return self.start_fix(
                    self.current.clone(),
                    review,
                    first.ok_or(Refusal::NoOwnMistakes)?,
                );
            }
            Study::NextPuzzle(variant) => {
                let shown = self.exercise().and_then(Exercise::puzzle);
                self.achievements().puzzles.next_on(variant, shown)
            }
            Study::Puzzle(puzzle) => Some(puzzle),
            Study::DailyPuzzle => self.daily_puzzle(),
        };
        let puzzle = puzzle.ok_or(Refusal::NoSuchGame)?;
        self.start_puzzle(puzzle, self.day().filter(|_| self.daily_puzzle() == Some(puzzle)))
    }

    /// After a lesson come its board's puzzles, and after the last mistake the review.
    pub(in crate::series) fn next_exercise(&mut self) -> Result<Effect, Refusal> {
        let variant = self.game().variant();
        match self.exercise().map(|exercise| exercise.task.clone()) {
            Some(Task::Lesson(_, index)) if index + 1 < LessonStep::all(variant).len() => {
                self.start_lesson(variant, index + 1)
            }
            Some(Task::Fix(reviewed)) => match reviewed.next_mistake() {
                Some(next) => self.start_fix(reviewed.entry.clone(), reviewed.review.clone(), next),
                None => Ok(self.leave_exercise()),
            },
            _ => {
                self.record_miss();
                self.study(Study::NextPuzzle(variant))
            }
        }
    }

    /// Goes back to the review that a mistake came from, or else to the player's own game.
    pub(in crate::series) fn leave_exercise(&mut self) -> Effect {
        if let Some(Task::Fix(reviewed)) = self.exercise().map(|exercise| exercise.task.clone())
            && let Some(listed) = self.list.get(reviewed.entry.id)
            && listed.game == reviewed.entry.game
        {
            self.show(listed.clone());
            self.reopen_review(reviewed.review.clone());
        } else {
            self.show_own_game();
        }
        Effect::Done
    }

    /// Has the first move of the practice game on the screen judged against that of a review's step.
    pub(in crate::series) fn start_trial(&mut self, step: ReviewStep, asked_at: usize) {
        if step.is_judged() && self.seats().is_person(step.before.turn()) {
            let played = step.played;
            let goal = Goal::Improve(Box::new(step));
            self.exercise = Some(Exercise::new(Task::Trial, goal, played, asked_at));
        }
    }

    /// The same for a practice game that is taken up again before it has left its original.
    pub(in crate::series) fn resume_trial(&mut self) {
        let Some(Entry { game, .. }) = self.original(&self.current) else { return };
        let tried = self.game().moves();
        if let Some([played, ..]) = game.moves().strip_prefix(tried)
            && self.person_to_move()
        {
            let goal = Goal::ImproveOn(Box::new(game.clone()), tried.len());
            self.exercise = Some(Exercise::new(Task::Trial, goal, *played, tried.len()));
        }
    }

    pub(super) fn start_puzzle(
        &mut self,
        puzzle: &'static Puzzle,
        day: Option<i64>,
    ) -> Result<Effect, Refusal> {
        let (game, solution) = puzzle.game().ok_or(Refusal::NoSuchGame)?;
        Ok(self.pose(game, Task::Puzzle(puzzle, day), Goal::WinIn(puzzle.wins_in), solution))
    }

    fn start_lesson(&mut self, variant: Variant, index: usize) -> Result<Effect, Refusal> {
        let step = LessonStep::all(variant).get(index).ok_or(Refusal::NoSuchGame)?;
        let (game, right) = step.game(variant).ok_or(Refusal::NoSuchGame)?;
        let answer = *right.first().ok_or(Refusal::NoSuchGame)?;
        self.list.achievements.lessons_offered.insert(variant);
        self.lesson_offer = None;
        Ok(self.pose(game, Task::Lesson(step, index), Goal::OneOf(right), answer))
    }

    fn start_fix(
        &mut self,
        entry: Entry,
        mut review: Review,
        index: usize,
    ) -> Result<Effect, Refusal> {
        review.go_to(index);
        let (step, mut game) = (review.step().clone(), entry.game.clone());
        let answer = step.explanation().and_then(|it| it.branch(Branch::Better).first().copied());
        while game.moves().len() > index {
            game.undo();
        }
        let task = Task::Fix(Arc::new(Reviewed { entry, review }));
        Ok(self.pose(
            game,
            task,
            Goal::Improve(Box::new(step)),
            answer.ok_or(Refusal::NoOwnMistakes)?,
        ))
    }

    fn pose(&mut self, game: Game, task: Task, goal: Goal, answer: Move) -> Effect {
        let (own_mark, asked_at) = (game.position().turn(), game.moves().len());
        let seats =
            Seats { opponent: Opponent::Computer(Level::Hard), own_mark, alternates: false };
        let id = self.new_id();
        self.show(Entry::new(id, game, seats, Purpose::Exercise));
        self.exercise = Some(Exercise::new(task, goal, answer, asked_at));
        Effect::Done
    }
}

impl Reviewed {
    /// How many of the mistakes come before the open one, and how many there are.
    pub(super) fn place(&self) -> (usize, usize) {
        let mistakes = own_mistakes(&self.entry, &self.review);
        (mistakes.partition_point(|&index| index < self.review.index()), mistakes.len())
    }

    pub(super) fn next_mistake(&self) -> Option<usize> {
        own_mistakes(&self.entry, &self.review).get(self.place().0 + 1).copied()
    }
}

/// There are none until every move is judged.
fn own_mistakes(entry: &Entry, review: &Review) -> Vec<usize> {
    let is_own = |&index: &usize| {
        let step = &review.steps()[index];
        step.mistake.is_some() && entry.seats.is_person(step.before.turn())
    };
    (0..review.move_count()).filter(is_own).filter(|_| review.is_fully_judged()).collect()
}
