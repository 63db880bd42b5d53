//! A player's own colour and picture, which go with their name.

use std::collections::BTreeMap;

use super::{PlayerNumber, name_key, newer};
use crate::choice::Choice;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    Blue,
    Violet,
    Pink,
    Orange,
    Gold,
    Green,
}

impl Choice for Colour {
    const IDS: &[(Self, &str)] = &[
        (Self::Blue, "blue"),
        (Self::Violet, "violet"),
        (Self::Pink, "pink"),
        (Self::Orange, "orange"),
        (Self::Gold, "gold"),
        (Self::Green, "green"),
    ];
}

impl Colour {
    pub fn all() -> impl Iterator<Item = Self> {
        Self::IDS.iter().map(|&(value, _)| value)
    }

    /// The colours that colour-blind eyes can tell from this one. The palette's tests measure that.
    pub fn partners(self) -> &'static [Self] {
        match self {
            Self::Blue => &[Self::Orange, Self::Gold, Self::Pink],
            Self::Violet => &[Self::Gold, Self::Green, Self::Orange],
            Self::Pink => &[Self::Gold, Self::Blue, Self::Green],
            Self::Orange => &[Self::Blue, Self::Violet],
            Self::Gold => &[Self::Blue, Self::Violet, Self::Pink],
            Self::Green => &[Self::Violet, Self::Pink],
        }
    }

    /// This colour if it can be told from the other, and otherwise one that can.
    pub fn beside(self, other: Self) -> Self {
        if other.partners().contains(&self) { self } else { other.partners()[0] }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Animal {
    Cat,
    Dog,
    Rabbit,
    Bear,
    Fox,
    Frog,
}

impl Choice for Animal {
    const IDS: &[(Self, &str)] = &[
        (Self::Cat, "cat"),
        (Self::Dog, "dog"),
        (Self::Rabbit, "rabbit"),
        (Self::Bear, "bear"),
        (Self::Fox, "fox"),
        (Self::Frog, "frog"),
    ];
}

impl Animal {
    pub fn all() -> impl Iterator<Item = Self> {
        Self::IDS.iter().map(|&(value, _)| value)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Appearance {
    pub colour: Colour,
    pub animal: Animal,
}

impl Appearance {
    /// Of Player 1 and Player 2, until they choose.
    pub const USUAL: [Self; 2] = [
        Self { colour: Colour::Blue, animal: Animal::Cat },
        Self { colour: Colour::Orange, animal: Animal::Fox },
    ];

    /// How two are shown together. If their colours are too alike, one stands and the other gives way.
    pub fn side_by_side([mut first, mut second]: [Self; 2], stands: PlayerNumber) -> [Self; 2] {
        match stands {
            PlayerNumber::One => second.colour = second.colour.beside(first.colour),
            PlayerNumber::Two => first.colour = first.colour.beside(second.colour),
        }
        [first, second]
    }
}

/// What everyone who has played here chose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Appearances {
    /// Of Player 1 and Player 2, for whoever has no name or has never chosen.
    pub by_seat: [Appearance; 2],
    pub by_name: BTreeMap<String, Appearance>,
    /// Whose colour stands, if those of the two at this screen are too alike.
    pub last_to_pick: PlayerNumber,
}

impl Default for Appearances {
    fn default() -> Self {
        Self {
            by_seat: Appearance::USUAL,
            by_name: BTreeMap::new(),
            last_to_pick: PlayerNumber::One,
        }
    }
}

impl Appearances {
    pub fn of(&self, seat: usize, name: &str) -> Appearance {
        self.of_name(name).unwrap_or(self.by_seat[seat])
    }

    /// A name is the same in any letter case.
    pub fn of_name(&self, name: &str) -> Option<Appearance> {
        self.by_name.get(&name_key(name)).copied()
    }

    pub fn set(&mut self, seat: usize, name: &str, appearance: Appearance) {
        if name.is_empty() {
            self.by_seat[seat] = appearance;
        } else {
            self.by_name.insert(name_key(name), appearance);
        }
    }

    /// What two windows have chosen since `base`. Where both chose for one player, mine stands.
    pub fn merged(base: &Self, mine: Self, mut theirs: Self) -> Self {
        let is_new = |(name, chosen): &(String, Appearance)| base.by_name.get(name) != Some(chosen);
        theirs.by_name.extend(mine.by_name.into_iter().filter(is_new));
        let by_seat =
            [0, 1].map(|seat| newer(&base.by_seat[seat], mine.by_seat[seat], theirs.by_seat[seat]));
        let last_to_pick = newer(&base.last_to_pick, mine.last_to_pick, theirs.last_to_pick);
        Self { by_seat, last_to_pick, ..theirs }
    }
}
