//! Second routes to a game: another link, a review from the list, an imported file.

use super::*;

#[test]
fn positions_that_begin_alike_are_all_kept() {
    let mut series = Series::default();
    series.then(link("#classic-5-1-end")).then(link("#vanishing-5-1-9-end"));
    series.then(link("#vanishing-5-1-end")).then(link("#classic-5-1-end"));
    series.keeps(&["5 1", "5 1 9", "5 1"]);
}

#[test]
fn closing_the_review_of_an_old_game_goes_back_to_the_game_before() {
    let mut series = Series::default();
    let first = series.moves(X_WINS).current().id;
    let second = series.then(NewGame).moves(DRAW).current().id;
    series.then(NewGame).moves("5").then(ReviewGame(first)).shows(X_WINS, [1, 0, 1]);
    series.restarted().shows(X_WINS, [1, 0, 1]).then(CloseReview).shows("5", [1, 0, 1]);
    series.then(ReviewGame(second)).then(CloseReview).shows("5", [1, 0, 1]);
    series.then(NewGame).then(ReviewGame(first)).then(Delete(first)).shows("", [0, 0, 1]);
    assert_eq!(series.apply(ReviewGame(first)), Err(Refusal::NoSuchGame));
    assert!(series.review().is_none());
}

#[test]
fn a_choice_closes_a_review() {
    let mut series = Series::default();
    series.moves("5 1").then(OpenReview).then(Choose(GameChoice::default()));
    assert!(series.shows("5 1", [0; 3]).review().is_none());
}

#[test]
fn a_finished_game_keeps_its_names_until_it_is_undone_and_renamed() {
    let names = |first: &str| [first.to_owned(), String::new()];
    let mut series = Series { names: names("Before"), ..Series::default() };
    series.moves(X_WINS).names = names("After");
    assert_eq!(series.current().names, Some(names("Before")));
    assert_eq!(series.then(Undo).then(Redo).current().names, Some(names("Before")));
    series.then(Undo).seat_players(&names("After"));
    assert_eq!(series.current().names, None);
}

#[test]
fn an_import_adds_each_game_once_and_loses_none() {
    let [mut here, mut there] =
        [1, 2].map(|luck| Series::resume(Progress::default(), luck, || None));
    there.moves(O_WINS).then(NewGame).moves(DRAW);
    here.moves(X_WINS).then(NewGame).moves("5");
    assert_eq!(here.apply(Import(there.list.clone())), Ok(Effect::Imported(2)));
    assert_eq!(here.apply(Import(there.list.clone())), Ok(Effect::Imported(0)));
    here.shows("5", [1, 1, 1]).keeps(&[O_WINS, DRAW, X_WINS, "5"]);
}

#[test]
fn an_import_that_only_brings_later_moves_says_so() {
    let mut here = Series::default();
    let mut there = here.moves("5").clone();
    assert_eq!(here.apply(Import(there.moves("1").list.clone())), Ok(Effect::ImportedMoves));
}
