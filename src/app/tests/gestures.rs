//! Presses that must not become clicks.

use std::time::Duration;

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::touch::TouchPhase::{Canceled, Ended, Moved, Started};
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::ui_widgets::ScrollArea;

use super::X_WINS;
use super::screen::Screen;

impl Screen {
    fn drag_off(&mut self, from: Vec2) -> &mut Self {
        self.point_at(from).mouse(MouseButton::Left, Pressed);
        self.point_at(from - Vec2::Y * 150.0).mouse(MouseButton::Left, Released).settle()
    }

    /// A frame that starts a whole second after the one before.
    fn late_frame(&mut self) -> &mut Self {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1)));
        self.app.update();
        self
    }

    /// Swipes up by 30 pixels, and says how far the sheet went.
    fn swipe_sheet(&mut self, from: Vec2) -> f32 {
        let world = self.app.world_mut();
        for mut position in world.query::<&mut ScrollPosition>().iter_mut(world) {
            position.y = 0.0;
        }
        let to = from - Vec2::Y * 30.0;
        self.wake().settle().touch(1, Started, from).settle();
        self.touch(1, Moved, to).touch(1, Ended, to).settle();
        let scrolled = self.all::<(&ScrollArea, &ScrollPosition), _>(|(_, at)| Some(at.y));
        scrolled.into_iter().fold(0.0, f32::max)
    }
}

#[test]
fn a_press_that_is_dragged_off_does_nothing() {
    let mut screen = Screen::new("");
    screen.keys(X_WINS).keys("r 1").settle();
    for target in [screen.cell("8"), screen.button("New game")] {
        assert_eq!(screen.drag_off(target).moves(), "1");
    }
    let yes = screen.press(&["Menu", "Settings", "Reset score"]).button("Yes, reset it");
    assert_eq!(screen.drag_off(yes).score(), [1, 0, 0]);
}

#[test]
fn a_swipe_or_a_pinch_neither_plays_nor_presses() {
    let mut screen = Screen::new("");
    screen.keys("1").settle();
    for from in [screen.cell("5"), screen.button("New game")] {
        // Both stay inside what they began on.
        let (aside, other) = (from + Vec2::X * 20.0, from - Vec2::X * 20.0);
        screen.touch(1, Started, from).touch(1, Moved, aside).touch(1, Ended, aside);
        screen.touch(2, Started, from).touch(3, Started, aside).touch(3, Moved, other);
        screen.touch(2, Ended, from).touch(3, Ended, other);
        screen.touch(4, Started, from).touch(4, Canceled, from);
        assert_eq!((screen.settle().moves(), screen.has("Ghost")), ("1".into(), false));
    }
}

#[test]
fn a_finger_that_wobbles_still_taps() {
    let mut screen = Screen::new("");
    let (from, to) = (screen.cell("5"), screen.cell("5") + 5.0);
    assert_eq!(
        screen.touch(1, Started, from).touch(1, Moved, to).touch(1, Ended, to).settle().moves(),
        "5"
    );
}

#[test]
fn a_resting_thumb_neither_blocks_a_tap_nor_plays() {
    let mut screen = Screen::new("");
    for (thumb, cell) in [(Vec2::new(3.0, 400.0), "5"), (screen.cell("9"), "1")] {
        screen.touch(7, Started, thumb).settle().tap(cell).touch(7, Ended, thumb).settle();
    }
    assert_eq!(screen.moves(), "5 1");
}

#[test]
fn a_double_click_or_tap_does_not_reach_what_its_first_half_uncovered() {
    let mut screen = Screen::new("");
    let redo = screen.keys("1 Ctrl+z").settle().press(&["Menu"]).button("Redo");
    assert_eq!(screen.click_at(redo).click_at(redo).settle().moves(), "1");
    assert_eq!(screen.wait(500).click_at(redo).settle().moves().len(), 3);

    let mut screen = Screen::new("");
    screen.resize(568.0, 232.0, 1.0).settle();
    let copy = screen.press(&["Menu"]).button("Copy") + Vec2::new(-10.0, 15.0);
    assert_eq!(screen.tap_at(copy).tap_at(copy + Vec2::X * 10.0).settle().marks(), "");
    assert_eq!(screen.wait(500).tap_at(copy).settle().marks(), "7X");
}

#[test]
fn a_double_tap_is_one_action_however_long_a_frame_takes() {
    // The second tap comes with the first, or during the slow frame that the first has started.
    for frames_between_taps in 0..2 {
        let mut screen = Screen::new("");
        screen.resize(320.0, 568.0, 2.0).settle();
        let done = screen.keys("5 ?").settle().wait(500).button("Done") - Vec2::X * 30.0;
        screen.tap_at(done);
        for _ in 0..frames_between_taps {
            screen.late_frame();
        }
        screen.tap_at(done).late_frame().late_frame().late_frame().settle();
        assert_eq!((screen.has("Sheet"), screen.moves()), (false, "5".into()));
        // At a person's pace, the same spot is New game.
        assert_eq!(screen.wait(500).tap_at(done).settle().moves(), "");
    }
}

#[test]
fn the_same_button_can_be_pressed_quickly_twice() {
    let mut screen = Screen::new("");
    let undo = screen.keys(X_WINS).settle().button("Undo");
    assert_eq!(screen.click_at(undo).click_at(undo).settle().moves(), "1 4 2");
}

#[test]
fn a_finger_scrolls_a_sheet_without_pressing_what_it_drags() {
    let mut screen = Screen::new("");
    screen.resize(568.0, 232.0, 2.0).settle();
    let from = screen.press(&["Menu", "Settings"]).button("Language");
    let to = from - Vec2::Y * 50.0;
    screen.touch(1, Started, from).settle().touch(1, Moved, to).touch(1, Ended, to).settle();
    assert!(screen.has("Theme 1") && screen.button("Language").y < from.y - 30.0);
}

#[test]
fn a_sheet_scrolls_from_a_heading_a_gap_or_a_field() {
    for way in [&["Menu", "Choose a game"][..], &["First card"]] {
        let mut screen = Screen::new("");
        screen.press(way).resize(568.0, 232.0, 2.0).settle();
        for y in (12..224).step_by(6) {
            let scrolled = screen.swipe_sheet(Vec2::new(284.0, y as f32));
            assert!(scrolled > 10.0, "{way:?} went {scrolled} from {y}");
        }
    }
}

/// If this fails, Bevy has mended its picking, and `pacing` can go.
#[test]
fn without_pacing_bevy_loses_a_click_that_falls_in_one_frame() {
    use bevy::camera::NormalizedRenderTarget;
    use bevy::picking::pointer::{Location, PointerAction, PointerId, PointerInput};
    use bevy::window::WindowRef;

    let mut screen = Screen::new("");
    let target =
        NormalizedRenderTarget::Window(WindowRef::Primary.normalize(Some(screen.window)).unwrap());
    let location = Location { target, position: screen.cell("5") };
    let primary = PointerButton::Primary;
    for action in [
        PointerAction::Move { delta: Vec2::ONE },
        PointerAction::Press(primary),
        PointerAction::Release(primary),
    ] {
        screen.app.world_mut().write_message(PointerInput::new(
            PointerId::Mouse,
            location.clone(),
            action,
        ));
    }
    assert_eq!(
        (screen.wake().settle().cells_under("Ghost"), screen.moves()),
        ("5".into(), String::new())
    );
}
