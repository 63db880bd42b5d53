//! How much time a game allows, and how that is written: `3+2`.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use crate::game::tidy;

const SECOND: u32 = 1_000;
const MINUTE: u32 = 60 * SECOND;
/// The most minutes, and the most seconds a move.
const LARGEST_NUMBER: f64 = 180.0;

/// The time that each player starts with, and the time that each move adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    start_ms: u32,
    increment_ms: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TimeControlError {
    #[error("give minutes plus seconds a move, like 3+2 or 0.5+0")]
    NotAPair,
    #[error("that is no time at all. Give minutes plus seconds a move, like 3+2 or 0.5+0")]
    NoTime,
    #[error("the most is 180+180. Give minutes plus seconds a move, like 3+2 or 0.5+0")]
    TooLong,
}

impl TimeControl {
    /// Those that the chooser offers.
    pub const USUAL: [Self; 4] =
        [Self::new(1, 0), Self::new(3, 2), Self::new(5, 3), Self::new(10, 5)];

    const fn new(minutes: u32, seconds: u32) -> Self {
        Self { start_ms: minutes * MINUTE, increment_ms: seconds * SECOND }
    }

    /// With no minutes, as in `0+2`, a player starts with one move's seconds.
    pub fn start(self) -> Duration {
        if self.start_ms == 0 {
            self.increment()
        } else {
            Duration::from_millis(self.start_ms.into())
        }
    }

    pub fn increment(self) -> Duration {
        Duration::from_millis(self.increment_ms.into())
    }
}

impl FromStr for TimeControl {
    type Err = TimeControlError;

    fn from_str(text: &str) -> Result<Self, TimeControlError> {
        let text = tidy(text);
        let (minutes, seconds) = text.split_once('+').ok_or(TimeControlError::NotAPair)?;
        let (start_ms, increment_ms) = (read(minutes, MINUTE)?, read(seconds, SECOND)?);
        if start_ms == 0 && increment_ms == 0 {
            return Err(TimeControlError::NoTime);
        }
        Ok(Self { start_ms, increment_ms })
    }
}

/// A number of `unit`s, with a decimal point or comma, in milliseconds.
fn read(text: &str, unit: u32) -> Result<u32, TimeControlError> {
    let text = text.trim().replace(',', ".");
    // Rust would also read `-1`, `1e2` and `nan`.
    let is_plain = text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    let number: f64 = text.parse().ok().filter(|_| is_plain).ok_or(TimeControlError::NotAPair)?;
    if number > LARGEST_NUMBER {
        return Err(TimeControlError::TooLong);
    }
    Ok((number * f64::from(unit)).round() as u32)
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // Five decimals of a minute are enough to read the same milliseconds back.
        let write = |ms: u32, unit: u32| {
            let digits = format!("{:.5}", f64::from(ms) / f64::from(unit));
            digits.trim_end_matches('0').trim_end_matches('.').to_owned()
        };
        write!(f, "{}+{}", write(self.start_ms, MINUTE), write(self.increment_ms, SECOND))
    }
}
