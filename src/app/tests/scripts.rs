//! Choosing a language, and names and languages in other scripts.

use bevy::prelude::*;
use tempfile::TempDir;

use super::screen::Screen;
use crate::app::theme::{Settings, SystemLanguage};
use crate::language::{Locale, Phrase, say};

fn in_language(tag: &str, phrase: Phrase) -> String {
    Locale::nearest(tag).unwrap().language().unwrap().say(&phrase)
}

impl Screen {
    fn with_system_language(&mut self, tag: &str) -> &mut Self {
        self.app.insert_resource(SystemLanguage(Locale::preferred([tag])));
        self.wake().settle()
    }

    fn is_left_of(&mut self, first: &str, second: &str) -> bool {
        let [first, second] = [first, second].map(|name| self.named(name)[0]);
        self.node(first).center().x < self.node(second).center().x
    }
}

#[test]
fn the_game_follows_the_system_until_a_language_is_chosen_and_its_title_stays_english() {
    let folder = TempDir::new().unwrap();
    let mut screen = Screen::in_folder(folder.path(), "");
    assert_eq!(screen.with_system_language("es-MX").words_in("Hint"), "Pista");
    screen.press(&["Menu", "Settings tab", "Language", "Deutsch"]);
    assert!(screen.has(&in_language("de", say!("back"))));
    drop(screen);

    let mut screen = Screen::in_folder(folder.path(), "");
    assert_eq!(screen.with_system_language("es-MX").words_in("Hint"), "Tipp");
    assert_eq!(screen.window().title, "X to move - Tic-Tac-Toe");
    screen.press(&["Menu", "Settings tab", "Language", "Language system"]).keys("Esc Esc");
    assert_eq!(screen.settle().words_in("Hint"), "Pista");
}

#[test]
fn arabic_mirrors_the_cards_and_the_buttons_but_not_the_board_and_english_puts_them_back() {
    let mut screen = Screen::new("");
    let cells = ["1", "3", "9"].map(|place| screen.cell(place));
    for (tag, is_mirrored) in [("ar", true), ("en", false)] {
        screen.with_system_language(tag);
        assert_eq!(screen.is_left_of("Second card", "First card"), is_mirrored);
        assert_eq!(screen.is_left_of("Menu", "Undo"), is_mirrored);
        assert_eq!(["1", "3", "9"].map(|place| screen.cell(place)), cells);
        assert_eq!(screen.press(&["Menu"]).is_left_of("Help tab", "Games tab"), is_mirrored);
        screen.keys("Esc").settle();
    }
}

#[test]
fn a_name_in_any_script_is_kept_as_it_was_typed() {
    for name in ["李明", "さくら", "민준", "مريم", "שרה", "आरव", "ᏣᎳᎩ", "Zoë 🙂"]
    {
        let mut screen = Screen::new("");
        screen.press(&["First card"]).type_text(name).settle().press(&["Save"]);
        assert_eq!(screen.resource::<Settings>().names[0], name);
        assert!(screen.status().contains(name), "{}", screen.status());
    }
}

#[test]
fn an_input_method_types_a_name() {
    let mut screen = Screen::new("");
    let window = screen.press(&["First card"]).window;
    assert!(screen.window().ime_enabled);
    let composing = Ime::Preedit { window, value: "ming".into(), cursor: Some((4, 4)) };
    let cleared = Ime::Preedit { window, value: String::new(), cursor: None };
    for event in [composing, cleared, Ime::Commit { window, value: "明".into() }] {
        screen.app.world_mut().write_message(event.clone());
        screen.send(event).settle();
    }
    assert_eq!(screen.press(&["Save"]).status(), "明 to move");
    assert!(!screen.window().ime_enabled, "it would take the game's keys");
}

#[test]
fn a_field_is_as_wide_when_it_is_mirrored() {
    let [plain, mirrored] = ["en", "ar"].map(|tag| {
        let mut screen = Screen::new("");
        screen.with_system_language(tag);
        let field = screen.press(&["First card"]).named("Player 1")[0];
        screen.node(field).width()
    });
    assert_eq!(mirrored, plain);
}
