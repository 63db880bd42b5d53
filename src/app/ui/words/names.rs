//! What the players are called. Each has one name, in the status, the card and the note.

use super::{PLAYER_1, PLAYER_2};
use crate::app::theme::{Settings, Typeface};
use crate::game::Mark;
use crate::online::LONGEST_NAME;
use crate::series::{Entry, Opponent, Player, Seat, Seats};

const BY_MARK: [&str; 2] = ["Player X", "Player O"];

pub struct Names {
    seats: Seats,
    /// Of X and of O. "You" and the computer have none, since sentences about them differ.
    given: [Option<String>; 2],
}

/// How a sentence refers to a player.
pub(super) enum Who<'a> {
    You,
    Computer,
    Named(&'a str),
}

impl Names {
    pub fn new(settings: &Settings, entry: &Entry) -> Self {
        let seats = entry.seats;
        let here = entry.names.as_ref().unwrap_or(&settings.names);
        let given = [Mark::X, Mark::O].map(|mark| {
            let remote = entry.live.as_ref().and_then(|live| live.names[mark as usize].as_ref());
            let (typed, usual) = match (seats.of(mark), seats.opponent) {
                _ if entry.is_position() => (None, Some(BY_MARK[mark as usize])),
                (Seat::Person(Player::One), Opponent::Human) => (Some(&here[0]), Some(PLAYER_1)),
                (Seat::Person(Player::One), _) => (Some(&here[0]), None),
                (Seat::Person(Player::Two), _) => (Some(&here[1]), Some(PLAYER_2)),
                (Seat::Computer(_), _) => (None, None),
                (Seat::Remote, Opponent::Watched) => (remote, Some(BY_MARK[mark as usize])),
                (Seat::Remote, _) => (remote, Some("Friend")),
            };
            typed.map(String::as_str).filter(|name| !name.is_empty()).or(usual).map(drawable)
        });
        Self { seats, given }
    }

    /// The same players, with their names changed, as to fit a line.
    pub fn map(&self, change: impl Fn(&str) -> String) -> Self {
        Self { given: self.given.each_ref().map(|name| name.as_deref().map(&change)), ..*self }
    }

    pub fn of(&self, mark: Mark) -> &str {
        match self.who(mark) {
            Who::You => "You",
            Who::Computer => "Computer",
            Who::Named(name) => name,
        }
    }

    pub(super) fn in_sentence(&self, mark: Mark) -> crate::language::Who {
        match self.who(mark) {
            Who::You => crate::language::Who::You,
            Who::Computer => crate::language::Who::Computer,
            Who::Named(name) => crate::language::Who::Named(name.to_owned().into()),
        }
    }

    pub(super) fn is_here(&self, mark: Mark) -> bool {
        self.seats.is_person(mark)
    }

    pub(super) fn who(&self, mark: Mark) -> Who<'_> {
        match &self.given[mark as usize] {
            Some(name) => Who::Named(name),
            None if self.is_here(mark) => Who::You,
            None => Who::Computer,
        }
    }
}

/// A name from a terminal or an edited save has not been through the sheet that checks them.
fn drawable(name: &str) -> String {
    name.chars()
        .take(LONGEST_NAME)
        .map(|letter| if Typeface::can_draw(letter) { letter } else { '?' })
        .collect()
}
