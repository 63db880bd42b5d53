//! What a clock shows at one moment.

use std::fmt;
use std::time::Duration;

use crate::game::Mark;

/// From here on, a time is shown with tenths and a warning.
const LOW: Duration = Duration::from_secs(10);

/// Both players' times.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Times {
    pub x: TimeLeft,
    pub o: TimeLeft,
    /// Whose time is going down.
    pub running: Option<Mark>,
}

/// It displays as `2:58` or `0:09.4`, rounded up, so that only a player who has run out sees zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeLeft(pub Duration);

impl Times {
    pub fn of(self, mark: Mark) -> TimeLeft {
        match mark {
            Mark::X => self.x,
            Mark::O => self.o,
        }
    }

    /// How long the digits stay as they are, unless that is until something happens.
    pub fn until_next_digit(self) -> Option<Duration> {
        let time = self.of(self.running?);
        Some(time.0 - time.step() * time.steps().checked_sub(1)?)
    }
}

impl TimeLeft {
    pub fn is_low(self) -> bool {
        self.0 <= LOW
    }

    /// What its last digit counts.
    fn step(self) -> Duration {
        Duration::from_millis(if self.is_low() { 100 } else { 1_000 })
    }

    fn steps(self) -> u32 {
        u32::try_from(self.0.as_nanos().div_ceil(self.step().as_nanos())).unwrap_or(u32::MAX)
    }
}

impl fmt::Display for TimeLeft {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let steps = self.steps();
        if self.is_low() {
            write!(f, "0:{:02}.{}", steps / 10, steps % 10)
        } else if steps < 3_600 {
            write!(f, "{}:{:02}", steps / 60, steps % 60)
        } else {
            write!(f, "{}:{:02}:{:02}", steps / 3_600, steps / 60 % 60, steps % 60)
        }
    }
}
