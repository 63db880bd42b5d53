use super::screen::Screen;
use crate::app::rendering::{Glyph, Look, Shape};

#[test]
fn the_next_mark_to_go_is_drawn_and_named_as_fading_and_then_leaves() {
    let mut screen = Screen::new("");
    screen.press(&["Second card", "Vanishing", "Play"]).keys("1 4 2 5 9 7").settle();
    let fading = screen.all::<&Shape, _>(|shape| {
        matches!(shape.look, Look::Glyph(Glyph::Fading(_), _)).then_some(())
    });
    assert_eq!((fading.len(), screen.note()), (1, "The striped X in cell 1 vanishes next.".into()));
    assert!(screen.elements().iter().any(|element| element.label == "Cell 1, X, goes next"));

    assert!(screen.keys("1").settle().note().contains("goes only after your move"));

    screen.keys("3").frame();
    assert_eq!(screen.cells_under("Leaving"), "1");
    assert_eq!(
        (screen.settle().marks(), screen.has("Leaving")),
        ("2X 3X 4O 5O 7O 9X".into(), false)
    );
    assert_eq!(screen.keys("Ctrl+z").settle().marks(), "1X 2X 4O 5O 7O 9X");
}

#[test]
fn the_last_ten_moves_are_counted_down_to_a_draw() {
    let mut screen = Screen::new("--variant vanishing");
    screen.keys("5").settle();
    for left in (1..40).rev() {
        let count = if left == 1 {
            "This is the last move.".to_owned()
        } else {
            format!("{left} moves are left.")
        };
        assert_eq!(screen.note().ends_with(&count), left <= 10, "{}", screen.note());
        let place = screen.best_move().unwrap();
        screen.keys(&place).settle();
    }
    assert_eq!((screen.status(), screen.score()), ("It's a draw".into(), [0, 0, 1]));
    assert_eq!(screen.note(), "40 moves, and no line. One more?");
}

#[test]
fn a_review_tells_of_a_game_that_was_lost_from_the_first_move_and_ticks_the_missed_block() {
    let mut screen =
        Screen::new("--variant vanishing --opponent hard --play-as o --moves 2,7,5,1,8");
    screen.settle().press(&["Review"]).keys("Home").settle();
    assert_eq!(screen.note(), "The computer can force a win from this very first move.");
    screen.keys("Right").settle();
    assert_eq!(screen.note(), "You made this move. The game was lost from the first move.");
    screen.keys("n").settle();
    assert_eq!(screen.note(), "You missed a block. The game was lost from the first move.");
    assert_eq!(screen.cells_under("Good move"), "8");
}

#[test]
fn a_review_does_not_say_that_the_centre_decided_the_game() {
    let mut screen = Screen::new("--variant vanishing --moves 5,1");
    screen.press(&["Menu", "Review this game"]);
    assert!(!screen.note().contains("turned"), "{}", screen.note());
    assert!(screen.press(&["Next"]).note().starts_with("A slip."), "{}", screen.note());
}
