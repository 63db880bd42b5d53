//! What the reader says when it refuses a text.

use crate::choice::Choice;
use crate::game::{Game, Move, MoveListError, Naming, Variant};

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
    #[error("it names no moves. Give a list like 5 1 9 or a link like {}", Self::EXAMPLE_LINK)]
    NoMoves,
    /// A link, or a record in SGF, has lost its end.
    #[error("it was cut off. A whole link ends like {}", Self::EXAMPLE_LINK)]
    CutOff,
    /// A link or a record names a board that does not exist.
    #[error("its variant is not one that this game has. A link ends like {}", Self::EXAMPLE_LINK)]
    UnknownVariant,
    /// A move cannot be played.
    #[error("{fault}. Write moves like {}", Self::example(*.variant))]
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
        .asked.id(), Self::example(*.asked), found = .found.id()
    )]
    OtherVariant {
        /// The board that was asked for.
        asked: Variant,
        /// The board of the game in the text.
        found: Variant,
    },
    /// The text can be read as either of these legal games.
    #[error("it could be {} or {}. Write it one of those ways", reading(&.0[0]), reading(&.0[1]))]
    Ambiguous(Box<[Game; 2]>),
    /// Only the bigger boards can read the list, and each of these can.
    #[error("it could be on {}. Put the size first, like {}", ids(.0), Self::EXAMPLE_WITH_SIZE)]
    WhichSize(Vec<Variant>),
}

impl ReadError {
    pub(crate) const EXAMPLE_LINK: &str = "#classic-5-1-9-end";
    pub(crate) const EXAMPLE_WITH_SIZE: &str = "15x15: h8 i9";

    /// A list of moves that shows the right form.
    pub(crate) fn example(variant: Variant) -> &'static str {
        match variant.description().naming {
            Naming::Digit => "5 1 9",
            Naming::TwoDigits => "55 51 19",
            Naming::Lettered => "b2 a3 c1",
        }
    }
}

fn ids(variants: &[Variant]) -> String {
    variants.iter().map(|variant| variant.id()).collect::<Vec<_>>().join(" or ")
}

fn reading(game: &Game) -> String {
    format!("\"{}\" ({})", game.opening(), game.variant().id())
}

impl Game {
    /// The first moves, in the form that has only one reading.
    pub(crate) fn opening(&self) -> String {
        let moves: Vec<_> = self.moves().iter().take(SHOWN_MOVES).map(Move::to_string).collect();
        let more = if self.moves().len() > SHOWN_MOVES { " ..." } else { "" };
        moves.join(" ") + more
    }
}
