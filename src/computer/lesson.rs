//! Each board's lesson: a few positions, each with a sentence and a move to make.

use crate::game::{Game, Move, Variant};
use crate::language::{Phrase, say};

/// One step of a lesson. Its words are in `assets/locales/en/learn.ftl`.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct LessonStep {
    /// Saves hold it, so it never changes.
    pub id: &'static str,
    moves: &'static str,
    /// Every move that does what is asked, the one that a hint shows first.
    right: &'static str,
}

const fn step(id: &'static str, moves: &'static str, right: &'static str) -> LessonStep {
    LessonStep { id, moves, right }
}

const CLASSIC: &[LessonStep] = &[
    step("line", "1 4 2 5", "3"),
    step("block", "1 5 9 2", "8"),
    step("fork", "5 2 1 9", "7 4"),
    step("stop-fork", "1 5 9", "2 4 6 8"),
];

const VANISHING: &[LessonStep] = &[
    step("own-oldest", "1 4 2 6 5 7", "8"),
    step("their-oldest", "7 1 4 2 6 5", "8"),
    step("freed-cell", "6 3 7 4 1 8", "2"),
];

const SENDING: LessonStep = step("sending", "15", "53");

const ULTIMATE: &[LessonStep] = &[
    SENDING,
    step("small-board", "51 15 52 25", "53"),
    step("free-choice", "51 15 52 25 53 37 71 17 72 26 64 45", "73"),
    step("closed-boards", "51 15 52 25 53 37 71 17 72 26 64 45 73 34", "46 44 48 49"),
    step(
        "sacrifice",
        "45 57 73 37 71 13 39 91 19 95 59 99 18 88 85 51 17 76 68 86 66 67 72 28 83 38 82 22 26 65 58 89",
        "48",
    ),
];

const FIVE_BY_FIVE: &[LessonStep] = &[
    step("four", "c3 b3 b1 b2 d4 b4", "b5"),
    step("open-four", "b3 a1 c3 e5", "d3"),
    step("open-three", "a1 b3 e5 c3", "d3 a3 e3"),
    step("two-threats", "a2 c5 b2 d4 c3 a5 c4 e1", "c2"),
];

const NINE_BY_NINE: &[LessonStep] = &[
    step("four", "e5 d4 f6 d5 d3 d6 g4 d7", "d8"),
    step("open-four", "d5 d7 e5 e3 f5 g7", "g5 c5"),
    step("open-three", "e6 d5 e4 e5 g7 f5", "g5 c5"),
    step("two-threats", "c5 b5 d5 d6 e5 e4 f3 h8 f4 b2", "f5"),
];

const FIFTEEN_BY_FIFTEEN: &[LessonStep] = &[
    step("four", "h8 g7 i9 g8 g6 g9 j7 g10", "g11"),
    step("open-four", "g8 g10 h8 h6 i8 j10", "j8 f8"),
    step("open-three", "h9 g8 h7 h8 j10 i8", "j8 f8"),
    step("two-threats", "f8 e8 g8 g9 h8 h7 i6 k11 i7 e5", "i8"),
];

impl LessonStep {
    pub const fn all(variant: Variant) -> &'static [Self] {
        match variant {
            Variant::Classic => CLASSIC,
            Variant::Vanishing => VANISHING,
            Variant::Ultimate => ULTIMATE,
            Variant::FiveByFive => FIVE_BY_FIVE,
            Variant::NineByNine => NINE_BY_NINE,
            Variant::FifteenByFifteen => FIFTEEN_BY_FIFTEEN,
        }
    }

    /// Its position, and the right moves there.
    pub fn game(&self, variant: Variant) -> Option<(Game, Vec<Move>)> {
        let game = Game::from_notation(variant, self.moves).ok()?;
        let right = self.right.split(' ').map(|place| game.position().parse_move(place).ok());
        let right = right.collect::<Option<_>>()?;
        Some((game, right))
    }

    /// Whether its task names the board that the move must send to.
    pub fn names_destination(&self) -> bool {
        *self == SENDING
    }

    pub fn task(&self, variant: Variant) -> Phrase {
        say!("lesson-task", step = self.id.to_owned(), length = variant.description().run_length)
    }

    pub fn praise(&self) -> Phrase {
        say!("lesson-right", step = self.id.to_owned())
    }

    /// What is wrong with every other move.
    pub fn fault(&self) -> Phrase {
        say!("lesson-wrong", step = self.id.to_owned())
    }
}
