//! A game's clock, in words.

use std::time::Duration;

use super::Names;
use crate::language::{Phrase, say};
use crate::series::{TimeControl, Times};

/// What `3+2` stands for.
pub fn meaning(control: TimeControl) -> Phrase {
    let start = length(control.start());
    if control.increment().is_zero() {
        say!("clock-means", start = start)
    } else {
        say!("clock-means-with-increment", start = start, increment = length(control.increment()))
    }
}

/// For whoever comes to a timed game, before they have moved.
pub fn introduction(control: TimeControl) -> Phrase {
    say!("clock-is", clock = control.to_string()).then(meaning(control))
}

/// For a screen reader, which cannot see a time turn red.
pub fn warning(times: Times, names: &Names) -> Option<Phrase> {
    let mark = times.running.filter(|&mark| times.of(mark).is_low())?;
    Some(say!("spoken-time-is-low").about(names.who(mark)))
}

/// To the next whole second.
pub fn length(time: Duration) -> Phrase {
    let seconds = u32::try_from(time.as_millis().div_ceil(1_000)).unwrap_or(u32::MAX);
    match (seconds / 60, seconds % 60) {
        (0, seconds) => say!("seconds", seconds = seconds),
        (minutes, 0) => say!("minutes", minutes = minutes),
        (minutes, seconds) => say!(
            "minutes-and-seconds",
            minutes = say!("minutes", minutes = minutes),
            seconds = say!("seconds", seconds = seconds),
        ),
    }
}
