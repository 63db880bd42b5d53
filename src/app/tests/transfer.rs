//! Exporting the games to a file, and importing them elsewhere.

use std::fs;
use std::path::Path;

use bevy::prelude::*;
use tempfile::TempDir;

use super::screen::Screen;
use super::{DRAW, X_WINS};
use crate::app::platform::desktop::files::Downloads;

impl Screen {
    fn drop_file(&mut self, path: &Path) -> &mut Self {
        let dropped = FileDragAndDrop::DroppedFile { window: self.window, path_buf: path.into() };
        self.send(dropped).settle()
    }
}

#[test]
fn exported_games_join_those_on_another_device_once() {
    let (folder, mut here) = (TempDir::new().unwrap(), Screen::new("--name Elsewhere"));
    here.app.insert_resource(Downloads(Some(folder.path().into())));
    here.keys(X_WINS).keys("r").keys(DRAW).settle().press(&["Menu", "Games", "Export all games"]);
    let file = fs::read_dir(folder.path()).unwrap().next().unwrap().unwrap().path();
    assert_eq!(here.note(), format!("Your games are in {}.", file.display()));
    assert_eq!(here.resize(320.0, 400.0, 1.0).settle().clipped_text(), [""; 0]);

    let mut there = Screen::new("--name Elsewhere");
    assert_eq!(there.keys("5").settle().drop_file(&file).note(), "2 games were added to Games.");
    assert_eq!(there.drop_file(&file).note(), "That file has no new games.");
    assert_eq!((there.moves(), there.score()), ("5".into(), [1, 0, 1]));
    there.press(&["Menu", "Games"]).button("Elsewhere v Player 2 Elsewhere won.");
}

#[test]
fn a_file_that_is_no_export_is_refused_with_the_cause() {
    let (folder, mut screen) = (TempDir::new().unwrap(), Screen::new(""));
    let file = folder.path().join("games.json");
    assert!(screen.drop_file(&file).note().ends_with("cannot be read."));
    for (content, cause) in [
        ("a shopping list".to_owned(), "not a file of exported games."),
        (r#"{"version": 99}"#.to_owned(), "from a newer version."),
        (" ".repeat(4_000_001), "over 4 MB."),
    ] {
        fs::write(&file, content).unwrap();
        assert!(screen.drop_file(&file).note().ends_with(cause), "{cause}");
    }
}

#[test]
fn an_unfinished_game_comes_with_its_names() {
    let (folder, mut there) = (TempDir::new().unwrap(), Screen::new("--name Max"));
    Screen::in_folder(folder.path(), "--name Ann").keys("5 1").settle();
    there.drop_file(&folder.path().join("save.json"));
    assert!(there.listed_games()[0].starts_with("Ann v Player 2 Unfinished."));
}
