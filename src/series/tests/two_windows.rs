//! Two series that share one save.

use super::*;

pub(super) struct Window {
    pub series: Series,
    base: GameList,
}

impl Window {
    pub fn open(saved: &Progress, luck: u64) -> Self {
        Self { series: Series::resume(saved.clone(), luck, || None), base: saved.list.clone() }
    }

    /// Reads what the other has saved, then writes.
    pub fn save(&mut self, saved: &mut Progress) -> &mut Series {
        self.series.merge(&self.base, &saved.list);
        *saved = self.series.progress();
        self.base = saved.list.clone();
        &mut self.series
    }
}

/// Both open on a save whose one game has these moves.
fn both_at(moves: &str) -> (Window, Window, Progress) {
    let saved = Series::default().moves(moves).progress();
    (Window::open(&saved, 1), Window::open(&saved, 2), saved)
}

#[test]
fn each_windows_results_survive_the_others_writes() {
    let (mut a, mut b, mut saved) = both_at(DRAW);
    a.series.then(NewGame).moves(X_WINS).then(NewGame).moves(X_WINS);
    b.series.then(NewGame).moves(O_WINS);
    a.save(&mut saved);
    b.save(&mut saved).shows(O_WINS, [2, 1, 1]);
    a.save(&mut saved).shows(X_WINS, [2, 1, 1]).keeps(&[DRAW, X_WINS, X_WINS, O_WINS]);
}

#[test]
fn a_window_follows_the_other_in_a_game_that_it_has_not_touched() {
    let (mut a, mut b, mut saved) = both_at("1 4");
    a.series.moves("2 5 3");
    a.save(&mut saved);
    b.save(&mut saved).shows(X_WINS, [1, 0, 0]).keeps(&[X_WINS]);
}

#[test]
fn a_game_that_goes_two_ways_becomes_two_games() {
    let (mut a, mut b, mut saved) = both_at("1 4");
    a.series.moves("2");
    b.series.moves("9");
    a.save(&mut saved);
    b.save(&mut saved).moves("5").keeps(&["1 4 2", "1 4 9 5"]);
    b.save(&mut saved);
    a.save(&mut saved).shows("1 4 2", [0; 3]).keeps(&["1 4 2", "1 4 9 5"]);
}

#[test]
fn a_reset_or_a_deletion_takes_only_what_that_window_had_seen() {
    for clear in [|_| ResetScore, Delete] {
        let (mut a, mut b, mut saved) = both_at(DRAW);
        a.series.then(NewGame).moves(X_WINS);
        a.save(&mut saved);
        b.series.then(clear(saved.list.entries[0].id));
        assert_eq!(b.save(&mut saved).score(), Score { wins: 1, losses: 0, draws: 0 });
        a.save(&mut saved).shows(X_WINS, [1, 0, 0]);
    }
}

#[test]
fn a_game_that_is_played_on_outlives_its_deletion_elsewhere() {
    let (mut a, mut b, mut saved) = both_at("1 4");
    a.series.then(Delete(saved.list.entries[0].id));
    b.series.moves("2");
    a.save(&mut saved);
    b.save(&mut saved).keeps(&["1 4 2"]);
}
