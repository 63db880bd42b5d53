//! One game of a series, with what undo and the score need to know of it.

use super::Lineup;
use crate::game::{Game, IllegalMove, Mark, Move};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub game: Game,
    /// The mark of Player 1 while the sides alternate.
    pub alternate_mark: Mark,
    /// Who has played all of it. A game that changed hands, or began elsewhere, scores for nobody.
    pub scored_for: Option<Lineup>,
    /// The moves taken back, the latest last.
    undone: Vec<Move>,
}

impl Round {
    pub fn new(game: Game, alternate_mark: Mark, scored_for: Option<Lineup>) -> Self {
        Self { game, alternate_mark, scored_for, undone: Vec::new() }
    }

    pub fn is_over(&self) -> bool {
        self.game.position().outcome().is_some()
    }

    /// Whether no person has moved yet. The computer's opening move alone commits nobody.
    pub fn is_fresh(&self) -> bool {
        let computer_opened =
            self.scored_for.is_some_and(|lineup| lineup.computer(Mark::X).is_some());
        self.game.moves().len() <= usize::from(computer_opened)
    }

    pub fn would_score_for(&self, lineup: Lineup) -> bool {
        self.is_fresh() || self.scored_for == Some(lineup)
    }

    pub(super) fn play(&mut self, place: Move, scoring: Option<Lineup>) -> Result<(), IllegalMove> {
        let scored_for = scoring.filter(|&lineup| self.would_score_for(lineup));
        self.game.play(place)?;
        self.scored_for = scored_for;
        self.undone.clear();
        Ok(())
    }

    /// Takes back a person's last move and any reply to it. False if no person has moved.
    pub(super) fn undo(&mut self, lineup: Lineup) -> bool {
        let by_person = |&index: &usize| lineup.computer(Mark::after(index)).is_none();
        let Some(kept) = (0..self.game.moves().len()).rfind(by_person) else {
            return false;
        };
        while self.game.moves().len() > kept {
            self.undone.extend(self.game.undo());
        }
        true
    }

    /// Plays the undone moves again, up to a person's next turn. False if there are none.
    pub(super) fn redo(&mut self, lineup: Lineup) -> bool {
        let replayed = self.replay_one();
        while lineup.computer(self.game.position().turn()).is_some() && self.replay_one() {}
        replayed
    }

    pub(super) fn forget_undone(&mut self) {
        self.undone.clear();
    }

    fn replay_one(&mut self) -> bool {
        self.undone.pop().is_some_and(|place| self.game.play(place).is_ok())
    }
}
