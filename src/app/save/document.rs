//! The save as JSON. `docs/saves.md` describes the format.
//!
//! These types are the format and nothing else, so the game's own can change freely. A change to
//! them needs a new version number, a migration and a fixture.

use serde::{Deserialize, Serialize};

use super::LARGEST_SAVE;
use crate::app::settings::Settings;
use crate::choice::Choice;
use crate::game::Game;
use crate::series::{Choices, Lineup, Progress, Round, Score, Scores};

const VERSION: u64 = 1;

/// Everything that is kept between launches.
#[derive(Clone, Debug, Default, PartialEq)]
pub(in crate::app) struct Save {
    pub settings: Settings,
    pub progress: Progress,
}

/// Why a save cannot be used. It reads on from "Your save ".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(in crate::app) enum Flaw {
    #[error("is damaged")]
    Damaged,
    #[error("is over 1 MB")]
    TooLarge,
    #[error("is from a newer version")]
    Newer,
    #[error("cannot be read")]
    Unreadable,
}

#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct Document {
    version: u64,
    theme: String,
    motion: String,
    sound: bool,
    variant: String,
    opponent: String,
    play_as: String,
    scores: Vec<SavedScore>,
    games: Vec<SavedGame>,
}

#[derive(Serialize, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
struct SavedScore {
    variant: String,
    opponent: String,
    wins: u32,
    losses: u32,
    draws: u32,
}

#[derive(Serialize, Deserialize)]
struct SavedGame {
    variant: String,
    moves: String,
    alternate_mark: String,
    scored_for: Option<SavedLineup>,
}

#[derive(Serialize, Deserialize)]
struct SavedLineup {
    opponent: String,
    own_mark: String,
}

impl Save {
    pub fn to_json(&self) -> serde_json::Result<String> {
        let Self { settings, progress: Progress { choices, scores, rounds } } = self;
        let mut scores: Vec<SavedScore> = (scores.0.iter())
            .map(|(&(variant, opponent), &Score { wins, losses, draws })| SavedScore {
                variant: id(variant),
                opponent: id(opponent),
                wins,
                losses,
                draws,
            })
            .collect();
        scores.sort();
        let games = rounds.iter().map(|round| SavedGame {
            variant: id(round.game.variant()),
            moves: round.game.notation(),
            alternate_mark: id(round.alternate_mark),
            scored_for: round.scored_for.map(|lineup| SavedLineup {
                opponent: id(lineup.opponent),
                own_mark: id(lineup.own_mark),
            }),
        });
        serde_json::to_string_pretty(&Document {
            version: VERSION,
            theme: id(settings.theme),
            motion: id(settings.motion),
            sound: settings.sound,
            variant: id(choices.variant),
            opponent: id(choices.opponent),
            play_as: id(choices.play_as),
            scores,
            games: games.collect(),
        })
    }

    pub fn from_json(bytes: &[u8]) -> Result<Self, Flaw> {
        if bytes.len() > LARGEST_SAVE {
            return Err(Flaw::TooLarge);
        }
        // Notepad puts a byte order mark before what it saves.
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        match serde_json::from_slice(bytes) {
            Ok(Versioned { version: VERSION }) => {
                serde_json::from_slice(bytes).ok().and_then(Document::checked)
            }
            Ok(Versioned { version }) if version > VERSION => return Err(Flaw::Newer),
            _ => None,
        }
        .ok_or(Flaw::Damaged)
    }
}

impl Document {
    fn checked(self) -> Option<Save> {
        let scores = self.scores.iter().map(
            |&SavedScore { ref variant, ref opponent, wins, losses, draws }| {
                Some(((value(variant)?, value(opponent)?), Score { wins, losses, draws }))
            },
        );
        Some(Save {
            settings: Settings {
                theme: value(&self.theme)?,
                motion: value(&self.motion)?,
                sound: self.sound,
            },
            progress: Progress {
                choices: Choices {
                    variant: value(&self.variant)?,
                    opponent: value(&self.opponent)?,
                    play_as: value(&self.play_as)?,
                },
                scores: Scores(scores.collect::<Option<_>>()?),
                rounds: self.games.iter().map(SavedGame::replayed).collect::<Option<_>>()?,
            },
        })
    }
}

impl SavedGame {
    /// Through the rules, so that no file can put an impossible position on the board.
    fn replayed(&self) -> Option<Round> {
        let game = Game::from_notation(value(&self.variant)?, &self.moves).ok()?;
        let scored_for = match &self.scored_for {
            Some(lineup) => Some(Lineup {
                opponent: value(&lineup.opponent)?,
                own_mark: value(&lineup.own_mark)?,
            }),
            None => None,
        };
        Some(Round::new(game, value(&self.alternate_mark)?, scored_for))
    }
}

fn id(choice: impl Choice) -> String {
    choice.id().to_owned()
}

fn value<C: Choice>(id: &str) -> Option<C> {
    C::from_id(id)
}
