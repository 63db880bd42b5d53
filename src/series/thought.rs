//! A search with a limit on how long it may think.

use std::time::Duration;

use crate::computer::Search;

/// How long a slow machine may think over a move.
const THINKING_LIMIT: Duration = Duration::from_secs(2);

/// A search looks at the clock every millisecond or less. A far longer gap means that the process
/// was paused or its tab hidden, which is not time spent thinking.
const LONGEST_STRETCH: Duration = Duration::from_millis(20);

pub struct Thought {
    pub search: Search,
    /// How much longer it may think. A game with a fixed seed has no limit, so that it repeats.
    allowance: Duration,
}

impl Thought {
    pub(super) fn new(search: Search, is_limited: bool) -> Self {
        Self { search, allowance: if is_limited { THINKING_LIMIT } else { Duration::MAX } }
    }

    /// Thinks for at most `slice`. `clock` gives the time since any fixed moment.
    pub fn think(&mut self, slice: Duration, mut clock: impl FnMut() -> Duration) {
        let start = clock();
        let mut last_look = start;
        self.search.think_while(|| {
            let now = clock();
            self.allowance = self.allowance.saturating_sub((now - last_look).min(LONGEST_STRETCH));
            last_look = now;
            now - start < slice && !self.allowance.is_zero()
        });
    }

    pub fn is_done(&self) -> bool {
        self.search.is_finished() || self.allowance.is_zero()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Position, Variant};

    /// How often a search looks at a clock that jumps by `first` once, then by 20 ms at each look.
    fn looks(is_limited: bool, first: Duration) -> u32 {
        let search = Search::with_simulations(Position::new(Variant::Ultimate), 30_000, 1).unwrap();
        let (mut thought, mut looks) = (Thought::new(search, is_limited), 0);
        thought.think(Duration::MAX, || {
            looks += 1;
            if looks == 1 { Duration::ZERO } else { first + LONGEST_STRETCH * looks }
        });
        assert!(thought.is_done());
        looks
    }

    #[test]
    fn only_an_unseeded_search_is_cut_short() {
        assert_eq!(looks(true, Duration::ZERO), 101);
        assert!(looks(false, Duration::ZERO) > 200);
    }

    #[test]
    fn a_pause_takes_nothing_from_the_time_to_think() {
        assert_eq!(looks(true, Duration::from_secs(3)), 101);
    }
}
