//! Typing names and a server's address.

use bevy::prelude::*;
use bevy::text::{EditableText, TextEdit};

use super::X_WINS;
use super::screen::Screen;
use crate::app::theme::Settings;
use crate::app::ui::Invalid;

impl Screen {
    /// The marked fields, and the reason that is wholly in view.
    fn fault_in_view(&mut self) -> (Vec<String>, String) {
        let marked = self.all::<(&Name, &Invalid), _>(|(name, _)| Some(name.to_string()));
        let lines = self.named("Fault");
        let whole = self.elements().into_iter().filter(|element| {
            lines.contains(&element.entity)
                && element.area.height() >= self.node(element.entity).height() - 1.0
        });
        (marked, whole.map(|element| element.label).collect())
    }
}

#[test]
fn a_name_that_cannot_be_used_is_marked_with_the_reason_in_view() {
    let mut screen = Screen::new("");
    screen.resize(568.0, 232.0, 1.0).settle().press(&["First card"]);
    screen.type_text(&"W".repeat(21)).keys("Enter").settle().press(&["Save"]);
    let (marked, said) = screen.fault_in_view();
    assert!(marked == ["Player 1"] && said.contains("at most 20 characters"), "{marked:?} {said}");
    assert_eq!(screen.focus(), "Player 1");
    assert_eq!(screen.keys("End Backspace").settle().fault_in_view(), (vec![], String::new()));
    assert!(!screen.press(&["Save"]).has("Sheet"));
}

#[test]
fn an_address_that_cannot_be_used_is_marked_too() {
    let mut screen = Screen::new("");
    screen.press(&["Second card", "Online", "Server"]).type_text("ftp://x").keys("Enter").settle();
    assert!(screen.fault_in_view().1.starts_with("That is not a server's address."));
}

#[test]
fn enter_goes_from_the_first_name_to_the_second_and_then_saves() {
    let mut screen = Screen::new("");
    assert_eq!(
        screen.press(&["First card"]).type_text("A").keys("Enter").settle().focus(),
        "Player 2"
    );
    screen.type_text("B").keys("Enter").settle();
    assert_eq!(screen.resource::<Settings>().names, ["A", "B"]);
}

#[test]
fn a_pasted_line_break_stays_out_of_a_name() {
    let mut screen = Screen::new("");
    let field = screen.press(&["First card"]).named("Player 1")[0];
    let mut text = screen.app.world_mut().get_mut::<EditableText>(field).unwrap();
    text.queue_edit(TextEdit::Insert("Big\r\nBear\n".into()));
    screen.wake().settle().type_text("s").settle();
    let typed = screen.app.world().get::<EditableText>(field).unwrap().value().to_string();
    assert_eq!(typed, "Big Bears");
}

#[test]
fn a_finished_game_keeps_the_names_that_it_was_played_under() {
    let mut screen = Screen::new("--name Before");
    screen
        .keys(X_WINS)
        .settle()
        .press(&["First card"])
        .type_text("After")
        .settle()
        .press(&["Save"]);
    assert_eq!(screen.status(), "Before wins!");
    assert!(screen.note().ends_with("keeps the names that it was played under."));
    screen.keys("r 5").settle().press(&["Menu", "Games"]);
    screen.button("Before v Player 2 Before won.");
    screen.button("After v Player 2 Unfinished.");
}

#[test]
fn neither_a_click_beside_the_sheet_nor_the_key_for_help_loses_a_typed_name() {
    let mut screen = Screen::new("");
    screen.press(&["First card"]).type_text("Ann").keys("Tab ?").settle();
    screen.click_at(Vec2::splat(2.0)).settle().press(&["Save"]);
    assert_eq!(screen.resource::<Settings>().names[0], "Ann");
}
