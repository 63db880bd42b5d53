//! What a player tells the others in a room about themselves.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::name::read_name;
use crate::choice::Choice;
use crate::series::Appearance;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    /// Empty if they gave none.
    #[serde(deserialize_with = "read_name")]
    pub name: String,
    #[serde(
        default,
        skip_serializing_if = "Option::is_none",
        deserialize_with = "read_appearance"
    )]
    pub appearance: Option<Appearance>,
}

impl Serialize for Appearance {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.colour.id(), self.animal.id()].serialize(serializer)
    }
}

/// A later release may have more colours and pictures, and one that is unknown here counts as none.
fn read_appearance<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Appearance>, D::Error> {
    Ok(Option::<[String; 2]>::deserialize(from)?.and_then(|[colour, animal]| {
        Some(Appearance { colour: Choice::from_id(&colour)?, animal: Choice::from_id(&animal)? })
    }))
}
