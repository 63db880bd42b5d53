//! What the reader says when it refuses a text.

use crate::choice::Choice;
use crate::game::{Game, Move, MoveListError, Naming, Variant};

const EXAMPLE_LINK: &str = "#classic-5-1-9-end";

/// How many moves of each reading are enough to tell two readings apart.
const SHOWN_MOVES: usize = 3;

/// Why some text gives no game.
///
/// It displays as a short line: the cause, and then a form that works.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The text is longer than [`Game::READ_LIMIT`].
    #[error("it is over {} KB. Give only the moves, like 5 1 9", Game::READ_LIMIT / 1024)]
    TooLong,
    /// The text holds no game.
    #[error("it names no moves. Give a list like 5 1 9 or a link like {EXAMPLE_LINK}")]
    NoMoves,
    /// A link has lost its end.
    #[error("it was cut off. A whole link ends like {EXAMPLE_LINK}")]
    CutOff,
    /// A link names a board that does not exist.
    #[error("its variant is not {}. A link ends like {EXAMPLE_LINK}", variant_names())]
    UnknownVariant,
    /// A move cannot be played.
    #[error("{fault}. Write moves like {}", example(*.variant))]
    BadMove {
        /// The board that the list is most likely meant for.
        variant: Variant,
        /// The move, and what is wrong with it.
        fault: MoveListError,
    },
    /// The list gives a move to the player whose turn it is not.
    #[error("move {number} has the wrong mark. X begins, like 1. X 5 2. O 1")]
    WrongMark {
        /// The move's place in the list, counted from 1.
        number: usize,
    },
    /// The text is a game, but on another board than the one asked for.
    #[error(
        "its variant is {found}, not {}. Choose {found}, or write moves like {}",
        .asked.id(), example(*.asked), found = .found.id()
    )]
    OtherVariant {
        /// The board that was asked for.
        asked: Variant,
        /// The board of the game in the text.
        found: Variant,
    },
    /// The text can be read as either of these legal games.
    #[error("it could be {} or {}. Write it one of those ways", opening(&.0[0]), opening(&.0[1]))]
    Ambiguous(Box<[Game; 2]>),
}

fn example(variant: Variant) -> &'static str {
    match variant.description().naming {
        Naming::Digit => "5 1 9",
        Naming::TwoDigits => "55 51 19",
        Naming::Lettered => "b2 a3 c1",
    }
}

fn variant_names() -> String {
    Variant::IDS.iter().map(|&(_, id)| id).collect::<Vec<_>>().join(" or ")
}

/// The first moves of a game, in the form that has only one reading.
fn opening(game: &Game) -> String {
    let moves: Vec<_> = game.moves().iter().take(SHOWN_MOVES).map(Move::to_string).collect();
    let more = if game.moves().len() > SHOWN_MOVES { " ..." } else { "" };
    format!("\"{}{more}\" ({})", moves.join(" "), game.variant().id())
}
