use super::rules::Rules;
use super::{Cell, Description, Grid, Help, IllegalMove, Line, Mark, Move, Outcome, Position};

/// How many of a game's last moves are counted down.
const COUNTDOWN: u8 = 10;

/// A position of Vanishing: the classic board, but each player has only three marks.
///
/// A player's fourth mark takes their oldest away, and only then do three in a line win. So the
/// mark that is about to go neither counts for the line nor frees its cell for that move.
///
/// ```
/// use tic_tac_toe::game::{Cell, Mark, Vanishing};
///
/// let mut position = Vanishing::new();
/// for index in [0, 1, 2, 3, 5, 8] {
///     position = position.play(Cell::ALL[index])?;
/// }
/// assert_eq!(position.fading(), Some(Cell::ALL[0]));
/// assert_eq!(position.play(Cell::CENTRE)?.mark_at(Cell::ALL[0]), None);
/// # Ok::<(), tic_tac_toe::game::IllegalMove>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Vanishing {
    /// The last six moves, latest first. They are all the marks on the board.
    recent: [Option<Cell>; 6],
    moves: u8,
}

impl Vanishing {
    pub(super) const DESCRIPTION: Description = Description {
        id: "vanishing",
        kind: "vanishing",
        sample: "1 2 5 9 7 4",
        help: &[Help::Picture("1 4 2 5 9 7"), Help::Picture("1 4 2 5 9 7 3")],
        terminal_help: "Three in a line wins, but you have only three marks: your fourth takes your\n\
            oldest away first. The next to go is in round brackets. After 40 moves it is\n\
            a draw. Type a cell's number, or its row and column counted from 0.",
        start: Position::Vanishing(Self { recent: [None; 6], moves: 0 }),
        ..Grid::DESCRIPTION
    };

    /// After so many moves with no line, it is a draw.
    pub const MOST_MOVES: u8 = 40;

    /// An empty board, with X to move.
    pub fn new() -> Self {
        Self::default()
    }

    /// The mark that moves next.
    pub const fn turn(&self) -> Mark {
        Mark::after(self.moves as usize)
    }

    /// The mark in a cell.
    pub fn mark_at(&self, cell: Cell) -> Option<Mark> {
        let age = self.recent.iter().position(|&played| played == Some(cell))?;
        Some(if age % 2 == 0 { self.turn().other() } else { self.turn() })
    }

    /// The cell whose mark goes with the next move.
    pub fn fading(&self) -> Option<Cell> {
        self.recent[5].filter(|_| self.outcome().is_none())
    }

    /// How many more moves there can be.
    pub const fn moves_left(&self) -> u8 {
        Self::MOST_MOVES - self.moves
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.winning_line() {
            Some(_) => Some(Outcome::Win(self.turn().other())),
            None => (self.moves_left() == 0).then_some(Outcome::Draw),
        }
    }

    /// The position after the next player marks `cell`.
    pub fn play(&self, cell: Cell) -> Result<Self, IllegalMove> {
        if self.outcome().is_some() {
            return Err(IllegalMove::GameOver);
        } else if self.mark_at(cell).is_some() {
            return Err(IllegalMove::Taken(cell));
        }
        let mut recent = self.recent;
        recent.rotate_right(1);
        recent[0] = Some(cell);
        Ok(Self { recent, moves: self.moves + 1 })
    }

    pub(crate) const fn recent(&self) -> [Option<Cell>; 6] {
        self.recent
    }

    /// Three marks make one line at most.
    pub(crate) fn winning_line(&self) -> Option<Line> {
        let marks = [self.recent[0]?, self.recent[2]?, self.recent[4]?];
        Line::ALL.into_iter().find(|line| line.cells().iter().all(|cell| marks.contains(cell)))
    }
}

impl Rules for Vanishing {
    fn turn(&self) -> Mark {
        self.turn()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome()
    }

    fn mark_at(&self, place: Move) -> Option<Mark> {
        self.mark_at(place.cell())
    }

    fn play(&self, place: Move) -> Result<Position, IllegalMove> {
        self.play(place.cell()).map(Position::Vanishing)
    }

    fn fading(&self) -> Option<Move> {
        self.fading().map(Move::Classic)
    }

    fn countdown(&self) -> Option<u8> {
        Some(self.moves_left()).filter(|&left| left <= COUNTDOWN && self.outcome().is_none())
    }
}
