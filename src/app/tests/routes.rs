//! The second route to a thing leads to the same screen as the first.

use super::screen::Screen;
use super::{DRAW, X_WINS};
use crate::app::rules::Board;

/// Ultimate, in which both sides give boards away.
const CARELESS: &str = "--moves 51,15,59,95,55,37,73,33,39";

#[test]
fn a_judged_review_that_is_asked_for_again_stays_judged() {
    let mut screen = Screen::new(CARELESS);
    let comment = screen.press(&["Menu", "Review this game"]).note();
    assert!(!comment.starts_with("Judging"));
    screen.keys("?").settle().press(&["Play", "Review this game"]);
    assert_eq!(screen.note(), comment);
    screen.keys("?").settle().press(&["Games", "Player X v", "Review this game"]);
    assert_eq!(screen.note(), comment);
}

#[test]
fn asking_for_a_mistake_while_judging_ends_on_the_comment() {
    let comment = Screen::new(CARELESS).press(&["Menu", "Review this game"]).note();
    let mut screen = Screen::new(CARELESS);
    let review = screen.press(&["Menu"]).button("Review this game");
    assert!(screen.click_at(review).keys("n").wait(100).note().starts_with("Judging"));
    assert_eq!(screen.settle().note(), comment);
}

#[test]
fn done_goes_back_from_the_review_of_an_old_game() {
    let mut screen = Screen::new("");
    screen.keys(X_WINS).keys("r 5 1").settle();
    screen.press(&["Menu", "Games", "Player 1 v Player 2 Player 1 won.", "Review this game"]);
    assert_eq!(screen.status(), "Move 2 of 5");
    assert_eq!(screen.press(&["Done"]).marks(), "1O 5X");
}

#[test]
fn the_chooser_remembers_the_level_and_resumes_out_of_a_review() {
    let mut screen = Screen::new("--opponent hard");
    screen.keys("5").settle().resize(1280.0, 720.0, 1.0).settle();
    screen.press(&["Menu", "Review this game", "Second card", "A friend", "Computer", "Resume"]);
    assert!(screen.resource::<Board>().series().review().is_none());
    screen.press(&["Menu", "Review this game", "Second card", "Resume"]);
    assert!(screen.resource::<Board>().series().review().is_none());
    screen.press(&["Second card", "Medium", "A friend", "Computer", "Play"]);
    assert_eq!(screen.words_in("Second card"), "Computer Medium › 0");
}

#[test]
fn a_newcomer_is_told_the_sending_rule_however_ultimate_begins() {
    let note = Screen::new("--variant ultimate --opponent easy --play-as o").note();
    assert!(note.contains("cell sends you"), "{note}");
    assert!(
        Screen::new("--moves 55,56")
            .note()
            .ends_with("A move in a middle right cell sends you to the middle right board.")
    );
}

#[test]
fn typing_what_a_hint_says_plays_the_hinted_cell() {
    for (options, before) in [("--moves 55,56", "h"), ("--variant ultimate", "3 h")] {
        let mut screen = Screen::new(options);
        let (note, hinted) = (screen.keys(before).settle().note(), screen.cells_under("Good move"));
        let expected = format!("{} {hinted}", screen.moves());
        for digit in note.split(':').next().unwrap().matches(char::is_numeric) {
            screen.keys(digit).settle();
        }
        assert_eq!(screen.moves(), expected.trim(), "{note}");
    }
}

#[test]
fn escape_closes_one_sheet_and_brings_back_its_focus_and_scroll_position() {
    let mut screen = Screen::new("");
    screen.keys(DRAW).keys(&["r 1"; 15].join(" ")).settle();
    let row = "Player 1 v Player 2 A draw.";
    let place = screen.press(&["Menu", "Games"]).keys("End").settle().button(row);
    screen.press(&[row, "Delete"]);
    assert_eq!(screen.keys("Esc").settle().focus(), "Delete");
    assert!(screen.keys("Esc").settle().focus().starts_with("Game "));
    assert_eq!(screen.button(row), place);
    assert!(!screen.keys("Esc").settle().has("Sheet"));

    screen.press(&["Second card", "Ultimate", "Names"]).keys("Esc").settle();
    assert!(screen.press(&["Play"]).has("Cell 51"));
}

#[test]
fn a_refusals_outline_goes_with_its_note() {
    for key in ["h", "m", "9", "Ctrl+z"] {
        let mut screen = Screen::new("");
        assert_eq!(screen.keys("5 5").settle().cells_under("Refusal"), "5");
        assert!(!screen.keys(key).settle().has("Refusal"), "{key}");
    }
    let mut screen = Screen::new("--moves 51");
    assert!(screen.tap("99").settle().has("Refusal"));
    assert!(!screen.tap("11").settle().has("Refusal"));
}

#[test]
fn a_copy_in_a_review_says_that_it_is_of_the_whole_game() {
    let mut screen = Screen::new("");
    screen.keys(X_WINS).settle().press(&["Review"]);
    screen.app.world_mut().write_message(crate::app::ui::News::Copied);
    assert!(screen.wake().settle().note().ends_with("gets the whole game."));
    assert!(!screen.keys("Right").settle().note().contains("copied"));
}
