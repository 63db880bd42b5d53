use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use tempfile::TempDir;

use super::screen::Screen;
use super::{DEAD, X_WINS};
use crate::app::awake::TimeToThink;
use crate::app::rules::Board;

#[test]
fn review_opens_on_the_deciding_move_and_can_play_on_from_it() {
    let mut screen = Screen::new("");
    screen.keys(X_WINS).settle().press(&["Review"]);
    assert_eq!(
        (screen.status(), screen.marks(), screen.winning_lines()),
        ("Move 2 of 5".into(), "1X 4O".into(), 0)
    );
    assert!(screen.note().ends_with("The game turned at move 2."), "{}", screen.note());
    assert!(screen.press(&["Next"]).note().ends_with("The ticked cell was better."));
    assert!(screen.announcement().contains("5 would have kept the draw. What follows: X "));
    assert_eq!(screen.press(&["Next"]).keys("Right Left 9").settle().marks(), "1X 2X 4O");
    assert_eq!((screen.keys("Esc").settle().winning_lines(), screen.score()), (1, [1, 0, 0]));
    screen.press(&["Review", "Try it"]).click("5").settle();
    assert_eq!((screen.moves(), screen.score()), ("1 5".into(), [1, 0, 0]));
    assert_eq!(screen.press(&["Menu", "Back to my game"]).moves(), X_WINS);
}

#[test]
fn only_a_better_cell_answers_and_it_is_tried() {
    let mut screen = Screen::new("");
    assert_eq!(screen.keys(X_WINS).settle().press(&["Review"]).cells_under("Good move"), "5");
    assert_eq!(screen.click("9").settle().status(), "Move 2 of 5");
    assert_eq!(screen.tap("5").settle().moves(), "1 5");
    assert_eq!(screen.note(), "Yes! That is as good as the best move.");
}

#[test]
fn the_keys_the_wheel_the_graph_and_the_list_all_go_through_the_game() {
    let mut screen = Screen::new("--moves 1,4,2,5,9,6");
    screen.resize(1280.0, 720.0, 1.0).settle().press(&["Move 3: X at 2"]);
    assert_eq!(screen.status(), "Move 3 of 6");
    for (key, status) in [("End", "Move 6 of 6"), ("Home", "Move 1 of 6"), ("n", "Move 2 of 6")] {
        assert_eq!(screen.keys(key).settle().status(), status);
    }
    let (window, board) = (screen.window, screen.cell("5"));
    screen.point_at(board).send(MouseWheel {
        unit: MouseScrollUnit::Line,
        x: 0.0,
        y: -1.0,
        window,
        phase: TouchPhase::Moved,
    });
    assert_eq!(screen.settle().status(), "Move 3 of 6");
    let graph = screen.named("Graph")[0];
    let graph = screen.node(graph);
    assert_eq!(screen.click_at(graph.min + graph.size() * 0.83).settle().status(), "Move 5 of 6");
    assert_eq!(screen.words_in("Move 5"), "5. 9 ??");
}

#[test]
fn an_ultimate_review_fills_in_and_can_be_left_meanwhile() {
    let mut screen = Screen::new(&format!("--moves {DEAD}"));
    let review = screen.press(&["Menu"]).button("Review this game");
    assert!(screen.click_at(review).wait(100).note().starts_with("Judging the moves"));
    assert!(!screen.keys("Esc").settle().has("Analysis"));

    screen.wait(500).press(&["Menu", "Review this game"]).keys("n").settle();
    let step = screen.resource::<Board>().series().review().unwrap().step().clone();
    let better = step.mistake.unwrap().better[0].to_string();
    assert!(screen.announcement().contains(&better) && screen.cells_under("Good move") == better);
    screen.resize(1024.0, 768.0, 1.0).keys("End").settle().button("50.");
    for (width, height) in [(320.0, 400.0), (568.0, 232.0)] {
        screen.resize(width, height, 1.0).keys("Home").settle();
        (0..50).for_each(|_| assert_eq!(screen.keys("Right").settle().clipped_text(), [""; 0]));
    }
}

#[test]
fn a_gliding_mouse_leaves_the_frames_to_the_analysis_until_it_meets_a_button() {
    let is_drawing =
        |screen: &Screen| screen.resource::<TimeToThink>().0 == TimeToThink::default().0;
    let mut screen = Screen::new(&format!("--moves {DEAD}"));
    let review = screen.press(&["Menu"]).button("Review this game");
    screen.click_at(review).wait(100);
    assert!(
        (0..100_u8).any(|step| !is_drawing(screen.point_at(Vec2::new(5.0, step.into())).wait(20)))
    );
    let done = screen.button("Done");
    assert!(is_drawing(screen.point_at(done).wait(20)));
}

#[test]
fn what_a_mistake_allows_is_numbered_and_can_be_stepped_through_to_the_win() {
    let mut screen = Screen::new("");
    assert!(!screen.keys(X_WINS).settle().press(&["Review"]).has("Number to come"));
    let to_come = screen.press(&["Next"]).named("Number to come").len();
    assert!(to_come >= 3, "{to_come}");
    assert!(screen.press(&["Why"]).note().starts_with("What it allows: 1 of"));
    assert_eq!((screen.marks().len(), screen.named("Number to come").len()), (8, to_come - 1));
    (1..to_come).for_each(|_| _ = screen.keys("Right").settle());
    assert!(screen.note().ends_with("Player 1 can win at once."), "{}", screen.note());

    assert_eq!(screen.press(&["Better"]).marks(), "1X 5O");
    assert_eq!(screen.keys("Esc").settle().marks(), "1X 4O");
    assert_eq!(screen.keys("Esc").settle().status(), "Player 1 wins!");
}

#[test]
fn trying_the_same_mistake_again_is_not_praised() {
    let mut screen = Screen::new("");
    screen.keys(X_WINS).settle().press(&["Review", "Try it"]);
    assert_eq!(screen.note(), "Find a better move than the one in the game.");
    assert!(screen.click("4").settle().note().starts_with("That is the same move as in the game."));
}

#[test]
fn a_review_is_still_open_at_its_move_after_a_restart() {
    let folder = TempDir::new().unwrap();
    Screen::in_folder(folder.path(), "").keys(X_WINS).settle().press(&["Review", "Next", "Next"]);
    assert_eq!(Screen::in_folder(folder.path(), "").status(), "Move 3 of 5");
}

#[test]
fn a_move_of_a_computer_that_is_lost_says_who_wins() {
    let mut screen = Screen::new("--opponent easy --moves 1,4,2,3,5");
    screen.settle().press(&["Menu", "Review this game"]).keys("Home Right Right Right").settle();
    assert_eq!(screen.note(), "The computer made this move. You can force a win.");
}

#[test]
fn a_tried_move_is_still_judged_after_a_restart() {
    for (cell, verdict) in [("5", "Yes! That is as good"), ("4", "That is the same move")] {
        let folder = TempDir::new().unwrap();
        Screen::in_folder(folder.path(), "").keys(X_WINS).settle().press(&["Review", "Try it"]);
        let note = Screen::in_folder(folder.path(), "").click(cell).settle().note();
        assert!(note.starts_with(verdict), "{note}");
    }
}

#[test]
fn next_mistake_keeps_its_place_as_the_tools_beside_it_change() {
    for (width, height) in [(568.0, 232.0), (320.0, 400.0), (1024.0, 768.0)] {
        let mut screen = Screen::new("");
        screen.resize(width, height, 1.0).keys(X_WINS).settle().press(&["Review"]);
        let place = |screen: &mut Screen| {
            let button = screen.named("Next mistake")[0];
            (screen.has("Why"), screen.node(button))
        };
        let (has_lines, before) = place(&mut screen);
        assert_eq!(place(screen.press(&["Next mistake"])), (!has_lines, before));
    }
}

#[test]
fn beside_the_board_the_summary_has_the_names_above_the_figures_and_is_still_spoken_in_sentences() {
    let mut screen = Screen::new("--moves 1,4,2,5,3");
    screen.press(&["Review"]).resize(1024.0, 768.0, 1.0).settle();
    assert!(screen.note().starts_with("Player X: \n100% accuracy, no mistakes.\n"));
    assert!(screen.announcement().contains("Player X: 100% accuracy, no mistakes."));
}
