//! The layout in every language, and in a made-up one that is longer, where any English left shows.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::screen::Screen;
use super::{DRAW, X_WINS};
use crate::app::theme::{CurrentLanguage, Settings};
use crate::language::{Language, Locale};

/// A translation is tried in the first two, which are the smallest.
const WINDOWS: [(f32, f32); 8] = [
    (320.0, 400.0),
    (568.0, 232.0),
    (320.0, 568.0),
    (844.0, 390.0),
    (390.0, 844.0),
    (1024.0, 768.0),
    (1280.0, 1000.0),
    (2000.0, 1500.0),
];
const WIDEST_NAME: &str = "ШШШШШШШШШШШШШШШШШШШШ";

/// All that was wrong along a route, so that one run shows every text that does not fit.
#[derive(Resource, Default)]
struct Faults(Vec<String>);

/// Takes a screen along a route in each language and window.
fn everywhere(options: &str, route: fn(&mut Screen)) {
    let mut faults = BTreeSet::new();
    let shipped = Locale::under_test().into_iter().map(|locale| locale.language().unwrap());
    for language in shipped.chain([Language::made_up()]) {
        for &(width, height) in if language.tag == "en" { &WINDOWS } else { &WINDOWS[..2] } {
            let mut screen = Screen::new(options);
            screen.app.world_mut().resource_mut::<Settings>().language = Some(language.tag.into());
            screen.app.insert_resource(CurrentLanguage(language)).init_resource::<Faults>();
            route(screen.resize(width, height, 1.0).settle());
            let found = screen.resource::<Faults>().0.iter();
            faults.extend(found.map(|it| format!("{} {width}x{height}: {it}", language.tag)));
        }
    }
    assert!(faults.is_empty(), "{}", Vec::from_iter(faults).join("\n"));
}

impl Screen {
    fn report(&mut self, fault: String) {
        self.app.world_mut().resource_mut::<Faults>().0.push(fault);
    }

    fn check_fit(&mut self) -> &mut Self {
        for text in self.settle().clipped_text() {
            self.report(format!("cut off: {text}"));
        }
        for overlap in self.overlaps() {
            self.report(overlap);
        }
        for character in self.missing_glyphs().chars() {
            self.report(format!("no glyph: {character:?}"));
        }
        self
    }

    fn check_words(&mut self) -> &mut Self {
        let is_made_up = std::ptr::eq(self.resource::<CurrentLanguage>().0, Language::made_up());
        let mut texts = self.check_fit().all::<&Text, _>(|text| Some(text.0.clone()));
        for element in self.elements() {
            let is_button =
                self.app.world().get::<bevy::ui_widgets::Button>(element.entity).is_some();
            if is_button && self.node(element.entity).size().min_element() < 44.0 {
                self.report(format!("too small: {}", element.label));
            }
            texts.push(element.label);
        }
        for text in texts {
            let has_english = text.chars().any(|c| c.is_ascii_alphabetic() && !"XO".contains(c));
            if has_english && is_made_up {
                self.report(format!("not from a message: {text}"));
            }
        }
        self
    }

    /// Presses buttons by their ids, wherever they have been scrolled to, and checks what each shows.
    #[track_caller]
    fn check_after(&mut self, ids: &[&str]) -> &mut Self {
        for id in ids {
            let elements = self.elements();
            let is_it =
                |entity| self.app.world().get::<Name>(entity).is_some_and(|it| it.starts_with(id));
            let entity = elements.iter().map(|it| it.entity).find(|&it| is_it(it)).expect(id);
            self.app.world_mut().trigger(bevy::ui_widgets::Activate { entity });
            self.wake().check_words();
        }
        self
    }
}

#[test]
fn every_sheet_fits_and_its_buttons_are_big_enough() {
    everywhere(&format!("--opponent easy --name {WIDEST_NAME} --moves 55,51"), |screen| {
        screen.check_after(&["Menu", "Games tab", "View 2", "View 1", "Game ", "Delete"]);
        screen.check_after(&["No", "Back", "Settings tab"]);
        screen.press(&["Language"]).check_fit().check_after(&["Back"]);
        screen.check_after(&["Reset score", "No", "Names", "Cancel", "Help tab"]);
        screen.check_after(&["Board classic", "Board vanishing", "Board bigger", "Keys", "Back"]);
        screen.check_after(&["Done", "First card", "Cancel"]);
        screen.check_after(&["Menu", "Learn", "Board bigger", "Done"]);
        screen.check_after(&["Second card", "Board bigger", "Size 3", "Against 2", "Cancel"]);
        screen.check_after(&["Second card", "Board classic", "Against 2", "Against 3", "Server"]);
    });
}

#[test]
fn every_state_of_a_game_fits() {
    everywhere("", |screen| {
        screen.check_words().keys("5 5").check_words().keys("0").check_words();
        screen.check_after(&["Hint", "Undo", "Redo", "New game"]).keys(X_WINS).check_words();
        screen.check_after(&["Review", "Next", "Why", "Better", "Try it"]).keys("4").check_words();
        screen.keys("r").keys(DRAW).check_words();
        screen.check_after(&["Menu", "Learn", "Lesson", "Hint"]).keys("9").check_words();
        screen.check_after(&["Retry"]).keys("3").check_words().check_after(&["Done"]);
        for text in ["5 5", "5-1", "#ultimate-55-5", " ", "#vanishing-1-2-5-9-7-4-end", "55 56"] {
            // A link that is given as an example is the same in every language.
            screen.paste(text).check_fit();
        }
        screen.check_words().tap("61").check_words().click("99").check_words();
        screen.paste("15x15: h8 i9").tap("j10").check_fit();
    });
}
