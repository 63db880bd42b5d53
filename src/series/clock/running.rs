//! The clock of a game on one screen. That of a live game is run by its server.

use std::time::Duration;

use super::{Clock, TimeControl, Times};
use crate::game::Mark;
use crate::series::{Entry, Series};

impl Entry {
    pub fn time_control(&self) -> Option<TimeControl> {
        self.clock.as_ref().map(|clock| clock.control)
    }

    pub fn with_clock(self, control: Option<TimeControl>) -> Self {
        Self { clock: control.map(Clock::new), ..self }
    }

    /// The player who ended the game by running out of time.
    pub fn out_of_time(&self) -> Option<Mark> {
        let clock = self.clock.as_ref().filter(|_| self.settled.is_some())?;
        clock.runs_out_in(Duration::ZERO).then(|| clock.turn())
    }
}

impl Series {
    /// Tells it the time since any fixed moment, and gives the player who has just run out.
    pub fn set_time(&mut self, now: Duration) -> Option<Mark> {
        let passed = now.saturating_sub(std::mem::replace(&mut self.now, now));
        let mark = self.times()?.running?;
        self.thinking += passed;
        let clock = self.current.clock.as_mut().filter(|clock| clock.runs_out_in(self.thinking))?;
        clock.run_out();
        self.thinking = Duration::ZERO;
        self.undone.clear();
        self.current.settled = Some(self.position().outcome_on_time());
        self.record();
        Some(mark)
    }

    /// The time that it was last told.
    pub fn now(&self) -> Duration {
        self.now
    }

    /// Stops the clock while nobody can see the board, or lets it go on.
    pub fn set_paused(&mut self, is_paused: bool) {
        if is_paused {
            self.record_time_used();
        }
        self.is_paused = is_paused;
    }

    /// What the clock of the game on the screen shows. For a live game, ask the client.
    pub fn times(&self) -> Option<Times> {
        let is_stopped = self.is_paused
            || self.is_over()
            || self.review.is_some()
            || self.current.live.is_some();
        Some(self.current.clock.as_ref()?.times(self.thinking, !is_stopped))
    }

    /// Puts the time of this turn so far into the list, and so into the next save. A running clock
    /// does not do that by itself, or the game would be saved every second.
    pub fn record_time_used(&mut self) {
        let used = std::mem::take(&mut self.thinking);
        if let Some(clock) = self.current.clock.as_mut().filter(|_| !used.is_zero()) {
            clock.spend(used);
            self.list.amend(&self.current);
        }
    }

    /// The clock, unless a server keeps it.
    pub(in crate::series) fn own_clock(&mut self) -> Option<&mut Clock> {
        self.current.clock.as_mut().filter(|_| self.current.live.is_none())
    }
}
