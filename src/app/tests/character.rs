//! Faces, colours and records.

use bevy::prelude::*;
use tempfile::TempDir;

use super::X_WINS;
use super::live::{pair, server};
use super::screen::Screen;
use crate::app::rendering::{Mood, Picture};
use crate::app::theme::{Palette, Settings};
use crate::computer::Level;
use crate::series::{Animal, Appearance, Colour};

impl Screen {
    fn face(&mut self, card: &str) -> Picture {
        let card = self.named(card)[0];
        let mut pictures =
            self.family(card).into_iter().filter_map(|it| self.app.world().get::<Picture>(it));
        pictures.next().unwrap().clone()
    }

    fn is_moving(&mut self) -> bool {
        self.all::<&UiTransform, _>(|it| Some(*it != UiTransform::IDENTITY)).contains(&true)
    }

    /// Takes the lowest free cell each time, and starts again until it has won.
    fn beat_easy(&mut self) -> &mut Self {
        while self.status() != "You win!" {
            self.keys("r").settle();
            for cell in ["5", "1", "9", "3", "7", "2", "4", "6", "8"] {
                self.keys(cell).settle();
            }
        }
        self
    }
}

fn person(colour: Colour, animal: Animal) -> Picture {
    Picture::Person(Appearance { colour, animal })
}

#[test]
fn the_robot_thinks_is_pleased_for_a_moment_and_then_is_still() {
    let mut screen = Screen::new("--opponent hard --moves 9,5,8,7");
    assert_eq!(screen.face("Second card"), Picture::Robot(Level::Hard, Mood::Calm));
    screen.keys("2").frame();
    assert_eq!(screen.face("Second card"), Picture::Robot(Level::Hard, Mood::Thinking));
    while screen.status() != "Computer wins" {
        screen.frame();
    }
    assert!(screen.wait(100).is_moving() && !screen.settle().is_moving());
    assert_eq!(screen.face("Second card"), Picture::Robot(Level::Hard, Mood::Pleased));
    assert!(!screen.note().contains("Review"), "{}", screen.note());
}

#[test]
fn beating_a_level_dismays_its_robot_and_ticks_it_on_the_ladder() {
    let mut screen = Screen::new("--opponent easy");
    assert!(!screen.press(&["Second card"]).has("Beaten"));
    screen.press(&["Cancel"]).beat_easy();
    assert_eq!(screen.face("Second card"), Picture::Robot(Level::Easy, Mood::Dismayed));
    assert!(screen.press(&["Second card"]).has("Level: Easy, beaten without hints"));
    assert_eq!(screen.named("Beaten").len(), 1);
    assert!(!screen.press(&["Vanishing", "Computer"]).has("Beaten"));
}

#[test]
fn a_colour_and_a_picture_go_with_the_name_to_the_other_seat_and_the_next_launch() {
    let folder = TempDir::new().unwrap();
    let mut screen = Screen::in_folder(folder.path(), "");
    screen.press(&["First card"]).type_text("Ann");
    screen.press(&["Player 1 green", "Player 1 frog", "Save"]);
    assert_eq!(screen.face("First card"), person(Colour::Green, Animal::Frog));
    // Orange cannot be told from green.
    assert_eq!(screen.resource::<Palette>().colours, [Colour::Green, Colour::Violet]);
    drop(screen);

    let mut screen = Screen::in_folder(folder.path(), "");
    screen.press(&["First card"]).type_text("Bo").press(&["Player 1 pink", "Player 1 bear"]);
    screen.press(&["Save", "First card"]).keys("Enter").type_text("ann").settle().press(&["Save"]);
    assert_eq!(screen.face("First card"), person(Colour::Pink, Animal::Bear));
    assert_eq!(screen.face("Second card"), person(Colour::Green, Animal::Frog));
}

#[test]
fn a_friend_far_away_is_seen_as_they_are_unless_that_is_ones_double() {
    let (server, folder) = (server(), TempDir::new().unwrap());
    let (mut ann, _bob, _) = pair(&server, &folder);
    assert_eq!(ann.face("Second card"), person(Colour::Orange, Animal::Fox));
    ann.press(&["First card", "Player 1 orange", "Player 1 frog", "Save"]);
    assert_eq!(ann.face("Second card"), person(Colour::Blue, Animal::Cat));
}

#[test]
fn cancel_keeps_neither() {
    let mut screen = Screen::new("");
    screen.press(&["First card", "Player 1 pink", "Player 1 dog", "Cancel"]);
    assert_eq!(screen.face("First card"), Picture::Person(Appearance::USUAL[0]));
    assert!(
        screen.press(&["First card", "Save"]).face("First card")
            == Picture::Person(Appearance::USUAL[0])
    );
}

#[test]
fn games_invites_a_game_and_then_marks_it_and_keeps_a_record() {
    let mut screen = Screen::new("");
    screen.press(&["Menu", "Games", "Choose a game", "Play"]).keys(X_WINS).keys("r 5").settle();
    let buttons = screen.press(&["Menu", "Games"]).buttons();
    let marked = buttons.iter().filter(|(_, words, _)| words.ends_with("On the board now"));
    assert_eq!(
        marked.map(|(_, words, _)| words.contains("Unfinished")).collect::<Vec<_>>(),
        [true]
    );
    assert_eq!(
        screen.press(&["Records"]).words_in("Record"),
        "Classic · A friend Player 1 · Won 1, lost 0, drawn 0"
    );
}

#[test]
fn a_colour_that_gave_way_comes_back_once_the_clash_is_over() {
    let folder = TempDir::new().unwrap();
    Screen::in_folder(folder.path(), "").press(&["First card", "Player 2 violet", "Save"]);
    let mut screen = Screen::in_folder(folder.path(), "");
    assert_eq!(screen.resource::<Palette>().colours, [Colour::Gold, Colour::Violet]);
    screen.press(&["First card", "Player 1 bear", "Player 2 pink", "Save"]);
    assert_eq!(screen.face("First card"), person(Colour::Blue, Animal::Bear));
}

#[test]
fn enter_straight_after_a_known_name_brings_its_picture_back() {
    let mut screen = Screen::new("--opponent easy");
    screen.press(&["First card"]).type_text("Ann").press(&["Player 1 frog", "Save"]);
    screen.press(&["First card"]).type_text("Bo").press(&["Player 1 bear", "Save"]);
    screen.press(&["First card"]).type_text("Ann").keys("Enter").settle();
    assert_eq!(screen.face("First card"), person(Colour::Blue, Animal::Frog));
}

#[test]
fn points_stay_with_swapped_names_and_a_newcomer_starts_from_zero() {
    let rename = |screen: &mut Screen, first, second| {
        screen.press(&["First card"]).type_text(first).keys("Enter").settle();
        screen.type_text(second).keys("Enter").settle();
    };
    let mut screen = Screen::new("");
    rename(&mut screen, "Ann", "Bo");
    rename(screen.keys(X_WINS).settle(), "Bo", "Ann");
    assert!(screen.words_in("First card").starts_with("Ann"));
    assert_eq!(screen.score(), [1, 0, 0]);
    assert_eq!(screen.keys("r").settle().score(), [0, 1, 0]);

    rename(&mut screen, "Bo", "Cy");
    assert!(screen.note().starts_with("Scores stay with their names."));
    assert_eq!(screen.score(), [0; 3]);

    screen.press(&["Second card", "Computer", "Play", "First card"]).type_text("Cy");
    screen.settle().press(&["Save"]);
    assert_eq!(screen.resource::<Settings>().names, ["Cy", "Bo"]);
}

#[test]
fn a_picked_colour_still_stands_when_its_owner_moves_to_the_first_seat() {
    let mut screen = Screen::new("--name Ann");
    screen.press(&["First card"]).keys("Enter").settle().type_text("Bo");
    screen.settle().press(&["Player 2 blue", "Save", "Second card", "Computer", "Play"]);
    screen.press(&["First card"]).type_text("Bo").settle();
    screen.press(&["Save", "Second card", "A friend", "Play"]);
    assert_eq!(screen.face("First card"), person(Colour::Blue, Animal::Fox));
}

#[test]
fn two_who_change_seats_keep_their_marks_in_a_game_set_aside_and_the_chooser_follows() {
    let mut screen = Screen::new("--name Ann");
    screen.press(&["First card"]).keys("Enter").settle().type_text("Bo").keys("Enter").settle();
    screen.keys("1 4 r").keys(X_WINS).settle().press(&["First card"]).type_text("Bo");
    screen.settle().press(&["Save", "Second card"]);
    assert_eq!(["Who starts 1", "Who starts 2"].map(|id| screen.words_in(id)), ["Bo", "Ann"]);
    screen.press(&["Cancel", "Menu", "Games", "Ann v Bo Unfinished.", "Resume"]);
    assert_eq!(screen.status(), "Ann to move");
}

#[test]
fn whoever_was_picked_to_start_still_does_after_a_change_of_seats() {
    let mut screen = Screen::new("--name Ann");
    screen.press(&["First card"]).keys("Enter").settle().type_text("Bo").keys("Enter").settle();
    screen.press(&["Second card", "Who starts 2", "Names"]).type_text("Bo");
    assert_eq!(screen.settle().press(&["Save", "Play"]).status(), "Bo to move");
}

#[test]
fn saving_the_names_gives_them_to_a_game_whose_end_was_undone() {
    let mut screen = Screen::new("--name Ann");
    screen.keys(X_WINS).settle().press(&["First card"]).type_text("Bo").settle().press(&["Save"]);
    assert_eq!(screen.press(&["Undo"]).status(), "Ann to move");
    screen.press(&["First card"]).type_text("Bo").settle();
    assert_eq!(screen.press(&["Save"]).status(), "Bo to move");
}

#[test]
fn news_of_one_change_of_names_ends_with_the_next() {
    let mut screen = Screen::new("--name Ann");
    screen.press(&["First card"]).keys("Enter").settle().type_text("Bo").keys("Enter").settle();
    let mut rename =
        |name| screen.press(&["First card"]).type_text(name).settle().press(&["Save"]).note();
    assert_eq!(rename("Bo"), "The two players have changed seats.");
    assert_eq!(rename("Cy"), "Three in a row wins.");
}

#[test]
fn saving_from_the_card_of_a_resumed_game_leaves_it_to_its_players() {
    let mut screen = Screen::new("--name Ann");
    screen.keys("1 4 r").settle().press(&["First card"]).type_text("Cy").settle().press(&["Save"]);
    screen.press(&["Menu", "Games", "Ann v Player 2 Unfinished.", "Resume"]);
    assert_eq!(screen.press(&["First card", "Save"]).status(), "Ann to move");
}

#[test]
fn records_say_who_has_none_where_others_have_played() {
    let mut screen = Screen::new("--name Ann");
    screen.keys(X_WINS).settle().press(&["First card"]).type_text("Bea").settle().press(&["Save"]);
    let words = screen.press(&["Menu", "Games", "Records"]).words_in("Sheet");
    assert!(words.contains("Bea · Won 0, lost 0, drawn 0"), "{words}");
}

#[test]
fn a_game_resumed_from_the_other_seats_keeps_its_colours_and_the_chooser_s_names_stay_put() {
    let mut screen = Screen::new("--name Ann");
    screen.press(&["First card"]).keys("Enter").settle().type_text("Bo");
    screen.settle().press(&["Player 2 violet", "Save"]).keys("1 5").settle();
    screen.press(&["Second card", "Computer", "Play", "First card"]).type_text("Bo").settle();
    screen.press(&["Save", "Menu", "Games", "Ann v Bo Unfinished.", "Resume"]);
    assert_eq!(screen.resource::<Palette>().colours, [Colour::Gold, Colour::Violet]);
    let starters =
        |screen: &mut Screen| ["Who starts 1", "Who starts 2"].map(|id| screen.words_in(id));
    assert_eq!(starters(screen.press(&["Second card"])), ["Bo", "Ann"]);
    assert_eq!(starters(screen.press(&["Who starts 1"])), ["Bo", "Ann"]);
    assert_eq!(screen.press(&["Play"]).status(), "Bo to move");
}
