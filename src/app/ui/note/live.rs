//! What the note has to say about a game with a friend far away, most pressing first.

use super::content::Note;
use super::next_steps::NextStep;
use crate::app::rendering::Glyph;
use crate::app::rules::{Board, Sheet};
use crate::app::theme::Settings;
use crate::app::ui::words::{Names, live};
use crate::language::{Phrase, Who, say};
use crate::online::{Connection, Fault, LiveStatus, Role};
use crate::series::{Closure, Ending, Entry, GameId, Intent, Live, Request, RequestKind};

/// A request that waits for the player's answer. Without a connection no answer could reach the
/// friend, and the request may not last.
pub fn question(board: &Board, settings: &Settings) -> Option<Note> {
    let entry = board.series().current();
    let request = board.live().filter(|status| !status.is_cut_off())?.asked?;
    let ending = live::ending(entry, &Names::new(settings, entry));
    let question = live::question(request, entry, &Names::seated(settings, board));
    Some(Note::new(ending.then(question)).with([
        NextStep::sends("Yes", say!("yes"), Glyph::Tick, Intent::Accept(request)),
        NextStep::sends("No", say!("no"), Glyph::Close, Intent::Decline(request)),
    ]))
}

pub fn go_to(game: GameId) -> NextStep {
    NextStep::sends("Go there", say!("go-there"), Glyph::Next, Intent::Resume(game))
}

/// It stays until the player has moved there, since they could otherwise lose without knowing.
pub fn clock_running_elsewhere(board: &Board, settings: &Settings) -> Option<Note> {
    let series = board.series();
    let mut others = series.list().latest_first().filter(|it| it.id != series.current().id);
    let entry = others.find(|entry| entry.is_on_your_clock())?;
    let call = live::call_beside(series.current(), entry, &Names::new(settings, entry));
    Some(Note::new(call.then(live::clock_warning(entry, board))).with([go_to(entry.id)]))
}

/// `None` if the game is not live, or is going on as any other would.
pub fn standing(board: &Board, settings: &Settings, names: &Names) -> Option<Note> {
    let (status, entry) = (board.live()?, board.series().current());
    if status.role == Role::Joining {
        let cancel = NextStep::sends("Stop joining", say!("cancel"), Glyph::Close, Intent::Leave);
        return Some(status.fault.map_or(Note::new(say!("joining")), trouble).with([cancel]));
    }
    if status.closure == Some(Closure::SeatTaken) {
        let watch = NextStep::sends("Watch", say!("watch"), Glyph::Play, Intent::Join(status.link));
        return Some(Note::new(say!("ended-seat-taken")).with([watch]));
    }
    // A watcher has this button in the bar already.
    let way_back = (status.role != Role::Watching).then(NextStep::back_to_own_game);
    // A server that has answered with a refusal has more to say than that it is out of reach.
    let is_cut_off = status.is_cut_off() && status.fault.is_none_or(|it| it == Fault::Unreachable);
    // After one move, the next starts the clocks, and the player would not hear of it.
    let clocks_may_run = entry.clock.is_some() && !entry.game.moves().is_empty();
    // The board shows an unsent move, but nothing else would show a resignation.
    let is_resigning = entry.open_room().is_some_and(Live::is_resigning);
    let unsent = if is_resigning { say!("ended-resigned").about(Who::You) } else { Phrase::NONE };
    if is_cut_off && clocks_may_run && !entry.is_over() {
        let words = if status.is_sending { say!("cut-off-unsent") } else { say!("cut-off-timed") };
        return Some(Note { is_trouble: true, ..Note::new(unsent.then(words)) });
    }
    if is_cut_off && status.is_sending {
        return Some(Note { is_trouble: true, ..Note::new(unsent.then(say!("retrying-unsent"))) });
    }
    // A guest cannot see to the server, and needs to know only that the game is safe.
    if is_cut_off && entry.friend().is_some() && status.closure.is_none() {
        return Some(Note::new(live::ending(entry, names).then(say!("retrying"))));
    }
    // A room that was refused is closed as well, and the refusal is the better reason, unless it
    // would blame a link that has worked.
    let is_lost = status.fault == Some(Fault::NoSuchRoom) && status.closure.is_some();
    if let Some(fault) = status.fault.filter(|_| !is_lost) {
        let way_out = way_back.filter(|_| !fault.is_temporary());
        return Some(trouble(fault).with(way_out));
    }
    if let Some(closure) = status.closure {
        let way_on = status.later_game.map(go_to).or(way_back);
        let words = live::ending(entry, names).then(after_the_end(closure, entry, names));
        return Some(Note::new(words).with(way_on));
    }
    // How it ended is said whatever else there is to say.
    let note = match status.connection {
        Connection::Connecting => Note::new(say!("connecting")),
        Connection::Retrying => Note::new(say!("retrying")),
        Connection::Ended => Note::new(say!("room-closed")).with(way_back),
        Connection::Open => {
            let seated = Names::seated(settings, board);
            in_the_room(&status, board, &seated).or(entry.ending().map(|_| Note::default()))?
        }
    };
    Some(Note { words: live::ending(entry, names).then(note.words), ..note })
}

fn trouble(fault: Fault) -> Note {
    Note { is_trouble: true, ..Note::new(live::fault(fault)) }
}

/// What became of the room, unless that is what ended the game.
fn after_the_end(closure: Closure, entry: &Entry, names: &Names) -> Phrase {
    let has_ended_with_room = !matches!(
        entry.ending(),
        None | Some(Ending::Resigned(_) | Ending::OutOfTime(_) | Ending::Dead)
    );
    if has_ended_with_room {
        return Phrase::NONE;
    }
    match closure {
        Closure::Rematch => say!("earlier-game"),
        Closure::Left(by) | Closure::Forfeited(by) => say!("ended-left").about(names.who(by)),
        Closure::SeatTaken => say!("ended-seat-taken"),
        Closure::RoomGone | Closure::Unknown => say!("room-closed"),
    }
}

fn in_the_room(status: &LiveStatus, board: &Board, names: &Names) -> Option<Note> {
    let entry = board.series().current();
    if let Some(request) = status.asking {
        return Some(own_request(request, names));
    }
    let Role::Playing(own) = status.role else {
        let seats = status.seats_to_take.iter().map(|&mark| {
            let (id, label) = (format!("Take seat {mark}"), say!("take-seat", mark = mark));
            NextStep::sends(id, label, Glyph::Play, Intent::TakeSeat(mark))
        });
        return Some(Note::new(say!("watching")).with(seats));
    };
    let link = NextStep::opens("Show link", say!("show-link"), Glyph::Send, Sheet::Invite);
    let Some(friend) = status.player(own.other()) else {
        return Some(Note::new(say!("nobody-yet")).with([link]));
    };
    let away = say!("friend-away", name = names.of(own.other()));
    let outlook = match entry.has_started_clock() {
        _ if entry.is_over() => Phrase::NONE,
        true if board.is_clock_held() => Phrase::NONE,
        true => say!("clock-runs-on"),
        false => say!("game-will-wait"),
    };
    // This computer's address or port may have changed, and the friend has no way to hear of it.
    let note = if entry.open_room().is_some_and(|live| live.is_hosted) {
        Note::new(away.then(outlook).then(say!("send-link-again"))).with([link])
    } else {
        Note::new(away.then(outlook))
    };
    (!friend.connected).then_some(note)
}

fn own_request(request: Request, names: &Names) -> Note {
    let words = match request.of {
        RequestKind::Takeback => say!("asking-takeback"),
        RequestKind::Rematch => say!("asking-rematch"),
        RequestKind::Seat => say!("asking-seat", name = names.of(request.by)),
    };
    let withdraw = Intent::Decline(request);
    Note::new(words).with([NextStep::sends("Withdraw", say!("withdraw"), Glyph::Close, withdraw)])
}
