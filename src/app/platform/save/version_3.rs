//! Today's save format, which `docs/saves.md` describes. Version 2 is this less some optional fields.
//!
//! These types are the format and nothing else, so the game's own can change freely. A change to
//! them needs a new version number, a migration and a fixture.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::achievements::SavedAchievements;
use super::appearances::SavedAppearances;
use super::document::{Save, Stamp};
use super::ids::{game_id, hex, id};
use super::live::{SavedLive, SavedUnlisted, migrate_from_2};
use crate::app::theme::Settings;
use crate::choice::Choice;
use crate::game::{Game, Mark, Outcome};
use crate::series::{
    Bookmark, Clock, Date, Entry, GameList, Older, Progress, Purpose, Score, Seats,
};

pub(super) const VERSION: u64 = 3;

#[derive(Serialize, Deserialize)]
pub(super) struct Document {
    version: u64,
    origin: String,
    revision: u64,
    theme: String,
    motion: String,
    sound: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    reactions_off: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    language: Option<String>,
    names: [String; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    appearances: Option<SavedAppearances>,
    has_chosen: bool,
    server: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    window_size: Option<[u32; 2]>,
    shown: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reviewed: Option<SavedReview>,
    boards: Vec<SavedBookmark>,
    older: Vec<SavedScore>,
    games: Vec<SavedGame>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    unlisted: Vec<SavedUnlisted>,
    #[serde(default, skip_serializing_if = "SavedAchievements::is_empty")]
    achievements: SavedAchievements,
}

#[derive(Serialize, Deserialize)]
struct SavedBookmark {
    variant: String,
    game: String,
    seats: SavedSeats,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct SavedReview {
    game: String,
    moves_before: usize,
}

#[derive(Serialize, Deserialize)]
struct SavedClock {
    control: String,
    spent: Vec<u32>,
    this_turn: u32,
}

#[derive(Serialize, Deserialize)]
struct SavedSeats {
    opponent: String,
    own_mark: String,
    alternates: bool,
}

#[derive(Serialize, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
struct SavedScore {
    variant: String,
    opponent: String,
    wins: u32,
    losses: u32,
    draws: u32,
    resets: u32,
}

#[derive(Serialize, Deserialize)]
struct SavedGame {
    id: String,
    variant: String,
    moves: String,
    seats: SavedSeats,
    purpose: String,
    date: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<SavedClock>,
    #[serde(skip_serializing_if = "Option::is_none")]
    original: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    settled: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    cleared: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    helped: bool,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    proven_hints: BTreeSet<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    names: Option<[String; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    live: Option<SavedLive>,
    #[serde(skip_serializing_if = "Option::is_none")]
    page: Option<String>,
}

impl From<&Save> for Document {
    fn from(Save { settings, progress, stamp }: &Save) -> Self {
        let older = progress.list.older.iter().map(|(&(variant, opponent), older)| {
            let Older { score: Score { wins, losses, draws }, resets } = *older;
            SavedScore { variant: id(variant), opponent: id(opponent), wins, losses, draws, resets }
        });
        let mut older: Vec<_> = older.collect();
        older.sort();
        let bookmark = |mark: &Bookmark| SavedBookmark {
            variant: id(mark.variant),
            game: hex(mark.id.0),
            seats: mark.seats.into(),
            clock: mark.clock.map(|clock| clock.to_string()),
        };
        Self {
            version: VERSION,
            origin: hex(stamp.origin),
            revision: stamp.revision,
            theme: id(settings.theme),
            motion: id(settings.motion),
            sound: settings.sound,
            reactions_off: !settings.reactions,
            language: settings.language.clone(),
            names: settings.names.clone(),
            appearances: SavedAppearances::of(&settings.appearances),
            window_size: settings.window_size.map(Into::into),
            has_chosen: settings.has_chosen,
            server: settings.server.as_ref().map(ToString::to_string),
            shown: progress.shown.map(|id| hex(id.0)),
            reviewed: (progress.reviewed)
                .map(|(game, moves_before)| SavedReview { game: hex(game.0), moves_before }),
            boards: progress.bookmarks.iter().map(bookmark).collect(),
            older,
            achievements: (&progress.list.achievements).into(),
            unlisted: progress.list.unlisted.iter().map(SavedUnlisted::from).collect(),
            games: progress.list.entries.iter().map(|entry| SavedGame::from(&**entry)).collect(),
        }
    }
}

impl Document {
    pub fn checked(self) -> Option<Save> {
        let older = self.older.iter().map(
            |&SavedScore { ref variant, ref opponent, wins, losses, draws, resets }| {
                let rivalry = (Choice::from_id(variant)?, Choice::from_id(opponent)?);
                Some((rivalry, Older { score: Score { wins, losses, draws }, resets }))
            },
        );
        let bookmarks = self.boards.iter().map(|saved| {
            let seats = saved.seats.checked().filter(|seats| !seats.opponent.is_far())?;
            Some(Bookmark {
                id: game_id(&saved.game)?,
                variant: Choice::from_id(&saved.variant)?,
                seats,
                clock: saved.clock.as_deref().map(str::parse).transpose().ok()?,
            })
        });
        let entries = self.games.into_iter().map(|saved| {
            let mut entry = saved.replayed()?;
            if self.version == 2 {
                // It showed every game under the names in the settings.
                entry.names = entry.outcome().map(|_| self.names.clone());
            }
            Some(Arc::new(entry))
        });
        let mut list = GameList {
            achievements: self.achievements.checked()?,
            entries: entries.collect::<Option<_>>()?,
            older: older.collect::<Option<_>>()?,
            unlisted: self.unlisted.iter().map(SavedUnlisted::checked).collect::<Option<_>>()?,
        };
        if self.version == 2 {
            migrate_from_2(&mut list);
        }
        Some(Save {
            progress: Progress {
                list,
                shown: self.shown.as_deref().and_then(game_id),
                reviewed: self.reviewed.and_then(|it| Some((game_id(&it.game)?, it.moves_before))),
                bookmarks: bookmarks.collect::<Option<_>>()?,
            },
            settings: Settings {
                theme: Choice::from_id(&self.theme)?,
                motion: Choice::from_id(&self.motion)?,
                sound: self.sound,
                reactions: !self.reactions_off,
                language: self.language,
                names: self.names,
                appearances: match self.appearances {
                    Some(saved) => saved.checked()?,
                    None => Default::default(),
                },
                window_size: self.window_size.map(Into::into),
                has_chosen: self.has_chosen,
                server: self.server.as_deref().map(str::parse).transpose().ok()?,
            },
            stamp: Stamp { origin: game_id(&self.origin)?.0, revision: self.revision },
        })
    }
}

impl From<&Entry> for SavedGame {
    fn from(entry: &Entry) -> Self {
        // A string for each move would be most of the cost of saving a thousand games.
        let mut moves = String::with_capacity(3 * entry.game.moves().len());
        entry.game.moves().iter().for_each(|place| _ = write!(moves, "{place} "));
        moves.pop();
        let (purpose, original) = match entry.purpose {
            Purpose::Played => ("played", None),
            Purpose::Practice { of } => ("practice", of),
            // An exercise is never in the list.
            Purpose::Shared | Purpose::Exercise => ("shared", None),
        };
        Self {
            id: hex(entry.id.0),
            variant: id(entry.game.variant()),
            moves,
            seats: entry.seats.into(),
            purpose: purpose.to_owned(),
            date: entry.date.map(|date| date.0),
            clock: entry.clock.clone().map(|Clock { control, spent, this_turn }| SavedClock {
                control: control.to_string(),
                spent,
                this_turn,
            }),
            original: original.map(|id| hex(id.0)),
            settled: entry
                .settled
                .map(|outcome| outcome.winner().map_or("draw", Mark::id).to_owned()),
            cleared: entry.cleared,
            helped: entry.had_help,
            proven_hints: entry.proven_hints.clone(),
            names: entry.names.clone(),
            page: entry.page.as_ref().map(ToString::to_string),
            live: entry.live.as_ref().map(SavedLive::from),
        }
    }
}

impl SavedGame {
    /// Through the rules, so that no file can put an impossible position on the board.
    fn replayed(self) -> Option<Entry> {
        let game = Game::from_notation(Choice::from_id(&self.variant)?, &self.moves).ok()?;
        let purpose = match self.purpose.as_str() {
            "played" => Purpose::Played,
            "practice" => Purpose::Practice { of: self.original.as_deref().and_then(game_id) },
            "shared" => Purpose::Shared,
            _ => return None,
        };
        let settled = match self.settled.as_deref() {
            None => None,
            Some("draw") => Some(Outcome::Draw),
            Some(winner) => Some(Outcome::Win(Mark::from_id(winner)?)),
        };
        let live = match self.live {
            None => None,
            Some(live) => Some(live.checked()?),
        };
        let clock = match self.clock {
            None => None,
            Some(SavedClock { control, spent, this_turn }) => {
                Some(Clock { control: control.parse().ok()?, spent, this_turn })
            }
        };
        let entry = Entry::new(game_id(&self.id)?, game, self.seats.checked()?, purpose);
        let entry = Entry { had_help: self.helped, proven_hints: self.proven_hints, ..entry };
        let page = self.page.as_deref().map(str::parse).transpose().ok()?;
        let (date, cleared, names) = (self.date.map(Date), self.cleared, self.names);
        Some(Entry { clock, date, settled, cleared, names, live, page, ..entry })
    }
}

impl From<Seats> for SavedSeats {
    fn from(seats: Seats) -> Self {
        Self {
            opponent: id(seats.opponent),
            own_mark: id(seats.own_mark),
            alternates: seats.alternates,
        }
    }
}

impl SavedSeats {
    fn checked(&self) -> Option<Seats> {
        let (opponent, own_mark) =
            (Choice::from_id(&self.opponent)?, Choice::from_id(&self.own_mark)?);
        Some(Seats { opponent, own_mark, alternates: self.alternates })
    }
}
