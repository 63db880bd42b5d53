//! What the players have said last. It is kept only in memory, and only to be passed on.

use std::time::Duration;

use crate::game::Mark;
use crate::online::Denial;
use crate::online::room::index_of;
use crate::series::Reaction;

/// The client waits longer, so that an uneven line does not get a reaction denied.
const SHORTEST_GAP: Duration = Duration::from_secs(2);

/// Each seat's latest, with its time.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Reactions([Option<(Reaction, Duration)>; 2]);

impl Reactions {
    pub fn add(&mut self, seat: Mark, reaction: Reaction, now: Duration) -> Result<(), Denial> {
        let latest = &mut self.0[index_of(seat)];
        if latest.is_some_and(|(_, then)| now < then + SHORTEST_GAP) {
            return Err(Denial::TooSoon);
        }
        *latest = Some((reaction, now));
        Ok(())
    }

    /// Each with its seat.
    pub fn since(self, earlier: Self) -> impl Iterator<Item = (Mark, Reaction)> {
        [Mark::X, Mark::O].into_iter().filter_map(move |seat| {
            let [old, new] = [earlier, self].map(|reactions| reactions.0[index_of(seat)]);
            new.filter(|_| new != old).map(|(reaction, _)| (seat, reaction))
        })
    }
}
