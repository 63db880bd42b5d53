use super::screen::Screen;
use crate::app::rendering::Highlight;

impl Screen {
    /// The numbers of the small boards that are lit, and of those shown as the destination.
    fn lit_and_destination(&mut self) -> [String; 2] {
        let mut boards = [Vec::new(), Vec::new()];
        for highlight in self.settle().highlights() {
            match highlight {
                Highlight::InPlay(board) => boards[0].push(board.to_string()),
                Highlight::Destination(board) => boards[1].push(board.to_string()),
                _ => {}
            }
        }
        boards.map(|mut numbers| {
            numbers.sort();
            numbers.concat()
        })
    }
}

#[test]
fn a_won_board_carries_a_big_mark_and_frees_the_choice() {
    let mut screen = Screen::new("--variant ultimate");
    assert_eq!(screen.click("51 15 59 95 55").lit_and_destination(), ["12346789", ""]);
    assert!(screen.marks().ends_with("[5X]"));
    assert_eq!(screen.click("52").settle().note(), "Not there: board 5 is closed. Try again.");
}

#[test]
fn the_wrong_board_is_refused_with_the_reason() {
    let mut screen = Screen::new("--variant ultimate");
    screen.click("51 99").settle();
    assert_eq!(
        (screen.moves(), screen.note()),
        ("51".into(), "Not there: the last move sends you to board 1. Try again.".into())
    );
}

#[test]
fn pointing_shows_where_the_opponent_would_go() {
    let mut screen = Screen::new("--variant ultimate --moves 51");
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
fn a_hint_says_only_best_found() {
    assert!(
        Screen::new("--variant ultimate")
            .keys("h")
            .settle()
            .note()
            .ends_with("it is the best found.")
    );
}
