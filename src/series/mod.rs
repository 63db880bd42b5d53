//! The player's games: who plays each, undo and redo, rematches, reviews and the score.
//!
//! Every decision that the window and the terminal share is made here.

mod achievements;
mod appearance;
mod by_link;
mod choosing;
mod clock;
mod coaching;
mod entry;
mod exercise;
mod import;
mod intent;
mod list;
mod live;
mod merge;
mod name_key;
mod naming;
mod newer;
mod puzzle_record;
mod reviewing;
mod score;
mod scoring;
mod seats;
#[cfg(test)]
mod tests;
mod thought;
mod turn_link;
mod undo;

pub use achievements::{Accuracy, Achievements};
pub use appearance::{Animal, Appearance, Appearances, Colour};
pub use choosing::Bookmark;
pub use clock::{Clock, TimeControl, TimeControlError, TimeLeft, Times};
pub use entry::{Date, Entry, GameId, Purpose};
pub use exercise::{PuzzleError, Study, read_puzzle_id, read_study_link};
pub use intent::{Effect, GameChoice, Intent, Invitation, Jump, Refusal};
pub use list::{GameList, Older};
pub use live::{
    Closure, Ending, Link, LinkError, Live, PendingAct, PendingKind, Reaction, Request,
    RequestKind, RoomCode, ServerUrl, Unlisted,
};
pub use name_key::name_key;
pub use naming::{is_same_name, settle_seats};
pub use newer::newer;
pub use puzzle_record::{Attempt, PuzzleRecord};
pub use score::Score;
pub use seats::{Opponent, PlayAs, PlayerNumber, Seat, Seats};
pub use thought::Thought;
pub use turn_link::TurnLink;

use std::time::Duration;

use crate::computer::{ExplainedHint, Level, Search};
use crate::game::{Game, IllegalMove, Move, Outcome, Position, Variant};
use exercise::Exercise;
use reviewing::OpenReview;
use undo::OtherGame;

/// After so many wins running, the next level is offered.
const WINS_TO_MOVE_UP: usize = 3;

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
    pub list: GameList,
    /// The game that was on the screen, if it is in the list.
    pub shown: Option<GameId>,
    pub bookmarks: Vec<Bookmark>,
    /// The game that was under review, and how many moves came before the open one.
    pub reviewed: Option<(GameId, usize)>,
}

#[derive(Clone, Debug)]
pub struct Series {
    pub seed: Seed,
    /// What Player 1 and Player 2 are called today. A game keeps a copy when it ends.
    pub names: [String; 2],
    /// The game on the screen. Unless it is empty and had no hint, the list has it too.
    current: Entry,
    list: GameList,
    /// The player's own latest game on each board, with the latest of all last.
    bookmarks: Vec<Bookmark>,
    /// The moves taken back, the latest last, each with the time that it took.
    undone: Vec<(Move, Duration)>,
    other_game: Option<OtherGame>,
    review: Option<OpenReview>,
    exercise: Option<Exercise>,
    hint: Option<ExplainedHint>,
    lesson_offer: Option<Variant>,
    games_started: u64,
    ids: fastrand::Rng,
    today: fn() -> Option<Date>,
    now: Duration,
    /// The time of this turn that the game's clock has yet to be given.
    thinking: Duration,
    is_paused: bool,
}

impl Default for Series {
    fn default() -> Self {
        Self::resume(Progress::default(), 0, || None)
    }
}

impl Series {
    /// `luck` must differ between windows, since the ids of new games come from it.
    pub fn resume(progress: Progress, luck: u64, today: fn() -> Option<Date>) -> Self {
        let mut ids = fastrand::Rng::with_seed(luck);
        let first = Game::new(Variant::default());
        let mut series = Self {
            seed: Seed::Random(luck),
            names: Default::default(),
            current: Entry::new(GameId(ids.u64(..)), first, Seats::default(), Purpose::Played),
            list: progress.list,
            bookmarks: progress.bookmarks,
            undone: Vec::new(),
            other_game: None,
            review: None,
            exercise: None,
            hint: None,
            lesson_offer: None,
            games_started: 0,
            ids,
            today,
            now: Duration::ZERO,
            thinking: Duration::ZERO,
            is_paused: false,
        };
        match progress.shown.and_then(|id| series.list.get(id)) {
            Some(entry) => series.show(entry.clone()),
            None => series.show_own_game(),
        }
        if let Some((id, index)) = progress.reviewed {
            series.resume_review(id, index);
        }
        series
    }

    pub fn progress(&self) -> Progress {
        let shown = self.list.get(self.before_review().id).map(|entry| entry.id);
        let reviewed = self.review().map(|review| (self.current.id, review.index()));
        let reviewed = reviewed.or_else(|| self.exercise()?.reviewed_move());
        Progress { list: self.list.clone(), shown, bookmarks: self.bookmarks.clone(), reviewed }
    }

    pub fn current(&self) -> &Entry {
        &self.current
    }

    pub fn list(&self) -> &GameList {
        &self.list
    }

    pub fn game(&self) -> &Game {
        &self.current.game
    }

    pub fn position(&self) -> Position {
        self.game().position()
    }

    pub fn seats(&self) -> Seats {
        self.current.seats
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.current.outcome()
    }

    pub fn is_over(&self) -> bool {
        self.current.is_over()
    }

    /// Whether play could go on, but can only end in a draw.
    pub fn is_dead(&self) -> bool {
        !self.is_over() && !self.current.awaits_result() && self.position().nobody_can_win()
    }

    /// The score against this opponent on this board, or else that of a live game's room.
    pub fn score(&self) -> Score {
        if !self.current.has_score() {
            return Score::default();
        }
        match self.seats().opponent {
            Opponent::ByLink => self.list.score_by_link(self.current.id),
            Opponent::Remote | Opponent::Watched => self.current.room_score().unwrap_or_default(),
            Opponent::Human | Opponent::Computer(_) => {
                self.list.score(self.current.rivalry(), self.shown_names())
            }
        }
    }

    /// The level to offer, if this game is the latest of several wins running.
    pub fn next_level(&self) -> Option<Level> {
        let (variant, Opponent::Computer(level)) = self.current.rivalry() else { return None };
        let has_earned_it = Score::of(&self.current).wins > 0
            && self.list.wins_running(self.current.rivalry(), self.shown_names())
                >= WINS_TO_MOVE_UP;
        level.above(variant).filter(|_| has_earned_it)
    }

    /// The computer's level, if the game is waiting for it. It waits while a review is open.
    pub fn computer_to_move(&self) -> Option<Level> {
        if self.is_held() {
            return None;
        }
        match self.seats().of(self.position().turn()) {
            Seat::Computer(level) if !self.is_over() && self.review.is_none() => Some(level),
            Seat::Computer(_) | Seat::Person(_) | Seat::Remote => None,
        }
    }

    pub fn person_to_move(&self) -> bool {
        self.check_turn(true).is_ok()
    }

    /// The search for the computer's move, if the game is waiting for one.
    pub fn computer_thought(&self) -> Option<Thought> {
        self.thought(self.computer_to_move()?)
    }

    /// The seed depends only on where play stands, so hints and cancelled searches change no move.
    fn thought(&self, level: Level) -> Option<Thought> {
        let (Seed::Fixed(seed) | Seed::Random(seed)) = self.seed;
        let cells = self.game().moves().iter().map(|place| place.number() as u64);
        let seed = cells
            .chain([self.games_started])
            .fold(seed, |seed, part| fastrand::Rng::with_seed(seed).u64(..) ^ part);
        let search = Search::new(self.position(), level, seed)?;
        Some(Thought::new(search, matches!(self.seed, Seed::Random(_))))
    }

    fn check_turn(&self, by_person: bool) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(IllegalMove::GameOver.into());
        }
        let is_their_turn = match self.seats().of(self.position().turn()) {
            Seat::Person(_) => by_person,
            Seat::Computer(_) => !by_person,
            Seat::Remote => false,
        };
        if is_their_turn && !self.is_held() { Ok(()) } else { Err(Refusal::OutOfTurn) }
    }

    /// Brings the list up to date after a change to the current game.
    fn record(&mut self) {
        self.current.date = (self.today)();
        // Undo leaves them, so that Redo restores the result as it was.
        if self.is_over() {
            self.current.names = Some(self.shown_names().clone());
        }
        self.list.put(&self.current);
        self.record_win();
        self.follow_exercise();
        (self.review, self.hint) = (None, None);
    }
}
