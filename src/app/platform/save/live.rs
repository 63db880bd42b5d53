//! The part of today's save format that is about live games.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::appearances::SavedAppearance;
use crate::choice::Choice;
use crate::game::Mark;
use crate::series::{
    Closure, Date, Entry, GameList, Live, Opponent, PendingAct, PendingKind, Request, RequestKind,
    Score, Unlisted,
};

impl Choice for Closure {
    const IDS: &[(Self, &str)] = &[
        (Self::Rematch, "rematch"),
        (Self::Left(Mark::X), "x_left"),
        (Self::Left(Mark::O), "o_left"),
        (Self::Forfeited(Mark::X), "x_forfeited"),
        (Self::Forfeited(Mark::O), "o_forfeited"),
        (Self::RoomGone, "room_gone"),
        (Self::SeatTaken, "seat_taken"),
        (Self::Unknown, "unknown"),
    ];
}

impl Choice for RequestKind {
    const IDS: &[(Self, &str)] =
        &[(Self::Takeback, "takeback"), (Self::Rematch, "rematch"), (Self::Seat, "seat")];
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedLive {
    link: String,
    secret: String,
    round: u32,
    step: u32,
    names: [Option<String>; 2],
    #[serde(default, skip_serializing_if = "has_none")]
    appearances: [Option<SavedAppearance>; 2],
    hosted: bool,
    /// Wins, losses and draws.
    #[serde(default)]
    earlier: [u32; 3],
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    requests: Vec<SavedRequest>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    unanswered: Vec<SavedPendingAct>,
    #[serde(skip_serializing_if = "Option::is_none")]
    closure: Option<String>,
    /// Version 2 had this in place of `closure`.
    #[serde(default, skip_serializing)]
    closed: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedUnlisted {
    link: String,
    secret: String,
    hosted: bool,
    unanswered: Vec<SavedPendingAct>,
    since: Option<i64>,
}

#[derive(Serialize, Deserialize)]
struct SavedRequest {
    number: u32,
    by: String,
    of: String,
}

#[derive(Serialize, Deserialize)]
struct SavedPendingAct {
    round: u32,
    step: u32,
    act: SavedAct,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedAct {
    Move(String),
    Ask(SavedRequest),
    Accept(SavedRequest),
    Decline(SavedRequest),
    Resign,
    Leave,
}

fn has_none(appearances: &[Option<SavedAppearance>; 2]) -> bool {
    appearances.iter().all(Option::is_none)
}

impl From<&Live> for SavedLive {
    fn from(live: &Live) -> Self {
        Self {
            link: live.link.to_string(),
            secret: live.secret.clone(),
            round: live.round,
            step: live.step,
            names: live.names.clone(),
            appearances: live.appearances.map(|appearance| appearance.map(Into::into)),
            hosted: live.is_hosted,
            earlier: [live.earlier.wins, live.earlier.losses, live.earlier.draws],
            requests: live.requests.iter().map(SavedRequest::from).collect(),
            unanswered: live.unanswered.iter().map(SavedPendingAct::from).collect(),
            closure: live.closure.map(|closure| closure.id().to_owned()),
            closed: false,
        }
    }
}

impl SavedLive {
    pub fn checked(self) -> Option<Live> {
        let [wins, losses, draws] = self.earlier;
        Some(Live {
            link: self.link.parse().ok()?,
            secret: self.secret,
            round: self.round,
            step: self.step,
            names: self.names,
            appearances: self.appearances.map(|saved| saved?.checked()),
            is_hosted: self.hosted,
            earlier: Score { wins, losses, draws },
            requests: self.requests.iter().map(SavedRequest::checked).collect::<Option<_>>()?,
            unanswered: self
                .unanswered
                .iter()
                .map(SavedPendingAct::checked)
                .collect::<Option<_>>()?,
            closure: match self.closure {
                Some(id) => Some(Closure::from_id(&id)?),
                None => self.closed.then_some(Closure::Unknown),
            },
        })
    }
}

impl From<&Unlisted> for SavedUnlisted {
    fn from(unlisted: &Unlisted) -> Self {
        Self {
            link: unlisted.link.to_string(),
            secret: unlisted.secret.clone(),
            hosted: unlisted.is_hosted,
            unanswered: unlisted.unanswered.iter().map(SavedPendingAct::from).collect(),
            since: unlisted.since.map(|date| date.0),
        }
    }
}

impl SavedUnlisted {
    pub fn checked(&self) -> Option<Unlisted> {
        Some(Unlisted {
            link: self.link.parse().ok()?,
            secret: self.secret.clone(),
            is_hosted: self.hosted,
            unanswered: self
                .unanswered
                .iter()
                .map(SavedPendingAct::checked)
                .collect::<Option<_>>()?,
            since: self.since.map(Date),
        })
    }
}

impl From<&Request> for SavedRequest {
    fn from(&Request { number, by, of }: &Request) -> Self {
        Self { number, by: by.id().to_owned(), of: of.id().to_owned() }
    }
}

impl SavedRequest {
    fn checked(&self) -> Option<Request> {
        let (by, of) = (Mark::from_id(&self.by)?, RequestKind::from_id(&self.of)?);
        Some(Request { number: self.number, by, of })
    }
}

impl From<&PendingAct> for SavedPendingAct {
    fn from(pending: &PendingAct) -> Self {
        let act = match &pending.kind {
            PendingKind::Move(place) => SavedAct::Move(place.clone()),
            PendingKind::Ask(request) => SavedAct::Ask(request.into()),
            PendingKind::Accept(request) => SavedAct::Accept(request.into()),
            PendingKind::Decline(request) => SavedAct::Decline(request.into()),
            PendingKind::Resign => SavedAct::Resign,
            PendingKind::Leave => SavedAct::Leave,
        };
        Self { round: pending.round, step: pending.step, act }
    }
}

impl SavedPendingAct {
    fn checked(&self) -> Option<PendingAct> {
        let kind = match &self.act {
            SavedAct::Move(place) => PendingKind::Move(place.clone()),
            SavedAct::Ask(request) => PendingKind::Ask(request.checked()?),
            SavedAct::Accept(request) => PendingKind::Accept(request.checked()?),
            SavedAct::Decline(request) => PendingKind::Decline(request.checked()?),
            SavedAct::Resign => PendingKind::Resign,
            SavedAct::Leave => PendingKind::Leave,
        };
        Some(PendingAct { round: self.round, step: self.step, kind })
    }
}

/// Works out what version 2 did not say of its live games.
pub(super) fn migrate_from_2(list: &mut GameList) {
    let old = list.clone();
    for entry in list.entries.iter_mut().filter(|entry| entry.live.is_some()) {
        let Entry { live: Some(live), game, seats, .. } = Arc::make_mut(entry) else { continue };
        let (room, round) = (live.link.room, live.round);
        for other in old.latest_first() {
            let Some(its) = other.live.as_ref().filter(|it| it.link.room == room) else { continue };
            if its.round > round {
                live.closure = Some(Closure::Rematch);
            } else if its.round < round {
                let has_swapped = (round - its.round) % 2 == 1;
                let own = if has_swapped { seats.own_mark.other() } else { seats.own_mark };
                live.earlier = live.earlier + Score::for_mark(other.outcome(), own);
            }
        }
        // The player's last move may not have arrived. If it has, the server denies it unnoticed.
        if let Some((before, place)) = game.turns().last()
            && before.turn() == seats.own_mark
            && seats.opponent == Opponent::Remote
            && live.closure.is_none()
        {
            let kind = PendingKind::Move(place.to_string());
            live.unanswered.push(PendingAct { round, step: live.step.max(1), kind });
        }
    }
}
