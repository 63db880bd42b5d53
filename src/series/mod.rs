//! A sitting of games: who plays whom, undo and redo, rematches, reviews and the score.
//!
//! Every decision that the window and the terminal share is made here.

mod command;
mod players;
mod round;
mod score;
mod table;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use command::{Command, Refusal};
pub use players::{Lineup, Opponent, PlayAs};
pub use round::Round;
pub use score::{Score, Scores};

use crate::computer::{Level, Review, Search};
use crate::game::{Game, IllegalMove, Mark, Move, Position, Variant};
use table::Table;

/// How long a slow machine may think over a move.
const THINKING_LIMIT: Duration = Duration::from_secs(2);

/// What the player has chosen to play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    pub variant: Variant,
    pub opponent: Opponent,
    pub play_as: PlayAs,
}

/// Where the computer's luck comes from.
#[derive(Clone, Copy, Debug)]
pub enum Seed {
    /// Play must repeat exactly, so the clock never cuts a search short.
    Fixed(u64),
    Random(u64),
}

/// What is worth keeping of a series between launches.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub choices: Choices,
    /// The results of the games before `rounds`.
    pub scores: Scores,
    /// The game on each variant's board.
    pub rounds: Vec<Round>,
}

/// A game from `--moves` or a link. It stands in front of the player's own, and never scores.
#[derive(Clone, Debug)]
struct Guest {
    table: Table,
    opponent: Opponent,
}

#[derive(Clone, Debug)]
pub struct Series {
    pub seed: Seed,
    choices: Choices,
    /// One for each variant.
    tables: [Table; 2],
    guest: Option<Guest>,
    /// The results that undo can no longer reach.
    banked: Scores,
    review: Option<Review>,
    games_started: u64,
}

impl Default for Series {
    fn default() -> Self {
        Self::resume(Progress::default())
    }
}

impl Series {
    pub fn resume(progress: Progress) -> Self {
        let tables = [Variant::Classic, Variant::Ultimate].map(|variant| {
            let saved = progress.rounds.iter().find(|round| round.game.variant() == variant);
            Table::new(
                saved.cloned().unwrap_or_else(|| Round::new(Game::new(variant), Mark::X, None)),
            )
        });
        Self {
            seed: Seed::Fixed(0),
            choices: progress.choices,
            tables,
            guest: None,
            banked: progress.scores,
            review: None,
            games_started: 0,
        }
    }

    /// The player's own games and scores. A guest is no part of them.
    pub fn progress(&self) -> Progress {
        let mut scores = self.banked.clone();
        self.tables.iter().filter_map(Table::previous).for_each(|round| scores.add(round));
        let rounds = self.tables.iter().map(|table| table.current.clone()).collect();
        Progress { choices: self.choices, scores, rounds }
    }

    pub fn open_guest(&mut self, game: Game, opponent: Opponent) {
        self.guest = Some(Guest { table: Table::new(Round::new(game, Mark::X, None)), opponent });
        self.review = None;
    }

    pub fn is_guest(&self) -> bool {
        self.guest.is_some()
    }

    pub fn game(&self) -> &Game {
        &self.table().current.game
    }

    pub fn is_over(&self) -> bool {
        self.table().current.is_over()
    }

    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    /// The position to put in front of the player: the game's, or the one under review.
    pub fn shown(&self) -> Position {
        self.review().map_or(self.game().position(), |review| review.step().before)
    }

    /// The move to draw attention to: the last, or the one under review.
    pub fn featured_move(&self) -> Option<Move> {
        self.review().map(|review| review.step().played).or(self.game().moves().last().copied())
    }

    pub fn opponent(&self) -> Opponent {
        self.guest.as_ref().map_or(self.choices.opponent, |guest| guest.opponent)
    }

    pub fn play_as(&self) -> PlayAs {
        self.choices.play_as
    }

    pub fn lineup(&self) -> Lineup {
        let own_mark = match self.choices.play_as {
            PlayAs::X => Mark::X,
            PlayAs::O => Mark::O,
            PlayAs::Alternate => self.table().current.alternate_mark,
        };
        Lineup { opponent: self.opponent(), own_mark }
    }

    /// Whether this game goes into the score that is shown.
    pub fn counts(&self) -> bool {
        !self.is_guest() && self.table().current.would_score_for(self.lineup())
    }

    /// The score against this opponent on this board. It is added up afresh, so that no game can
    /// count twice and undo needs no bookkeeping.
    pub fn score(&self) -> Score {
        let mut scores = self.banked.clone();
        self.tables.iter().flat_map(Table::rounds).for_each(|round| scores.add(round));
        scores.get(self.game().variant(), self.opponent())
    }

    /// The score as the terminal prints it and a screen reader speaks it.
    pub fn score_line(&self) -> String {
        let (lineup, Score { wins, losses, draws }) = (self.lineup(), self.score());
        let [own, other] = [lineup.own_mark, lineup.own_mark.other()]
            .map(|mark| format!("{} ({mark})", lineup.name(mark)));
        format!("Score: {own} {wins}, {other} {losses}, draws {draws}")
    }

    /// The computer's level, if the game is waiting for it.
    pub fn computer_to_move(&self) -> Option<Level> {
        let position = self.game().position();
        self.lineup().computer(position.turn()).filter(|_| position.outcome().is_none())
    }

    pub fn person_to_move(&self) -> bool {
        self.check_turn(false).is_ok()
    }

    pub fn can_play(&self, place: Move) -> bool {
        self.person_to_move() && self.game().position().play(place).is_ok()
    }

    /// The search for the computer's move, if the game is waiting for one.
    pub fn computer_search(&self) -> Option<Search> {
        Search::new(self.game().position(), self.computer_to_move()?, self.search_seed())
    }

    /// The search whose result is a hint for the person to move.
    pub fn hint_search(&self) -> Result<Search, Refusal> {
        self.check_turn(false)?;
        Search::new(self.game().position(), Level::Hard, self.search_seed())
            .ok_or(IllegalMove::GameOver.into())
    }

    /// Whether a search that has taken this long may go on.
    pub fn may_think_after(&self, elapsed: Duration) -> bool {
        matches!(self.seed, Seed::Fixed(_)) || elapsed < THINKING_LIMIT
    }

    /// Depends only on where play stands, so hints and cancelled searches change no later move.
    fn search_seed(&self) -> u64 {
        let (Seed::Fixed(seed) | Seed::Random(seed)) = self.seed;
        let cells = self.game().moves().iter().map(|place| place.cell().number() as u64);
        cells
            .chain([self.games_started])
            .fold(seed, |seed, part| fastrand::Rng::with_seed(seed).u64(..) ^ part)
    }

    fn table(&self) -> &Table {
        self.guest
            .as_ref()
            .map_or(&self.tables[self.choices.variant as usize], |guest| &guest.table)
    }

    fn table_mut(&mut self) -> &mut Table {
        let own = &mut self.tables[self.choices.variant as usize];
        self.guest.as_mut().map_or(own, |guest| &mut guest.table)
    }
}
