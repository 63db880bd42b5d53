//! Who plays whom in one game.

use crate::choice::Choice;
use crate::computer::Level;
use crate::game::{Mark, Variant};

/// Who plays a mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Person(PlayerNumber),
    Computer(Level),
    /// A person on another device.
    Remote,
}

/// One of the two people at this screen. Against the computer, the person is `One`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerNumber {
    One,
    Two,
}

impl PlayerNumber {
    pub fn other(self) -> Self {
        if self == Self::One { Self::Two } else { Self::One }
    }
}

/// Who sits across from Player 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Opponent {
    #[default]
    Human,
    Computer(Level),
    /// A friend on another device. Only an invitation starts such a game.
    Remote,
    /// A friend who is sent a link after each move.
    ByLink,
    /// Nobody here has a seat: both players are on other devices.
    Watched,
}

impl Choice for Opponent {
    const IDS: &[(Self, &str)] = &[
        (Self::Human, "human"),
        (Self::Computer(Level::ALL[0]), "easy"),
        (Self::Computer(Level::ALL[1]), "2"),
        (Self::Computer(Level::ALL[2]), "3"),
        (Self::Computer(Level::ALL[3]), "medium"),
        (Self::Computer(Level::ALL[4]), "5"),
        (Self::Computer(Level::ALL[5]), "6"),
        (Self::Computer(Level::ALL[6]), "7"),
        (Self::Computer(Level::ALL[7]), "hard"),
        (Self::Computer(Level::Easy), "1"),
        (Self::Computer(Level::Medium), "4"),
        (Self::Computer(Level::Hard), "8"),
        (Self::Remote, "online"),
        (Self::ByLink, "link"),
        (Self::Watched, "watched"),
    ];
}

impl Opponent {
    /// The nearest opponent that a board has.
    pub fn on(self, variant: Variant) -> Self {
        match self {
            Self::Human | Self::Remote | Self::ByLink | Self::Watched => self,
            Self::Computer(level) => Self::Computer(level.nearest_on(variant)),
        }
    }

    /// Whether it takes another device, and so cannot simply be chosen.
    pub fn is_far(self) -> bool {
        matches!(self, Self::Remote | Self::ByLink | Self::Watched)
    }

    /// Who takes the seat in a game on this device alone.
    pub(super) fn local(self) -> Self {
        if self.is_far() { Self::Human } else { self }
    }
}

/// The mark of Player 1.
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

/// The two sides of one game, fixed when it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seats {
    pub opponent: Opponent,
    /// The mark of Player 1.
    pub own_mark: Mark,
    /// Whether a rematch swaps the marks.
    pub alternates: bool,
}

impl Default for Seats {
    fn default() -> Self {
        Self::new(Opponent::Human, PlayAs::X, Mark::X)
    }
}

impl Seats {
    /// `alternate_mark` is Player 1's if the sides alternate.
    pub fn new(opponent: Opponent, play_as: PlayAs, alternate_mark: Mark) -> Self {
        let own_mark = match play_as {
            PlayAs::X => Mark::X,
            PlayAs::O => Mark::O,
            PlayAs::Alternate => alternate_mark,
        };
        Self { opponent, own_mark, alternates: play_as == PlayAs::Alternate }
    }

    pub fn play_as(self) -> PlayAs {
        if self.alternates {
            return PlayAs::Alternate;
        }
        match self.own_mark {
            Mark::X => PlayAs::X,
            Mark::O => PlayAs::O,
        }
    }

    /// With the other mark for Player 1.
    pub(super) fn swapped(self) -> Self {
        Self { own_mark: self.own_mark.other(), ..self }
    }

    pub fn of(self, mark: Mark) -> Seat {
        if mark == self.own_mark && self.opponent != Opponent::Watched {
            return Seat::Person(PlayerNumber::One);
        }
        match self.opponent {
            Opponent::Human => Seat::Person(PlayerNumber::Two),
            Opponent::Computer(level) => Seat::Computer(level),
            Opponent::Remote | Opponent::ByLink | Opponent::Watched => Seat::Remote,
        }
    }

    pub fn is_person(self, mark: Mark) -> bool {
        matches!(self.of(mark), Seat::Person(_))
    }

    /// Player 1's mark, then the other.
    pub fn marks(self) -> [Mark; 2] {
        [self.own_mark, self.own_mark.other()]
    }
}
