//! The players' colours and pictures, as they are saved.

use std::collections::BTreeMap;
use std::ops::Not;

use serde::{Deserialize, Serialize};

use crate::choice::Choice;
use crate::series::{Appearance, Appearances, PlayerNumber};

#[derive(Serialize, Deserialize)]
pub(super) struct SavedAppearances {
    seats: [SavedAppearance; 2],
    names: BTreeMap<String, SavedAppearance>,
    #[serde(default, skip_serializing_if = "Not::not")]
    second_picked_last: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedAppearance {
    colour: String,
    animal: String,
}

impl SavedAppearances {
    /// `None` until somebody has chosen.
    pub fn of(appearances: &Appearances) -> Option<Self> {
        let names = appearances.by_name.iter().map(|(name, &chosen)| (name.clone(), chosen.into()));
        let saved = Self {
            seats: appearances.by_seat.map(Into::into),
            names: names.collect(),
            second_picked_last: appearances.last_to_pick == PlayerNumber::Two,
        };
        (*appearances != Appearances::default()).then_some(saved)
    }

    pub fn checked(self) -> Option<Appearances> {
        let names = self.names.into_iter().map(|(name, saved)| Some((name, saved.checked()?)));
        Some(Appearances {
            by_seat: [self.seats[0].checked()?, self.seats[1].checked()?],
            by_name: names.collect::<Option<_>>()?,
            last_to_pick: if self.second_picked_last {
                PlayerNumber::Two
            } else {
                PlayerNumber::One
            },
        })
    }
}

impl From<Appearance> for SavedAppearance {
    fn from(Appearance { colour, animal }: Appearance) -> Self {
        Self { colour: colour.id().to_owned(), animal: animal.id().to_owned() }
    }
}

impl SavedAppearance {
    pub fn checked(&self) -> Option<Appearance> {
        let (colour, animal) = (Choice::from_id(&self.colour)?, Choice::from_id(&self.animal)?);
        Some(Appearance { colour, animal })
    }
}
