//! A room with what only the server knows of it: who holds each seat, and who wants one.

use serde::{Deserialize, Serialize};

use super::secret::SecretHash;
use crate::game::Mark;
use crate::online::message::{Act, HelloKind, Version};
use crate::online::profile::Profile;
use crate::online::room::{Claim, Room, index_of};
use crate::online::{Denial, Fault};

/// How many of those who lost a seat are remembered, to be told so.
const MOST_FORMER_HOLDERS: usize = 8;
/// A declined watcher can come back with a new secret. So after this many declined claims, all
/// further ones are denied until the next step.
const MOST_DECLINED_CLAIMS: usize = 3;

/// What is stored.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Record {
    pub room: Room,
    /// By seat, which is the mark in the first round.
    pub holders: [Option<Holder>; 2],
    former_holders: Vec<SecretHash>,
    /// Since the last step.
    declined_claimants: Vec<SecretHash>,
    /// Whose the room's claim is. A claim lasts only as long as its connection.
    #[serde(skip)]
    claimant: Option<Holder>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Holder {
    pub secret: SecretHash,
    /// What their latest connection spoke.
    pub version: Version,
}

/// Whoever is at the other end of a connection.
pub(super) struct Identity {
    pub secret: SecretHash,
    pub version: Version,
    pub profile: Profile,
}

impl Identity {
    pub fn holder(&self) -> Holder {
        Holder { secret: self.secret.clone(), version: self.version }
    }
}

impl Record {
    pub fn new(room: Room, holders: [Option<Holder>; 2]) -> Self {
        let (former_holders, declined_claimants, claimant) = Default::default();
        Self { room, holders, former_holders, declined_claimants, claimant }
    }

    pub fn create(room: Room, mark: Mark, creator: &Identity) -> Result<Self, Fault> {
        let mut record = Self::new(room, [None, None]);
        record.check_version(creator)?;
        record.sit(mark, creator.holder(), creator.profile.clone());
        Ok(record)
    }

    /// Seats the visitor, unless they only watch.
    pub fn enter(&mut self, visitor: &Identity, kind: HelloKind) -> Result<(), Fault> {
        self.check_version(visitor)?;
        let is_free = |&seat: &Mark| self.holder(seat).is_none() && self.room.left.is_none();
        let seat = match (self.seat_of(&visitor.secret), kind) {
            (Some(seat), _) => Some(seat),
            (None, HelloKind::Join) => [Mark::X, Mark::O].into_iter().find(is_free),
            (None, _) if self.former_holders.contains(&visitor.secret) => {
                return Err(Fault::SeatTaken);
            }
            (None, _) => return Err(Fault::WrongSecret),
        };
        if let Some(seat) = seat {
            self.sit(seat, visitor.holder(), visitor.profile.clone());
        }
        Ok(())
    }

    /// Carries out what a player or a watcher does. A denied act changes nothing.
    pub fn act(
        &mut self,
        by: &Identity,
        act: Act,
        is_connected: impl Fn(&SecretHash) -> bool,
    ) -> Result<(), Denial> {
        let step = self.room.step;
        let own = self.seat_of(&by.secret).map(|seat| self.room.swapped(seat));
        match (own, act) {
            (None, _) if by.version == Version::FIRST => return Err(Denial::Watching),
            (None, Act::Claim { round, mark }) => self.claim(by, round, mark, is_connected)?,
            (None, Act::WithdrawClaim) => self.withdraw_claim(&by.secret),
            // The connection has kept the name, for any claim that the watcher makes later.
            (None, Act::Rename(_)) => {}
            (None, _) => return Err(Denial::Watching),
            (Some(_), Act::AnswerClaim { answers, agrees }) => {
                self.answer_claim(answers, agrees)?
            }
            (Some(own), act) => self.room.act(own, act, by.version)?,
        }
        if self.room.step != step {
            self.declined_claimants.clear();
        }
        if self.room.left.is_some() {
            self.end_claim();
        }
        Ok(())
    }

    pub fn withdraw_claim(&mut self, by: &SecretHash) {
        if self.is_claimant(by) {
            self.end_claim();
        }
    }

    pub fn end_claim(&mut self) -> Option<(Claim, Holder)> {
        self.room.claim.take().zip(self.claimant.take())
    }

    /// Whether it has two players and is open.
    pub fn is_in_use(&self) -> bool {
        self.holders.iter().all(Option::is_some) && self.room.left.is_none()
    }

    pub fn is_to_move(&self, secret: &SecretHash) -> bool {
        self.seat_of(secret) == Some(self.room.swapped(self.room.current.game.position().turn()))
    }

    pub fn holder(&self, seat: Mark) -> Option<&Holder> {
        self.holders[index_of(seat)].as_ref()
    }

    /// A client that cannot read the room must not take a seat in it.
    fn check_version(&self, visitor: &Identity) -> Result<(), Fault> {
        let round = &self.room.current;
        let needed = Version::needed_for(round.game.variant(), round.time_control());
        if visitor.version < needed { Err(Fault::OldClient) } else { Ok(()) }
    }

    fn claim(
        &mut self,
        by: &Identity,
        round: u32,
        mark: Mark,
        is_connected: impl Fn(&SecretHash) -> bool,
    ) -> Result<(), Denial> {
        if self.room.left.is_some() {
            return Err(Denial::Closed);
        }
        let seat = self.room.swapped(mark);
        if round != self.room.round || self.holder(seat).is_some_and(|it| is_connected(&it.secret))
        {
            return Err(Denial::Stale);
        }
        if let Some(claim) = &self.room.claim {
            let is_resend = claim.mark == mark && self.is_claimant(&by.secret);
            return if is_resend { Ok(()) } else { Err(Denial::Stale) };
        }
        if !self.room.player(mark).is_some_and(|player| player.has_moved) {
            self.sit(seat, by.holder(), by.profile.clone());
            return Ok(());
        }
        if self.holder(seat.other()).is_none_or(|other| other.version == Version::FIRST) {
            return Err(Denial::NobodyToAsk);
        }
        let declined = &self.declined_claimants;
        if declined.contains(&by.secret) || declined.len() >= MOST_DECLINED_CLAIMS {
            return Err(Denial::Declined);
        }
        let number = self.room.next_number();
        self.room.claim = Some(Claim { number, mark, profile: by.profile.clone() });
        self.claimant = Some(by.holder());
        Ok(())
    }

    /// The answer cannot be from the holder of the claimed seat, as a claim ends when they connect.
    fn answer_claim(&mut self, number: u32, agrees: bool) -> Result<(), Denial> {
        if self.room.claim.as_ref().is_none_or(|claim| claim.number != number) {
            return Err(Denial::Stale);
        }
        let (claim, claimant) = self.end_claim().ok_or(Denial::Stale)?;
        if agrees {
            self.sit(self.room.swapped(claim.mark), claimant, claim.profile);
        } else {
            self.declined_claimants.push(claimant.secret);
        }
        Ok(())
    }

    fn sit(&mut self, seat: Mark, holder: Holder, profile: Profile) {
        let mark = self.room.swapped(seat);
        self.room.seat(mark).profile = profile;
        let cannot_answer = holder.version == Version::FIRST;
        if self.room.claim.as_ref().is_some_and(|claim| claim.mark == mark || cannot_answer) {
            self.end_claim();
        }
        let secret = holder.secret.clone();
        let before = self.holders[index_of(seat)].replace(holder);
        self.former_holders.extend(before.map(|holder| holder.secret));
        self.former_holders.retain(|former| *former != secret);
        if self.former_holders.len() > MOST_FORMER_HOLDERS {
            self.former_holders.remove(0);
        }
    }

    pub fn seat_of(&self, secret: &SecretHash) -> Option<Mark> {
        seat_of(&self.holders, secret)
    }

    fn is_claimant(&self, secret: &SecretHash) -> bool {
        self.claimant.as_ref().is_some_and(|claimant| claimant.secret == *secret)
    }
}

pub(super) fn seat_of(holders: &[Option<Holder>; 2], secret: &SecretHash) -> Option<Mark> {
    let is_theirs =
        |&seat: &Mark| holders[index_of(seat)].as_ref().is_some_and(|it| it.secret == *secret);
    [Mark::X, Mark::O].into_iter().find(is_theirs)
}
