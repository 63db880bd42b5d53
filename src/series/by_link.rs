//! Games with a friend who is sent a link after each move.
//!
//! Both sides list such a game under the id in its links. The id's low bits count the rematches,
//! and the rest name the two friends' run of games, which has a score of its own.

use std::sync::Arc;

use super::{
    Effect, Entry, GameId, GameList, Opponent, PlayAs, Purpose, Score, Seats, Series, TurnLink,
};
use crate::game::{Game, Mark, Outcome, Variant};

const REMATCH_BITS: u32 = 16;
/// Until both have moved, a rematch's link has the game before it too.
const MOVES_WITH_PREVIOUS: usize = 2;

impl Entry {
    /// Whether it is played by link, and the friend has yet to see how it stands.
    pub fn is_to_send(&self) -> bool {
        self.seats.opponent == Opponent::ByLink && !self.seats.is_person(self.side_to_move())
    }

    /// In a game that is over, this is the side that did not end it.
    fn side_to_move(&self) -> Mark {
        Mark::after(self.game.moves().len())
    }

    fn is_in_run_of(&self, id: GameId) -> bool {
        self.seats.opponent == Opponent::ByLink && self.id.0 >> REMATCH_BITS == id.0 >> REMATCH_BITS
    }

    fn by_link(id: GameId, game: Game, own_mark: Mark) -> Self {
        let seats = Seats { opponent: Opponent::ByLink, own_mark, alternates: true };
        Self::new(id, game, seats, Purpose::Played)
    }
}

impl GameList {
    pub(super) fn score_by_link(&self, id: GameId) -> Score {
        let run = self.latest_first().filter(|entry| entry.is_in_run_of(id) && !entry.cleared);
        run.map(Score::of).sum()
    }

    pub(super) fn reset_by_link(&mut self, id: GameId) {
        for entry in &mut self.entries {
            if entry.is_in_run_of(id) && entry.outcome().is_some() {
                Arc::make_mut(entry).cleared = true;
            }
        }
    }

    fn game_before(&self, id: GameId) -> Option<&Entry> {
        self.get(GameId(id.0.checked_sub(1)?)).filter(|entry| entry.is_in_run_of(id))
    }
}

impl Series {
    /// The link that seats the side to move, if the game on the screen is played by link.
    pub fn turn_link(&self) -> Option<TurnLink> {
        let Entry { id, game, page, seats, .. } = self.current.clone();
        let previous = self.list.game_before(id).filter(|previous| {
            previous.outcome().is_some() && game.moves().len() <= MOVES_WITH_PREVIOUS
        });
        let previous = previous.map(|previous| previous.game.clone());
        (seats.opponent == Opponent::ByLink).then_some(TurnLink { page, id, game, previous })
    }

    pub(super) fn start_by_link(&mut self, variant: Variant, play_as: PlayAs) {
        let id = GameId(self.new_id().0 << REMATCH_BITS);
        let own_mark = if play_as == PlayAs::O { Mark::O } else { Mark::X };
        self.show(Entry::by_link(id, Game::new(variant), own_mark));
        self.record();
    }

    /// Both friends arrive at the same id and sides, so it does not matter who asks first.
    pub(super) fn next_game_by_link(&mut self) -> Effect {
        let run = self.list.latest_first().filter(|entry| entry.is_in_run_of(self.current.id));
        let latest = run.max_by_key(|entry| entry.id.0).unwrap_or(&self.current).clone();
        let is_further_on = latest.id != self.current.id && latest.outcome().is_none();
        if is_further_on || latest.game.moves().is_empty() {
            self.show(latest);
            return Effect::Done;
        }
        let effect = if latest.outcome().is_some() { Effect::Done } else { Effect::SetAside };
        let (id, game) = (GameId(latest.id.0.wrapping_add(1)), Game::new(latest.game.variant()));
        let next = Entry::by_link(id, game, latest.seats.own_mark.other());
        self.show(Entry { page: latest.page, ..next });
        self.record();
        effect
    }

    pub(super) fn open_turn(&mut self, TurnLink { page, id, game, previous }: TurnLink) -> Effect {
        let listed = self.list.get(id).cloned();
        if listed.as_ref().is_some_and(|listed| {
            listed.seats.opponent != Opponent::ByLink || listed.game.variant() != game.variant()
        }) {
            // Only a link that was edited can name another kind of game, which must not change.
            self.open(game, Seats::default());
            return Effect::Done;
        }
        let ended = previous.and_then(|previous| self.finish_game_before(id, previous));
        let opened = ended.map_or(Effect::Done, Effect::LinkEndedGame);
        let Some(listed) = listed else {
            let own_mark = match self.list.game_before(id) {
                Some(before) => before.seats.own_mark.other(),
                None => Mark::after(game.moves().len()),
            };
            self.show(Entry { page, ..Entry::by_link(id, game, own_mark) });
            self.record();
            return opened;
        };

        let (known, sent) = (listed.game.moves(), game.moves());
        let goes_on = sent.starts_with(known);
        // Either friend may have undone a move after sending it. The latest reply then decides.
        let is_other_reply =
            sent.len() >= known.len() && listed.seats.is_person(Mark::after(sent.len()));
        if sent == known || !(goes_on || is_other_reply) {
            let effect = if sent == known { Effect::Done } else { Effect::LinkWasEarlier };
            self.show(listed);
            return effect;
        }
        self.show(Entry { game, settled: None, page: page.or(listed.page.clone()), ..listed });
        self.record();
        if goes_on { opened } else { Effect::LinkChangedMoves }
    }

    /// Gives that game, unless its end was known.
    fn finish_game_before(&mut self, id: GameId, game: Game) -> Option<GameId> {
        let is_unfinished =
            |before: &&Entry| before.outcome().is_none() && before.game.variant() == game.variant();
        let before = self.list.game_before(id).filter(is_unfinished)?.clone();
        self.show(Entry { game, ..before });
        self.current.settled = self.is_dead().then_some(Outcome::Draw);
        self.record();
        Some(self.current.id)
    }
}
