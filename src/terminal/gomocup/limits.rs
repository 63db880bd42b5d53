//! How much of the time and memory that it is given the program uses.

use std::time::Duration;

use super::request::Info;

/// A move takes at most this fraction of what is left of the match.
const MOVES_TO_COME: u32 = 16;
/// The time that an answer may take to reach the manager, beside a twentieth of the limit.
const DELAY: Duration = Duration::from_millis(5);
/// The memory of the program without its table of positions.
const PROGRAM_BYTES: u64 = 12 << 20;
const LARGEST_TABLE: u64 = 32 << 20;

pub struct Limits {
    turn: Duration,
    /// The time for a whole game, if that is limited.
    game: Option<Duration>,
    /// What is left of it.
    left: Option<Duration>,
    /// Whether the manager has said that there is no such limit, whatever it says is left.
    is_untimed: bool,
    memory: Option<u64>,
    pub is_freestyle: bool,
}

impl Default for Limits {
    fn default() -> Self {
        let turn = Duration::from_secs(1);
        Self { turn, game: None, left: None, is_untimed: false, memory: None, is_freestyle: true }
    }
}

impl Limits {
    pub fn learn(&mut self, info: Info) {
        match info {
            Info::TurnTime(time) => self.turn = time,
            Info::MatchTime(time) => {
                self.is_untimed = time.is_zero();
                self.game = Some(time);
                self.left = self.game;
            }
            Info::TimeLeft(time) => self.left = Some(time),
            Info::Memory(bytes) => self.memory = (bytes > 0).then_some(bytes),
            Info::Rule(rule) => self.is_freestyle = rule == 0,
            Info::Other => {}
        }
    }

    pub const fn start_game(&mut self) {
        self.left = self.game;
    }

    /// Keeps count, since not every manager says what is left before each move.
    pub fn spend(&mut self, time: Duration) {
        self.left = self.left.map(|left| left.saturating_sub(time));
    }

    pub fn thinking_time(&self) -> Duration {
        let left = self.left.filter(|_| !self.is_untimed);
        let limit = left.map_or(self.turn, |left| self.turn.min(left / MOVES_TO_COME));
        (limit - limit / 20).saturating_sub(DELAY)
    }

    pub fn table_bytes(&self) -> usize {
        let spare = self.memory.unwrap_or(u64::MAX).saturating_sub(PROGRAM_BYTES);
        spare.min(LARGEST_TABLE) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(infos: impl IntoIterator<Item = Info>) -> Limits {
        let mut limits = Limits::default();
        infos.into_iter().for_each(|info| limits.learn(info));
        limits
    }

    fn ms(milliseconds: u64) -> Duration {
        Duration::from_millis(milliseconds)
    }

    #[test]
    fn a_move_fits_the_turn_and_leaves_most_of_the_match() {
        assert_eq!(after([Info::TurnTime(ms(100))]).thinking_time(), ms(90));
        assert_eq!(after([Info::TurnTime(ms(0))]).thinking_time(), ms(0));
        assert_eq!(after([Info::TimeLeft(ms(1_600))]).thinking_time(), ms(90));
        let untimed = after([Info::MatchTime(ms(0)), Info::TimeLeft(ms(0))]);
        assert_eq!(untimed.thinking_time(), ms(945));
    }

    #[test]
    fn the_longest_game_fits_the_match_without_reminders_and_the_next_starts_afresh() {
        let mut limits = after([Info::MatchTime(ms(3_000))]);
        let (first, mut spent) = (limits.thinking_time(), ms(0));
        for _ in 0..200 {
            spent += limits.thinking_time();
            limits.spend(limits.thinking_time());
        }
        assert!(spent < ms(3_000), "{spent:?}");
        limits.start_game();
        assert_eq!(limits.thinking_time(), first);
    }

    #[test]
    fn the_table_leaves_room_for_the_program() {
        let megabytes = |limit: u64| after([Info::Memory(limit << 20)]).table_bytes() >> 20;
        assert_eq!([0, 1, 20, 350].map(megabytes), [32, 0, 8, 32]);
    }
}
