//! Four and five in a row.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use tempfile::TempDir;

use super::screen::Screen;
use crate::app::theme::{Side, Tone};

fn phone(options: &str) -> Screen {
    let mut screen = Screen::new(options);
    screen.resize(360.0, 640.0, 3.0).settle();
    screen
}

#[test]
fn the_chooser_has_one_tile_for_them_and_offers_a_size_only_there() {
    let mut screen = Screen::new("");
    assert!(!screen.press(&["Second card"]).has("Size 1"));
    screen.press(&["Bigger", "15×15", "Play"]);
    assert_eq!(screen.click("a1 o15").settle().moves(), "a1 o15");
}

#[test]
fn a_first_tap_aims_with_a_crosshair_and_a_second_plays() {
    let mut screen = phone("--variant 15x15");
    assert_eq!(screen.tap("c4").settle().moves(), "");
    assert_eq!(screen.cells_under("Crosshair"), "c8 h4");
    assert_eq!(screen.tap("c4").settle().moves(), "c4");
    assert!(!screen.has("Crosshair"));
}

#[test]
fn the_arrows_nudge_the_aim_over_taken_cells_and_stop_at_the_edge() {
    let mut screen = phone("--variant 15x15 --moves b2");
    screen.tap("c1").settle().press(&["Nudge down", "Nudge up", "Nudge left", "Play a2"]);
    assert_eq!(screen.moves(), "b2 a2");
}

#[test]
fn the_arrows_stay_when_a_finger_hits_a_taken_cell() {
    let mut screen = phone("--variant 15x15 --moves h8");
    screen.tap("d4").settle().tap("h8").settle().press(&["Nudge right", "Play e4"]);
    assert_eq!(screen.moves(), "h8 e4");
}

#[test]
fn a_finger_that_slides_anywhere_on_the_board_moves_the_aim_and_plays_nothing() {
    let mut screen = phone("--variant 15x15");
    let start = screen.tap("h8").settle().cell("c3");
    let end = start + Vec2::new(58.0, -28.0);
    screen.touch(0, TouchPhase::Started, start).settle();
    screen.touch(0, TouchPhase::Moved, end).settle().touch(0, TouchPhase::Ended, end).settle();
    assert_eq!((screen.moves(), screen.cells_under("Ghost")), (String::new(), "j9".into()));
}

#[test]
fn a_cell_of_5x5_is_big_enough_for_one_tap() {
    assert_eq!(phone("--variant 5x5").tap("b4").settle().moves(), "b4");
}

#[test]
fn the_arrow_keys_and_enter_play() {
    let mut screen = Screen::new("--variant 9x9");
    screen.keys("Up Up Enter Left Enter").settle();
    assert_eq!(screen.moves(), "e7 d7");
}

#[test]
fn only_the_last_move_is_a_filled_cell() {
    let mut screen = Screen::new("--variant 15x15 --moves h8,i9");
    assert_eq!(screen.tile("Cell i9").0, Side::Second.ink(Tone::Full));
    assert_ne!(screen.tile("Cell h8").0, Side::First.ink(Tone::Full));
}

#[test]
fn each_size_keeps_its_own_game_and_score_through_a_restart() {
    let folder = TempDir::new().unwrap();
    let mut screen = Screen::in_folder(folder.path(), "--variant 5x5");
    assert_eq!(screen.click("a1 a2 b1 b2 c1 c2 d1").settle().score(), [1, 0, 0]);
    screen.press(&["Second card", "9×9", "Play"]).click("e5").settle();
    drop(screen);
    let mut screen = Screen::in_folder(folder.path(), "");
    assert_eq!((screen.moves(), screen.score()), ("e5".into(), [0; 3]));
    assert_eq!(screen.press(&["Second card", "5×5", "Play"]).score(), [1, 0, 0]);
}

#[test]
fn a_hint_ticks_the_block_of_a_four_and_draws_it() {
    let mut screen = Screen::new("--variant 15x15 --moves h8,g8,i8,a1,j8,a3,k8");
    assert_eq!(screen.press(&["Hint"]).cells_under("Good move"), "l8");
    assert_eq!(screen.cells_under("Hint line"), "j8");
}

#[test]
fn a_review_s_ticked_cell_takes_two_taps_like_any_other() {
    let mut screen = phone("--variant 15x15 --moves h8,g8,i8,h7,j8,j7,k8,a1,l8");
    screen
        .press(&["Review"])
        .until(|screen| screen.cells_under("Good move").is_empty().to_string(), "false");
    let ticked = screen.cells_under("Good move");
    let ticked = ticked.split(' ').next().unwrap();
    assert_eq!(screen.tap(ticked).settle().note(), "Tap again to play here.");
    assert!(screen.tap(ticked).settle().moves().ends_with(ticked));
}
