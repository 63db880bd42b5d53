use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::X_WINS;
use super::screen::Screen;
use crate::app::input::Modifiers;
use crate::app::rules::GameState;

#[test]
fn zero_is_refused_with_the_reason() {
    let mut screen = Screen::new("");
    assert!(screen.keys("0").settle().note().starts_with("There is no cell 0."));
    assert_eq!(screen.keys("1").settle().marks(), "1X");
}

#[test]
fn arrows_move_a_visible_cursor_that_stops_at_the_edge() {
    let mut screen = Screen::new("");
    assert_eq!(screen.keys("Up Up Left").settle().cells_under("Cursor"), "1");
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
    screen.keys("Held+Enter").settle();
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
            (screen.state(), screen.score(), screen.winning_lines()),
            (GameState::Playing, [0; 3], 0)
        );
        screen.keys(redo).settle();
        assert_eq!(
            (screen.state(), screen.score(), screen.winning_lines()),
            (GameState::GameOver, [1, 0, 0], 1)
        );
    }
}

#[test]
fn new_game_never_asks_and_undo_brings_the_old_one_back() {
    let mut screen = Screen::new("");
    assert_eq!(screen.keys("5 1 R").settle().marks(), "");
    assert!(screen.note().ends_with("Undo brings it back."));
    assert_eq!(screen.press(&["Undo"]).marks(), "1O 5X");
    assert_eq!(screen.note(), "The last game is back.");
}

#[test]
fn keys_work_on_any_layout() {
    let mut screen = Screen::new("");
    let typed = |code, text: &str| (code, Key::Character(text.into()));
    // French top row, the numpad without Num Lock, Ctrl+Z in Russian and a question mark in Arabic.
    screen.keys("5").key(typed(KeyCode::Digit2, "é"), default(), false);
    screen.key((KeyCode::Numpad8, Key::ArrowUp), default(), false);
    assert_eq!(screen.settle().moves(), "5 2 8");
    screen.key(typed(KeyCode::KeyZ, "я"), Modifiers { control: true, ..default() }, false);
    assert_eq!(screen.settle().moves(), "5 2");
    screen.key(typed(KeyCode::Slash, "؟"), Modifiers { shift: true, ..default() }, false);
    assert_eq!(screen.settle().focus(), "Help tab");
}

#[test]
fn a_held_undo_stops_at_the_start_of_the_game() {
    let mut screen = Screen::new("");
    screen.keys(X_WINS).keys("r 5 Ctrl+z Held+Ctrl+z Held+Ctrl+z Held+Ctrl+z").settle();
    assert_eq!((screen.marks(), screen.score()), (String::new(), [1, 0, 0]));
}

#[test]
fn tab_reaches_every_button_and_the_board_is_one_stop() {
    let mut screen = Screen::new("");
    screen.keys("1 2").settle();
    for name in ["Undo", "Hint", "New game", "Menu", "First card", "Second card", "Cell 5"] {
        assert_eq!(screen.keys("Tab").settle().focus(), name);
    }
    assert_eq!(screen.keys("Tab Enter").settle().moves(), "1");
    assert!(screen.keys("Tab Space").settle().note().starts_with("Play 5"));
    assert!(screen.keys("Tab Tab Enter").settle().has("Sheet"));
    assert_eq!(screen.keys("Esc").settle().focus(), "Menu");
    assert_eq!(screen.keys("Shift+Tab Enter").settle().moves(), "");
}
