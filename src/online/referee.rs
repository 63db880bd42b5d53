//! The rules of a room: who may sit, move, take back, resign and play again.

use super::Denial;
use super::message::Act;
use super::room::*;
use super::round::{Round, RoundEnd};
use super::version::Version;
use crate::game::{Game, Mark, Outcome, Variant};
use crate::series::{Clock, TimeControl};

impl Room {
    pub fn new(variant: Variant, clock: Option<TimeControl>) -> Self {
        Self {
            step: FIRST_STEP,
            round: 1,
            current: Round::new(variant, clock),
            previous: None,
            players: [None, None],
            draws: 0,
            offer: None,
            left: None,
            declined: Vec::new(),
            claim: None,
            last_number: 0,
            turn: None,
        }
    }

    /// The player of a mark, who sits down if the seat is free.
    pub fn seat(&mut self, mark: Mark) -> &mut Player {
        self.players[index_of(mark)].get_or_insert_default()
    }

    pub fn next_number(&mut self) -> u32 {
        self.last_number = self.last_number.saturating_add(1);
        self.last_number
    }

    /// Carries out what a player does. A denied act changes nothing.
    pub fn act(&mut self, by: Mark, act: Act, version: Version) -> Result<(), Denial> {
        use Act::*;
        if self.left.is_some() {
            return Err(Denial::Closed);
        }
        let is_stale = match act {
            Move { step, .. } | Takeback { step, .. } | Decline { step, .. } => step != self.step,
            Rematch { round, .. } | Resign { round } => round != self.round,
            _ => false,
        };
        if is_stale {
            return Err(Denial::Stale);
        }
        match act {
            Move { place, .. } => self.play(by, &place)?,
            Takeback { answers, .. } => {
                self.offer_or_agree(by, OfferKind::Takeback, answers, version)?
            }
            Rematch { answers, .. } => {
                self.offer_or_agree(by, OfferKind::Rematch, answers, version)?
            }
            Decline { answers, .. } => self.decline(by, answers, version)?,
            Resign { .. } => self.resign(by)?,
            Rename(profile) => self.seat(by).profile = profile,
            Leave => self.leave(by),
            // Claims are for the server, which knows the seats' holders. One from a player is a resend.
            Claim { .. } | WithdrawClaim | AnswerClaim { .. } => return Err(Denial::Stale),
            // It is passed on, and changes nothing.
            React { .. } => {}
        }
        Ok(())
    }

    /// Ends the game, as the player to move has run out of time.
    pub fn call_time(&mut self) {
        let Some(clock) = &mut self.current.clock else { return };
        clock.run_out();
        self.end(RoundEnd::OutOfTime(self.current.game.position().turn()));
        self.advance();
    }

    fn play(&mut self, by: Mark, place: &str) -> Result<(), Denial> {
        self.check_under_way()?;
        let position = self.current.game.position();
        if position.turn() != by {
            return Err(Denial::OutOfTurn);
        }
        let place = position.parse_move(place).map_err(|_| Denial::Illegal)?;
        self.current.game.play(place).map_err(|_| Denial::Illegal)?;
        self.seat(by).has_moved = true;
        self.count_result();
        self.advance();
        Ok(())
    }

    /// Accepts the other player's offer, or makes one.
    fn offer_or_agree(
        &mut self,
        by: Mark,
        of: OfferKind,
        answers: Option<u32>,
        version: Version,
    ) -> Result<(), Denial> {
        let theirs = self.offer.filter(|offer| offer.is(by.other(), of));
        if let Some(number) = answers {
            return self
                .accept(theirs.filter(|offer| offer.number == number).ok_or(Denial::Stale)?);
        }
        // The first version has no numbers, so there this answers whichever offer stands.
        let is_answer = theirs.is_some() && version == Version::FIRST;
        if !is_answer && self.is_declined(by, of) {
            return Err(Denial::Declined);
        }
        let Some(theirs) = theirs else { return self.ask(by, of) };
        // Two requests that cross agree on a rematch. For a takeback, each means a different move.
        if is_answer || of == OfferKind::Rematch { self.accept(theirs) } else { Err(Denial::Stale) }
    }

    fn ask(&mut self, by: Mark, of: OfferKind) -> Result<(), Denial> {
        let game = &self.current.game;
        let is_over = self.current.outcome().is_some();
        let is_allowed = match of {
            // Not once the game is over, since either player may have seen its review by then.
            OfferKind::Takeback => !is_over && moves_before_last(game, by).is_some(),
            OfferKind::Rematch => is_over || game.position().nobody_can_win(),
        };
        if !is_allowed {
            return Err(Denial::Illegal);
        }
        let is_resend = self.offer.is_some_and(|offer| offer.is(by, of));
        if !is_resend {
            self.end_offer();
            self.offer = Some(Offer { by, of, number: self.next_number() });
        }
        Ok(())
    }

    fn accept(&mut self, offer: Offer) -> Result<(), Denial> {
        match offer.of {
            OfferKind::Takeback => self.take_back(offer.by)?,
            OfferKind::Rematch => self.start_rematch(),
        }
        self.advance();
        Ok(())
    }

    fn decline(&mut self, by: Mark, answers: Option<u32>, version: Version) -> Result<(), Denial> {
        let is_meant = match answers {
            Some(number) => self.offer.is_some_and(|offer| offer.number == number),
            None => version == Version::FIRST || self.offer.is_some_and(|offer| offer.by == by),
        };
        if !is_meant {
            return Err(Denial::Stale);
        }
        self.end_offer();
        Ok(())
    }

    /// Remembers the offer, so that neither a resend nor a pestering player brings it back.
    fn end_offer(&mut self) {
        let Some(offer) = self.offer.take() else { return };
        // After a finished game no step clears this list, so only the latest declined rematch is
        // kept. Otherwise both players could end up unable to ask.
        if offer.of == OfferKind::Rematch {
            self.declined.retain(|earlier| earlier.of != OfferKind::Rematch);
        }
        self.declined.push(offer);
    }

    fn take_back(&mut self, asker: Mark) -> Result<(), Denial> {
        let kept = moves_before_last(&self.current.game, asker).ok_or(Denial::Illegal)?;
        while self.current.game.moves().len() > kept {
            self.current.game.undo();
        }
        Ok(())
    }

    fn start_rematch(&mut self) {
        if self.current.outcome().is_none() {
            self.end(RoundEnd::Drawn);
        }
        let next = Round::new(self.current.game.variant(), self.current.time_control());
        self.previous = Some(std::mem::replace(&mut self.current, next));
        self.players.reverse();
        if let Some(claim) = &mut self.claim {
            claim.mark = claim.mark.other();
        }
        self.round = self.round.saturating_add(1);
    }

    fn resign(&mut self, by: Mark) -> Result<(), Denial> {
        self.check_under_way()?;
        self.player(by.other()).ok_or(Denial::Illegal)?;
        self.end(RoundEnd::Resigned(by));
        self.advance();
        Ok(())
    }

    fn leave(&mut self, by: Mark) {
        if self.current.outcome().is_none() {
            let game = &self.current.game;
            let ending = if game.is_lost_by_leaving() {
                RoundEnd::Left(by)
            } else if game.position().nobody_can_win() {
                RoundEnd::Drawn
            } else {
                RoundEnd::Abandoned(by)
            };
            self.end(ending);
        }
        self.left = Some(by);
        self.advance();
    }

    fn check_under_way(&self) -> Result<(), Denial> {
        if self.current.outcome().is_some() { Err(Denial::Illegal) } else { Ok(()) }
    }

    fn end(&mut self, ending: RoundEnd) {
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
        self.declined.clear();
    }
}

impl Round {
    fn new(variant: Variant, clock: Option<TimeControl>) -> Self {
        Self { game: Game::new(variant), ending: None, clock: clock.map(Clock::new) }
    }

    pub fn time_control(&self) -> Option<TimeControl> {
        self.clock.as_ref().map(|clock| clock.control)
    }

    /// Its clock, if both have moved and the game goes on.
    pub fn started_clock(&self) -> Option<&Clock> {
        self.clock.as_ref().filter(|clock| clock.has_started() && self.outcome().is_none())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.game.position().outcome().or(self.settled())
    }
}
