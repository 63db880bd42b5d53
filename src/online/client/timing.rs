//! What the clocks of a live game show. The client counts along, and only the server calls time.

use std::time::Duration;

use super::Client;
use crate::series::{Live, Series, Times};

/// An answer takes less than this on any line that works.
const USUAL_WAIT: Duration = Duration::from_millis(1_500);

impl Client {
    /// How long until the player's act in the game on the screen is overdue, if it has no answer yet.
    /// A dead line takes far longer than that to be found out.
    pub fn until_overdue(&self, series: &Series) -> Option<Duration> {
        let live = series.current().open_room().filter(|live| live.awaits_change())?;
        let acted_at = self.visit(live.link.room).and_then(|visit| visit.acted_at);
        Some(
            acted_at
                .map_or(Duration::ZERO, |then| (then + USUAL_WAIT).saturating_sub(series.now())),
        )
    }

    /// If so, nobody here knows whose turn it is.
    pub fn is_overdue(&self, series: &Series) -> bool {
        self.until_overdue(series) == Some(Duration::ZERO)
    }

    pub fn is_clock_held(&self, series: &Series) -> bool {
        let visit = series.current().open_room().and_then(|live| self.visit(live.link.room));
        visit.and_then(|visit| visit.room.as_ref()?.turn).is_some_and(|turn| !turn.running)
    }

    /// The clock of the game on the screen, whether it is live or not, at the series' time.
    pub fn times(&self, series: &Series) -> Option<Times> {
        let entry = series.current();
        let live = entry.open_room();
        let turn = live.and_then(|live| {
            let visit = self.visit(live.link.room)?;
            // Another window may have saved a later step than this one has heard of.
            visit.room.as_ref().filter(|room| room.step == live.step).map(|_| visit.turn)
        });
        // The server's clock has run on by an unknown time if a move has not got there, or if
        // nothing has been heard since the launch.
        let is_unsent = live.and_then(Live::unanswered_move).is_some() && self.is_overdue(series);
        let is_unknown = is_unsent || (turn.is_none() && self.is_cut_off_from(entry));
        if entry.has_started_clock() && !entry.is_over() && is_unknown {
            return None;
        }
        let Some(turn) = turn else { return series.times() };
        Some(entry.clock.as_ref()?.times(turn.elapsed(series.now()), turn.is_running()))
    }
}
