use bevy::input::ButtonState::Pressed;
use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::X_WINS;
use super::screen::Screen;
use crate::app::rendering::Highlight;
use crate::app::rules::GameState;

#[test]
fn digits_play_on_any_layout() {
    let mut screen = Screen::new("");
    screen.keys("5");
    // French top row, the numpad without Num Lock, and Ctrl+Z in Russian.
    screen.key(KeyCode::Digit2, Key::Character("\u{e9}".into()), Pressed, false);
    screen.key(KeyCode::Numpad8, Key::ArrowUp, Pressed, false);
    assert_eq!(screen.settle().moves(), "5 2 8");
    screen.key(KeyCode::ControlLeft, Key::Control, Pressed, false);
    screen.key(KeyCode::KeyZ, Key::Character("\u{44f}".into()), Pressed, false);
    assert_eq!(screen.settle().moves(), "5 2");
}

#[test]
fn zero_is_refused_with_the_reason() {
    let mut screen = Screen::new("");
    assert!(screen.keys("0").settle().note().starts_with("There is no cell 0."));
    assert_eq!(screen.keys("1").settle().marks(), "1X");
}

#[test]
fn arrows_move_a_visible_cursor_that_stops_at_the_edge() {
    let mut screen = Screen::new("");
    let cursor = screen.keys("Up Up Left").settle().highlights();
    assert!(matches!(cursor[..], [Highlight::Cursor(place)] if place.to_string() == "1"));
    assert_eq!(screen.keys("Enter Right Down Down Space").settle().moves(), "1 8");
}

#[test]
fn keys_and_clicks_keep_their_order() {
    assert_eq!(Screen::new("").keys("1").click("2").keys("3").tap("4").settle().moves(), "1 2 3 4");
}

#[test]
fn plain_shortcuts_do_nothing_under_a_modifier() {
    assert_eq!(Screen::new("").keys("5 Ctrl+1 Alt+2 Cmd+3 Ctrl+r Alt+r").settle().moves(), "5");
}

#[test]
fn a_held_or_doubled_enter_cannot_skip_the_result() {
    let mut screen = Screen::new("");
    screen.keys("1 4 2 5 Up Right Enter Enter").settle().wait(600);
    screen.key(KeyCode::Enter, Key::Enter, Pressed, true).settle();
    assert_eq!(screen.moves(), X_WINS);
    assert_eq!(screen.keys("Enter Enter").settle().moves(), "");
    assert_eq!(screen.wait(600).keys("Enter").settle().moves(), "3");
}

#[test]
fn undo_and_redo_cross_the_end_of_the_game() {
    let mut screen = Screen::new("");
    screen.keys(X_WINS);
    for (undo, redo) in [("Ctrl+z", "Ctrl+y"), ("Cmd+z", "Cmd+Shift+Z")] {
        screen.keys(undo).settle();
        assert_eq!(
            (screen.state(), screen.score(), screen.strokes()),
            (GameState::Playing, [0; 3], 0)
        );
        screen.keys(redo).settle();
        assert_eq!(
            (screen.state(), screen.score(), screen.strokes()),
            (GameState::GameOver, [1, 0, 0], 1)
        );
    }
}

#[test]
fn new_game_never_asks_and_undo_brings_the_old_one_back() {
    let mut screen = Screen::new("");
    assert_eq!(screen.keys("5 1 R").settle().marks(), "");
    assert_eq!(screen.press(&["Undo"]).marks(), "1O 5X");
}

#[test]
fn tab_reaches_every_button_and_comes_back_to_the_board() {
    let mut screen = Screen::new("");
    assert_eq!(screen.keys("1 2 Tab Enter").settle().moves(), "1");
    assert!(screen.keys("Tab Space").settle().note().starts_with("Play 5"));
    assert!(screen.keys("Tab Tab Enter").settle().has("Menu"));
    assert!(screen.keys("Esc Tab Enter").settle().has("Menu"));
    assert_eq!(screen.keys("Esc Tab Enter").settle().moves(), "1 5");
    assert_eq!(screen.keys("Shift+Tab Shift+Tab Shift+Tab Enter").settle().moves(), "");
}
