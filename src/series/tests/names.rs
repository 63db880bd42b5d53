//! Whose the results are, as names are typed, changed and swapped.

use super::*;
use crate::game::Mark;

fn names(names: [&str; 2]) -> [String; 2] {
    names.map(str::to_owned)
}

#[test]
fn a_score_belongs_to_its_two_names_in_either_seat() {
    let mut series = Series { names: ["Ann", "Bob"].map(str::to_owned), ..Series::default() };
    series.moves(X_WINS).then(NewGame).shows("", [1, 0, 0]);
    for (names, score) in [
        (["Bob", "Ann"], [0, 1, 0]),
        (["Cy", "Ann"], [0; 3]),
        (["Ann", "Cy"], [0; 3]),
        (["", ""], [0; 3]),
        (["ann", "BOB"], [1, 0, 0]),
    ] {
        series.names = names.map(str::to_owned);
        series.shows("", score);
    }
}

#[test]
fn nameless_points_go_to_the_next_names_and_a_reset_spares_other_people_s() {
    let mut series = Series::default();
    series.moves(X_WINS).then(NewGame).rename(&names(["Ann", "Bob"]));
    series.shows("", [1, 0, 0]);
    series.moves(X_WINS).then(NewGame).rename(&names(["Bob", "Cy"]));
    series.shows("", [0; 3]);
    series.moves(X_WINS).then(NewGame).shows("", [1, 0, 0]);
    assert_eq!(series.list().totals(&series.names), Score { wins: 1, losses: 2, draws: 0 });
    series.then(ResetScore).rename(&names(["Ann", "Bob"]));
    series.shows("", [2, 0, 0]);
}

#[test]
fn nameless_points_and_an_undone_game_stay_with_their_people_through_a_change_of_seats() {
    let mut series = Series::default();
    series.moves(X_WINS).then(NewGame).rename(&names(["Ann", "Bob"]));
    let undone = series.moves(X_WINS).then(Undo).current().id;
    series.then(NewGame).seat_players(&names(["Bob", "Ann"]));
    series.shows("", [0, 1, 0]);
    let undone = series.list().get(undone).unwrap();
    assert_eq!((&undone.names, undone.seats.own_mark), (&Some(names(["Ann", "Bob"])), Mark::X));
}

#[test]
fn names_typed_after_a_first_game_go_on_it_and_later_ones_do_not() {
    let mut series = Series::default();
    series.moves(X_WINS).rename(&names(["Ann", ""]));
    series.rename(&names(["Cy", "Bob"]));
    assert_eq!(series.current().names, Some(names(["Ann", "Bob"])));
    series.shows(X_WINS, [1, 0, 0]).then(NewGame).shows("", [0; 3]);
}

#[test]
fn a_nameless_player_s_win_follows_them_to_the_other_seat_and_to_their_name() {
    let mut series = Series { names: names(["", "Bob"]), ..Series::default() };
    series.moves(X_WINS).then(NewGame).rename(&names(["Bob", ""]));
    series.shows("", [0, 1, 0]);
    assert_eq!(series.list().totals(&series.names), Score { wins: 0, losses: 1, draws: 0 });
    series.rename(&names(["Bob", "Ann"]));
    series.shows("", [0, 1, 0]);
}

#[test]
fn a_change_of_seats_leaves_each_their_marks_on_the_board_and_lets_the_other_open_an_empty_one() {
    let mut series = Series { names: names(["Ann", "Bob"]), ..Series::default() };
    series.seat_players(&names(["Bob", "Ann"]));
    assert_eq!(series.seats().own_mark, Mark::X);
    series.moves("1 5").seat_players(&names(["Ann", "Bob"]));
    assert_eq!(series.seats().own_mark, Mark::O);
}

#[test]
fn a_change_of_seats_is_told_only_where_the_cards_show_it() {
    let mut series = Series { names: names(["Ann", ""]), ..Series::default() };
    assert_eq!(series.moves("1").seat_players(&names(["Ann", "Ann"])), Effect::Done);
    assert_eq!(series.seats().own_mark, Mark::X);
    series.seat_players(&names(["Ann", "Bob"]));
    assert_eq!(series.seat_players(&names(["Bob", "Ann"])), Effect::SeatsChanged);
    assert_eq!(series.moves("4 2 5 3").seat_players(&names(["Ann", "Bob"])), Effect::NamesKept);
    assert_eq!(series.then(against(EASY)).seat_players(&names(["Bob", "Ann"])), Effect::Done);
}

#[test]
fn a_game_that_is_set_aside_stays_with_its_players_as_the_phone_goes_round() {
    let mut series = Series { names: names(["Ann", "Bob"]), ..Series::default() };
    let paused = series.moves("1 4 2 5").current().id;
    series.then(NewGame);
    for round in [["Cy", "Bob"], ["Bob", "Cy"], ["Ann", "Cy"]] {
        series.seat_players(&names(round));
    }
    series.then(Resume(paused)).moves("3");
    assert_eq!(series.current().names, Some(names(["Ann", "Bob"])));
    series.shows(X_WINS, [1, 0, 0]);
}

#[test]
fn two_who_take_turns_to_start_go_on_doing_so_whenever_they_change_seats() {
    let starter =
        |series: &Series| series.names[usize::from(series.seats().own_mark == Mark::O)].clone();
    let take_turns = GameChoice { play_as: Some(PlayAs::Alternate), ..GameChoice::default() };
    let mut series = Series { names: names(["Ann", "Bob"]), ..Series::default() };
    assert_eq!(starter(series.then(Choose(take_turns))), "Ann");
    series.moves(X_WINS).seat_players(&names(["Bob", "Ann"]));
    assert_eq!(starter(series.then(NewGame)), "Bob");
    series.seat_players(&names(["Ann", "Bob"]));
    assert_eq!(starter(&series), "Bob");

    let set_aside = series.moves("1 4 2 5").current().id;
    series.then(against(EASY)).seat_players(&names(["Bob", "Ann"]));
    assert_eq!(starter(series.then(Resume(set_aside)).moves("3").then(NewGame)), "Ann");
}

#[test]
fn a_reset_leaves_the_record_as_it_does_the_totals() {
    let mut series = Series::default();
    series.moves(X_WINS).then(ResetScore).shows(X_WINS, [0; 3]);
    let record = series.list().record(series.current().rivalry(), &series.names);
    assert_eq!([record.wins, series.list().totals(&series.names).wins], [1, 1]);
}

#[test]
fn whoever_was_chosen_to_start_does_so_from_the_other_seat_too() {
    let starts = |play_as| Choose(GameChoice { play_as: Some(play_as), ..GameChoice::default() });
    let mut series = Series { names: names(["Ann", "Bob"]), ..Series::default() };
    let set_aside = series.then(starts(PlayAs::O)).moves("1 4").current().id;
    series.then(against(EASY)).seat_players(&names(["Bob", "Ann"]));
    assert_eq!(series.then(Resume(set_aside)).then(starts(PlayAs::X)).current().id, set_aside);
    assert_eq!(series.moves("2 5 3").then(NewGame).seats().own_mark, Mark::X);
}

#[test]
fn a_choice_does_not_resume_other_people_s_game() {
    let on = |variant| Choose(GameChoice { variant: Some(variant), ..GameChoice::default() });
    let mut series = Series { names: names(["Ann", "Bob"]), ..Series::default() };
    let set_aside = series.moves("1 4").current().id;
    series.then(on(Variant::Ultimate)).seat_players(&names(["Ann", "Cy"]));
    series.then(on(Variant::Classic)).shows("", [0; 3]);
    series.then(Resume(set_aside)).shows("1 4", [0; 3]);
}

#[test]
fn a_rematch_between_other_people_says_where_the_score_has_gone() {
    let mut series = Series { names: names(["Ann", "Bob"]), ..Series::default() };
    assert_eq!(series.moves(X_WINS).apply(NewGame), Ok(Effect::Done));
    series.moves(X_WINS).seat_players(&names(["Ann", "Cy"]));
    assert_eq!(series.apply(NewGame), Ok(Effect::ScoreStays));
}
