//! What an intent means in a live game.

use super::{Connection, Visit};
use crate::game::{IllegalMove, Mark};
use crate::online::message::Act;
use crate::online::room::{FIRST_STEP, moves_before_last};
use crate::online::{Offer, Proposal};
use crate::series::{Effect, Entry, Intent, Opponent, Refusal, Series};

impl Visit {
    /// For when this room's game is on the screen, and open.
    pub fn act(&mut self, series: &mut Series, intent: Intent) -> Result<Effect, Refusal> {
        use Intent::*;
        if !matches!(intent, Play(_) | Undo | NewGame | Resign | Decline) {
            return series.apply(intent);
        }
        let entry = series.current();
        let live = entry.open_room().ok_or(Refusal::NotLive)?;
        if entry.seats.opponent == Opponent::Watched {
            return Err(Refusal::OnlyWatching);
        } else if self.connection == Connection::Ended {
            return Err(Refusal::RoomClosed);
        }
        let step = live.step.max(FIRST_STEP);
        // A move that is still on its way will have taken a step by the time that this arrives.
        let step = step.saturating_add(self.unanswered_move(step).is_some().into());
        let (own, round) = (entry.seats.own_mark, live.round);
        let standing = self.offer(own).filter(|offer| offer.by != own);
        let answers = standing.map(|offer| offer.number);
        let act = match intent {
            Play(place) => {
                let effect = series.apply(intent)?;
                self.send(Act::Move { step, place: place.to_string() });
                return Ok(effect);
            }
            Undo => self.check_takeback(entry).map(|()| Act::Takeback { step, answers })?,
            NewGame if !series.is_over() && !series.is_dead() => return Err(Refusal::NotOver),
            NewGame => {
                self.check_new(own, Proposal::Rematch).map(|()| Act::Rematch { round, answers })?
            }
            Resign => check_contest(entry).map(|()| Act::Resign { round })?,
            _ => self.offer(own).map(|_| Act::Decline { step, answers }).ok_or(Refusal::NoOffer)?,
        };
        if self.unanswered.back() == Some(&act) {
            return Err(Refusal::AlreadyAsked);
        }
        self.send(act);
        Ok(Effect::Sent)
    }

    /// The offer that will stand once the server has had the player's unanswered acts.
    pub fn offer(&self, own: Mark) -> Option<Offer> {
        let room = self.room.as_ref();
        let acts = self.unanswered.iter().filter(|act| !room.is_some_and(|r| act.is_behind(r)));
        acts.fold(room.and_then(|room| room.offer), |standing, act| {
            let of = match act {
                Act::Takeback { .. } => Proposal::Takeback,
                Act::Rematch { .. } => Proposal::Rematch,
                Act::Rename { .. }
                | Act::Claim { .. }
                | Act::WithdrawClaim
                | Act::AnswerClaim { .. } => return standing,
                Act::Move { .. } | Act::Decline { .. } | Act::Resign { .. } | Act::Leave => {
                    return None;
                }
            };
            let accepts = standing.is_some_and(|offer| offer.is(own.other(), of));
            (!accepts).then_some(Offer { by: own, of, number: 0 })
        })
    }

    fn check_takeback(&self, entry: &Entry) -> Result<(), Refusal> {
        let (own, of) = (entry.seats.own_mark, Proposal::Takeback);
        if !self.offer(own).is_some_and(|offer| offer.is(own.other(), of)) {
            moves_before_last(&entry.game, own).ok_or(Refusal::NothingToUndo)?;
        }
        check_contest(entry)?;
        self.check_new(own, of)
    }

    fn check_new(&self, own: Mark, of: Proposal) -> Result<(), Refusal> {
        let has_asked = self.offer(own).is_some_and(|offer| offer.is(own, of));
        if has_asked { Err(Refusal::AlreadyAsked) } else { Ok(()) }
    }
}

/// Whether two people are in the middle of a game.
fn check_contest(entry: &Entry) -> Result<(), Refusal> {
    entry.friend().ok_or(Refusal::NobodyThere)?;
    if entry.outcome().is_some() { Err(IllegalMove::GameOver.into()) } else { Ok(()) }
}

/// For a local game, or a live one that is closed.
pub(super) fn act_alone(series: &mut Series, intent: Intent) -> Result<Effect, Refusal> {
    let Some(live) = &series.current().live else { return series.apply(intent) };
    let rematch = series.list().latest_in(live.link.room).filter(|e| e.open_room().is_some());
    match (intent, rematch) {
        (Intent::NewGame, Some(rematch)) => series.apply(Intent::Resume(rematch.id)),
        (Intent::Undo | Intent::Resign | Intent::Decline, _) => Err(Refusal::RoomClosed),
        (intent, _) => series.apply(intent),
    }
}
