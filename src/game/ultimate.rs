use super::rules::Rules;
use super::{
    Cell, CellSet, Description, Help, IllegalMove, Mark, Move, Naming, Outcome, Position, Square,
};

/// A position of Ultimate tic-tac-toe: nine small boards in a 3x3.
///
/// The cell played sends the opponent to the small board in that place. A won or full board is
/// closed, and a player sent to one may choose any open board. Three won boards in a line win.
///
/// ```
/// use tic_tac_toe::game::{Cell, Ultimate};
///
/// let corner = Cell::ALL[0];
/// let position = Ultimate::new().play(Cell::CENTRE, corner)?;
/// assert_eq!(position.forced_board(), Some(corner));
/// # Ok::<(), tic_tac_toe::game::IllegalMove>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ultimate {
    /// For each small board, the cells of X and of O.
    marks: [[CellSet; 2]; 9],
    /// The small boards won by X and by O.
    won: [CellSet; 2],
    /// For X and for O, the small boards that it has won or still has room to win.
    within_reach: [CellSet; 2],
    /// The small boards that are neither won nor full. None once the game is over.
    open: CellSet,
    /// The open boards that the next move may go in.
    in_play: CellSet,
    turn: Mark,
}

impl Default for Ultimate {
    fn default() -> Self {
        Self::new()
    }
}

impl Ultimate {
    pub(super) const DESCRIPTION: Description = Description {
        id: "ultimate",
        kind: "ultimate",
        side: 9,
        groups: Some(3),
        run_length: 3,
        naming: Naming::TwoDigits,
        sample: "25 54 42 29 95 55 57 72 28 85 51 12 22 56 63 37 73",
        help: &[Help::Sending("53"), Help::Picture("51 15 59 95 55"), Help::Text, Help::Text],
        terminal_help: "Win three small boards in a line. The cell that you play sends your opponent\n\
            to the board in that place; if it is won or full, they choose any open board.\n\
            Type the board and then the cell, such as 51, or the cell alone when the\n\
            prompt names the board.",
        start: Position::Ultimate(Self::new()),
    };

    /// The empty board, with X to move anywhere.
    pub const fn new() -> Self {
        Self {
            marks: [[CellSet::EMPTY; 2]; 9],
            won: [CellSet::EMPTY; 2],
            within_reach: [CellSet::FULL; 2],
            open: CellSet::FULL,
            in_play: CellSet::FULL,
            turn: Mark::X,
        }
    }

    /// The mark that moves next.
    #[inline]
    pub const fn turn(&self) -> Mark {
        self.turn
    }

    /// The mark in a cell of a small board.
    pub fn mark_at(&self, board: Cell, cell: Cell) -> Option<Mark> {
        holder(self.marks[board.index()], cell)
    }

    /// The mark that has won a small board.
    pub fn owner(&self, board: Cell) -> Option<Mark> {
        holder(self.won, board)
    }

    /// The small boards that the next move may go in.
    #[inline]
    pub fn boards_in_play(&self) -> &'static [Cell] {
        self.in_play.cells()
    }

    /// The small board that the next move must go in, if there is no choice.
    #[inline]
    pub fn forced_board(&self) -> Option<Cell> {
        match *self.boards_in_play() {
            [board] => Some(board),
            _ => None,
        }
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        let mover = self.turn.other();
        if !self.open.is_empty() {
            None
        } else if self.won[mover as usize].has_line() {
            Some(Outcome::Win(mover))
        } else {
            Some(Outcome::Draw)
        }
    }

    /// Whether neither side can make a line of boards any more, so that the game must end in a
    /// draw however it is played. Moves stay legal until every board is closed.
    pub fn nobody_can_win(&self) -> bool {
        !self.has_room_for_a_line(Mark::X) && !self.has_room_for_a_line(Mark::O)
    }

    /// The position after the next player marks `cell` of `board`.
    pub fn play(&self, board: Cell, cell: Cell) -> Result<Self, IllegalMove> {
        self.check_board(board)?;
        if !self.empty_cells(board).contains(cell) {
            return Err(IllegalMove::Taken(cell));
        }
        let mut next = *self;
        next.advance(board, cell);
        Ok(next)
    }

    /// Whether the next move may go in `board`, and if not, why.
    pub(crate) fn check_board(&self, board: Cell) -> Result<(), IllegalMove> {
        if self.in_play.contains(board) {
            Ok(())
        } else if self.outcome().is_some() {
            Err(IllegalMove::GameOver)
        } else {
            match self.forced_board() {
                Some(forced) if self.open.contains(board) => Err(IllegalMove::SentTo(forced)),
                _ => Err(IllegalMove::BoardClosed(board)),
            }
        }
    }

    /// Every legal move, as board and cell.
    pub(crate) fn moves(self) -> impl Iterator<Item = (Cell, Cell)> {
        self.boards_in_play().iter().flat_map(move |&board| {
            self.empty_cells(board).cells().iter().map(move |&cell| (board, cell))
        })
    }

    #[inline]
    pub(crate) fn empty_cells(&self, board: Cell) -> CellSet {
        let [x, o] = self.marks[board.index()];
        !(x | o)
    }

    /// The cells of `board` that hold `mark`.
    #[inline(always)]
    pub(crate) fn cells_of(&self, board: Cell, mark: Mark) -> CellSet {
        self.marks[board.index()][mark as usize]
    }

    /// The small boards that `mark` has won.
    #[inline(always)]
    pub(crate) fn boards_of(&self, mark: Mark) -> CellSet {
        self.won[mark as usize]
    }

    /// The small boards that are neither won nor full.
    #[inline(always)]
    pub(crate) fn open_boards(&self) -> CellSet {
        self.open
    }

    /// The cells with which `mark` would win `board`, which is open.
    #[inline(always)]
    pub(crate) fn capturing_cells(&self, board: Cell, mark: Mark) -> CellSet {
        self.cells_of(board, mark).completions() & self.empty_cells(board)
    }

    /// The small boards that `mark` has won, or still has room to win.
    #[inline(always)]
    pub(crate) fn boards_within_reach(&self, mark: Mark) -> CellSet {
        self.within_reach[mark as usize]
    }

    /// Whether `mark` would have a line of boards if every empty cell were given to it.
    #[inline(always)]
    pub(crate) fn has_room_for_a_line(&self, mark: Mark) -> bool {
        self.boards_within_reach(mark).has_line()
    }

    /// A move that wins the whole game at once.
    #[inline(always)]
    pub(crate) fn winning_move(&self) -> Option<(Cell, Cell)> {
        let deciding = self.won[self.turn as usize].completions() & self.in_play;
        for &board in deciding.cells() {
            if let Some(&cell) = self.capturing_cells(board, self.turn).cells().first() {
                return Some((board, cell));
            }
        }
        None
    }

    /// Makes a move that is known to be legal.
    #[inline(always)]
    pub(crate) fn advance(&mut self, board: Cell, cell: Cell) {
        let mover = self.turn as usize;
        let marks = &mut self.marks[board.index()];
        let mine = marks[mover] | CellSet::only(cell);
        let taken = mine | marks[1 - mover];
        marks[mover] = mine;
        if mine.has_line() || !(!mine).has_line() {
            self.within_reach[1 - mover] = self.within_reach[1 - mover] & !CellSet::only(board);
        }
        if mine.has_line() {
            self.won[mover] = self.won[mover] | CellSet::only(board);
            let game_won = self.won[mover].has_line();
            self.open = if game_won { CellSet::EMPTY } else { self.open & !CellSet::only(board) };
        } else if taken == CellSet::FULL {
            self.open = self.open & !CellSet::only(board);
        }
        self.in_play = if self.open.contains(cell) { CellSet::only(cell) } else { self.open };
        self.turn = self.turn.other();
    }
}

impl Rules for Ultimate {
    fn turn(&self) -> Mark {
        self.turn
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome()
    }

    fn mark_at(&self, place: Move) -> Option<Mark> {
        self.mark_at(place.board()?, place.cell())
    }

    fn play(&self, place: Move) -> Result<Position, IllegalMove> {
        let board = place.board().ok_or(IllegalMove::WrongVariant)?;
        self.play(board, place.cell()).map(Position::Ultimate)
    }

    fn legal_moves(&self) -> Option<Vec<Move>> {
        Some(self.moves().map(|(board, cell)| Move::Ultimate { board, cell }).collect())
    }

    fn nobody_can_win(&self) -> bool {
        self.nobody_can_win()
    }

    fn can_still_win(&self, mark: Mark) -> Option<bool> {
        Some(self.has_room_for_a_line(mark))
    }

    fn group_holder(&self, group: Square) -> Option<Mark> {
        self.owner(Cell::at(group.row(), group.column())?)
    }

    fn groups_in_play(&self) -> Vec<Square> {
        self.boards_in_play().iter().map(|&board| board.into()).collect()
    }
}

fn holder(sets: [CellSet; 2], cell: Cell) -> Option<Mark> {
    [Mark::X, Mark::O].into_iter().find(|&mark| sets[mark as usize].contains(cell))
}
