//! What has happened, worked out from how the room differs from what was known.

use super::mirror::requests_in;
use crate::game::{Mark, Move};
use crate::online::room::Room;
use crate::online::round::{Round, RoundEnd};
use crate::online::{Denial, Fault};
use crate::series::{Entry, Live, Opponent, PendingKind, Reaction, Request, RequestKind};

/// News of one game. By the time that it is told, the series already shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The server has let the player in, for the first time since the launch.
    Entered,
    ConnectionLost,
    Reconnected,
    Fault(Fault),
    /// Something that the player did was not carried out. If it was a move, it is off the board.
    Denied(Denial),
    /// A move that was not made here.
    Moved(Mark, Move),
    /// The player's own move, which ends the game, has reached the server in time.
    InTime(Move),
    TookBack,
    /// Follows `TookBack`, if that got to the server before a move of the player's, which is dropped.
    Overtaken,
    /// The server was restored from a backup, and has lost what came after it.
    Rewound,
    /// Also by leaving a game that both have played in.
    Resigned(Mark),
    OutOfTime(Mark),
    /// Also the player's own, once the server has passed it on.
    Reacted(Mark, Reaction),
    /// The next game has begun, with the sides swapped.
    RematchBegan,
    /// Someone took the free seat, or that of a player who was away.
    Joined(Mark),
    /// Another player has a new name.
    Renamed(Mark),
    /// The watcher has been given this seat.
    Seated(Mark),
    /// Another player's connection has dropped. They may well come back.
    Away(Mark),
    Back(Mark),
    /// A player has gone for good, which closes the room.
    Left(Mark),
    /// By somebody else.
    Asked(Request),
    /// The player's own request was turned down, or they withdrew it in another window.
    Declined(Request),
    /// Somebody else has stopped asking, or the player turned them down in another window.
    Withdrawn(Request),
    /// The game moved on before the request was answered, or the seat's holder came back.
    Lapsed(Request),
}

/// `now` is the room's game as the list has it after the news.
pub(super) fn on_the_board(known: &Entry, now: &Entry, room: &Room) -> Vec<Event> {
    if known.live.as_ref().is_some_and(|live| live.step > room.step) {
        return vec![Event::Rewound];
    }
    let known_round = known.live.as_ref().map_or(room.round, |live| live.round);
    let has_unanswered_move = now.live.as_ref().and_then(Live::unanswered_move).is_some();
    let mut events = Vec::new();
    let friend = now.seats.own_mark.other();
    if known.seats.opponent == Opponent::Watched && now.seats.opponent == Opponent::Remote {
        events.push(Event::Seated(now.seats.own_mark));
    } else if known.friend().is_none() && now.friend().is_some() {
        events.push(Event::Joined(friend));
    }
    if let Some(round) = room.round_numbered(known_round).filter(|_| !has_unanswered_move) {
        let (old, new) = (known.game.moves(), round.game.moves());
        let shared = old.iter().zip(new).take_while(|(old, new)| old == new).count();
        if shared < old.len() {
            let was_sending = known.live.as_ref().and_then(Live::unanswered_move).is_some();
            if round.ending.is_none() && room.left.is_none() {
                events.push(Event::TookBack);
                // If no earlier move has gone, the one that was sent arrived and was taken back.
                events.extend((was_sending && shared + 1 < old.len()).then_some(Event::Overtaken));
            } else if was_sending {
                // It crossed with the end of the game.
                events.push(Event::Denied(Denial::Stale));
            }
        }
        events.extend(moves_from(shared, round));
        if known.awaits_result() && old == new {
            events.extend(new.last().copied().map(Event::InTime));
        }
        events.extend(match round.ending.filter(|_| known.settled.is_none()) {
            Some(RoundEnd::Resigned(mark) | RoundEnd::Left(mark)) => Some(Event::Resigned(mark)),
            Some(RoundEnd::OutOfTime(mark)) => Some(Event::OutOfTime(mark)),
            Some(RoundEnd::Abandoned(_) | RoundEnd::Drawn) | None => None,
        });
    }
    if known_round != room.round {
        events.push(Event::RematchBegan);
        events.extend(moves_from(0, &room.current));
    }
    events
}

fn moves_from(first: usize, round: &Round) -> impl Iterator<Item = Event> {
    round.game.turns().skip(first).map(|(before, place)| Event::Moved(before.turn(), place))
}

fn has_filled_seat(request: Request, room: &Room) -> bool {
    request.of == RequestKind::Seat && room.player(request.by).is_some_and(|it| it.connected)
}

/// Who has come, gone or changed their name. `own` is the player's mark.
pub(super) fn at_the_seats(
    known: Option<&Entry>,
    old: Option<&Room>,
    room: &Room,
    own: Option<Mark>,
) -> Vec<Event> {
    if let Some(mark) = room.left {
        return vec![Event::Left(mark)];
    }
    let has_given_seat = known.and_then(Entry::open_room).is_some_and(|live| {
        let mut kinds = live.unanswered.iter().map(|pending| &pending.kind);
        kinds.any(|kind| matches!(*kind, PendingKind::Accept(it) if has_filled_seat(it, room)))
    });
    let mut events = Vec::new();
    for mark in [Mark::X, Mark::O].into_iter().filter(|&mark| Some(mark) != own) {
        let before = old.and_then(|old| old.player(old.swapped(room.swapped(mark))));
        let Some((was, is)) = before.zip(room.player(mark)) else { continue };
        let has_new_name = was.profile.name != is.profile.name;
        // This is not the one who went away.
        if (has_new_name || has_given_seat) && !was.connected && is.connected {
            events.push(Event::Joined(mark));
            continue;
        }
        match (was.connected, is.connected) {
            (true, false) => events.push(Event::Away(mark)),
            (false, true) => events.push(Event::Back(mark)),
            _ => {}
        }
        if has_new_name {
            events.push(Event::Renamed(mark));
        }
    }
    events
}

/// Which requests have begun, and which have ended without being granted. What the player has done
/// themselves is in neither entry's requests, and so is no news.
pub(super) fn of_requests(known: &Entry, now: &Entry, room: &Room, took_back: bool) -> Vec<Event> {
    let (before, after) = (known.requests(), now.requests());
    let Some(old) = known.open_room().filter(|_| now.open_room().is_some()) else {
        return Vec::new();
    };
    let own = Some(known.seats.own_mark).filter(|_| known.seats.opponent == Opponent::Remote);
    let is_in = |requests: &[Request], request: Request| requests.iter().any(|it| it.is(request));
    let is_same_step = old.step == room.step;
    // How the game ended is the news then, and it says why the request has gone.
    let has_ended = now.is_over() && !known.is_over();

    let mut events = Vec::new();
    for &request in before.iter().filter(|&&request| own.is_some() && !is_in(&after, request)) {
        let was_granted = match request.of {
            RequestKind::Takeback => took_back,
            RequestKind::Rematch => old.round != room.round,
            RequestKind::Seat => false,
        };
        if request.of == RequestKind::Seat {
            events.push(Event::Withdrawn(request));
        } else if is_same_step {
            let is_own = Some(request.by) == own;
            events.push(if is_own { Event::Declined(request) } else { Event::Withdrawn(request) });
        } else if !was_granted && !has_ended {
            events.push(Event::Lapsed(request));
        }
    }
    // A yes that is on its way came too late if the request has gone and the game is the same.
    for pending in old.unanswered.iter().filter(|_| is_same_step) {
        if let PendingKind::Accept(request) = pending.kind
            && !has_filled_seat(request, room)
            && !is_in(&requests_in(room), request)
        {
            events.push(Event::Withdrawn(request));
        }
    }
    let own = own.map(|_| now.seats.own_mark);
    let is_news = |request: &&Request| {
        let is_for_the_player = own.is_some() || request.of != RequestKind::Seat;
        is_for_the_player && Some(request.by) != own && !is_in(&before, **request)
    };
    events.extend(after.iter().filter(is_news).map(|&request| Event::Asked(request)));
    events
}
