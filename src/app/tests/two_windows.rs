//! Two windows that share one save.

use std::fs;

use bevy::window::WindowFocused;
use tempfile::TempDir;

use super::screen::Screen;
use super::{DRAW, VERSION_1, X_WINS};
use crate::app::theme::{Palette, Settings};

fn two_windows(folder: &TempDir) -> [Screen; 2] {
    [(); 2].map(|()| Screen::in_folder(folder.path(), ""))
}

impl Screen {
    pub fn come_to_the_front(&mut self) -> &mut Self {
        self.send(WindowFocused { window: self.window, focused: true }).settle()
    }
}

#[test]
fn a_setting_changed_in_one_loses_no_result_of_the_other() {
    let folder = TempDir::new().unwrap();
    let [mut a, mut b] = two_windows(&folder);
    a.keys(X_WINS).keys("r").keys(X_WINS).settle().press(&["Menu", "Settings", "Dark"]);
    b.keys("m").settle();
    drop((a, b));
    let mut screen = Screen::in_folder(folder.path(), "");
    assert_eq!((screen.moves(), screen.score()), (X_WINS.into(), [2, 0, 0]));
    assert_eq!(
        (screen.resource::<Palette>().is_dark, screen.resource::<Settings>().sound),
        (true, false)
    );
    assert_eq!(screen.listed_games().len(), 2);
}

#[test]
fn a_window_shows_the_others_results_when_it_comes_to_the_front() {
    let folder = TempDir::new().unwrap();
    let [mut a, mut b] = two_windows(&folder);
    b.keys("5").settle();
    a.keys(DRAW).settle();
    assert_eq!((b.come_to_the_front().moves(), b.score()), ("5".into(), [0, 0, 1]));
}

#[test]
fn both_can_migrate_one_old_save_without_doubling_it() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("save.json"), VERSION_1).unwrap();
    let [mut a, mut b] = two_windows(&folder);
    a.keys("m").settle();
    b.keys("r").settle().press(&["Menu", "Games"]);
    assert_eq!(b.words_in("Totals"), "Won 3, lost 6, drawn 1");
}

#[test]
fn a_save_that_is_started_afresh_deletes_nothing_in_an_open_window() {
    let folder = TempDir::new().unwrap();
    let mut a = Screen::in_folder(folder.path(), "");
    a.keys(X_WINS).settle();
    fs::write(folder.path().join("save.json"), "{").unwrap();
    let mut b = Screen::in_folder(folder.path(), "");
    DRAW.split(' ').for_each(|cell| _ = b.keys(cell).settle());
    assert_eq!(a.come_to_the_front().score(), [1, 0, 1]);
    assert_eq!(b.come_to_the_front().score(), [1, 0, 1]);
}

#[test]
fn a_game_that_the_other_has_deleted_is_said_to_be_gone() {
    let folder = TempDir::new().unwrap();
    Screen::in_folder(folder.path(), "").keys(X_WINS).keys("r 5 1").settle();
    let [mut a, mut b] = two_windows(&folder);
    for screen in [&mut a, &mut b] {
        screen.press(&["Menu", "Games", "Player 1 v Player 2 Player 1 won."]);
    }
    a.press(&["Delete", "Yes, delete it"]);
    assert_eq!(b.come_to_the_front().words_in("Sheet"), "That game is no longer in the list. Back");
    assert_eq!(b.press(&["Back", "Done"]).moves(), "5 1");
}

#[test]
fn saving_one_name_keeps_the_other_that_was_changed_elsewhere() {
    let folder = TempDir::new().unwrap();
    let [mut a, mut b] = two_windows(&folder);
    a.press(&["First card"]);
    b.press(&["First card"]).keys("Enter").type_text("Second").keys("Enter").settle();
    a.come_to_the_front().type_text("First").settle().press(&["Save"]);
    for screen in [&mut a, &mut b] {
        assert_eq!(screen.come_to_the_front().resource::<Settings>().names, ["First", "Second"]);
    }
}

#[test]
fn a_clock_goes_on_from_the_time_that_the_window_before_saves_a_moment_late() {
    let folder = TempDir::new().unwrap();
    let mut left = Screen::in_folder(folder.path(), "--clock 1+0");
    left.keys("5 1").wait(20_000);
    let mut entered = Screen::in_folder(folder.path(), "");
    entered.come_to_the_front();
    drop(left);
    let card = entered.wait(2_000).words_in("First card");
    assert!(card.contains("0:3"), "{card}");
}

#[test]
fn a_game_keeps_the_name_that_it_was_given_in_another_window() {
    let folder = TempDir::new().unwrap();
    let [mut a, mut b] = two_windows(&folder);
    let rename = |screen: &mut Screen, name| {
        screen.press(&["First card"]).keys("Enter").type_text(name).keys("Enter").settle();
    };
    rename(&mut a, "Zoe");
    a.keys(X_WINS).settle();
    b.come_to_the_front().keys("7 8").settle();
    rename(&mut b, "Kai");
    let games = a.come_to_the_front().listed_games();
    assert!(games[0].contains("Kai") && games[1].contains("Zoe"), "{games:?}");
}

#[test]
fn a_clock_that_stops_does_not_choose_the_game_of_the_next_launch() {
    let folder = TempDir::new().unwrap();
    let mut timed = Screen::in_folder(folder.path(), "--clock 1+0");
    timed.keys("5 1").wait(1_000);
    Screen::in_folder(folder.path(), "").keys("r 9 7 3").wait(100);
    timed.wait(1_000);
    drop(timed);
    assert_eq!(Screen::in_folder(folder.path(), "").moves(), "9 7 3");
}
