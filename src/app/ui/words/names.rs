//! What the players are called. Each has one name, in the status, the card and the note.

use crate::app::rules::Board;
use crate::app::theme::Settings;
use crate::game::Mark;
use crate::language::{Phrase, Who, say};
use crate::online::{Connection, clean_name};
use crate::series::{Entry, Opponent, PlayerNumber, Purpose, Seat};

/// Of X and of O.
pub struct Names([Who; 2]);

impl Names {
    pub fn new(settings: &Settings, entry: &Entry) -> Self {
        let [first, second] = entry.names.as_ref().unwrap_or(&settings.names);
        Self([Mark::X, Mark::O].map(|mark| {
            let by_mark = Who::Named(say!("name-by-mark", mark = mark));
            if entry.is_position() {
                return by_mark;
            }
            let remote = entry.live.as_ref().and_then(|live| live.names[mark as usize].as_ref());
            let (typed, usual) = match (entry.seats.of(mark), entry.seats.opponent) {
                // It was watched, even if the watcher has taken a seat since.
                _ if entry.live.is_some() && entry.purpose == Purpose::Shared => (remote, by_mark),
                (Seat::Person(PlayerNumber::One), Opponent::Human) => {
                    (Some(first), Who::Named(say!("name-first")))
                }
                (Seat::Person(PlayerNumber::One), _) => (Some(first), Who::You),
                (Seat::Person(PlayerNumber::Two), _) => {
                    (Some(second), Who::Named(say!("name-second")))
                }
                (Seat::Computer(_), _) => (None, Who::Computer),
                (Seat::Remote, _) => (remote, Who::Named(say!("name-friend"))),
            };
            // A name in an edited save has not been through the sheet that checks them.
            let typed = typed.map(|name| clean_name(name)).filter(|name| !name.is_empty());
            typed.map_or(usual, |name| Who::Named(name.into()))
        }))
    }

    /// Who has the seats of the game on the screen now. After a live game, that can be someone new.
    pub fn seated(settings: &Settings, board: &Board) -> Self {
        let Some(status) = board.live().filter(|status| status.connection == Connection::Open)
        else {
            return Self::new(settings, board.series().current());
        };
        let mut entry = board.series().current().clone();
        if let Some(live) = &mut entry.live {
            live.names = status.players.map(|player| player.map(|player| player.name));
            if entry.seats.opponent == Opponent::Remote {
                (entry.purpose, entry.names) = (Purpose::Played, None);
            }
        }
        Self::new(settings, &entry)
    }

    /// What Player 1 is called today, at a screen that two share.
    pub fn first(settings: &Settings) -> Phrase {
        let name = clean_name(&settings.names[0]);
        if name.is_empty() { say!("name-first") } else { name.into() }
    }

    /// The same players, with their names changed, as to fit a line.
    pub fn map(&self, mut change: impl FnMut(&Phrase) -> String) -> Self {
        Self(self.0.each_ref().map(|who| match who {
            Who::Named(name) => Who::Named(change(name).into()),
            Who::You | Who::Computer => who.clone(),
        }))
    }

    pub fn of(&self, mark: Mark) -> Phrase {
        self.who(mark).name()
    }

    pub fn who(&self, mark: Mark) -> Who {
        self.0[mark as usize].clone()
    }
}
