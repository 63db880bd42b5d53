use std::fmt;

use super::{Cell, IllegalMove, Line, Mark, Outcome};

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
        self.lines_of(mark).next().is_some()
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

    pub(crate) fn lines_of(self, mark: Mark) -> impl Iterator<Item = Line> {
        Line::ALL
            .into_iter()
            .filter(move |line| line.cells().iter().all(|&cell| self.mark_at(cell) == Some(mark)))
    }

    /// The board as five lines of text, with three characters from `show` for each cell.
    pub(crate) fn draw(show: impl Fn(Cell) -> String) -> String {
        let rows: Vec<String> =
            Cell::ALL.map(show).chunks(3).map(|row| row.join("|").trim_end().to_owned()).collect();
        rows.join("\n---+---+---\n")
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Self::draw(|cell| match self.mark_at(cell) {
            Some(mark) => format!(" {mark} "),
            None => format!(" {cell} "),
        }))
    }
}
