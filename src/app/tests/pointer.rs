use bevy::prelude::*;

use super::screen::Screen;
use super::{DRAW, X_WINS};
use crate::app::platform::sound::Sound::{Draw, Loss, Move, Refusal, Win};
use crate::app::rules::GameState;

#[test]
fn a_first_launch_shows_an_empty_two_person_board() {
    let mut screen = Screen::new("");
    assert_eq!(screen.window().title, "X to move - Tic-Tac-Toe");
    assert_eq!(
        (screen.marks(), screen.status(), screen.score()),
        (String::new(), "Player 1 to move".into(), [0; 3])
    );
    assert_eq!(screen.note(), "Three in a row wins.");
}

#[test]
fn the_ninth_move_can_win() {
    let mut screen = Screen::new("");
    screen.click("1 2 4 3 6 5 8 9 7").settle();
    assert_eq!((screen.status(), screen.state()), ("Player 1 wins!".into(), GameState::GameOver));
    assert_eq!(screen.window().title, "X wins - Tic-Tac-Toe");
}

#[test]
fn two_lines_are_both_struck_and_score_once() {
    let mut screen = Screen::new("");
    screen.click("1 2 3 4 7 6 9 8 5").settle();
    assert_eq!((screen.winning_lines(), screen.score()), (2, [1, 0, 0]));
}

#[test]
fn a_rematch_leaves_nothing_of_the_game_before() {
    let mut screen = Screen::new("");
    assert_eq!(screen.click(DRAW).settle().status(), "It's a draw");
    assert_eq!(screen.window().title, "Draw - Tic-Tac-Toe");
    assert_eq!(screen.press(&["Rematch"]).state(), GameState::Playing);
    assert!(screen.marks().is_empty() && !screen.has("Winning line"));
    screen.click(X_WINS).settle();
    assert_eq!((screen.marks(), screen.score()), ("1X 2X 3X 4O 5O".into(), [1, 0, 1]));
}

#[test]
fn clicks_in_one_frame_all_land_and_one_after_the_win_is_ignored() {
    let mut screen = Screen::new("");
    screen.click("1 4 2 5 3 6").settle();
    assert_eq!((screen.moves(), screen.score()), (X_WINS.into(), [1, 0, 0]));
}

#[test]
fn a_taken_cell_is_refused_with_the_reason() {
    let mut screen = Screen::new("");
    screen.click("7 5 7").settle();
    assert_eq!((screen.marks(), screen.status()), ("5O 7X".into(), "Player 1 to move".into()));
    assert_eq!(screen.note(), "Not there: cell 7 is taken. Try again.");
}

#[test]
fn a_double_click_on_rematch_starts_one_game() {
    let mut screen = Screen::new("--play-as alternate");
    let rematch = screen.click(X_WINS).settle().button("Rematch");
    screen.click_at(rematch).click_at(rematch).settle();
    assert_eq!(
        (screen.marks(), screen.status(), screen.score()),
        (String::new(), "Player 2 to move".into(), [1, 0, 0])
    );
}

#[test]
fn a_click_in_the_same_frame_as_a_resize_is_true() {
    for pixel_ratio in [1.0, 1.5, 3.0] {
        let mut screen = Screen::new("");
        screen.resize(800.0, 600.0, pixel_ratio).settle();
        screen.resize(400.0, 700.0, pixel_ratio).click_at(Vec2::new(330.0, 470.0)).settle();
        assert_eq!(screen.marks(), "9X");
    }
}

#[test]
fn only_the_primary_button_plays() {
    let mut screen = Screen::new("");
    let (cell, menu) = (screen.cell("5"), screen.button("Menu"));
    screen
        .click_with(MouseButton::Right, cell)
        .click_with(MouseButton::Middle, menu)
        .click("1")
        .settle();
    assert_eq!(screen.marks(), "1X");
}

#[test]
fn quick_taps_all_land() {
    assert_eq!(Screen::new("").tap(X_WINS).settle().moves(), X_WINS);
}

#[test]
fn a_tap_and_its_emulated_click_are_one_move() {
    let mut screen = Screen::new("");
    screen.tap("5").click("5").settle();
    assert_eq!((screen.marks(), screen.note()), ("5X".into(), "Three in a row wins.".into()));
}

#[test]
fn the_ghost_follows_the_mouse_and_leaves_with_it() {
    let mut screen = Screen::new("");
    let (cell, window) = (screen.cell("5"), screen.window);
    screen.keys("Up").settle().point_at(cell).settle();
    assert!(screen.has("Ghost") && !screen.has("Cursor"));
    assert!(!screen.send(CursorLeft { window }).settle().has("Ghost"));
}

#[test]
fn each_event_has_its_sound_unless_muted() {
    let mut screen = Screen::new("");
    assert_eq!(
        screen.keys("m 1 1 m").click("4 2 5 5 3").settle().heard,
        [Move, Move, Move, Refusal, Win]
    );
    assert_eq!(screen.keys("r").keys(DRAW).settle().heard.last(), Some(&Draw));
    assert_eq!(Screen::new("--opponent hard --moves 9,5,8,7,2").heard, [Loss]);
}

#[test]
fn a_press_shows_in_the_very_next_frame_and_its_mark_in_the_one_after() {
    let mut screen = Screen::new("");
    screen.click("5").frame();
    assert_eq!((screen.cells_under("Press"), screen.marks()), ("5".into(), String::new()));
    screen.frame();
    assert_eq!((screen.has("Press"), screen.marks()), (false, "5X".into()));
}

#[test]
fn no_frame_is_asked_for_while_nothing_moves() {
    let mut screen = Screen::new("--opponent hard");
    screen.click("1 2 3 4 5 6 7 8 9").settle();
    assert_eq!((0..200).filter(|_| screen.wake().frame()).count(), 0);
}

#[test]
fn a_click_on_the_line_between_two_cells_plays_one_of_them() {
    let diagonals = [
        ("classic", "1 5 9"),
        ("ultimate", "19 51 55 59 91"),
        ("9x9", "b8 c7 d6 e5 f4"),
        ("15x15", "c13 d12 e11 f10 g9 h8"),
    ];
    for (variant, diagonal) in diagonals {
        let mut screen = Screen::new(&format!("--variant {variant}"));
        for (width, height) in [(320.0, 568.0), (520.0, 700.0)] {
            screen.resize(width, height, 1.0).settle();
            let centres: Vec<_> = diagonal.split(' ').map(|cell| screen.cell(cell)).collect();
            for corner in centres.windows(2).map(|pair| pair[0].midpoint(pair[1]).round()) {
                for point in [-1.0, -0.5, 0.0, 0.5, 1.0].map(|step| corner + step) {
                    let moves = screen.click_at(point).wait(100).moves();
                    assert!(!moves.is_empty(), "{variant}, {width} wide: nothing at {point}");
                    assert_eq!(screen.keys("Ctrl+z").wait(100).moves(), "");
                }
            }
        }
    }
}
