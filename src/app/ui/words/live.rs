//! What happens in a live game.

use super::{Names, games};
use crate::app::rules::Board;
use crate::choice::Choice;
use crate::game::Outcome;
use crate::language::{Phrase, say};
use crate::online::{Denial, Event, Fault};
use crate::series::{Ending, Entry, Reaction, Request, RequestKind};

/// How a game ended, where its board does not show that.
pub fn ending(entry: &Entry, names: &Names) -> Phrase {
    match entry.ending() {
        None => Phrase::NONE,
        Some(Ending::Resigned(mark)) => say!("ended-resigned").about(names.who(mark)),
        Some(Ending::Left(mark)) => say!("ended-left").about(names.who(mark)),
        Some(Ending::OutOfTime(mark)) if entry.outcome() == Some(Outcome::Draw) => {
            say!("ended-out-of-time")
                .about(names.who(mark))
                .then(say!("no-line-left").about(names.who(mark.other())))
        }
        Some(Ending::OutOfTime(mark)) => say!("ended-out-of-time").about(names.who(mark)),
        Some(Ending::Dead) => say!("ended-dead"),
        Some(Ending::RoomGone) => say!("ended-room-gone"),
        Some(Ending::SeatTaken) => say!("ended-seat-taken"),
        Some(Ending::Unknown) => say!("room-closed"),
    }
}

/// What leaving a game for good would cost.
pub fn leave_warning(entry: &Entry) -> Phrase {
    let loses = entry.game.is_lost_by_leaving() && !entry.is_over() && !entry.awaits_result();
    say!("leave-warning").then(if loses { say!("leave-loses") } else { Phrase::NONE })
}

pub fn reaction(reaction: Reaction) -> Phrase {
    say!("reaction", id = reaction.id().to_owned())
}

/// Somebody else's request.
pub fn question(request: Request, entry: &Entry, names: &Names) -> Phrase {
    let name = names.of(request.by);
    match request.of {
        RequestKind::Takeback if entry.turn() == request.by => {
            say!("asks-takeback", name = name).then(say!("reply-goes-too"))
        }
        RequestKind::Takeback => say!("asks-takeback", name = name),
        RequestKind::Rematch => say!("asks-rematch", name = name),
        RequestKind::Seat => say!("asks-seat", name = name),
    }
}

/// How a game stands, for a player who is not looking at it.
pub fn call(entry: &Entry, names: &Names) -> Phrase {
    let friend = names.of(entry.seats.own_mark.other());
    if let Some(request) = entry.request_to_answer() {
        question(request, entry, names)
    } else if entry.is_over() {
        say!("call-game-over", name = friend).then(games::result(entry, names))
    } else if entry.is_your_move() {
        say!("call-your-move", name = friend)
    } else {
        say!("call-playing-on", name = friend)
    }
}

/// The same beside the game on the screen, which it must not be taken for.
pub fn call_beside(shown: &Entry, entry: &Entry, names: &Names) -> Phrase {
    let news = call(entry, names);
    if shown.live.is_some() { say!("call-of-another", news = news) } else { news }
}

/// For a game in which the player's clock was running when its server was last heard from.
pub fn clock_warning(entry: &Entry, board: &Board) -> Phrase {
    if board.is_cut_off_from(entry) { say!("cut-off-timed") } else { say!("call-clock-runs") }
}

/// What an event is worth saying, if the board and the standing note do not show it.
pub fn event(event: Event, names: &Names) -> Option<Phrase> {
    Some(match event {
        Event::Joined(mark) => say!("joined", name = names.of(mark)),
        Event::Seated(mark) => say!("seated", mark = mark),
        Event::TookBack => say!("took-back"),
        Event::Overtaken => say!("took-back").then(say!("denied-too-late")),
        Event::Rewound => say!("rewound"),
        Event::Declined(request) => match request.of {
            RequestKind::Takeback => say!("declined-takeback"),
            RequestKind::Rematch => say!("declined-rematch"),
            RequestKind::Seat => say!("declined-seat"),
        },
        Event::Withdrawn(request) => match request.of {
            RequestKind::Takeback => say!("withdrawn-takeback"),
            RequestKind::Rematch => say!("withdrawn-rematch"),
            RequestKind::Seat => say!("withdrawn-seat"),
        },
        Event::Lapsed(request) => match request.of {
            RequestKind::Takeback => say!("lapsed-takeback"),
            RequestKind::Rematch => say!("lapsed-rematch"),
            RequestKind::Seat => say!("lapsed-seat"),
        },
        Event::Denied(Denial::NotStored) => say!("denied-not-stored"),
        Event::Denied(Denial::Declined) => say!("already-declined"),
        Event::Denied(Denial::NobodyToAsk) => say!("denied-nobody-to-ask"),
        Event::Denied(_) => say!("denied-too-late"),
        Event::Entered
        | Event::ConnectionLost
        | Event::Reconnected
        | Event::Fault(_)
        | Event::Moved(..)
        | Event::InTime(_)
        | Event::Resigned(_)
        | Event::OutOfTime(_)
        | Event::Reacted(..)
        | Event::RematchBegan
        | Event::Renamed(_)
        | Event::Away(_)
        | Event::Back(_)
        | Event::Left(_)
        | Event::Asked(_) => return None,
    })
}

pub fn fault(fault: Fault) -> Phrase {
    match fault {
        Fault::Unreachable => say!("fault-unreachable"),
        Fault::NoSuchRoom => say!("fault-no-such-room"),
        Fault::WrongSecret => say!("fault-wrong-secret"),
        Fault::SeatTaken => say!("ended-seat-taken"),
        Fault::OldClient | Fault::TooLarge => say!("fault-old-client"),
        Fault::OldServer => say!("fault-old-server"),
        Fault::TooManyRooms => say!("fault-too-many-rooms"),
        Fault::NoMoreRooms => say!("fault-no-more-rooms"),
        Fault::TooManyConnections => say!("fault-too-many-connections"),
        Fault::ServerFull => say!("fault-server-full"),
        Fault::TooFast => say!("fault-too-fast"),
        Fault::NotStored => say!("fault-not-stored"),
        Fault::BadMessage => say!("fault-bad-message"),
    }
}
