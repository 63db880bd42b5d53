//! What has happened, worked out from how the room differs from what was known.

use crate::game::{Mark, Move};
use crate::online::room::{Ending, Room, Round};
use crate::online::{Denial, Fault, Offer, Proposal};
use crate::series::Entry;

/// News for the player. By the time that it is told, the series already shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The server has let the player in, and the room's game is on the screen.
    Entered,
    ConnectionLost,
    Reconnected,
    Fault(Fault),
    /// Something that the player did was not carried out. If it was a move, it is off the board.
    Denied(Denial),
    /// A move that was not made here.
    Moved(Mark, Move),
    TookBack,
    Resigned(Mark),
    /// The next game is on the screen, with the sides swapped.
    RematchBegan,
    /// Someone took the free seat.
    Joined(Mark),
    /// Another player's connection has dropped. They may well come back.
    Away(Mark),
    Back(Mark),
    /// A player has gone for good, which closes the room.
    Left(Mark),
    /// By another player.
    Offered(Offer),
    /// The player's own offer was turned down.
    Declined(Proposal),
    /// Another player's offer no longer stands.
    Withdrawn(Proposal),
}

/// One of the room's games, if it is recent enough for the room to have it.
pub(super) fn round_of(room: &Room, round: u32) -> Option<&Round> {
    match room.round.checked_sub(round)? {
        0 => Some(&room.current),
        1 => room.previous.as_ref(),
        _ => None,
    }
}

/// `is_guessing` says that the known game ends with a move that the server has yet to see.
pub(super) fn on_the_board(
    known: &Entry,
    room: &Room,
    own: Option<Mark>,
    is_guessing: bool,
) -> Vec<Event> {
    let known_round = known.live.as_ref().map_or(room.round, |live| live.round);
    let mut events = Vec::new();
    if let Some(round) = round_of(room, known_round).filter(|_| !is_guessing) {
        let (old, new) = (known.game.moves(), round.game.moves());
        let shared = old.iter().zip(new).take_while(|(old, new)| old == new).count();
        let resigned = match round.ending {
            Some(Ending::Resigned(mark) | Ending::Left(mark)) if known.settled.is_none() => {
                Some(Event::Resigned(mark))
            }
            _ => None,
        };
        // A move that crossed with the end of the game is dropped, but nobody took it back.
        if shared < old.len() && round.ending.is_none() && room.left.is_none() {
            events.push(Event::TookBack);
        }
        events.extend(moves_from(shared, round));
        events.extend(resigned);
    }
    if known_round != room.round {
        events.push(Event::RematchBegan);
        events.extend(moves_from(0, &room.current));
    }
    if let Some(free) = own.map(Mark::other).filter(|_| known.friend().is_none()) {
        events.splice(0..0, room.player(free).map(|_| Event::Joined(free)));
    }
    events
}

fn moves_from(first: usize, round: &Round) -> impl Iterator<Item = Event> {
    round.game.turns().skip(first).map(|(before, place)| Event::Moved(before.turn(), place))
}

/// `has_declined` says that the player has just turned down or withdrawn the offer themselves.
pub(super) fn around_the_board(
    old: Option<&Room>,
    room: &Room,
    own: Option<Mark>,
    has_declined: bool,
) -> Vec<Event> {
    if let Some(mark) = room.left {
        return vec![Event::Left(mark)];
    }
    let mut events = Vec::new();
    for mark in [Mark::X, Mark::O].into_iter().filter(|&mark| Some(mark) != own) {
        let before = old.and_then(|old| old.player(old.swapped(room.swapped(mark))));
        match before.zip(room.player(mark)).map(|(was, is)| (was.connected, is.connected)) {
            Some((true, false)) => events.push(Event::Away(mark)),
            Some((false, true)) => events.push(Event::Back(mark)),
            _ => {}
        }
    }
    let stood = old.filter(|old| old.step == room.step).and_then(|old| old.offer);
    events.extend(match (stood, room.offer) {
        (_, Some(offer)) if stood != room.offer && Some(offer.by) != own => {
            Some(Event::Offered(offer))
        }
        (Some(offer), None) if !has_declined && own.is_some() => {
            let is_own = Some(offer.by) == own;
            Some(if is_own { Event::Declined(offer.of) } else { Event::Withdrawn(offer.of) })
        }
        _ => None,
    });
    events
}
