//! Whose results the games are. Every score is a sum over them, so none can count twice.
//!
//! A result belongs to the names that it was played under, whichever seats they have now. One that
//! was played under no name also belongs to the next name that its seat was given.

use std::sync::Arc;

use super::list::Rivalry;
use super::{Entry, GameId, GameList, Older, Opponent, Score, name_key};

/// One game's result, or the total of a rivalry's older ones.
struct Tally<'a> {
    entry: Option<&'a Entry>,
    rivalry: Rivalry,
    score: Score,
    /// For each seat, the name that it had, and the name that its result has passed to.
    owners: [[&'a str; 2]; 2],
}

impl Tally<'_> {
    fn is_cleared(&self) -> bool {
        self.entry.is_some_and(|entry| entry.cleared)
    }

    /// How it went for `name`, if they played. With an `other`, only if that was their opponent.
    fn of(&self, name: &str, other: Option<&str>) -> Option<Score> {
        let sat_at = |seat: usize, name: &str| {
            self.owners[seat].iter().any(|it| *it == name || name_key(it) == name_key(name))
        };
        if self.rivalry.1 != Opponent::Human {
            return sat_at(0, name).then_some(self.score);
        }
        // The nameless are known only by their seats.
        let has_moved_from = |seat, name: &str| !name.is_empty() && sat_at(seat, name);
        if sat_at(0, name) && other.is_none_or(|other| sat_at(1, other)) {
            Some(self.score)
        } else if has_moved_from(1, name) && other.is_none_or(|other| has_moved_from(0, other)) {
            Some(self.score.reversed())
        } else {
            None
        }
    }
}

/// In each of these, `names` are those of Player 1 and Player 2.
impl GameList {
    /// What the cards show: Player 1 against the computer, or these two against each other.
    pub fn score(&self, rivalry: Rivalry, names: &[String; 2]) -> Score {
        self.on_the_cards(rivalry, names).map(|(_, score)| score).sum()
    }

    /// The same, but against anyone who has had the other seat.
    pub fn record(&self, rivalry: Rivalry, names: &[String; 2]) -> Score {
        self.standing(rivalry, names).filter_map(|tally| tally.of(&names[0], None)).sum()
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

    /// A name that leaves its seat takes with it the nameless results that had passed to it.
    pub(super) fn hand_down(&mut self, old: &[String; 2], new: &[String; 2]) {
        for seat in (0..2).filter(|&seat| !old[seat].is_empty() && old[seat] != new[seat]) {
            for entry in self.entries.iter_mut().rev().filter(|it| Score::of(it).games() > 0) {
                if entry.names.as_ref().is_some_and(|names| !names[seat].is_empty()) {
                    break;
                }
                Arc::make_mut(entry).names.get_or_insert_default()[seat].clone_from(&old[seat]);
            }
        }
    }

    /// The parts of a score, each with its game if it is not the older total.
    fn on_the_cards<'a>(
        &'a self,
        rivalry: Rivalry,
        names: &'a [String; 2],
    ) -> impl Iterator<Item = (Option<GameId>, Score)> {
        self.standing(rivalry, names).filter_map(|tally| {
            Some((tally.entry.map(|entry| entry.id), tally.of(&names[0], Some(&names[1]))?))
        })
    }

    fn standing<'a>(
        &'a self,
        rivalry: Rivalry,
        names: &'a [String; 2],
    ) -> impl Iterator<Item = Tally<'a>> {
        self.tallies(names).filter(move |tally| tally.rivalry == rivalry && !tally.is_cleared())
    }

    /// Latest first. The older totals come last, and have no names.
    fn tallies<'a>(&'a self, names: &'a [String; 2]) -> impl Iterator<Item = Tally<'a>> {
        let listed = self.latest_first().map(|it| (Some(it), it.rivalry(), Score::of(it)));
        let older = self.older.iter().map(|(&rivalry, older)| (None, rivalry, older.score));
        let results = listed.chain(older).filter(|(.., score)| score.games() > 0);
        let mut heirs = names.each_ref().map(String::as_str);
        results.map(move |(entry, rivalry, score)| {
            let owners = [0, 1].map(|seat| {
                let name = entry.and_then(|it| it.names.as_ref()).map_or("", |names| &names[seat]);
                if !name.is_empty() {
                    heirs[seat] = name;
                }
                [name, heirs[seat]]
            });
            Tally { entry, rivalry, score, owners }
        })
    }
}
