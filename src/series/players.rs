//! Who plays whom.

use crate::choice::Choice;
use crate::computer::Level;
use crate::game::Mark;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Opponent {
    #[default]
    Human,
    Computer(Level),
}

impl Choice for Opponent {
    const IDS: &[(Self, &str)] = &[
        (Self::Human, "human"),
        (Self::Computer(Level::Easy), "easy"),
        (Self::Computer(Level::Medium), "medium"),
        (Self::Computer(Level::Hard), "hard"),
    ];
}

/// The mark of Player 1, who is the person when the opponent is the computer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PlayAs {
    #[default]
    X,
    O,
    /// The marks change hands after each finished game.
    Alternate,
}

impl Choice for PlayAs {
    const IDS: &[(Self, &str)] = &[(Self::X, "x"), (Self::O, "o"), (Self::Alternate, "alternate")];
}

/// The two sides of one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lineup {
    pub opponent: Opponent,
    /// The mark of Player 1.
    pub own_mark: Mark,
}

impl Lineup {
    /// The computer's level, if it is the one who plays `mark`.
    pub fn computer(self, mark: Mark) -> Option<Level> {
        match self.opponent {
            Opponent::Computer(level) if mark != self.own_mark => Some(level),
            _ => None,
        }
    }

    pub fn name(self, mark: Mark) -> &'static str {
        match (self.opponent, mark == self.own_mark) {
            (Opponent::Human, true) => "Player 1",
            (Opponent::Human, false) => "Player 2",
            (Opponent::Computer(_), true) => "You",
            (Opponent::Computer(_), false) => "Computer",
        }
    }
}
