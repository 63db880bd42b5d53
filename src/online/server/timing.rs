//! Times the turns of one room. Each `now` is the time since the server started, which never jumps.

use std::time::Duration;

use crate::online::message::Act;
use crate::online::room::{Room, index_of};
use crate::online::stopwatch::Stopwatch;
use crate::series::{Clock, TimeControl};

/// How long a clock that the server has stopped waits for the player to move. A client's longest
/// pause between two attempts to connect is 8 seconds.
const LONGEST_WAIT: Duration = Duration::from_secs(10);
/// An allowance starts with so many moves' worth, and never holds more.
const MOST_MOVES_SAVED: u32 = 3;

/// What the server knows of a room's time beside its stored clock. A restart begins it afresh.
#[derive(Clone, Debug, Default)]
pub(super) struct Timing {
    /// The time of this turn that the clock has yet to be given.
    pub turn: Stopwatch,
    /// When a stopwatch that has been stopped goes on by itself.
    resumes_at: Duration,
    /// X's, then O's.
    lines: [Line; 2],
}

/// A player's connection. They say how long they thought, and the rest of a turn was its delay.
#[derive(Clone, Copy, Debug, Default)]
struct Line {
    /// How far their allowance for delays is from full.
    used: Duration,
    /// The delay that their last move was given back.
    delay: Duration,
}

impl Timing {
    /// Stops the clock for a fault of the server's own: it has been down, or cannot store.
    pub fn hold(&mut self, now: Duration) {
        self.turn.stop(now);
        self.resumes_at = now + LONGEST_WAIT;
    }

    /// A turn that passes to a player who is not back yet gets the rest of the wait.
    pub fn keep_holding(&mut self, now: Duration) {
        if now < self.resumes_at {
            self.turn.stop(now);
        }
    }

    /// When time is to be called, or else when a clock that is held goes on.
    pub fn deadline(&self, room: &Room) -> Option<Duration> {
        let clock = room.current.started_clock()?;
        // A move that was made just in time may still be on its way.
        let line = self.line(clock);
        let grace = line.delay.min(line.allowance(clock.control));
        Some(self.turn.reaches(clock.left(clock.turn()) + grace).unwrap_or(self.resumes_at))
    }

    /// Whether a move that arrives now was made too late. `seen` is how long its player says it took.
    pub fn is_too_late(&self, room: &Room, now: Duration, seen: Duration) -> bool {
        let clock = room.current.started_clock();
        clock.is_some_and(|clock| clock.runs_out_in(self.charge(clock, now, seen)))
    }

    /// Brings the clock up to date with a room that has just taken a step from `old`.
    /// There is a `seen` if that step was a move.
    pub fn follow(&mut self, old: &Room, room: &mut Room, now: Duration, seen: Option<Duration>) {
        let moves = room.current.game.moves().len();
        let Some(clock) = &mut room.current.clock else { return };
        if room.round != old.round {
            *self = Self::default();
        } else if let Some(seen) = seen {
            let charge = self.charge(clock, now, seen);
            let delay = self.turn.elapsed(now) - charge;
            let line = &mut self.lines[index_of(clock.turn())];
            let used = (line.used + delay).saturating_sub(allowance_per_move(clock.control));
            *line = Line { used, delay };
            clock.spend(charge);
            clock.press();
        } else if moves < clock.spent.len() {
            (moves..clock.spent.len()).for_each(|_| _ = clock.take_back());
        } else if old.current.outcome().is_none() {
            clock.spend(self.turn.elapsed(now));
        }
        self.turn = Stopwatch::default();
        self.turn.start(now);
    }

    /// The time of this turn, less as much of its delay as the allowance covers.
    fn charge(&self, clock: &Clock, now: Duration, seen: Duration) -> Duration {
        let elapsed = self.turn.elapsed(now);
        elapsed - elapsed.saturating_sub(seen).min(self.line(clock).allowance(clock.control))
    }

    fn line(&self, clock: &Clock) -> Line {
        self.lines[index_of(clock.turn())]
    }
}

impl Line {
    fn allowance(self, control: TimeControl) -> Duration {
        (allowance_per_move(control) * MOST_MOVES_SAVED).saturating_sub(self.used)
    }
}

/// A false delay gains this much a move at most, so it is smaller where every second counts.
fn allowance_per_move(control: TimeControl) -> Duration {
    let is_quick = control.start() + control.increment() * 40 < Duration::from_secs(120);
    Duration::from_millis(if is_quick { 500 } else { 1_000 })
}

impl Act {
    /// For a move, how long its player says that it took. Without their word, it had no delay.
    pub(super) fn time_seen(&self) -> Option<Duration> {
        let Self::Move { elapsed, .. } = self else { return None };
        Some(elapsed.map_or(Duration::MAX, |elapsed| Duration::from_millis(elapsed.into())))
    }
}
