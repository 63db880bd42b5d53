//! The rules of a room: who may sit, move, take back, resign and play again.

use super::Denial;
use super::message::Act;
use super::room::*;
use crate::game::{Game, Mark, Outcome, Variant};

impl Room {
    pub fn new(variant: Variant) -> Self {
        Self {
            step: FIRST_STEP,
            round: 1,
            current: Round::new(variant),
            previous: None,
            players: [None, None],
            draws: 0,
            offer: None,
            left: None,
        }
    }

    /// The player of a mark, who sits down if the seat is free.
    pub fn seat(&mut self, mark: Mark) -> &mut Player {
        self.players[index_of(mark)].get_or_insert_default()
    }

    /// Carries out what a player does. A denied act changes nothing.
    pub fn act(&mut self, by: Mark, act: Act) -> Result<(), Denial> {
        use Act::*;
        match act {
            _ if self.left.is_some() => return Err(Denial::Closed),
            Move { step, .. } | Takeback { step } | Decline { step } if step != self.step => {
                return Err(Denial::Stale);
            }
            Rematch { round } | Resign { round } if round != self.round => {
                return Err(Denial::Stale);
            }
            Move { place, .. } => self.play(by, &place)?,
            Takeback { .. } => self.take_back(by)?,
            Rematch { .. } => self.rematch(by)?,
            Decline { .. } => self.offer = None,
            Resign { .. } => self.resign(by)?,
            Rename { name } => self.seat(by).name = name,
            Leave => self.leave(by),
        }
        Ok(())
    }

    fn play(&mut self, by: Mark, place: &str) -> Result<(), Denial> {
        self.check_under_way()?;
        let position = self.current.game.position();
        if position.turn() != by {
            return Err(Denial::OutOfTurn);
        }
        let place = position.parse_move(place).map_err(|_| Denial::Illegal)?;
        self.current.game.play(place).map_err(|_| Denial::Illegal)?;
        self.count_result();
        self.advance();
        Ok(())
    }

    /// Not once the game is over, since either player may have seen its review by then.
    fn take_back(&mut self, by: Mark) -> Result<(), Denial> {
        self.check_under_way()?;
        let is_agreed = self.is_offered_to(by, Proposal::Takeback);
        let asker = if is_agreed { by.other() } else { by };
        let kept = moves_before_last(&self.current.game, asker).ok_or(Denial::Illegal)?;
        if !is_agreed {
            self.offer = Some(Offer { by, of: Proposal::Takeback });
            return Ok(());
        }
        while self.current.game.moves().len() > kept {
            self.current.game.undo();
        }
        self.advance();
        Ok(())
    }

    fn rematch(&mut self, by: Mark) -> Result<(), Denial> {
        let is_over = self.current.outcome().is_some();
        if !is_over && !self.current.game.position().nobody_can_win() {
            return Err(Denial::Illegal);
        }
        if !self.is_offered_to(by, Proposal::Rematch) {
            self.offer = Some(Offer { by, of: Proposal::Rematch });
            return Ok(());
        }
        if !is_over {
            self.end(Ending::Drawn);
        }
        let next = Round::new(self.current.game.variant());
        self.previous = Some(std::mem::replace(&mut self.current, next));
        self.players.reverse();
        self.round = self.round.saturating_add(1);
        self.advance();
        Ok(())
    }

    fn resign(&mut self, by: Mark) -> Result<(), Denial> {
        self.check_under_way()?;
        self.player(by.other()).ok_or(Denial::Illegal)?;
        self.end(Ending::Resigned(by));
        self.advance();
        Ok(())
    }

    fn leave(&mut self, by: Mark) {
        let have_both_moved = moves_before_last(&self.current.game, Mark::O).is_some();
        if have_both_moved && self.current.outcome().is_none() {
            let is_dead = self.current.game.position().nobody_can_win();
            self.end(if is_dead { Ending::Drawn } else { Ending::Resigned(by) });
        }
        self.left = Some(by);
        self.advance();
    }

    fn is_offered_to(&self, mark: Mark, of: Proposal) -> bool {
        self.offer == Some(Offer { by: mark.other(), of })
    }

    fn check_under_way(&self) -> Result<(), Denial> {
        if self.current.outcome().is_some() { Err(Denial::Illegal) } else { Ok(()) }
    }

    fn end(&mut self, ending: Ending) {
        self.current.ending = Some(ending);
        self.count_result();
    }

    fn count_result(&mut self) {
        let count = match self.current.outcome() {
            Some(Outcome::Win(mark)) => &mut self.seat(mark).wins,
            Some(Outcome::Draw) => &mut self.draws,
            None => return,
        };
        *count = count.saturating_add(1);
    }

    /// An offer was about the game as it stood, so it lapses.
    fn advance(&mut self) {
        self.step = self.step.saturating_add(1);
        self.offer = None;
    }
}

impl Round {
    fn new(variant: Variant) -> Self {
        Self { game: Game::new(variant), ending: None }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.game.position().outcome().or(self.settled())
    }
}
