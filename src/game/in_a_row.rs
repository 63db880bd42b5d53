//! The bigger boards, which differ only in their side and in how many in a row win.

use super::rules::Rules;
use super::{
    Description, Help, IllegalMove, Mark, Move, Naming, Outcome, Position, Run, Square, Variant,
};

const LONGEST_SIDE: usize = 15;

/// A position of four or five in a row. A longer run wins too, and no opening is barred.
///
/// ```
/// use tic_tac_toe::game::{Game, Mark, Outcome, Variant};
///
/// let game = Game::from_notation(Variant::FiveByFive, "b2 b3 c2 c3 d2 d3 e2")?;
/// assert_eq!(game.position().outcome(), Some(Outcome::Win(Mark::X)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct InARow {
    variant: Variant,
    /// For X and then for O, each row's marks, as one bit for each column.
    rows: [[u16; LONGEST_SIDE]; 2],
    moves: u8,
    winner: Option<Mark>,
}

impl InARow {
    pub(super) const FIVE_BY_FIVE: Description = Description {
        id: "5x5",
        kind: "bigger",
        side: 5,
        groups: None,
        run_length: 4,
        naming: Naming::Lettered,
        sample: "c3 c4 d4 b2 d3 b3",
        help: &[Help::Picture("c3 c4 d4 d3 b2 b4 e5"), Help::Picture("c3 c4 b3 b4 d3")],
        terminal_help: "Four in a row, column or diagonal wins. Type a square's letter and then its\n\
            number, such as c3.",
        start: Self::start(Variant::FiveByFive),
    };

    pub(super) const NINE_BY_NINE: Description = Description {
        id: "9x9",
        side: 9,
        run_length: 5,
        sample: "e5 e6 f6 d4 f5 d5 f4 f7",
        help: &[
            Help::Picture("e5 e6 f6 d6 d4 f4 g7 d5 c3"),
            Help::Picture("e5 e6 d5 d6 f5"),
            Help::Picture("d5 d7 e5 e7 f4 c3 f3 b6 f5"),
        ],
        terminal_help: "Five or more in a row, column or diagonal win. Type a square's letter and then\n\
            its number, such as e5.",
        start: Self::start(Variant::NineByNine),
        ..Self::FIVE_BY_FIVE
    };

    pub(super) const FIFTEEN_BY_FIFTEEN: Description = Description {
        id: "15x15",
        side: 15,
        sample: "h8 h9 i9 g7 i8 g8 i7 i10 j8 g10",
        help: &[
            Help::Picture("h8 h9 i9 g9 g7 i7 j10 g8 f6"),
            Help::Picture("h8 h9 g8 g9 i8"),
            Help::Picture("g8 g10 h8 h10 i7 f6 i6 e9 i8"),
        ],
        terminal_help: "Five or more in a row, column or diagonal win. Type a square's letter and then\n\
            its number, such as h8.",
        start: Self::start(Variant::FifteenByFifteen),
        ..Self::NINE_BY_NINE
    };

    const fn start(variant: Variant) -> Position {
        Position::InARow(Self { variant, rows: [[0; LONGEST_SIDE]; 2], moves: 0, winner: None })
    }

    /// Which of the bigger boards it is.
    pub const fn variant(&self) -> Variant {
        self.variant
    }

    fn holder(&self, square: Square) -> Option<Mark> {
        let holds = |mark| self.rows[mark as usize][square.row()] >> square.column() & 1 == 1;
        [Mark::X, Mark::O].into_iter().find(|&mark| holds(mark))
    }

    /// Whether the mark in a square is part of a winning run.
    fn wins_at(&self, square: Square) -> bool {
        let mark = self.holder(square);
        let marks_towards = |down, right| {
            let beyond = (1..).map_while(|steps| square.offset(steps * down, steps * right));
            beyond.take_while(|&next| self.holder(next) == mark).count()
        };
        Run::DIRECTIONS.into_iter().any(|(down, right)| {
            let length = marks_towards(down, right) + 1 + marks_towards(-down, -right);
            length >= self.variant.description().run_length
        })
    }
}

impl Rules for InARow {
    fn turn(&self) -> Mark {
        Mark::after(usize::from(self.moves))
    }

    fn outcome(&self) -> Option<Outcome> {
        let is_full = usize::from(self.moves) == self.variant.description().side.pow(2);
        self.winner.map(Outcome::Win).or(is_full.then_some(Outcome::Draw))
    }

    fn mark_at(&self, place: Move) -> Option<Mark> {
        self.holder(place.square())
    }

    fn play(&self, place: Move) -> Result<Position, IllegalMove> {
        let (square, mark) = (place.square(), self.turn());
        if self.outcome().is_some() {
            return Err(IllegalMove::GameOver);
        } else if self.holder(square).is_some() {
            return Err(IllegalMove::SquareTaken(square));
        }
        let mut next = Self { moves: self.moves + 1, ..*self };
        next.rows[mark as usize][square.row()] |= 1 << square.column();
        next.winner = next.wins_at(square).then_some(mark);
        Ok(Position::InARow(next))
    }

    fn legal_moves(&self) -> Option<Vec<Move>> {
        let is_open = |square: &Square| self.outcome().is_none() && self.holder(*square).is_none();
        let squares = Square::all(self.variant.description().side);
        Some(squares.filter(is_open).map(Move::Square).collect())
    }

    fn can_still_win(&self, mark: Mark) -> Option<bool> {
        let description = self.variant.description();
        let empty = description.side.pow(2) - usize::from(self.moves);
        let moves_left = if self.turn() == mark { empty.div_ceil(2) } else { empty / 2 };
        let count =
            |run: Run, holder| run.squares().filter(|&at| self.holder(at) == holder).count();
        let is_in_reach =
            |run| count(run, Some(mark.other())) == 0 && count(run, None) <= moves_left;
        Some(description.runs().any(is_in_reach))
    }

    fn nobody_can_win(&self) -> bool {
        let has = |run: Run, mark| run.squares().any(|square| self.holder(square) == Some(mark));
        let mut runs = self.variant.description().runs();
        self.outcome().is_none() && runs.all(|run| has(run, Mark::X) && has(run, Mark::O))
    }
}
