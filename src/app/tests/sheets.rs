use bevy::prelude::*;

use super::screen::Screen;
use super::{DRAW, X_WINS};
use crate::app::platform::clipboard::OpenText;
use crate::app::theme::{Palette, SystemPreferences};

impl Screen {
    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.app.world_mut().trigger(OpenText(text.to_owned()));
        self.wake().settle()
    }
}

#[test]
fn an_open_sheet_blocks_the_board() {
    let mut screen = Screen::new("");
    screen.resize(1000.0, 900.0, 1.0).settle();
    assert_eq!(screen.keys("1 ? 5 r Ctrl+z").settle().moves(), "1");
    let (under_the_sheet, beside_it) = (screen.cell("5"), Vec2::new(100.0, 450.0));
    assert!(screen.click_at(under_the_sheet).settle().has("Sheet"));
    assert!(!screen.click_at(beside_it).settle().has("Sheet"));
    assert_eq!(screen.moves(), "1");
}

#[test]
fn the_first_board_offers_the_computer_and_ultimate_until_one_is_taken() {
    assert_eq!(Screen::new("").press(&["Try Ultimate"]).click("51").settle().moves(), "51");
    let mut screen = Screen::new("");
    assert_eq!(screen.press(&["Play the computer"]).status(), "Your move");
    assert!(!screen.press(&["Second card", "A friend", "Play"]).has("Try Ultimate"));
}

#[test]
fn nothing_changes_until_play_and_the_game_under_way_is_kept() {
    let mut screen = Screen::new("");
    screen.keys("1").settle().press(&["Second card", "Computer", "Hard", "Cancel"]);
    assert_eq!((screen.moves(), screen.status()), ("1".into(), "Player 2 to move".into()));
    screen.press(&["Second card", "Computer", "Hard", "Who starts: Computer", "Play"]);
    assert_eq!((screen.moves().len(), screen.status()), (1, "Your move".into()));
    screen.press(&["Menu", "Games", "Player 1 v Player 2 Unfinished.", "Resume"]);
    assert_eq!((screen.moves(), screen.status()), ("1".into(), "Player 2 to move".into()));
}

#[test]
fn ultimate_has_eight_levels_and_choosing_a_board_resumes_its_game() {
    let mut screen = Screen::new("");
    screen.keys("5").settle().press(&["Second card", "Ultimate", "Computer", "6", "Play"]);
    assert_eq!(screen.words_in("Second card"), "Computer Level 6 › 0");
    assert_eq!(screen.press(&["Second card", "Classic", "Resume"]).moves(), "5");
}

#[test]
fn the_chooser_works_by_keyboard_alone() {
    let mut screen = Screen::new("");
    assert_eq!(screen.keys("Shift+Tab Enter").settle().focus(), "Board classic");
    assert_eq!(screen.keys("Down Left Right Enter").settle().focus(), "Against 2");
    screen.keys("Down Down Enter Down Down Right Enter").settle();
    assert_eq!((screen.moves().len(), screen.status()), (1, "Your move".into()));
}

#[test]
fn the_focus_follows_a_click_on_a_tab() {
    let mut screen = Screen::new("");
    assert!(screen.press(&["Menu", "Settings"]).keys("Enter").settle().has("Theme: Dark"));
}

#[test]
fn the_note_about_sound_never_goes_stale() {
    let mut screen = Screen::new("");
    assert_eq!(screen.keys("m").settle().note(), "Sound is off.");
    assert_eq!(screen.press(&["Menu", "Settings", "On", "Done"]).note(), "Sound is on.");
}

#[test]
fn the_theme_follows_the_system_until_one_is_chosen() {
    let mut screen = Screen::new("");
    screen.app.insert_resource(SystemPreferences { dark: true, reduced_motion: false });
    assert!(screen.wake().settle().resource::<Palette>().is_dark);
    assert!(!screen.press(&["Menu", "Settings", "Light"]).resource::<Palette>().is_dark);
}

#[test]
fn resetting_the_score_asks_first_and_keeps_the_games() {
    let mut screen = Screen::new("");
    screen.keys(X_WINS).settle().press(&["Menu", "Settings", "Reset score"]);
    assert_eq!(screen.keys("Enter").settle().score(), [1, 0, 0]);
    assert_eq!(screen.press(&["Reset score", "Yes, reset it"]).score(), [0; 3]);
    assert_eq!(screen.note(), "This score is reset. The games stay under Games.");
    assert_eq!(screen.listed_games().len(), 1);
    let warning = screen.press(&["Player 1 v Player 2", "Delete"]).words_in("Sheet");
    assert!(warning.contains("It cannot be brought back."), "{warning}");
}

#[test]
fn a_name_is_the_same_in_the_status_the_card_and_the_note() {
    let mut screen = Screen::new("");
    screen
        .press(&["First card"])
        .type_text(" Zoe\u{308}  1 ")
        .keys("Enter")
        .type_text("Ομηρος Ян")
        .keys("Enter")
        .settle();
    assert_eq!(
        (screen.moves(), screen.words_in("First card")),
        (String::new(), "Zoë 1 Edit › 0".into())
    );
    screen.keys("9").keys(X_WINS).settle();
    assert_eq!(
        (screen.status(), screen.note()),
        ("Ομηρος Ян wins!".into(), "Three in a row! Well played, Ομηρος Ян!".into())
    );
    assert_eq!(screen.window().title, "O wins - Tic-Tac-Toe");
}

#[test]
fn a_game_in_the_list_can_be_reviewed_or_deleted() {
    let mut screen = Screen::new("");
    screen.keys(X_WINS).keys("r").keys(DRAW).keys("r").settle();
    assert_eq!(
        screen.press(&["Menu", "Games"]).words_in("Totals"),
        "Player 1 · Won 1, lost 0, drawn 1"
    );
    assert_eq!(
        screen.press(&["Player 1 v Player 2 Player 1 won.", "Review this game"]).status(),
        "Move 2 of 5"
    );
    screen.press(&[
        "Done",
        "Menu",
        "Games",
        "Player 1 v Player 2 A draw.",
        "Delete",
        "Yes, delete it",
    ]);
    assert_eq!(
        (screen.words_in("Totals"), screen.score()),
        ("Player 1 · Won 1, lost 0, drawn 0".into(), [1, 0, 0])
    );
}

#[test]
fn a_long_list_has_pages() {
    let mut screen = Screen::new("");
    screen.keys(&["9 r", &["1 r"; 20].join(" ")].join(" ")).settle();
    screen.press(&["Menu", "Games"]).keys("End").settle().press(&[
        "Older games",
        "Player 1 v",
        "Resume",
    ]);
    assert_eq!(screen.moves(), "9");
}

#[test]
fn a_paste_opens_a_game_or_says_why_not() {
    let mut screen = Screen::new("");
    assert_eq!(screen.keys("1").settle().paste("1. E5 D6 2. C7").moves(), "55 51 19");
    for (text, reason) in [
        ("5 5", "move 2 (\"5\") cannot be played. That cell is taken."),
        ("#ultimate-55-5", "cut off"),
        (" \n", "nothing to paste"),
        ("http://127.0.0.1/#live-7k2", "cut off"),
    ] {
        assert!(screen.paste(text).note().contains(reason), "{}", screen.note());
        assert_eq!(screen.resize(320.0, 400.0, 1.0).settle().clipped_text(), [""; 0]);
    }
    assert_eq!(screen.press(&["Menu", "Back to my game"]).moves(), "1");
}

#[test]
fn redo_is_offered_after_an_undo() {
    assert_eq!(Screen::new("").tap("1 2").settle().press(&["Undo", "Redo"]).moves(), "1 2");
}

#[test]
fn two_players_with_one_name_have_a_button_each() {
    let mut screen = Screen::new("--name Sam");
    screen.press(&["First card"]).keys("Enter").type_text("Sam").keys("Enter").settle();
    let buttons = screen.press(&["Second card"]).buttons();
    let ids = buttons.iter().filter(|(_, words, _)| words == "Sam").map(|(id, ..)| id);
    assert_eq!(ids.collect::<Vec<_>>(), ["Who starts 1", "Who starts 2"]);
}

#[test]
fn naming_the_players_from_the_chooser_keeps_what_was_chosen() {
    let mut screen = Screen::new("");
    screen
        .press(&["Second card", "Ultimate", "Names"])
        .type_text("Ann")
        .keys("Enter Enter")
        .settle();
    assert_eq!(screen.press(&["Play"]).status(), "Ann to move");
    assert!(screen.has("Cell 51"));
}
