//! The program's side of a tournament game, which the protocol calls a brain.

use std::collections::BTreeMap;
use std::time::Instant;

use super::limits::Limits;
use super::request::{OWN, Point, Refusal};
use crate::computer::Freestyle;
use crate::game::{Mark, Square};

/// A refused request leaves it as it was.
#[derive(Default)]
pub struct Brain {
    pub limits: Limits,
    board: Option<Board>,
    /// It is made at the first move, when the limits are known, for this side and table size.
    player: Option<((usize, usize), Freestyle)>,
}

#[derive(Clone)]
pub struct Board {
    side: usize,
    marks: BTreeMap<Square, Mark>,
}

impl Board {
    pub fn place(&mut self, point: Point, mark: Mark) -> Result<(), Refusal> {
        let square = self.square(point)?;
        if self.marks.contains_key(&square) {
            return Err(Refusal::Taken);
        }
        self.marks.insert(square, mark);
        Ok(())
    }

    fn square(&self, Point { x, y }: Point) -> Result<Square, Refusal> {
        Square::new(self.side, y, x).ok_or(Refusal::OffTheBoard)
    }
}

impl Brain {
    pub fn start(&mut self, side: usize) {
        self.board = Some(Board { side, marks: BTreeMap::new() });
        self.limits.start_game();
    }

    pub fn restart(&mut self) -> Result<(), Refusal> {
        self.start(self.board()?.side);
        Ok(())
    }

    pub fn empty_board(&self) -> Result<Board, Refusal> {
        Ok(Board { side: self.board()?.side, marks: BTreeMap::new() })
    }

    pub fn begin(&mut self) -> Result<Square, Refusal> {
        if !self.board()?.marks.is_empty() {
            return Err(Refusal::AlreadyBegun);
        }
        self.play_on(self.empty_board()?)
    }

    pub fn answer(&mut self, point: Point) -> Result<Square, Refusal> {
        let mut board = self.board()?.clone();
        board.place(point, OWN.other())?;
        self.play_on(board)
    }

    pub fn take_back(&mut self, point: Point) -> Result<(), Refusal> {
        let board = self.board.as_mut().ok_or(Refusal::NotStarted)?;
        let square = board.square(point)?;
        board.marks.remove(&square).map(drop).ok_or(Refusal::Empty)
    }

    /// Makes its move on this board, which becomes the game's.
    pub fn play_on(&mut self, mut board: Board) -> Result<Square, Refusal> {
        if !self.limits.is_freestyle {
            return Err(Refusal::Rule);
        }
        let (start, time) = (Instant::now(), self.limits.thinking_time());
        let (side, bytes) = (board.side, self.limits.table_bytes());
        self.player.take_if(|(made_for, _)| *made_for != (side, bytes));
        let (_, player) =
            self.player.get_or_insert_with(|| ((side, bytes), Freestyle::new(side, bytes)));
        let marks = board.marks.iter().map(|(&square, &mark)| (square, mark));
        let square = player.choose(marks, || start.elapsed() < time).ok_or(Refusal::Full)?;
        self.limits.spend(start.elapsed());
        board.marks.insert(square, OWN);
        self.board = Some(board);
        Ok(square)
    }

    fn board(&self) -> Result<&Board, Refusal> {
        self.board.as_ref().ok_or(Refusal::NotStarted)
    }
}
