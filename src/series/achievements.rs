//! What the player has achieved. It only grows, so no reset, undo or deletion takes it away.

use std::collections::{HashMap, HashSet};

use super::{Date, GameId, Opponent, Purpose, PuzzleRecord, Score, Series};
use crate::computer::{LessonStep, Level};
use crate::game::Variant;

/// How many reviewed games keep their accuracy.
const MOST_ACCURACIES: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Achievements {
    /// For each level that was beaten without help, the game that did it first.
    pub beaten: HashMap<(Variant, Level), GameId>,
    /// The steps that are done, by their ids.
    pub lesson_steps: HashSet<(Variant, String)>,
    /// The boards whose lesson has been offered or begun.
    pub lessons_offered: HashSet<Variant>,
    pub puzzles: PuzzleRecord,
    /// Of the latest finished games that were reviewed, the oldest first.
    pub accuracies: Vec<Accuracy>,
}

/// How well Player 1 played one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Accuracy {
    pub game: GameId,
    pub variant: Variant,
    pub date: Option<Date>,
    pub percent: u8,
}

impl Achievements {
    /// Whether this very level was beaten, in a game with no hint and no review before its end.
    pub fn has_beaten(&self, variant: Variant, level: Level) -> bool {
        self.beaten.contains_key(&(variant, level))
    }

    pub fn has_done(&self, variant: Variant, step: &LessonStep) -> bool {
        self.lesson_steps.contains(&(variant, step.id.to_owned()))
    }

    pub fn steps_done(&self, variant: Variant) -> usize {
        LessonStep::all(variant).iter().filter(|step| self.has_done(variant, step)).count()
    }

    /// Keeps all that either window has. Where they differ, the saved one stands.
    pub(super) fn merge(&mut self, theirs: &Self) {
        self.beaten.extend(&theirs.beaten);
        self.lesson_steps.extend(theirs.lesson_steps.iter().cloned());
        self.lessons_offered.extend(&theirs.lessons_offered);
        self.puzzles.merge(&theirs.puzzles);
        self.add_accuracies(&theirs.accuracies);
    }

    /// A game that was played on and reviewed again counts once, as it last was.
    fn add_accuracies(&mut self, more: &[Accuracy]) {
        self.accuracies.extend(more);
        let mut seen = HashSet::new();
        self.accuracies.sort_by_key(|it| (it.date.map(|date| date.0), it.game.0, it.percent));
        self.accuracies.reverse();
        self.accuracies.retain(|accuracy| seen.insert(accuracy.game));
        self.accuracies.truncate(MOST_ACCURACIES);
        self.accuracies.reverse();
    }
}

impl Series {
    pub fn achievements(&self) -> &Achievements {
        &self.list.achievements
    }

    /// The computer's level, if the game on the screen is the first that has beaten it without help.
    pub fn newly_beaten(&self) -> Option<Level> {
        let (variant, level) = self.beaten_now()?;
        let first = self.achievements().beaten.get(&(variant, level));
        (first == Some(&self.current.id)).then_some(level)
    }

    pub(super) fn record_win(&mut self) {
        let Some((variant, level)) = self.beaten_now() else { return };
        if !self.current.had_help && !self.achievements().has_beaten(variant, level) {
            self.list.achievements.beaten.insert((variant, level), self.current.id);
        }
    }

    /// A review counts as help too, since Undo can take the game back to use what it said.
    pub(super) fn record_help(&mut self) {
        let is_against_computer = matches!(self.seats().opponent, Opponent::Computer(_));
        if is_against_computer && self.current.purpose == Purpose::Played {
            self.current.had_help = true;
            if self.current.is_empty() {
                self.current.date = (self.today)();
                self.list.put(&self.current);
            } else {
                self.list.amend(&self.current);
            }
        }
    }

    pub(super) fn record_accuracy(&mut self) {
        let entry = &self.current;
        let summary = self.review().and_then(|review| review.summary(entry.seats.own_mark));
        if let Some(summary) =
            summary.filter(|_| entry.purpose == Purpose::Played && entry.is_over())
        {
            let (game, variant, date) = (entry.id, entry.game.variant(), entry.date);
            let accuracy = Accuracy { game, variant, date, percent: summary.accuracy };
            self.list.achievements.add_accuracies(&[accuracy]);
        }
    }

    fn beaten_now(&self) -> Option<(Variant, Level)> {
        let (variant, Opponent::Computer(level)) = self.current.rivalry() else { return None };
        (Score::of(&self.current).wins > 0).then_some((variant, level))
    }
}
