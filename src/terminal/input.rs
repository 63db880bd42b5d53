//! Where a game on this device gets its lines, and the time.

use std::io::{self, BufRead};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::keyboard::Keyboard;
use super::lines::{Typed, read_line};

pub(super) trait Input {
    /// The next line, or `None` if there is none within `patience`.
    fn line(&mut self, patience: Duration) -> io::Result<Option<Typed>>;

    /// The time since any fixed moment.
    fn now(&self) -> Duration;
}

/// A game with no clock needs neither the time nor a thread.
impl<R: BufRead> Input for R {
    fn line(&mut self, _: Duration) -> io::Result<Option<Typed>> {
        read_line(self).map(Some)
    }

    fn now(&self) -> Duration {
        Duration::ZERO
    }
}

/// Standard input for a game whose time can run out at the prompt.
pub(super) struct TimedInput {
    keyboard: Keyboard,
    lines: Receiver<io::Result<Typed>>,
    start: Instant,
}

impl TimedInput {
    pub fn start() -> io::Result<Self> {
        let (sender, lines) = mpsc::channel();
        Ok(Self { keyboard: Keyboard::start(sender, |line| line)?, lines, start: Instant::now() })
    }
}

impl Input for TimedInput {
    fn line(&mut self, patience: Duration) -> io::Result<Option<Typed>> {
        self.keyboard.request_line();
        match self.lines.recv_timeout(patience) {
            Ok(line) => {
                self.keyboard.is_reading = false;
                line.map(Some)
            }
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Ok(Some(Typed::EndOfInput)),
        }
    }

    fn now(&self) -> Duration {
        self.start.elapsed()
    }
}
