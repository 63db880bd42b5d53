//! The player's achievements, as version 3 of the save holds them.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::ids::{game_id, hex, id};
use crate::choice::Choice;
use crate::computer::Level;
use crate::series::{Accuracy, Achievements, Attempt, Date, PuzzleRecord};

/// Its sets are ordered, so that the same achievements always give the same text.
#[derive(Serialize, Deserialize, Default, PartialEq)]
#[serde(default)]
pub(super) struct SavedAchievements {
    beaten: BTreeSet<SavedWin>,
    lesson_steps: BTreeSet<SavedStep>,
    lessons_offered: BTreeSet<String>,
    puzzles: Vec<SavedAttempt>,
    daily: BTreeSet<i64>,
    accuracies: Vec<SavedAccuracy>,
}

#[derive(Serialize, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
struct SavedWin {
    variant: String,
    level: usize,
    game: String,
}

#[derive(Serialize, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
struct SavedStep {
    variant: String,
    step: String,
}

#[derive(Serialize, Deserialize, PartialEq)]
struct SavedAttempt {
    id: u32,
    order: usize,
    missed: bool,
    solved: bool,
}

#[derive(Serialize, Deserialize, PartialEq)]
struct SavedAccuracy {
    game: String,
    variant: String,
    date: Option<i64>,
    percent: u8,
}

impl From<&Achievements> for SavedAchievements {
    fn from(achievements: &Achievements) -> Self {
        let wins = achievements.beaten.iter().map(|(&(variant, level), game)| SavedWin {
            variant: id(variant),
            level: level.number(),
            game: hex(game.0),
        });
        let steps = (achievements.lesson_steps.iter())
            .map(|(variant, step)| SavedStep { variant: id(*variant), step: step.clone() });
        let attempts = achievements.puzzles.attempts.iter().map(|(&id, attempt)| SavedAttempt {
            id,
            order: attempt.order,
            missed: attempt.was_missed,
            solved: attempt.is_solved,
        });
        let accuracies = achievements.accuracies.iter().map(|accuracy| SavedAccuracy {
            game: hex(accuracy.game.0),
            variant: id(accuracy.variant),
            date: accuracy.date.map(|date| date.0),
            percent: accuracy.percent,
        });
        Self {
            beaten: wins.collect(),
            lesson_steps: steps.collect(),
            lessons_offered: achievements.lessons_offered.iter().copied().map(id).collect(),
            puzzles: attempts.collect(),
            daily: achievements.puzzles.days.clone(),
            accuracies: accuracies.collect(),
        }
    }
}

impl SavedAchievements {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn checked(&self) -> Option<Achievements> {
        let beaten = self.beaten.iter().map(|win| {
            let rung = (Choice::from_id(&win.variant)?, Level::from_number(win.level)?);
            Some((rung, game_id(&win.game)?))
        });
        let steps = (self.lesson_steps.iter())
            .map(|saved| Some((Choice::from_id(&saved.variant)?, saved.step.clone())));
        let offered = self.lessons_offered.iter().map(|variant| Choice::from_id(variant));
        let attempts = self.puzzles.iter().map(|&SavedAttempt { id, order, missed, solved }| {
            (id, Attempt { order, was_missed: missed, is_solved: solved })
        });
        let accuracies = self.accuracies.iter().map(|saved| {
            Some(Accuracy {
                game: game_id(&saved.game)?,
                variant: Choice::from_id(&saved.variant)?,
                date: saved.date.map(Date),
                percent: saved.percent.min(100),
            })
        });
        Some(Achievements {
            beaten: beaten.collect::<Option<_>>()?,
            lesson_steps: steps.collect::<Option<_>>()?,
            lessons_offered: offered.collect::<Option<_>>()?,
            puzzles: PuzzleRecord { attempts: attempts.collect(), days: self.daily.clone() },
            accuracies: accuracies.collect::<Option<_>>()?,
        })
    }
}
