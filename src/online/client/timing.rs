//! What the clocks of a live game show. The client counts along, and only the server calls time.

use super::Client;
use crate::series::{Live, Series, Times};

impl Client {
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
        let is_unknown = turn.is_none() || live.and_then(Live::unanswered_move).is_some();
        if is_unknown && entry.has_started_clock() && !entry.is_over() && self.is_cut_off(series) {
            return None;
        }
        let Some(turn) = turn else { return series.times() };
        Some(entry.clock.as_ref()?.times(turn.elapsed(series.now()), turn.is_running()))
    }
}
