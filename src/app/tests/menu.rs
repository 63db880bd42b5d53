use bevy::prelude::*;

use super::X_WINS;
use super::screen::Screen;
use crate::app::palette::Palette;
use crate::app::rendering::Highlight;
use crate::app::settings::SystemPreferences;

#[test]
fn an_open_menu_blocks_the_board() {
    let mut screen = Screen::new("");
    assert_eq!(screen.keys("1 ? 5 r Ctrl+z").settle().moves(), "1");
    let beside_the_card = screen.cell("4").with_x(45.0);
    assert_eq!(screen.click_at(beside_the_card).settle().moves(), "1");
    assert!(!screen.has("Menu"));
}

#[test]
fn the_computer_is_two_clicks_away_and_takes_over_at_once() {
    let mut screen = Screen::new("");
    assert_eq!(screen.keys("1").settle().press(&["Change", "Hard"]).moves(), "1 5");
    assert_eq!(screen.press(&["Done"]).note(), "This game does not score.");
}

#[test]
fn the_menu_works_by_keyboard_alone() {
    let mut screen = Screen::new("");
    screen.keys("Shift+Tab Enter Right Enter Down Right Enter Esc").settle();
    assert_eq!((screen.moves().len(), screen.status()), (1, "Your move".into()));
}

#[test]
fn the_theme_follows_the_system_until_one_is_chosen() {
    let mut screen = Screen::new("");
    screen.app.insert_resource(SystemPreferences { dark: true, reduced_motion: false });
    assert_eq!(*screen.settle().resource::<Palette>(), Palette::Dark);
    assert_eq!(*screen.press(&["Menu", "Settings", "Light"]).resource::<Palette>(), Palette::Light);
}

#[test]
fn with_reduced_motion_a_mark_is_whole_at_once() {
    let mut screen = Screen::new("");
    let grows = |screen: &mut Screen, cell| {
        let area = |screen: &mut Screen| -> f32 {
            screen
                .all::<&Sprite, _>(|sprite| Some(sprite.custom_size?.element_product()))
                .iter()
                .sum()
        };
        screen.keys(cell).frame();
        let first = area(screen);
        area(screen.settle()) - first > 1.0
    };
    assert!(grows(&mut screen, "1"));
    assert!(!grows(screen.press(&["Menu", "Settings", "Reduced", "Done"]), "2"));
}

#[test]
fn resetting_the_scores_asks_first() {
    let mut screen = Screen::new("");
    screen.keys(X_WINS).settle().press(&["Menu", "Settings", "Reset scores"]);
    assert_eq!(screen.keys("Enter").settle().score(), [1, 0, 0]);
    assert_eq!(
        screen.press(&["Menu", "Settings", "Reset scores", "Yes, reset them"]).score(),
        [0; 3]
    );
}

#[test]
fn a_hint_marks_its_cell_and_says_why() {
    let mut screen = Screen::new("--moves 1,5,2");
    assert_eq!(screen.press(&["Hint"]).note(), "Play 3: it blocks their three in a row.");
    assert!(
        screen
            .highlights()
            .iter()
            .any(|tile| matches!(tile, Highlight::Advice(place) if place.to_string() == "3"))
    );
    assert!(!screen.keys("3").settle().note().contains("Play"));
}

#[test]
fn review_opens_on_the_deciding_move_and_can_play_on_from_it() {
    let mut screen = Screen::new("");
    screen.keys(X_WINS).settle().press(&["Review"]);
    assert_eq!(
        (screen.status(), screen.marks(), screen.strokes()),
        ("Move 2 of 5".into(), "1X".into(), 0)
    );
    assert!(screen.note().ends_with("5 would have kept the draw."));
    assert_eq!(screen.press(&["Next"]).keys("Right Left 9").settle().marks(), "1X 4O");
    assert_eq!((screen.keys("Esc").settle().strokes(), screen.score()), (1, [1, 0, 0]));
    screen.press(&["Review", "Try from here"]).click("5").settle();
    assert_eq!((screen.moves(), screen.score()), ("1 5".into(), [1, 0, 0]));
}

#[test]
fn every_page_fits_and_its_buttons_are_big_enough() {
    let mut screen = Screen::new("--moves 5");
    for (width, height) in
        [(320.0, 400.0), (568.0, 320.0), (844.0, 390.0), (390.0, 844.0), (1920.0, 1080.0)]
    {
        screen.resize(width, height, 1.0).settle();
        for label in
            ["Menu", "Help", "Ultimate", "Keys", "Settings", "Reset scores", "Keep the scores"]
        {
            assert_eq!(
                screen.press(&[label]).clipped_text(),
                [""; 0],
                "{label} at {width}x{height}"
            );
            let window = Rect::new(0.0, 0.0, width, height);
            for (name, area) in screen.buttons() {
                assert!(
                    area.height() >= 44.0 && window.union(area) == window,
                    "{name} at {width}x{height}"
                );
            }
        }
    }
}
