//! Levels that are beaten without help.

use super::two_windows::Window;
use super::*;

fn against_easy() -> Series {
    let mut series = Series::default();
    series.then(against(EASY));
    series
}

fn has_beaten_easy(series: &Series) -> bool {
    series.achievements().has_beaten(Variant::Classic, Level::Easy)
}

#[test]
fn only_the_first_win_over_a_level_is_news() {
    let mut series = against_easy();
    assert!(!has_beaten_easy(series.moves(O_WINS).then(NewGame).moves(DRAW)));
    assert_eq!(series.then(NewGame).moves(X_WINS).newly_beaten(), Some(Level::Easy));
    assert_eq!(series.then(OpenReview).restarted().newly_beaten(), Some(Level::Easy));
    assert_eq!(series.then(NewGame).moves(X_WINS).newly_beaten(), None);
    assert!(!series.achievements().has_beaten(Variant::Vanishing, Level::Easy));
    assert!(!series.achievements().has_beaten(Variant::Classic, Level::Medium));
}

#[test]
fn a_win_after_a_hint_or_a_review_or_in_practice_does_not_count() {
    let mut series = against_easy();
    assert!(series.ask_for_hint().is_ok());
    assert!(!has_beaten_easy(series.moves("1 4").restarted().moves("2 5 3")));
    series.then(NewGame).moves(O_WINS).then(OpenReview).then(Undo).moves("3");
    series.then(OpenReview).then(Review(Jump::Last)).then(TryFromHere(None)).moves("3");
    assert!(series.is_over() && !has_beaten_easy(&series));
}

#[test]
fn a_hint_before_the_first_move_counts_until_a_new_game_is_begun() {
    let mut series = against_easy();
    assert!(series.ask_for_hint().is_ok());
    assert!(!has_beaten_easy(series.restarted().moves(X_WINS)));
    series.moves("5 1").then(Undo).then(board(Variant::Ultimate)).then(board(Variant::Classic));
    assert!(!has_beaten_easy(series.restarted().moves(X_WINS)));
    assert!(has_beaten_easy(series.then(NewGame).keeps(&[]).restarted().moves(X_WINS)));
}

#[test]
fn no_reset_undo_or_deletion_takes_a_win_away() {
    let mut series = against_easy();
    let id = series.moves(X_WINS).current().id;
    assert!(has_beaten_easy(series.then(ResetScore).then(Undo).then(Delete(id))));
}

#[test]
fn two_windows_keep_both_their_wins_and_each_others_hints() {
    let mut saved = against_easy().moves("1 4").progress();
    let (mut a, mut b) = (Window::open(&saved, 1), Window::open(&saved, 2));
    assert!(a.series.ask_for_hint().is_ok());
    a.series.then(against(HARD)).moves(X_WINS);
    a.save(&mut saved);
    b.series.moves("2 5");
    assert!(!has_beaten_easy(b.save(&mut saved).moves("3")));
    b.series.then(NewGame).moves(X_WINS);
    b.save(&mut saved);
    assert_eq!(a.save(&mut saved).achievements().beaten.len(), 2);
}
