//! How the game's types are spelled in JSON, which keeps serde out of `game`.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::room::{Round, RoundEnd};
use crate::choice::Choice;
use crate::game::{Game, Mark, Variant};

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

spell_by_id!(Mark, Variant);

#[derive(Serialize, Deserialize)]
struct WrittenGame {
    board: Variant,
    moves: String,
}

fn write_game<S: Serializer>(game: &Game, serializer: S) -> Result<S::Ok, S::Error> {
    WrittenGame { board: game.variant(), moves: game.notation() }.serialize(serializer)
}

/// Replays the moves, so that neither side can hand the other an impossible position.
fn read_game<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
    let WrittenGame { board, moves } = WrittenGame::deserialize(deserializer)?;
    Game::from_notation(board, &moves).map_err(Error::custom)
}

/// The first version knows two endings and fails on any other, so leaving is a field beside them.
#[derive(Serialize, Deserialize)]
pub struct WrittenRound {
    #[serde(serialize_with = "write_game", deserialize_with = "read_game")]
    game: Game,
    ending: Option<WrittenEnding>,
    left: Option<Mark>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum WrittenEnding {
    Resigned(Mark),
    Drawn,
}

impl From<Round> for WrittenRound {
    fn from(Round { game, ending }: Round) -> Self {
        let (ending, left) = match ending {
            None => (None, None),
            Some(RoundEnd::Resigned(mark)) => (Some(WrittenEnding::Resigned(mark)), None),
            Some(RoundEnd::Left(mark)) => (Some(WrittenEnding::Resigned(mark)), Some(mark)),
            Some(RoundEnd::Abandoned(mark)) => (None, Some(mark)),
            Some(RoundEnd::Drawn) => (Some(WrittenEnding::Drawn), None),
        };
        Self { game, ending, left }
    }
}

impl From<WrittenRound> for Round {
    fn from(WrittenRound { game, ending, left }: WrittenRound) -> Self {
        let ending = match (ending, left) {
            (None, None) => None,
            (Some(WrittenEnding::Resigned(mark)), None) => Some(RoundEnd::Resigned(mark)),
            (Some(WrittenEnding::Resigned(mark)), Some(_)) => Some(RoundEnd::Left(mark)),
            (None, Some(mark)) => Some(RoundEnd::Abandoned(mark)),
            (Some(WrittenEnding::Drawn), _) => Some(RoundEnd::Drawn),
        };
        Self { game, ending }
    }
}

pub fn to_json(value: &impl Serialize) -> String {
    // Only a map whose keys are not strings could fail, and there is none.
    serde_json::to_string(value).unwrap_or_default()
}
