use std::fmt;

use super::rules::Rules;
use super::{Cell, Description, Help, IllegalMove, Line, Mark, Move, Naming, Outcome, Position};

/// The classic 3x3 board. Whose turn it is, and who has won, follow from the marks on it.
///
/// ```
/// use tic_tac_toe::game::{Cell, Grid, Mark};
///
/// let grid = Grid::new().play(Cell::CENTRE)?;
/// assert_eq!(grid.turn(), Mark::O);
/// assert!(!grid.valid_move(Cell::CENTRE));
/// assert_eq!(grid.to_string().lines().nth(2), Some(" 4 | X | 6"));
/// # Ok::<(), tic_tac_toe::game::IllegalMove>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Grid([[Option<Mark>; 3]; 3]);

impl Grid {
    pub(super) const DESCRIPTION: Description = Description {
        id: "classic",
        kind: "classic",
        side: 3,
        groups: None,
        run_length: 3,
        naming: Naming::Digit,
        sample: "1 3 5 9",
        help: &[Help::Picture("1 2 5 3 9"), Help::Picture("1 2 3 5 4 6 8 7 9")],
        terminal_help: "Three in a row, column or diagonal wins. Type a cell's number, such as 5,\n\
            or its row and column counted from 0, such as 1 1.",
        start: Position::Classic(Self([[None; 3]; 3])),
    };

    /// An empty board, with X to move.
    pub fn new() -> Self {
        Self::default()
    }

    /// The mark in a cell.
    pub fn mark_at(&self, cell: Cell) -> Option<Mark> {
        self.0[cell.row()][cell.column()]
    }

    /// The mark that moves next.
    pub fn turn(&self) -> Mark {
        Mark::after(9 - self.empty_cells().count())
    }

    /// Whether the cell is empty and the game goes on.
    pub fn valid_move(&self, cell: Cell) -> bool {
        self.play(cell).is_ok()
    }

    /// The board after the next player marks `cell`.
    pub fn play(&self, cell: Cell) -> Result<Self, IllegalMove> {
        if self.outcome().is_some() {
            Err(IllegalMove::GameOver)
        } else if self.mark_at(cell).is_some() {
            Err(IllegalMove::Taken(cell))
        } else {
            Ok(self.with(cell, self.turn()))
        }
    }

    /// Whether `mark` has three in a line.
    pub fn wins(&self, mark: Mark) -> bool {
        let holds = |cell| self.mark_at(cell) == Some(mark);
        Line::ALL.iter().any(|line| line.cells().into_iter().all(holds))
    }

    /// The mark that has three in a line.
    pub fn winner(&self) -> Option<Mark> {
        [Mark::X, Mark::O].into_iter().find(|&mark| self.wins(mark))
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.winner() {
            Some(mark) => Some(Outcome::Win(mark)),
            None if self.empty_cells().next().is_none() => Some(Outcome::Draw),
            None => None,
        }
    }

    pub(crate) fn empty_cells(self) -> impl Iterator<Item = Cell> {
        Cell::ALL.into_iter().filter(move |&cell| self.mark_at(cell).is_none())
    }

    /// The board with one more mark, in or out of turn, for asking "what if?".
    pub(crate) fn with(mut self, cell: Cell, mark: Mark) -> Self {
        self.0[cell.row()][cell.column()] = Some(mark);
        self
    }
}

impl Rules for Grid {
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
        self.play(place.cell()).map(Position::Classic)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let show = |cell| self.mark_at(cell).map_or(format!(" {cell}"), |mark| format!(" {mark}"));
        let rows: Vec<String> = Cell::ALL.map(show).chunks(3).map(|row| row.join(" |")).collect();
        f.write_str(&rows.join("\n---+---+---\n"))
    }
}
