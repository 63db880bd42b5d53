//! A sweep over sizes of window, with long names and high scores.

use bevy::prelude::*;
use tempfile::TempDir;

use super::screen::Screen;
use super::{VERSION_1, X_WINS};
use crate::app::theme::Layout;

const WIDTHS: [f32; 10] =
    [320.0, 360.0, 412.0, 568.0, 700.0, 844.0, 1024.0, 1280.0, 1440.0, 2000.0];
const HEIGHTS: [f32; 8] = [232.0, 320.0, 400.0, 480.0, 568.0, 800.0, 1000.0, 1500.0];

fn sizes() -> impl Iterator<Item = (f32, f32)> {
    let all = WIDTHS.into_iter().flat_map(|width| HEIGHTS.map(|height| (width, height)));
    all.filter(|&(width, height)| width >= 568.0 || height >= 400.0)
}

/// A save in which every score is 888, beside the folder that has to outlive it.
fn with_high_scores(options: &str) -> (Screen, TempDir) {
    let mut save: serde_json::Value = serde_json::from_str(VERSION_1).unwrap();
    raise_scores(&mut save);
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("save.json"), save.to_string()).unwrap();
    (Screen::in_folder(folder.path(), options), folder)
}

fn raise_scores(value: &mut serde_json::Value) {
    if value.get("wins").is_some() {
        ["wins", "losses", "draws"].iter().for_each(|&count| value[count] = 888.into());
    }
    value.as_array_mut().into_iter().flatten().for_each(raise_scores);
    value.as_object_mut().into_iter().flat_map(|it| it.values_mut()).for_each(raise_scores);
}

#[test]
fn with_high_scores_nothing_is_cut_or_covered_and_the_usual_names_are_whole() {
    let (mut screen, _folder) = with_high_scores("--variant classic --opponent medium");
    assert_eq!(screen.press(&["Hint"]).score(), [888; 3]);
    let mut faults = Vec::new();
    for (width, height) in sizes() {
        let mut found = screen.resize(width, height, 1.0).settle().overlaps();
        found.extend(screen.clipped_text());
        found
            .extend(Some(screen.words_in("Second card")).filter(|it| !it.starts_with("Computer ")));
        faults.extend(found.iter().map(|fault| format!("{width}x{height}: {fault}")));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_longest_name_covers_nothing_and_the_four_buttons_are_alike() {
    let mut screen = Screen::new(&format!("--name {} --variant ultimate", "W".repeat(20)));
    let mut faults = Vec::new();
    for (width, height) in sizes() {
        let mut found = screen.resize(width, height, 1.0).settle().overlaps();
        found.extend(screen.clipped_text());
        let widths = ["Undo", "Hint", "New game", "Menu"].map(|id| {
            let button = screen.named(id)[0];
            screen.node(button).width()
        });
        found.extend(
            widths.iter().any(|it| (it - widths[0]).abs() > 1.5).then(|| format!("{widths:?}")),
        );
        faults.extend(found.iter().map(|fault| format!("{width}x{height}: {fault}")));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn an_ordinary_name_is_whole_in_the_status_of_a_laptop() {
    let mut screen = Screen::new("--name Maximiliana-Sophie");
    assert_eq!(screen.resize(1280.0, 800.0, 1.0).settle().status(), "Maximiliana-Sophie to move");
}

#[test]
fn in_a_large_window_text_is_larger_and_help_needs_no_scrolling() {
    let mut screen = Screen::new("--variant ultimate");
    screen.resize(2000.0, 1500.0, 1.0).settle().keys("?").settle();
    assert!(screen.resource::<Layout>().scale >= 1.5);
    let hidden = screen.all::<(&ComputedNode, &Node), _>(|(computed, node)| {
        (node.overflow.y == OverflowAxis::Scroll)
            .then_some(computed.content_size.y - computed.size.y)
    });
    assert!(hidden.iter().all(|&pixels| pixels <= 1.0), "{hidden:?}");
}

#[test]
fn a_paragraph_s_last_word_is_tied_to_the_one_before_but_a_label_s_is_not() {
    let texts = Screen::new("").settle().all::<&Text, _>(|text| Some(text.0.clone()));
    for expected in ["Three in a row\u{a0}wins.", "Play the computer"] {
        assert!(texts.iter().any(|text| text == expected), "{texts:?}");
    }
}

#[test]
fn a_tab_of_the_menu_is_as_tall_as_what_is_in_it_and_the_tabs_stay_put() {
    let mut screen = Screen::new("");
    screen.keys(X_WINS).settle().press(&["Menu"]);
    for (width, height) in [(390.0, 844.0), (520.0, 700.0), (1280.0, 1000.0)] {
        let ways: [&[&str]; 2] = [&["Settings"], &["Games", "Records"]];
        let [settings, records] = ways.map(|way| {
            let card = screen.resize(width, height, 1.0).settle().press(way).named("Card")[0];
            screen.node(card)
        });
        assert_eq!(settings.min, records.min);
        assert!(records.height() < settings.height() / 2.0, "{records:?} in {width}x{height}");
    }
}
