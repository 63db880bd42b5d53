//! One player at one screen.

use super::*;
use crate::game::Mark;
use crate::series::list::MOST_GAMES;

#[test]
fn the_score_follows_undo_and_redo() {
    let mut series = Series::default();
    series.moves(X_WINS).shows(X_WINS, [1, 0, 0]);
    series.then(Undo).shows("1 4 2 5", [0, 0, 0]).then(Redo).shows(X_WINS, [1, 0, 0]);
    assert_eq!(series.apply(Redo), Err(Refusal::NothingToRedo));
}

#[test]
fn results_add_up_over_rematches() {
    let mut series = Series::default();
    for game in [X_WINS, DRAW, O_WINS, X_WINS] {
        series.moves(game).then(NewGame);
    }
    series.shows("", [2, 1, 1]).restarted().shows("", [2, 1, 1]);
}

#[test]
fn straight_after_new_game_undo_brings_the_last_game_back() {
    let mut series = Series::default();
    assert_eq!(series.moves("5 1").apply(NewGame), Ok(Effect::SetAside));
    assert_eq!(series.then(NewGame).apply(Undo), Ok(Effect::BroughtBack));
    series.shows("5 1", [0, 0, 0]).then(Redo).shows("", [0, 0, 0]).keeps(&["5 1"]);
}

#[test]
fn undo_reaches_back_through_a_rematch_without_counting_twice() {
    let mut series = Series::default();
    series.moves(X_WINS).then(NewGame).then(Undo).shows(X_WINS, [1, 0, 0]);
    series.then(Undo).shows("1 4 2 5", [0, 0, 0]).moves("9 6").then(NewGame).shows("", [0, 1, 0]);
}

#[test]
fn once_a_person_has_moved_undo_stops_at_the_start() {
    let mut series = Series::default();
    series.moves(X_WINS).then(NewGame).moves("5").then(Undo);
    for undo in [KeepUndoing, Undo] {
        assert_eq!(series.apply(undo), Err(Refusal::NothingToUndo));
    }
    series.shows("", [1, 0, 0]).keeps(&[X_WINS]);
}

#[test]
fn a_held_key_neither_crosses_nor_unwinds_the_game_that_it_brought_back() {
    let mut series = Series::default();
    assert!(!series.moves(X_WINS).then(NewGame).allows(KeepUndoing));
    assert!(!series.then(Undo).allows(KeepUndoing));
    series.then(Undo).then(KeepUndoing).shows("1 4 2", [0, 0, 0]);
}

#[test]
fn the_computers_opening_does_not_put_the_last_game_out_of_reach() {
    let mut series = Series::default();
    series.then(against(EASY)).then(side(PlayAs::O)).moves(X_WINS).then(NewGame).moves("5");
    series.keeps(&[X_WINS]).then(Undo).shows(X_WINS, [0, 1, 0]);
}

#[test]
fn a_new_move_forgets_what_was_undone() {
    assert!(!Series::default().moves("5").then(Undo).moves("1").allows(Redo));
}

#[test]
fn against_the_computer_undo_and_redo_land_on_the_persons_turn() {
    let mut series = Series::default();
    series.then(against(HARD)).then(side(PlayAs::O)).moves("1 5 9 2");
    series.then(Undo).shows("1 5 9", [0, 0, 0]).then(Undo).shows("1", [0, 0, 0]);
    assert_eq!(series.apply(Undo), Err(Refusal::NothingToUndo));
    series.then(Redo).shows("1 5 9", [0, 0, 0]);
}

#[test]
fn nobody_moves_out_of_turn() {
    let mut series = Series::default();
    let corner = series.shown().parse_move("1").unwrap();
    assert_eq!(series.apply(ComputerPlays(corner)), Err(Refusal::OutOfTurn));
    assert_eq!(series.then(against(HARD)).moves("5").apply(Play(corner)), Err(Refusal::OutOfTurn));
}

#[test]
fn the_computer_is_not_asked_to_move_on_a_full_board_or_in_a_review() {
    let mut series = Series::default();
    assert!(series.then(against(HARD)).moves("1").then(OpenReview).computer_thought().is_none());
    assert!(series.then(CloseReview).computer_thought().is_some());
    assert!(series.then(NewGame).moves(DRAW).computer_thought().is_none());
}

#[test]
fn the_score_follows_the_person_when_sides_alternate() {
    let mut series = Series::default();
    series.then(side(PlayAs::Alternate)).moves(X_WINS).then(NewGame).then(NewGame);
    assert_eq!(series.restarted().seats().own_mark, Mark::O);
    series.moves(X_WINS).then(NewGame).shows("", [1, 1, 0]);
    assert_eq!(series.seats().own_mark, Mark::X);
}

#[test]
fn another_opponent_or_side_starts_a_new_game_and_keeps_the_old() {
    for change in [against(EASY), side(PlayAs::O)] {
        let mut series = Series::default();
        let first = series.moves("1").current().clone();
        series.then(change).shows("", [0, 0, 0]).then(Resume(first.id));
        assert_eq!(series.current(), &first);
    }
}

#[test]
fn choosing_what_is_already_chosen_changes_nothing() {
    let mut series = Series::default();
    series
        .then(against(EASY))
        .moves("1 2 3 4")
        .then(Undo)
        .then(against(EASY))
        .then(side(PlayAs::X));
    series.then(board(Variant::Classic)).then(Redo).shows("1 2 3 4", [0, 0, 0]);
}

#[test]
fn a_win_stands_after_choosing_another_level() {
    let mut series = Series::default();
    series.then(against(EASY)).moves(X_WINS).then(against(HARD)).shows("", [0, 0, 0]);
    series.then(against(EASY)).shows("", [1, 0, 0]);
}

#[test]
fn a_loss_stays_a_loss_after_choosing_the_other_side() {
    Series::default().then(against(EASY)).moves(O_WINS).then(side(PlayAs::O)).shows("", [0, 1, 0]);
}

#[test]
fn the_computers_opening_never_becomes_the_players() {
    let mut series = Series::default();
    series.then(against(EASY)).then(side(PlayAs::O)).moves("5").then(side(PlayAs::X));
    series.shows("", [0, 0, 0]).keeps(&[]);
}

#[test]
fn each_board_resumes_its_own_game_with_its_own_seats() {
    let mut series = Series::default();
    series.moves(X_WINS).then(board(Variant::Ultimate)).then(against(EASY)).then(side(PlayAs::O));
    let ultimate = series.moves("55 51").current().clone();
    series.then(board(Variant::Classic)).shows(X_WINS, [1, 0, 0]).then(side(PlayAs::Alternate));
    assert_eq!(series.restarted().then(board(Variant::Ultimate)).current(), &ultimate);
}

#[test]
fn an_empty_board_takes_the_opponent_along_at_the_nearest_level() {
    let mut series = Series::default();
    series.then(board(Variant::Ultimate)).then(against(Opponent::Computer(Level::ALL[6])));
    assert_eq!(series.then(board(Variant::Classic)).seats().opponent, HARD);
}

#[test]
fn reset_clears_only_the_score_on_show_and_keeps_the_games() {
    let mut series = Series::default();
    series.then(against(EASY)).moves(O_WINS).then(against(Opponent::Human));
    series.moves(X_WINS).then(NewGame).moves("1 4").then(ResetScore).shows("1 4", [0, 0, 0]);
    series.moves("2 5 3").shows(X_WINS, [1, 0, 0]).keeps(&[O_WINS, X_WINS, X_WINS]);
    series.then(ResetScore).then(Undo).then(Redo).shows(X_WINS, [0, 0, 0]);
    series.then(against(EASY)).shows("", [0, 1, 0]);
}

#[test]
fn nothing_done_in_a_shared_game_reaches_the_players_own() {
    for intent in [NewGame, side(PlayAs::O), against(EASY)] {
        let mut series = Series::default();
        let own = series.then(against(HARD)).moves("1 5").current().clone();
        series.then(link("1 4")).moves("2 5 3").shows(X_WINS, [0, 0, 0]).then(intent).moves("9");
        assert_eq!(series.then(Resume(own.id)).current(), &own);
        series.moves("2 3 4 7").shows("1 5 2 3 4 7", [0, 1, 0]);
    }
}

#[test]
fn a_shared_game_survives_a_restart_and_leads_back() {
    let mut series = Series::default();
    series.then(against(HARD)).then(link("55 51")).moves("19");
    let mut series = series.restarted();
    series.shows("55 51 19", [0, 0, 0]).then(BackToOwnGame).shows("", [0, 0, 0]);
    assert_eq!(series.current().rivalry(), (Variant::Classic, HARD));
}

#[test]
fn a_position_that_is_opened_again_is_listed_once() {
    let mut series = Series::default();
    series.then(link("5")).moves("1").then(link("5 1")).keeps(&["5 1"]);
    series.then(link("5 2")).keeps(&["5 1", "5 2"]);
}

#[test]
fn the_rematch_of_a_shared_game_scores() {
    Series::default().then(link(X_WINS)).then(NewGame).moves(X_WINS).shows(X_WINS, [1, 0, 0]);
}

#[test]
fn reviewing_changes_no_game() {
    let mut series = Series::default();
    let finished = series.moves(X_WINS).list().entries.clone();
    assert_eq!(series.then(OpenReview).then(Review(Jump::Back)).list().entries, finished);
    assert_eq!(series.apply(Review(Jump::Back)), Err(Refusal::NoMoreMoves));
}

#[test]
fn practice_never_scores_even_from_the_first_move() {
    let mut series = Series::default();
    series.moves(X_WINS).then(OpenReview).then(Review(Jump::First)).then(TryFromHere(None));
    series.moves(X_WINS).shows(X_WINS, [1, 0, 0]);
}

#[test]
fn practice_goes_beside_the_original_and_leads_back_to_it() {
    let mut series = Series::default();
    let centre = series.position().parse_move("5").unwrap();
    series.moves(X_WINS).then(OpenReview).then(TryFromHere(Some(centre))).keeps(&[X_WINS, "1 5"]);
    series.restarted().then(BackToOwnGame).shows(X_WINS, [1, 0, 0]);
}

#[test]
fn practice_does_not_use_up_a_turn_at_a_side() {
    let mut series = Series::default();
    series.then(side(PlayAs::Alternate)).moves(DRAW).then(NewGame).moves(X_WINS);
    series.then(OpenReview).then(TryFromHere(None)).then(NewGame);
    assert_eq!(series.seats().own_mark, Mark::X);
}

#[test]
fn an_unfinished_game_is_in_the_list_after_a_restart() {
    Series::default().moves("1 2 3").then(NewGame).restarted().shows("", [0; 3]).keeps(&["1 2 3"]);
}

#[test]
fn deleting_the_game_on_the_screen_leaves_an_empty_board() {
    let mut series = Series::default();
    let id = series.then(against(EASY)).moves(X_WINS).current().id;
    assert_eq!(series.then(Delete(id)).shows("", [0; 3]).keeps(&[]).seats().opponent, EASY);
    assert_eq!(series.apply(Resume(id)), Err(Refusal::NoSuchGame));
}

#[test]
fn three_wins_running_earn_the_offer_of_the_next_level() {
    let mut series = Series::default();
    series.then(against(EASY));
    let offers = [X_WINS, DRAW, X_WINS, X_WINS, X_WINS]
        .map(|game| series.then(NewGame).moves(game).next_level());
    assert_eq!(offers, [None, None, None, None, Some(Level::Medium)]);
}

#[test]
fn beyond_a_thousand_games_the_oldest_become_totals() {
    let mut series = Series::default();
    series.moves(DRAW).then(NewGame).moves("5");
    (0..MOST_GAMES).for_each(|_| _ = series.then(NewGame).moves(X_WINS));
    let whole = series.list.clone();
    series.merge(&whole, &whole.clone().trimmed());
    series.shows(X_WINS, [1_000, 0, 1]).keeps(&[X_WINS; MOST_GAMES]);
    series.then(ResetScore).shows(X_WINS, [0; 3]);
}
