//! A game's clock. It is a plain value that never looks at the time, and is told what has passed.

mod control;
mod running;
mod times;

pub use control::{TimeControl, TimeControlError};
pub use times::{TimeLeft, Times};

use std::time::Duration;

use crate::game::Mark;

/// Each player's first move is free, and adds nothing.
const FREE_MOVES: usize = 2;

/// It keeps what each move took, so that taking a move back gives its time back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clock {
    pub control: TimeControl,
    /// The milliseconds that each move took, X's first.
    pub spent: Vec<u32>,
    /// The milliseconds that the player to move had used when the clock was last stopped.
    pub this_turn: u32,
}

impl Clock {
    pub fn new(control: TimeControl) -> Self {
        Self { control, spent: Vec::new(), this_turn: 0 }
    }

    /// Whether both have moved.
    pub fn has_started(&self) -> bool {
        self.spent.len() >= FREE_MOVES
    }

    pub fn turn(&self) -> Mark {
        Mark::after(self.spent.len())
    }

    pub fn left(&self, mark: Mark) -> Duration {
        let mut left = self.control.start();
        for (index, &spent) in self.spent.iter().enumerate().skip(FREE_MOVES) {
            if Mark::after(index) == mark {
                left = left.saturating_sub(milliseconds(spent)) + self.control.increment();
            }
        }
        if mark == self.turn() { left.saturating_sub(milliseconds(self.this_turn)) } else { left }
    }

    /// Whether the player to move has no time left, once `more` has passed.
    pub fn runs_out_in(&self, more: Duration) -> bool {
        self.has_started() && more >= self.left(self.turn())
    }

    /// What it shows once `more` has passed.
    pub fn times(&self, more: Duration, is_running: bool) -> Times {
        let to_move = Some(self.turn()).filter(|_| self.has_started());
        let [x, o] = [Mark::X, Mark::O].map(|mark| {
            let used = if to_move == Some(mark) { more } else { Duration::ZERO };
            TimeLeft(self.left(mark).saturating_sub(used))
        });
        Times { x, o, running: to_move.filter(|_| is_running) }
    }

    /// Takes time from the player to move, but never the last of it. That is for [`Self::run_out`].
    pub fn spend(&mut self, time: Duration) {
        if self.has_started() {
            self.add_to_turn(time.min(self.left(self.turn()).saturating_sub(milliseconds(1))));
        }
    }

    pub fn run_out(&mut self) {
        self.add_to_turn(self.left(self.turn()));
    }

    /// Ends a turn.
    pub fn press(&mut self) {
        self.spent.push(std::mem::take(&mut self.this_turn));
    }

    /// Goes back to the start of the turn before, and gives the time that its move took.
    pub fn take_back(&mut self) -> Duration {
        self.this_turn = 0;
        milliseconds(self.spent.pop().unwrap_or(0))
    }

    fn add_to_turn(&mut self, time: Duration) {
        let time = u32::try_from(time.as_millis()).unwrap_or(u32::MAX);
        self.this_turn = self.this_turn.saturating_add(time);
    }
}

fn milliseconds(count: u32) -> Duration {
    Duration::from_millis(count.into())
}
