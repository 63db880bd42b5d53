//! The ladder of opponents.

use std::cmp::Ordering;

use super::engine;
use crate::game::{Position, Variant};

/// How well the computer plays, numbered 1 to 8. A stronger level compares as greater.
///
/// ```
/// use tic_tac_toe::computer::Level;
/// use tic_tac_toe::game::Variant;
///
/// assert_eq!(Level::from_number(4), Some(Level::Medium));
/// assert_eq!(Level::Seven.nearest_on(Variant::Classic), Level::Hard);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Level 1, for a young child or a beginner.
    Easy,
    /// Level 4, which sees what is right in front of it, but can be outplayed.
    Medium,
    /// Level 8: perfect at classic, and strong at Ultimate.
    Hard,
    /// Level 2.
    Two,
    /// Level 3.
    Three,
    /// Level 5.
    Five,
    /// Level 6.
    Six,
    /// Level 7.
    Seven,
}

impl Level {
    /// Every level, from the weakest to the strongest.
    pub const ALL: [Self; 8] = [
        Self::Easy,
        Self::Two,
        Self::Three,
        Self::Medium,
        Self::Five,
        Self::Six,
        Self::Seven,
        Self::Hard,
    ];

    /// The number that players see, 1 to 8.
    pub const fn number(self) -> usize {
        match self {
            Self::Easy => 1,
            Self::Two => 2,
            Self::Three => 3,
            Self::Medium => 4,
            Self::Five => 5,
            Self::Six => 6,
            Self::Seven => 7,
            Self::Hard => 8,
        }
    }

    /// The level with this number, if it is 1 to 8.
    pub fn from_number(number: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.number() == number)
    }

    /// The levels that play differently on a board, from the weakest to the strongest.
    pub fn ladder(variant: Variant) -> &'static [Self] {
        engine(&Position::new(variant)).levels()
    }

    /// The next level up on a board.
    pub(crate) fn above(self, variant: Variant) -> Option<Self> {
        Self::ladder(variant).iter().copied().find(|&next| next > self)
    }

    /// The level that this one plays as on a board. Of two that are as near, it is the weaker.
    #[must_use]
    pub fn nearest_on(self, variant: Variant) -> Self {
        self.nearest_of(Self::ladder(variant))
    }

    fn nearest_of(self, ladder: &[Self]) -> Self {
        let distance = |level: &Self| level.number().abs_diff(self.number());
        ladder.iter().copied().min_by_key(distance).unwrap_or(self)
    }
}

// Not derived: the named levels are declared first, since other programs can see their
// discriminants.
impl Ord for Level {
    fn cmp(&self, other: &Self) -> Ordering {
        self.number().cmp(&other.number())
    }
}

impl PartialOrd for Level {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// A board's levels, from the weakest, each with the `Style` that makes it play as it does.
pub(super) struct Ladder<Style, const LEVELS: usize> {
    pub levels: [Level; LEVELS],
    pub styles: [Style; LEVELS],
}

impl<Style: Copy, const LEVELS: usize> Ladder<Style, LEVELS> {
    /// The style of a level, or of the nearest that the board has.
    pub fn style(&self, level: Level) -> Style {
        let nearest = level.nearest_of(&self.levels);
        self.styles[self.levels.iter().position(|&other| other == nearest).unwrap_or(0)]
    }
}

/// The moves that share the highest merit, for a level to pick from.
pub(super) fn best_of<Place, Merit: Ord + Copy>(
    merits: impl IntoIterator<Item = (Place, Merit)>,
) -> Vec<Place> {
    let merits: Vec<_> = merits.into_iter().collect();
    let best = merits.iter().map(|&(_, merit)| merit).max();
    merits.into_iter().filter(|&(_, merit)| Some(merit) == best).map(|(place, _)| place).collect()
}
