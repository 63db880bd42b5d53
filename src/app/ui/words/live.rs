//! Live play.

use super::Names;
use crate::app::ui::live_note::LiveNote;
use crate::online::{Denial, Event, Fault};
use crate::series::{Favour, Refusal, Request};

pub const ONLINE: &str = "Online";
pub const BY_LINK: &str = "By link";
pub const ONLINE_MEANS: &str = "You get a link and a QR code for a friend to open.";
pub const BY_LINK_MEANS: &str = "After each move, you send a link to the game back and forth.";
pub const INVITE: &str = "Invite";
pub const INVITE_A_FRIEND: &str = "Invite a friend";
pub const SHOW_THE_LINK: &str = "Show the link";
pub const NOTIFY_ME: &str = "Notify me when it is my move";
pub const COPY_LINK: &str = "Copy link";
pub const FIRST_TO_OPEN: &str =
    "The first to open this link plays against you, and anyone who comes later watches.";
pub const HOSTED_HERE: &str =
    "This computer is hosting the game for its local network, until you close this window.";
pub const FRIEND_NEEDS_THE_GAME: &str =
    "Your friend needs the game too, and pastes the link into it.";
pub const RESIGN: &str = "Resign";
pub const RESIGN_QUESTION: &str = "Resign this game?";
pub const RESIGN_WARNING: &str = "It counts as a loss. You can still ask for a rematch.";
pub const YES_RESIGN: &str = "Yes, resign";
pub const LEAVE: &str = "Leave for good";
pub const LEAVE_QUESTION: &str = "Leave this live game?";
pub const LEAVE_WARNING: &str =
    "You cannot come back to it. If it is under way, it counts as a loss.";
pub const YES_LEAVE: &str = "Yes, leave";
pub const STAY: &str = "Stay";
pub const SERVER: &str = "Server";
pub const SERVER_ADDRESS: &str = "Its address";
pub const SERVER_RULE: &str = "Online games are set up on this server. With none, this computer hosts them for its local network.";
pub const NOT_A_SERVER: &str =
    "That is not a server's address. Write it like https://example.org/play/";

pub(in crate::app::ui) fn live_note(note: LiveNote, names: &Names) -> String {
    let sentence = match note {
        LiveNote::Fault(fault) => self::fault(fault),
        LiveNote::Joining => "Joining the live game…",
        LiveNote::Connecting => "Connecting…",
        LiveNote::Retrying => "The connection is lost. Trying again; no move will be lost.",
        LiveNote::Asks(Request { by: mark, of: Favour::Takeback, .. }) => {
            return format!("{} asks to take a move back.", names.of(mark));
        }
        LiveNote::Asks(Request { by: mark, of: Favour::Rematch, .. }) => {
            return format!("{} offers a rematch.", names.of(mark));
        }
        LiveNote::Asks(Request { by: mark, of: Favour::Seat, .. }) => {
            return format!("A watcher asks to play on for {}.", names.of(mark));
        }
        LiveNote::Asked(Request { of: Favour::Seat, .. }) => "You have asked for the seat.",
        LiveNote::Asked(Request { of: Favour::Takeback, .. }) => {
            "You have asked to take your move back."
        }
        LiveNote::Asked(Request { of: Favour::Rematch, .. }) => "You have offered a rematch.",
        LiveNote::NobodyYet => "Waiting for your friend to open the link.",
        LiveNote::Left(mark) => return format!("{} has left the game.", names.of(mark)),
        LiveNote::Closed => "This live game is closed.",
        LiveNote::Away(mark) => {
            return format!("{} is not connected. The game will wait.", names.of(mark));
        }
        LiveNote::Watching => "You are watching.",
    };
    sentence.to_owned()
}

/// What an event is worth saying, if the board and the standing note do not show it.
pub fn live_event(event: Event, names: &Names) -> Option<String> {
    Some(match event {
        Event::Joined(mark) => format!("{} has joined.", names.of(mark)),
        Event::TookBack => "The move is taken back.".to_owned(),
        Event::Resigned(mark) if names.is_here(mark) => "You resigned.".to_owned(),
        Event::Resigned(mark) => format!("{} resigned.", names.of(mark)),
        Event::Declined(Request { of: Favour::Takeback, .. }) => {
            "The takeback was declined.".to_owned()
        }
        Event::Declined(Request { of: Favour::Seat, .. }) => "The seat was declined.".to_owned(),
        Event::Lapsed(_) => "The request has lapsed.".to_owned(),
        Event::Declined(Request { of: Favour::Rematch, .. }) => {
            "The rematch was declined.".to_owned()
        }
        Event::Denied(Denial::NotStored) => {
            "The server could not store that. Try again in a while.".to_owned()
        }
        Event::Denied(_) => "That came too late: the game had moved on.".to_owned(),
        Event::Entered
        | Event::ConnectionLost
        | Event::Reconnected
        | Event::Fault(_)
        | Event::Moved(..)
        | Event::RematchBegan
        | Event::Away(_)
        | Event::Back(_)
        | Event::Left(_)
        | Event::Renamed(_)
        | Event::Seated(_)
        | Event::Asked(_)
        | Event::Withdrawn(_) => return None,
    })
}

/// Why something was not done, unless a button that is greyed out says it well enough.
pub fn refusal(refusal: Refusal) -> Option<&'static str> {
    Some(match refusal {
        Refusal::NoMistakes => "No move is marked as a mistake.",
        Refusal::NoAdviceYet => "Hints and reviews are off until the game is over.",
        Refusal::OnlyWatching => "You are only watching.",
        Refusal::RoomClosed => "This live game is closed.",
        Refusal::NobodyThere => "Your friend has not joined yet.",
        Refusal::NotOver => "Finish this game or resign first.",
        Refusal::NoRandomness => "This device gives no random numbers to keep a seat safe with.",
        Refusal::AlreadyDeclined => {
            "That was declined or withdrawn, and cannot be asked for again yet."
        }
        Refusal::SeatNotFree => "That seat is not free to take.",
        Refusal::SharedScore => "The score of a live game cannot be reset.",
        Refusal::NoSuchGame => super::GAME_IS_GONE,
        Refusal::Illegal(_)
        | Refusal::OutOfTurn
        | Refusal::NothingToUndo
        | Refusal::NothingToRedo
        | Refusal::NothingToReview
        | Refusal::NoReview
        | Refusal::NoScore
        | Refusal::NoMoreMoves
        | Refusal::NotLive
        | Refusal::AlreadyAsked
        | Refusal::NoOffer => return None,
    })
}

fn fault(fault: Fault) -> &'static str {
    match fault {
        Fault::Unreachable => {
            "The server cannot be reached. Check the network, and that it is running."
        }
        Fault::NoSuchRoom => {
            "There is no such game. The link is wrong or has expired, so ask for a new one."
        }
        Fault::WrongSecret => "The server does not know your seat. Start a new game.",
        Fault::SeatTaken => "Your seat has moved to another device. Open the link to watch.",
        Fault::OldClient | Fault::TooLarge => {
            "This game is older than the server. Update the game."
        }
        Fault::OldServer => "The server is older than this game. Ask its owner to update it.",
        Fault::TooManyRooms => {
            "Too many games were started from your address. Use an old link, or another server."
        }
        Fault::NoMoreRooms => "The server has no room for another game. Try again later.",
        Fault::TooManyConnections => {
            "There are too many connections from your address. Close some games."
        }
        Fault::ServerFull => "The server is full. Trying again shortly.",
        Fault::TooFast => "That was too quick for the server. Trying again shortly.",
        Fault::NotStored => {
            "The server cannot store games just now. Wait a little, or tell its owner."
        }
        Fault::BadMessage => {
            "The game and the server do not understand each other. Update them both."
        }
    }
}
