//! Undo and redo. They stay within a game, but for one step back over New game.

use std::time::Duration;

use super::{Clock, Effect, Entry, GameId, Opponent, Refusal, Series};
use crate::game::Mark;

/// The game on the other side of a press of New game, until a person moves.
#[derive(Clone, Debug)]
pub(super) enum OtherGame {
    /// The game that was replaced, which Undo brings back.
    Before(GameId),
    /// The empty game that Undo left, which Redo brings back.
    After(Box<Entry>),
}

impl Series {
    pub(super) fn undo(&mut self) -> Result<Effect, Refusal> {
        let Some(OtherGame::Before(id)) = self.other_game else {
            return self.take_back().map(|()| Effect::Done);
        };
        let (before, after) = (self.list.get(id).ok_or(Refusal::NothingToUndo)?, &self.current);
        let (before, after) = (before.clone(), after.clone());
        self.show(before);
        self.other_game = Some(OtherGame::After(Box::new(after)));
        Ok(Effect::BroughtBack)
    }

    pub(super) fn keep_undoing(&mut self) -> Result<(), Refusal> {
        // If the key's first press brought a game back, holding it on must not unwind that game.
        if self.undone.is_empty() && self.other_game.is_some() {
            return Err(Refusal::NothingToUndo);
        }
        self.take_back()
    }

    /// Plays the undone moves again, up to a person's next turn.
    pub(super) fn redo(&mut self) -> Result<(), Refusal> {
        if self.replay_one() {
            while !self.seats().is_person(self.position().turn()) && self.replay_one() {}
            self.record();
        } else if let Some(OtherGame::After(after)) = self.other_game.clone() {
            let before = self.current.id;
            self.show(*after);
            self.other_game = Some(OtherGame::Before(before));
        } else {
            return Err(Refusal::NothingToRedo);
        }
        Ok(())
    }

    /// Takes back a person's last move, and any reply to it.
    fn take_back(&mut self) -> Result<(), Refusal> {
        // By link, a move can be changed only until the friend has answered it.
        let is_answered = self.seats().opponent == Opponent::ByLink && !self.current.is_to_send();
        if self.current.live.is_some() || is_answered {
            return Err(Refusal::NothingToUndo);
        }
        if self.current.out_of_time().is_some() {
            self.restart_turn();
            return Ok(());
        }
        let by_person = |&index: &usize| self.seats().is_person(Mark::after(index));
        let kept = (0..self.game().moves().len()).rfind(by_person).ok_or(Refusal::NothingToUndo)?;
        while self.game().moves().len() > kept {
            let took = self.own_clock().map_or(Duration::ZERO, Clock::take_back);
            self.undone.extend(self.current.game.undo().map(|place| (place, took)));
        }
        self.current.settled = None;
        self.record();
        Ok(())
    }

    /// Running out of time came after the last move, so it is taken back first.
    fn restart_turn(&mut self) {
        if let Some(clock) = self.own_clock() {
            clock.this_turn = 0;
        }
        self.current.settled = None;
        self.record();
    }

    fn replay_one(&mut self) -> bool {
        let Some((place, took)) = self.undone.pop() else { return false };
        if self.current.game.play(place).is_err() {
            return false;
        }
        if let Some(clock) = self.own_clock() {
            clock.this_turn = 0;
            clock.spend(took);
            clock.press();
        }
        true
    }
}
