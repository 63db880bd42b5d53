//! Which game is on the screen. A choice starts or resumes a game, and never changes one.

use std::time::Duration;

use super::undo::OtherGame;
use super::{
    Effect, Entry, GameChoice, GameId, Intent, Opponent, Purpose, Seats, Series, TimeControl,
};
use crate::computer::Level;
use crate::game::{Game, Mark, Outcome, Variant};

impl GameChoice {
    fn is_met_by(self, entry: &Entry) -> bool {
        self.variant.is_none_or(|variant| variant == entry.game.variant())
            && self.opponent.is_none_or(|opponent| opponent == entry.seats.opponent)
            && self.play_as.is_none_or(|play_as| play_as == entry.seats.play_as())
            && self.clock.is_none_or(|clock| clock == entry.time_control())
    }
}

/// Where the player left a board. An empty game is not in the list, so its set-up is here too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bookmark {
    pub id: GameId,
    pub variant: Variant,
    pub seats: Seats,
    pub clock: Option<TimeControl>,
}

impl Series {
    /// The game that a choice would resume, or else the empty one that it would start.
    pub fn chosen_game(&self, choice: GameChoice) -> Entry {
        let mut future = self.clone();
        future.choose(choice);
        future.current
    }

    /// What it takes to get a board that can be played: the choice, and a new game if its own is over.
    pub fn intents_to_play(&self, choice: GameChoice) -> Vec<Intent> {
        let new_game = self.chosen_game(choice).outcome().map(|_| Intent::NewGame);
        [Intent::Choose(choice)].into_iter().chain(new_game).collect()
    }

    /// The level that the computer last played at on a board, if it has.
    pub fn last_level(&self, variant: Variant) -> Option<Level> {
        let bookmarked = self.bookmarks.iter().map(|mark| (mark.variant, mark.seats.opponent));
        let mut rivalries = bookmarked.chain(self.list.latest_first().map(Entry::rivalry));
        rivalries.find_map(|(board, opponent)| match opponent {
            Opponent::Computer(level) if board == variant => Some(level),
            _ => None,
        })
    }

    pub(super) fn choose(&mut self, choice: GameChoice) -> Effect {
        self.close_review();
        let variant = choice.variant.unwrap_or(self.game().variant());
        if self.exercise().is_some() {
            self.show_own_game();
        }
        if variant != self.game().variant() {
            self.offer_lesson(variant);
        }
        if self.seats().opponent.is_far() {
            if choice.is_met_by(&self.current) {
                return Effect::Done;
            }
            self.show_own_game();
        }
        let latest = self.latest_on(variant);
        let usual = latest.unwrap_or(&self.current);
        let opponent = choice.opponent.unwrap_or(usual.seats.opponent).local().on(variant);
        let play_as = choice.play_as.unwrap_or(usual.seats_under(&self.names).play_as());
        let clock = choice.clock.unwrap_or(usual.time_control());
        let clock = clock.filter(|_| opponent == Opponent::Human);
        let is_set_up_so = |entry: &&Entry| {
            let seats = entry.seats_under(&self.names);
            (seats.opponent, seats.play_as(), entry.time_control()) == (opponent, play_as, clock)
                && entry.is_played_by(&self.names)
        };
        let Some(entry) = latest.filter(is_set_up_so) else {
            let seats = Seats::new(opponent, play_as, self.mark_after(usual));
            return self.start(variant, seats, clock);
        };
        if entry.id != self.current.id {
            self.show(entry.clone());
        }
        Effect::Done
    }

    /// The game on the screen if it is on this board, and otherwise the one bookmarked there.
    fn latest_on(&self, variant: Variant) -> Option<&Entry> {
        if variant == self.game().variant() {
            return Some(&self.current);
        }
        let bookmark = self.bookmarks.iter().find(|bookmark| bookmark.variant == variant)?;
        self.list.get(bookmark.id)
    }

    pub(super) fn new_game(&mut self) -> Effect {
        self.lesson_offer = None;
        if self.current.live.is_some() {
            self.show_own_game();
        } else if self.is_dead() {
            self.current.settled = Some(Outcome::Draw);
            self.record();
        }
        if self.seats().opponent == Opponent::ByLink {
            return self.next_game_by_link();
        }
        // After a second press of New game, Undo still brings back the last game that had moves.
        let before = match &self.other_game {
            Some(OtherGame::Before(id)) => *id,
            Some(OtherGame::After(_)) | None => self.current.id,
        };
        let (seats, mark) = (self.current.seats_under(&self.names), self.mark_after(&self.current));
        let seats = Seats::new(seats.opponent, seats.play_as(), mark);
        // A practice game has no clock, but the next real one keeps that of its original.
        let clock = self.original(&self.current).unwrap_or(&self.current).time_control();
        let leaves_score = !self.current.is_played_by(&self.names) && self.score().games() > 0;
        let effect = self.start(self.game().variant(), seats, clock);
        self.other_game = Some(OtherGame::Before(before));
        if leaves_score && effect == Effect::Done { Effect::ScoreStays } else { effect }
    }

    /// A position that is in the list already, as after a reload, is not listed twice.
    pub(super) fn open(&mut self, game: Game, seats: Seats) {
        let seats = Seats { opponent: seats.opponent.local().on(game.variant()), ..seats };
        let is_same = |entry: &&Entry| {
            entry.purpose == Purpose::Shared && entry.seats == seats && entry.game == game
        };
        let listed = self.list.latest_first().find(is_same).cloned();
        if let Some(listed) = listed {
            // Its review may be open, and that too outlasts the reload.
            if listed.id != self.current.id {
                self.show(listed);
            }
            return;
        }
        let id = self.new_id();
        self.show(Entry::new(id, game, seats, Purpose::Shared));
        self.record();
    }

    pub(super) fn delete(&mut self, id: GameId) {
        if id == self.current.id {
            self.close_review();
        }
        self.list.remove(id);
        if id == self.current.id {
            self.show_own_game();
        }
    }

    pub(super) fn go_back(&mut self) {
        match self.original(&self.current) {
            Some(original) => self.show(original.clone()),
            None => self.show_own_game(),
        }
    }

    /// The last game shown that was the player's own, or an empty board in its place.
    pub(super) fn show_own_game(&mut self) {
        let last = self.bookmarks.last().copied();
        let entry = last.and_then(|bookmark| self.list.get(bookmark.id)).cloned();
        let entry = entry.unwrap_or_else(|| {
            let (variant, seats) = last.map(|last| (last.variant, last.seats)).unwrap_or_default();
            let entry = Entry::new(self.new_id(), Game::new(variant), seats, Purpose::Played);
            entry.with_clock(last.and_then(|last| last.clock))
        });
        self.show(entry);
    }

    pub(super) fn show(&mut self, entry: Entry) {
        if entry.purpose == Purpose::Played && !entry.seats.opponent.is_far() {
            let variant = entry.game.variant();
            self.bookmarks.retain(|bookmark| bookmark.variant != variant);
            let (id, seats, clock) = (entry.id, entry.seats, entry.time_control());
            self.bookmarks.push(Bookmark { id, variant, seats, clock });
        }
        self.current = entry;
        self.thinking = Duration::ZERO;
        self.undone.clear();
        (self.other_game, self.review, self.exercise, self.hint) = (None, None, None, None);
        self.resume_trial();
    }

    pub(super) fn new_id(&mut self) -> GameId {
        GameId(self.ids.u64(..))
    }

    fn start(&mut self, variant: Variant, seats: Seats, clock: Option<TimeControl>) -> Effect {
        let is_under_way = !self.current.is_empty() && self.current.outcome().is_none();
        // One that is listed only for its hint is not worth keeping once another has its board.
        if let Some(replaced) = self.latest_on(variant).filter(|entry| entry.is_empty()) {
            self.list.remove(replaced.id);
        }
        let id = self.new_id();
        self.show(Entry::new(id, Game::new(variant), seats, Purpose::Played).with_clock(clock));
        self.games_started += 1;
        if is_under_way { Effect::SetAside } else { Effect::Done }
    }

    /// Player 1's mark in the game after this one, if the sides alternate.
    fn mark_after(&self, entry: &Entry) -> Mark {
        let has_had_its_turn = self.original(entry).unwrap_or(entry).outcome().is_some();
        let mark = entry.seats_under(&self.names).own_mark;
        if has_had_its_turn { mark.other() } else { mark }
    }

    /// The game that a practice game was tried from.
    pub(super) fn original(&self, entry: &Entry) -> Option<&Entry> {
        match entry.purpose {
            Purpose::Practice { of } => self.list.get(of?),
            Purpose::Played | Purpose::Shared | Purpose::Exercise => None,
        }
    }
}
