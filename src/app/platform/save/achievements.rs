//! The player's achievements, as version 3 of the save holds them.

use serde::{Deserialize, Serialize};

use super::version_3::{game_id, hex, id};
use crate::choice::Choice;
use crate::computer::Level;
use crate::series::Achievements;

#[derive(Serialize, Deserialize, Default, PartialEq)]
#[serde(default)]
pub(super) struct SavedAchievements {
    beaten: Vec<SavedWin>,
}

#[derive(Serialize, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
struct SavedWin {
    variant: String,
    level: usize,
    game: String,
}

impl From<&Achievements> for SavedAchievements {
    fn from(achievements: &Achievements) -> Self {
        let wins = achievements.beaten.iter().map(|(&(variant, level), game)| SavedWin {
            variant: id(variant),
            level: level.number(),
            game: hex(game.0),
        });
        let mut beaten: Vec<_> = wins.collect();
        beaten.sort();
        Self { beaten }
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
        Some(Achievements { beaten: beaten.collect::<Option<_>>()? })
    }
}
