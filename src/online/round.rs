//! One game of a room, and how it is written in JSON.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::game::{Game, Mark, Outcome, Variant};
use crate::series::{Clock, TimeControl};

/// One game of a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "WrittenRound", into = "WrittenRound")]
pub struct Round {
    pub game: Game,
    pub ending: Option<RoundEnd>,
    /// As it stood when the turn began, or when the game ended.
    pub clock: Option<Clock>,
}

/// An end that the board does not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundEnd {
    Resigned(Mark),
    /// This player left after both had moved, and so lost.
    Left(Mark),
    /// This player left before both had moved. It is over, with no result.
    Abandoned(Mark),
    /// Nobody could win any more.
    Drawn,
    OutOfTime(Mark),
}

impl Round {
    pub fn settled(&self) -> Option<Outcome> {
        match self.ending? {
            RoundEnd::Resigned(mark) | RoundEnd::Left(mark) => Some(Outcome::Win(mark.other())),
            RoundEnd::Drawn => Some(Outcome::Draw),
            RoundEnd::OutOfTime(_) => Some(self.game.position().outcome_on_time()),
            RoundEnd::Abandoned(_) => None,
        }
    }
}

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
struct WrittenRound {
    #[serde(serialize_with = "write_game", deserialize_with = "read_game")]
    game: Game,
    ending: Option<WrittenEnding>,
    left: Option<Mark>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<WrittenClock>,
}

#[derive(Serialize, Deserialize)]
struct WrittenClock {
    control: TimeControl,
    spent: Vec<u32>,
    this_turn: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum WrittenEnding {
    Resigned(Mark),
    Drawn,
    /// The first version never sees this, as it cannot enter a room with a clock.
    OutOfTime(Mark),
}

impl From<Round> for WrittenRound {
    fn from(Round { game, ending, clock }: Round) -> Self {
        let (ending, left) = match ending {
            None => (None, None),
            Some(RoundEnd::Resigned(mark)) => (Some(WrittenEnding::Resigned(mark)), None),
            Some(RoundEnd::Left(mark)) => (Some(WrittenEnding::Resigned(mark)), Some(mark)),
            Some(RoundEnd::Abandoned(mark)) => (None, Some(mark)),
            Some(RoundEnd::Drawn) => (Some(WrittenEnding::Drawn), None),
            Some(RoundEnd::OutOfTime(mark)) => (Some(WrittenEnding::OutOfTime(mark)), None),
        };
        let clock = clock.map(|Clock { control, spent, this_turn }| WrittenClock {
            control,
            spent,
            this_turn,
        });
        Self { game, ending, left, clock }
    }
}

impl From<WrittenRound> for Round {
    fn from(WrittenRound { game, ending, left, clock }: WrittenRound) -> Self {
        let ending = match (ending, left) {
            (None, None) => None,
            (Some(WrittenEnding::Resigned(mark)), None) => Some(RoundEnd::Resigned(mark)),
            (Some(WrittenEnding::Resigned(mark)), Some(_)) => Some(RoundEnd::Left(mark)),
            (None, Some(mark)) => Some(RoundEnd::Abandoned(mark)),
            (Some(WrittenEnding::Drawn), _) => Some(RoundEnd::Drawn),
            (Some(WrittenEnding::OutOfTime(mark)), _) => Some(RoundEnd::OutOfTime(mark)),
        };
        let clock = clock.map(|WrittenClock { control, spent, this_turn }| Clock {
            control,
            spent,
            this_turn,
        });
        Self { game, ending, clock }
    }
}
