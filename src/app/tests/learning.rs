//! Lessons, puzzles, fixing one's mistakes, and the progress that they make.

use tempfile::TempDir;

use super::X_WINS;
use super::screen::Screen;
use crate::app::platform::sound::Sound;
use crate::app::rules::Board;
use crate::computer::LessonStep;
use crate::game::Variant;

/// X wins in two moves with 8, and in no other way.
const FORK: &str = "Try this one! https://example.org/#puzzle-5-end";

impl Screen {
    /// Plays what the hints show until the exercise is solved.
    fn solve_with_hints(&mut self) -> &mut Self {
        for _ in 0..8 {
            if self.status() != "Solved!" {
                let place = self.keys("h").settle().keys("h").settle().cells_under("Good move");
                self.click(&place).settle().wait(500);
            }
        }
        assert_eq!(self.status(), "Solved!");
        self
    }

    fn learn_says(&mut self, id: &str) -> String {
        self.press(&["Menu", "Learn"]);
        let words = self.words_in(id);
        self.press(&["Done"]);
        words
    }
}

#[test]
fn a_wrong_move_in_a_lesson_is_answered_and_can_be_tried_again() {
    let mut screen = Screen::new("");
    screen.keys("5").settle().press(&["Menu", "Learn", "Lesson"]);
    assert_eq!((screen.status(), screen.marks()), ("Lesson: 1 of 4".into(), "1X 2X 4O 5O".into()));
    assert!(screen.click("9").settle().note().starts_with("That makes no line."));
    assert_eq!(screen.marks(), "1X 2X 4O 5O 6O 9X");
    assert_eq!(screen.wait(500).press(&["Retry"]).click("3").settle().status(), "Solved!");
    assert_eq!(screen.wait(500).keys("Enter").settle().status(), "Lesson: 2 of 4");
    assert_eq!(screen.click("8").settle().heard.last(), Some(&Sound::Win));

    assert_eq!((screen.keys("Esc").settle().moves(), screen.score()), ("5".into(), [0; 3]));
    assert_eq!(screen.learn_says("Lesson"), "Lesson 2 of 4 steps done");
    assert_eq!(screen.resource::<Board>().series().list().entries.len(), 1);
}

#[test]
fn every_lesson_can_be_finished_on_the_smallest_screen_and_leads_to_puzzles() {
    for &variant in Variant::ALL {
        let mut screen = Screen::new(&format!("--variant {}", variant.description().id));
        screen.press(&["Menu", "Learn", "Lesson"]).resize(320.0, 400.0, 1.0).settle();
        for _ in LessonStep::all(variant) {
            assert_eq!(screen.clipped_text(), [""; 0]);
            assert_eq!(screen.solve_with_hints().clipped_text(), [""; 0]);
            screen.press(&["Next"]);
        }
        assert!(screen.status().starts_with("Puzzle"), "{variant:?}");
    }
}

#[test]
fn a_boards_lesson_is_offered_once() {
    let folder = TempDir::new().unwrap();
    let choose = |screen: &mut Screen, board| {
        screen.press(&["Second card", board, "Start"]).has("Take the lesson")
    };
    let mut screen = Screen::in_folder(folder.path(), "");
    assert!(choose(&mut screen, "Vanishing"));
    assert!(!screen.click("5").settle().has("Take the lesson"));
    assert!(choose(&mut screen, "Ultimate"));
    choose(&mut screen, "Classic");
    drop(screen);
    assert!(!choose(&mut Screen::in_folder(folder.path(), ""), "Ultimate"));
}

#[test]
fn a_puzzles_link_opens_it_and_its_hint_points_to_the_area_and_then_to_the_move() {
    let mut screen = Screen::new("");
    assert_eq!(screen.paste(FORK).status(), "Puzzle 5");
    assert_eq!(screen.note(), "You are X. Win in 2 moves.");
    assert_eq!(screen.press(&["Hint"]).cells_under("Area"), "7 8");
    assert_eq!(screen.press(&["Hint"]).cells_under("Good move"), "8");
    assert_eq!(screen.click("8").settle().note(), "Right! Now finish it.");
    assert!(screen.solve_with_hints().has("Send link"));
    assert!(screen.paste("#puzzle-5-").note().starts_with("That link is cut off."));
    assert!(screen.paste("#puzzle-99999-end").note().starts_with("There is no such puzzle."));
}

#[test]
fn progress_is_saved_merged_between_windows_and_outlasts_a_reset() {
    let folder = TempDir::new().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| Screen::in_folder(folder.path(), ""));
    first.paste(FORK).solve_with_hints().press(&["Done"]);
    second.press(&["Menu", "Learn", "Daily puzzle"]).solve_with_hints().press(&["Done"]);
    first.keys(X_WINS).settle().press(&["Review", "Done"]);
    first.resize(520.0, 900.0, 1.0).settle();
    first.press(&["Menu", "Settings", "Reset score", "Yes, reset it"]);
    drop((first, second));

    let mut screen = Screen::in_folder(folder.path(), "");
    assert_eq!(screen.learn_says("Daily puzzle"), "Today's puzzle Your streak is 1 day");
    assert!(screen.learn_says("Puzzles").starts_with("Puzzles 1 of"));
    assert!(screen.learn_says("Sheet").contains("% in your one reviewed game."));
}

#[test]
fn fix_my_mistakes_asks_for_each_and_goes_back_to_the_review() {
    let mut screen = Screen::new("--opponent hard");
    for cell in ["1", "2", "9"] {
        screen.click(cell).settle();
    }
    screen.wait(500).press(&["Review", "Fix my mistakes"]);
    assert_eq!(
        (screen.status(), screen.cells_under("Bad move")),
        ("Mistake 1 of 1".into(), "9".into())
    );
    assert!(screen.click("4").settle().note().starts_with("That is no better"));
    assert_eq!(
        screen.wait(500).click("4").settle().wait(500).click("7").settle().status(),
        "Solved!"
    );
    assert_eq!(screen.wait(500).press(&["Next"]).status(), "Move 5 of 6");
}

#[test]
fn a_relaunch_while_fixing_a_mistake_comes_back_to_it_in_the_review() {
    let folder = TempDir::new().unwrap();
    let mut screen = Screen::in_folder(folder.path(), "");
    screen.keys(X_WINS).settle().press(&["Review", "Fix my mistakes"]);
    assert!(screen.status().starts_with("Mistake 1"));
    drop(screen);
    assert_eq!(Screen::in_folder(folder.path(), "").status(), "Move 2 of 5");
}

#[test]
fn r_starts_a_puzzle_again() {
    let mut screen = Screen::new("--puzzle 5");
    let start = screen.marks();
    screen.click("8").settle().keys("r").settle();
    assert_eq!((screen.status(), screen.marks()), ("Puzzle 5".into(), start));
}

#[test]
fn a_lessons_sacrifice_is_numbered_to_its_win() {
    let mut screen = Screen::new("--variant ultimate --lesson");
    (0..4).for_each(|_| _ = screen.wait(500).press(&["Next"]));
    assert_eq!(screen.solve_with_hints().named("Number to come").len(), 2);
}

#[test]
fn only_the_step_that_names_a_board_to_send_to_flags_it() {
    let mut screen = Screen::new("--variant ultimate --lesson");
    assert_eq!(screen.settle().cells_under("Flag"), "35");
    assert!(!screen.solve_with_hints().press(&["Next"]).has("Flag"));
}

#[test]
fn a_puzzle_that_is_opened_again_says_that_it_was_solved() {
    let mut screen = Screen::new("");
    assert_eq!(screen.paste(FORK).settle().note(), "You are X. Win in 2 moves.");
    let note = screen.solve_with_hints().keys("Esc").settle().paste(FORK).settle().note();
    assert_eq!(note, "You are X. Win in 2 moves. You have solved this one before.");
}

#[test]
fn an_exercise_of_vanishing_shows_the_oldest_mark_of_both_sides() {
    let mut screen = Screen::new("--variant vanishing --lesson");
    let labels =
        screen.solve_with_hints().press(&["Next"]).elements().into_iter().map(|it| it.label);
    let fading: Vec<_> = labels.filter(|label| label.ends_with("goes next")).collect();
    assert_eq!(fading, ["Cell 1, O, goes next", "Cell 7, X, goes next"]);
}
