//! The first save format, which had one game for each board and one choice of players for both.

use std::sync::Arc;

use serde::Deserialize;

use super::document::{Save, Stamp};
use crate::app::theme::Settings;
use crate::choice::Choice;
use crate::game::{Game, Variant};
use crate::series::{
    Bookmark, Entry, GameId, Older, Opponent, PlayAs, Progress, Purpose, Score, Seats,
};

#[derive(Deserialize)]
pub(super) struct Document {
    theme: String,
    motion: String,
    sound: bool,
    variant: String,
    opponent: String,
    play_as: String,
    /// They leave out the results of `games`.
    scores: Vec<SavedScore>,
    games: Vec<SavedGame>,
}

#[derive(Deserialize)]
struct SavedScore {
    variant: String,
    opponent: String,
    wins: u32,
    losses: u32,
    draws: u32,
}

#[derive(Deserialize)]
struct SavedGame {
    variant: String,
    moves: String,
    alternate_mark: String,
    scored_for: Option<SavedLineup>,
}

#[derive(Deserialize)]
struct SavedLineup {
    opponent: String,
    own_mark: String,
}

impl Document {
    /// Ids come from the file's bytes, so two windows that migrate it agree on them.
    pub fn migrated(self, bytes: &[u8]) -> Option<Save> {
        let origin = bytes
            .iter()
            .fold(0, |hash, &byte| fastrand::Rng::with_seed(hash).u64(..) ^ u64::from(byte));
        let (shown, opponent, play_as) = (
            Variant::from_id(&self.variant)?,
            Opponent::from_id(&self.opponent)?,
            PlayAs::from_id(&self.play_as)?,
        );
        let mut progress = Progress::default();
        for &SavedScore { ref variant, ref opponent, wins, losses, draws } in &self.scores {
            let older = Older { score: Score { wins, losses, draws }, resets: 0 };
            progress
                .list
                .older
                .insert((Choice::from_id(variant)?, Choice::from_id(opponent)?), older);
        }

        let mut games: Vec<&SavedGame> = self.games.iter().collect();
        games.sort_by_key(|saved| Variant::from_id(&saved.variant) == Some(shown));
        for (saved, number) in games.into_iter().zip(1..) {
            let variant = Variant::from_id(&saved.variant)?;
            let chosen = Seats::new(opponent, play_as, Choice::from_id(&saved.alternate_mark)?);
            // A game that had changed hands scored for nobody, as a practice game does now.
            let (seats, purpose) = match &saved.scored_for {
                Some(lineup) => {
                    let (opponent, own_mark) =
                        (Choice::from_id(&lineup.opponent)?, Choice::from_id(&lineup.own_mark)?);
                    (Seats { opponent, own_mark, ..chosen }, Purpose::Played)
                }
                None => (chosen, Purpose::Practice { of: None }),
            };
            let mut entry = Entry::new(
                GameId(origin ^ number),
                Game::from_notation(variant, &saved.moves).ok()?,
                seats,
                purpose,
            );
            // There were no names to type then.
            entry.names = entry.outcome().map(|_| Default::default());
            // Whoever had chosen other players after a game gets an empty board with those.
            let has_moved_on = entry.is_empty() || (entry.outcome().is_some() && seats != chosen);
            let id = if has_moved_on { GameId(0) } else { entry.id };
            progress.bookmarks.push(Bookmark { id, variant, seats: chosen, clock: None });
            progress.list.entries.extend((!entry.is_empty()).then(|| Arc::new(entry)));
        }

        let settings = Settings {
            theme: Choice::from_id(&self.theme)?,
            motion: Choice::from_id(&self.motion)?,
            sound: self.sound,
            has_chosen: (shown, opponent) != Default::default(),
            ..Settings::default()
        };
        Some(Save { settings, progress, stamp: Stamp { origin, revision: 0 } })
    }
}
