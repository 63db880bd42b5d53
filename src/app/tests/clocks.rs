//! A timed game on one screen.

use tempfile::TempDir;

use super::live::{pair_with, server};
use super::screen::{FRAME, Screen};
use crate::app::rules::HasLostFocus;

impl Screen {
    fn times(&mut self) -> [String; 2] {
        let time = |words: String| words.split(' ').find(|word| word.contains(':')).unwrap().into();
        ["First card", "Second card"].map(|card| time(self.words_in(card)))
    }
}

#[test]
fn the_clocks_start_once_both_have_moved_and_running_out_loses() {
    let mut screen = Screen::new("--clock 0.25+0");
    assert_eq!(screen.keys("1").settle().wait(3_000).times(), ["0:15", "0:15"]);
    assert_eq!(screen.keys("5").wait(2_500).times(), ["0:13", "0:15"]);
    assert!(!screen.announcement().contains("ten seconds"));
    assert!(screen.wait(3_000).times()[0].starts_with("0:09."));
    assert!(screen.announcement().starts_with("Player 1 has under ten seconds."));
    assert_eq!(screen.wait(10_000).times(), ["0:00.0", "0:15"]);
    assert_eq!(
        (screen.status(), screen.note()),
        ("Player 2 wins!".into(), "Player 1 ran out of time.".into())
    );
    assert_eq!(screen.press(&["Rematch"]).times(), ["0:15", "0:15"]);
}

#[test]
fn a_sheet_stops_the_clocks_and_undo_gives_the_time_back() {
    let mut screen = Screen::new("--clock 1+0");
    screen.keys("1 5").wait(4_500).keys("?").wait(20_000).keys("Esc").wait(100);
    assert_eq!(screen.times(), ["0:56", "1:00"]);
    assert_eq!(screen.keys("9").wait(2_500).keys("Ctrl+z").wait(100).times(), ["1:00", "1:00"]);
}

#[test]
fn the_window_wakes_once_for_each_digit_and_not_at_all_without_a_clock() {
    for (options, frames) in [("--clock 3+2", 10), ("", 0)] {
        let mut screen = Screen::new(options);
        let before = screen.keys("1 5").settle().wait(1_000).frames;
        screen.wait(500 * FRAME.as_millis());
        assert_eq!(screen.frames - before, frames, "{options}");
    }
}

#[test]
fn the_chooser_offers_a_clock_only_to_two_people() {
    let mut screen = Screen::new("");
    screen.resize(520.0, 900.0, 1.0).settle().press(&["Second card", "Computer"]);
    assert!(!screen.has("Clock 1"));
    assert_eq!(screen.press(&["A friend", "3+2", "Start"]).times(), ["3:00", "3:00"]);
}

#[test]
fn the_clocks_wait_while_the_players_are_in_another_window() {
    let mut screen = Screen::new("--clock 0.25+0");
    screen.keys("1 5").wait(1_500).app.insert_resource(HasLostFocus(true));
    assert_eq!(screen.wake().wait(60_000).status(), "Player 1 to move");
    screen.app.insert_resource(HasLostFocus(false));
    assert_eq!(screen.wake().wait(60_000).status(), "Player 2 wins!");
}

#[test]
fn a_live_game_s_cards_show_that_the_times_are_unknown_while_a_move_is_unsent() {
    let (server, folder) = (server(), TempDir::new().unwrap());
    let (mut ann, mut bob, _) = pair_with("--clock 3+2", &server, &folder);
    ann.click("1").settle();
    bob.sees("1").click("4").settle();
    ann.sees("4");
    drop(server);
    ann.hears("No connection.").click("2").until(Screen::status, "Sending…");
    assert_eq!(ann.times(), ["-:--"; 2]);
}
