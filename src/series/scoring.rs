//! Whose results the games are. Every score is a sum over them, so none can count twice.
//!
//! A result belongs to the names that it was played under, whichever seats they have now.

use std::sync::Arc;

use super::list::Rivalry;
use super::naming::is_same_name;
use super::{Entry, GameId, GameList, Older, Opponent, Score};

/// One game's result, or the total of a rivalry's older ones.
struct Tally<'a> {
    entry: Option<&'a Entry>,
    rivalry: Rivalry,
    score: Score,
    names: &'a [String; 2],
}

impl Tally<'_> {
    fn is_cleared(&self) -> bool {
        self.entry.is_some_and(|entry| entry.cleared)
    }

    /// How it went for `name`, if they played. With an `other`, only if that was their opponent.
    fn of(&self, name: &str, other: Option<&str>) -> Option<Score> {
        let sat_at = |seat: usize| is_same_name(&self.names[seat], name);
        if self.rivalry.1 != Opponent::Human {
            return sat_at(0).then_some(self.score);
        }
        let played_from = |seat: usize| {
            sat_at(seat) && other.is_none_or(|other| is_same_name(&self.names[1 - seat], other))
        };
        // Someone with no name is known only by their seat, or by whom they played.
        let can_have_moved = !name.is_empty() || other.is_some();
        if played_from(0) {
            Some(self.score)
        } else {
            (can_have_moved && played_from(1)).then(|| self.score.reversed())
        }
    }
}

/// In each of these, `names` are those of Player 1 and Player 2.
impl GameList {
    /// What the cards show: Player 1 against the computer, or these two against each other.
    pub fn score(&self, rivalry: Rivalry, names: &[String; 2]) -> Score {
        self.on_the_cards(rivalry, names).map(|(_, score)| score).sum()
    }

    /// Player 1's results against anyone who has had the other seat. A reset leaves them.
    pub fn record(&self, rivalry: Rivalry, names: &[String; 2]) -> Score {
        let tallies = self.tallies(names).filter(|tally| tally.rivalry == rivalry);
        tallies.filter_map(|tally| tally.of(&names[0], None)).sum()
    }

    /// Player 1's results against everyone, on every board.
    pub fn totals(&self, names: &[String; 2]) -> Score {
        self.tallies(names).filter_map(|tally| tally.of(&names[0], None)).sum()
    }

    /// Whether anyone but Player 1 has results here.
    pub fn is_shared(&self, names: &[String; 2]) -> bool {
        self.tallies(names)
            .any(|tally| tally.rivalry.1 == Opponent::Human || tally.of(&names[0], None).is_none())
    }

    /// How many of the latest results are wins, with nothing else between them.
    pub fn wins_running(&self, rivalry: Rivalry, names: &[String; 2]) -> usize {
        let latest = self.on_the_cards(rivalry, names);
        latest.take_while(|(game, score)| game.is_some() && score.wins > 0).count()
    }

    /// Clears one score, and keeps the games. One that is under way will still count.
    pub(super) fn reset(&mut self, rivalry: Rivalry, names: &[String; 2]) {
        let counted: Vec<_> = self.on_the_cards(rivalry, names).map(|(game, _)| game).collect();
        // A total that belongs to others stays. An empty one outdates another window's.
        let older = self.older.entry(rivalry).or_default();
        if counted.contains(&None) || older.score.games() == 0 {
            *older = Older { score: Score::default(), resets: older.resets.saturating_add(1) };
        }
        for entry in self.entries.iter_mut().filter(|entry| counted.contains(&Some(entry.id))) {
            Arc::make_mut(entry).cleared = true;
        }
    }

    /// The parts of a score, each with its game if it is not the older total.
    fn on_the_cards<'a>(
        &'a self,
        rivalry: Rivalry,
        names: &'a [String; 2],
    ) -> impl Iterator<Item = (Option<GameId>, Score)> {
        let stands = move |tally: &Tally| tally.rivalry == rivalry && !tally.is_cleared();
        self.tallies(names).filter(stands).filter_map(|tally| {
            Some((tally.entry.map(|entry| entry.id), tally.of(&names[0], Some(&names[1]))?))
        })
    }

    /// Latest first. The older totals come last, under the names of the oldest game that has any.
    fn tallies<'a>(&'a self, names: &'a [String; 2]) -> impl Iterator<Item = Tally<'a>> {
        let listed = self.latest_first().map(move |entry| Tally {
            entry: Some(entry),
            rivalry: entry.rivalry(),
            score: Score::of(entry),
            names: entry.names.as_ref().unwrap_or(names),
        });
        let names = self.entries.iter().find_map(|entry| entry.names.as_ref()).unwrap_or(names);
        let older = self.older.iter().map(move |(&rivalry, older)| Tally {
            entry: None,
            rivalry,
            score: older.score,
            names,
        });
        listed.chain(older).filter(|tally| tally.score.games() > 0)
    }
}
