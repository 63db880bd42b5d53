use bevy::prelude::*;

use super::DEAD;
use super::screen::Screen;
use crate::app::theme::{Ink, Tone};

impl Screen {
    /// The numbers of the small boards that are outlined, and of those shown as the destination.
    fn lit_and_destination(&mut self) -> [String; 2] {
        self.settle();
        let is_lit = |number: &u8| {
            matches!(self.tile(&format!("Board {number}")), (Ink::Tile, Ink::Side(_, Tone::Full)))
        };
        let lit = (1..=9).filter(is_lit).map(|number| number.to_string()).collect();
        [
            lit,
            self.cells_under("Destination").split(' ').filter_map(|place| place.get(..1)).collect(),
        ]
    }
}

#[test]
fn a_won_board_carries_a_big_mark_and_frees_the_choice() {
    let mut screen = Screen::new("--variant ultimate");
    assert_eq!(screen.click("51 15 59 95 55").lit_and_destination(), ["12346789", ""]);
    assert_eq!(screen.marks(), "15O 51X 55X 59X 95O");
    assert_eq!(
        screen.click("52").settle().note(),
        "Not there: the centre board is closed. Try again."
    );
    assert_eq!(screen.click("37").settle().marks(), "15O 37O 95O [5X]");
}

#[test]
fn the_wrong_board_is_refused_with_the_reason() {
    let mut screen = Screen::new("--variant ultimate");
    screen.click("51 99").settle();
    assert_eq!(
        (screen.moves(), screen.note()),
        (
            "51".into(),
            "Not there: the last move sends you to the top left board. Try again.".into()
        )
    );
}

#[test]
fn pointing_shows_where_the_opponent_would_go() {
    let mut screen = Screen::new("--moves 51");
    let cell = screen.cell("17");
    assert_eq!(screen.point_at(cell).lit_and_destination(), ["1", "7"]);
}

#[test]
fn on_a_phone_the_first_tap_aims_and_the_second_plays() {
    let mut screen = Screen::new("--variant ultimate");
    screen.resize(360.0, 640.0, 3.0).settle();
    assert_eq!(screen.tap("51 53").lit_and_destination()[1], "3");
    assert_eq!(
        (screen.moves(), screen.note()),
        (String::new(), "Tap again to play here. It sends O to board 3.".into())
    );
    assert_eq!(screen.marks(), "");
    assert_eq!(screen.tap("53").settle().moves(), "53");
}

#[test]
fn digits_pick_a_board_only_when_there_is_a_choice() {
    let mut screen = Screen::new("--variant ultimate");
    assert_eq!(screen.keys("3").lit_and_destination()[0], "3");
    assert_eq!(screen.keys("Esc 5 1 5 9 5 5 5 2 2").settle().moves(), "51 15 59 95 55 22");
}

#[test]
fn the_cursor_crosses_boards_and_goes_where_the_player_is_sent() {
    assert_eq!(
        Screen::new("--variant ultimate").keys("Up Up Enter Left Enter").settle().moves(),
        "28 84"
    );
}

#[test]
fn a_click_lands_in_the_cell_that_the_numbers_say() {
    // In the default window the board is 420 wide, from (50, 140), so a cell is about 41 wide.
    for (x, y, place) in [
        (76.0, 166.0, "11"),
        (260.0, 350.0, "55"),
        (444.0, 166.0, "33"),
        (116.0, 534.0, "78"),
        (363.0, 309.0, "61"),
    ] {
        let mut screen = Screen::new("--variant ultimate");
        assert_eq!(screen.click_at(Vec2::new(x, y)).settle().moves(), place);
    }
}

#[test]
fn a_hint_and_a_change_of_sound_both_happen() {
    let mut screen = Screen::new("--variant ultimate");
    screen.keys("h m").settle();
    assert!(screen.note().starts_with("Play ") && screen.has("Good move"), "{}", screen.note());
    assert_eq!(screen.keys("5 5").settle().heard, []);
}

#[test]
fn a_picked_board_outlasts_a_hint_and_a_change_of_sound() {
    for keys in ["h 5", "5 m"] {
        assert_eq!(
            Screen::new("--variant ultimate").keys(keys).settle().keys("1").settle().moves(),
            "51"
        );
    }
}

#[test]
fn board_numbers_appear_only_when_something_needs_them() {
    let mut screen = Screen::new("--variant ultimate");
    assert_eq!(screen.click("51").settle().named("Number").len(), 0);
    assert_eq!(screen.keys("5").settle().named("Number").len(), 8 + 8);
}

#[test]
fn a_game_that_nobody_can_win_offers_a_rematch_that_counts_the_draw() {
    let mut screen = Screen::new("--variant ultimate");
    assert!(
        screen.click(&DEAD.replace(',', " ")).settle().note().starts_with("Nobody can win now.")
    );
    assert_eq!((screen.press(&["Rematch"]).moves(), screen.score()), (String::new(), [0, 0, 1]));
}

#[test]
fn a_hint_takes_the_note_from_a_first_tap() {
    assert!(
        Screen::new("--variant ultimate")
            .tap("55")
            .settle()
            .press(&["Hint"])
            .note()
            .starts_with("Play ")
    );
}
