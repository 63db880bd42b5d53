//! What someone who cannot read can tell from the screen.

use bevy::prelude::*;

use super::screen::Screen;
use super::{DRAW, X_WINS};
use crate::app::theme::Side::{First, Second};
use crate::app::theme::Tone::{Full, Muted, Tint};
use crate::app::theme::{Ink, Palette};

impl Screen {
    fn lit_cards(&mut self) -> [bool; 2] {
        ["First card", "Second card"].map(|name| {
            let card = self.named(name)[0];
            self.app.world().get::<BackgroundColor>(card).unwrap().0
                != Palette::default().color(Ink::Tile)
        })
    }
}

#[test]
fn the_card_of_the_player_to_move_is_lit_and_then_the_winners() {
    let mut screen = Screen::new("");
    assert_eq!(screen.lit_cards(), [true, false]);
    assert_eq!(screen.keys("1").settle().lit_cards(), [false, true]);
    assert_eq!(screen.keys("4 2 5 3").settle().lit_cards(), [true, false]);
    assert_eq!(screen.keys("r").keys(DRAW).settle().lit_cards(), [false, false]);
}

#[test]
fn a_colour_stays_with_its_player_when_the_marks_swap() {
    let mut screen = Screen::new("--play-as alternate");
    assert_eq!(screen.keys(X_WINS).settle().tile("Cell 1").0, First.ink(Full));
    assert_eq!(screen.keys("r").settle().note(), "Player 2 is X this time, and starts.");
    assert_eq!(screen.keys("1").settle().tile("Cell 1"), (Second.ink(Tint), Second.ink(Full)));
}

#[test]
fn a_win_a_loss_and_a_draw_each_look_their_own() {
    let mut won = Screen::new("");
    assert!(won.keys(X_WINS).wait(200).has("Confetti") && !won.settle().has("Confetti"));
    assert_eq!(won.tile("Cell 3").0, First.ink(Full));
    assert_eq!(
        Screen::new("--opponent hard --moves 9,5,8,7,2").tile("Cell 3").0,
        Second.ink(Muted)
    );
    let mut drawn = Screen::new("");
    drawn.keys(DRAW).settle();
    assert_eq!(
        ["Cell 1", "Cell 2"].map(|cell| drawn.tile(cell).0),
        [First.ink(Tint), Second.ink(Tint)]
    );
}

#[test]
fn with_reduced_motion_a_win_goes_straight_to_its_end() {
    let mut screen = Screen::new("");
    let moves = |screen: &mut Screen, cell| {
        screen.keys(cell).frame();
        screen.all::<&Transform, _>(|transform| Some(transform.scale != Vec3::ONE)).contains(&true)
    };
    assert!(moves(&mut screen, "1"));
    screen.settle().press(&["Menu", "Settings", "Reduced", "Done"]);
    assert_eq!(["4", "2", "5", "3"].map(|cell| moves(&mut screen, cell)), [false; 4]);
    assert_eq!((screen.winning_lines(), screen.has("Confetti")), (1, false));
}

#[test]
fn a_hint_marks_its_cell_and_draws_its_reason() {
    // A line's sprite is centred on its middle cell.
    for (moves, cell, lines, note) in [
        ("1,5,2", "3", "2", "Play the ticked cell: it blocks their three in a row."),
        ("1,4,2,5", "3", "2", "Play the ticked cell: it wins the game!"),
        (
            "1,2,5,9",
            "4",
            "4 5",
            "Play the ticked cell: it makes two threats, and they can only block one.",
        ),
        (
            "1,2,4,7,5",
            "6",
            "5",
            "Play the ticked cell: it blocks their three in a row, but nothing saves the game now, unless they slip.",
        ),
    ] {
        let mut screen = Screen::new(&format!("--moves {moves}"));
        assert_eq!(screen.press(&["Hint"]).note(), note);
        assert_eq!(
            [screen.cells_under("Good move"), screen.cells_under("Hint line")],
            [cell, lines]
        );
        assert!(!screen.keys(cell).settle().has("Good move"));
    }
}

#[test]
fn the_four_buttons_never_move() {
    let mut screen = Screen::new("");
    let places = |screen: &mut Screen, labels: [&str; 4]| labels.map(|label| screen.button(label));
    let playing = places(&mut screen, ["Undo", "Hint", "New game", "Menu"]);
    assert_eq!(
        places(screen.keys(X_WINS).settle(), ["Undo", "Review", "Rematch", "Menu"]),
        playing
    );
    assert_eq!(places(screen.press(&["Review"]), ["Back", "Next", "Try it", "Done"]), playing);
}

#[test]
fn resizing_leaves_no_images_behind() {
    let mut screen = Screen::new("");
    let mut images_at = |width, height| {
        screen.resize(width, height, 1.0).settle().resource::<Assets<Image>>().len()
    };
    let first = images_at(520.0, 700.0);
    for (width, height) in [(320.0, 400.0), (1280.0, 800.0), (3840.0, 2160.0)] {
        images_at(width, height);
    }
    assert_eq!(images_at(520.0, 700.0), first);
}

#[test]
fn a_long_note_stays_above_the_buttons_in_the_smallest_window() {
    // The second has a button beside it.
    for (options, button) in
        [("--moves 1,2,4,7,5", "Hint"), ("--variant ultimate --moves 55", "Undo")]
    {
        let mut screen = Screen::new(options);
        screen.resize(320.0, 400.0, 1.0).settle().press(&[button]);
        let [note, buttons] = ["Note", "Buttons"].map(|name| {
            let entity = screen.named(name)[0];
            screen.node(entity)
        });
        assert!(note.height() > 25.0 && note.max.y <= buttons.min.y, "{note:?} over {buttons:?}");
    }
}

#[test]
fn the_winning_line_lies_over_the_marks() {
    let mut screen = Screen::new("");
    screen.keys(X_WINS).settle();
    let [line, mark] = ["Winning line", "Mark"].map(|name| {
        let entity = screen.named(name)[0];
        screen.app.world().get::<GlobalTransform>(entity).unwrap().translation().z
    });
    assert!(line > mark);
}
