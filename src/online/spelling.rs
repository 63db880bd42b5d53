//! How the game's types are spelled in JSON, which keeps serde out of `game`.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::choice::Choice;
use crate::game::{Mark, Variant};
use crate::series::{Reaction, TimeControl};

macro_rules! spell_by_id {
    ($($choice:ty),*) => {$(
        impl Serialize for $choice {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.id())
            }
        }

        impl<'de> Deserialize<'de> for $choice {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let id = String::deserialize(deserializer)?;
                Self::from_id(&id).ok_or_else(|| Error::custom("unknown id"))
            }
        }
    )*};
}

spell_by_id!(Mark, Reaction, Variant);

impl Serialize for TimeControl {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for TimeControl {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(Error::custom)
    }
}

pub fn to_json(value: &impl Serialize) -> String {
    // Only a map whose keys are not strings could fail, and there is none.
    serde_json::to_string(value).unwrap_or_default()
}
