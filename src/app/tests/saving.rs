use std::path::Path;
use std::{fs, io, thread};

use tempfile::TempDir;

use super::X_WINS;
use super::screen::Screen;
use crate::app::desktop::SaveFile;
use crate::app::palette::Palette;
use crate::app::rules::Board;
use crate::app::save::{Save, Storage};
use crate::app::settings::Settings;

const VERSION_1: &str = include_str!("../../../tests/fixtures/save-v1.json");

fn folder_with(save: impl AsRef<[u8]>) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("save.json"), save).unwrap();
    folder
}

fn kept_files(folder: &Path) -> Vec<Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| !path.ends_with("save.json")).map(|path| fs::read(path).unwrap()).collect()
}

#[test]
fn a_version_1_save_opens_whole() {
    let folder = folder_with(VERSION_1);
    let mut screen = Screen::in_folder(folder.path(), "");
    assert_eq!(
        (screen.marks(), screen.status(), screen.score()),
        ("1X 5O 9X".into(), "Your move".into(), [3, 2, 1])
    );
    let save = Save {
        settings: *screen.resource::<Settings>(),
        progress: screen.resource::<Board>().progress(),
    };
    assert!(save.to_json().unwrap().lines().eq(VERSION_1.lines()));
    screen.press(&["Menu", "Ultimate"]);
    assert_eq!((screen.moves(), screen.score()), ("51 15".into(), [0, 4, 0]));
}

#[test]
fn a_save_still_opens_after_notepad() {
    let folder = folder_with(format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n")));
    assert_eq!(Screen::in_folder(folder.path(), "").score(), [3, 2, 1]);
}

#[test]
fn everything_comes_back_and_a_finished_game_counts_once() {
    let folder = TempDir::new().unwrap();
    let launch = |options| Screen::in_folder(folder.path(), options);
    launch("--play-as o").keys(X_WINS).settle().press(&["Menu", "Settings", "Dark"]);
    let mut screen = launch("");
    assert_eq!(
        (screen.strokes(), screen.score(), *screen.resource::<Palette>()),
        (1, [0, 1, 0], Palette::Dark)
    );
    // Closed at once, while a write may still be under way.
    screen.keys("r 5").wait(40);
    drop(screen);
    let mut screen = launch("");
    assert_eq!((screen.moves(), screen.score()), ("5".into(), [0, 1, 0]));
}

#[test]
fn a_game_from_the_command_line_leaves_the_save_alone() {
    let folder = folder_with(VERSION_1);
    let mut screen = Screen::in_folder(folder.path(), "--moves 1,4,2,5,9");
    assert_eq!((screen.keys("6").settle().strokes(), screen.score()), (1, [3, 2, 1]));
    assert_eq!(screen.press(&["Rematch", "Menu", "Back to my game"]).moves(), "1 5 9");
    assert_eq!(fs::read_to_string(folder.path().join("save.json")).unwrap(), VERSION_1);
}

#[test]
fn a_save_that_cannot_be_used_is_kept_aside() {
    for (save, flaw) in [
        (String::new(), "is damaged"),
        (VERSION_1[..200].to_owned(), "is damaged"),
        ("[".repeat(100_000), "is damaged"),
        (VERSION_1.replace("1,5,9", "1,5,5"), "is damaged"),
        (VERSION_1.replace("\"wins\": 3", "\"wins\": -3"), "is damaged"),
        (VERSION_1.to_owned() + &" ".repeat(1_000_000), "is over 1 MB"),
        (r#"{"version": 2, "anything": []}"#.to_owned(), "is from a newer version"),
    ] {
        let folder = folder_with(&save);
        let mut screen = Screen::in_folder(folder.path(), "");
        assert!(
            screen.note().starts_with(&format!("Your save {flaw}, so it is kept aside as kept-"))
        );
        assert_eq!(screen.resize(320.0, 400.0, 1.0).settle().clipped_text(), [""; 0]);
        screen.keys("5").settle();
        assert_eq!(kept_files(folder.path()), [save.into_bytes()]);
        assert_eq!(Screen::in_folder(folder.path(), "").moves(), "5");
    }
}

#[test]
fn a_newer_save_that_appears_while_playing_is_kept_too() {
    let folder = TempDir::new().unwrap();
    let mut screen = Screen::in_folder(folder.path(), "");
    fs::write(folder.path().join("save.json"), r#"{"version": 2}"#).unwrap();
    assert!(screen.keys("5").settle().note().contains("newer version"));
    assert_eq!(kept_files(folder.path()), [br#"{"version": 2}"#]);
}

#[test]
fn where_nothing_can_be_written_the_game_says_so_once() {
    let folder = folder_with("");
    for folder in [Some(folder.path().join("save.json/below a file")), None] {
        let mut screen = Screen::with_storage(SaveFile { folder }, "");
        assert!(screen.keys("5").settle().note().starts_with("The game cannot be saved here"));
        assert_eq!(
            (screen.keys("1").settle().note(), screen.moves()),
            (String::new(), "5 1".into())
        );
    }
}

#[test]
fn a_flawed_save_that_cannot_be_moved_is_never_overwritten() {
    struct Stuck(SaveFile);
    impl Storage for Stuck {
        fn read(&self) -> io::Result<Option<Vec<u8>>> {
            self.0.read()
        }
        fn write(&self, json: &str) -> io::Result<()> {
            self.0.write(json)
        }
        fn keep_aside(&self) -> io::Result<String> {
            Err(io::ErrorKind::PermissionDenied.into())
        }
    }
    let folder = folder_with("{");
    let mut screen =
        Screen::with_storage(Stuck(SaveFile { folder: Some(folder.path().to_owned()) }), "");
    assert!(screen.note().contains("It is left alone"));
    screen.keys("5").settle();
    assert_eq!(fs::read(folder.path().join("save.json")).unwrap(), b"{");
}

/// What a reader finds at any moment is also what a kill at that moment would leave.
#[test]
fn two_writers_at_once_never_leave_a_broken_file() {
    let folder = folder_with(VERSION_1);
    let file = &SaveFile { folder: Some(folder.path().to_owned()) };
    thread::scope(|scope| {
        let writers = [VERSION_1.to_owned(), Save::default().to_json().unwrap()]
            .map(|json| scope.spawn(move || (0..100).for_each(|_| file.write(&json).unwrap())));
        while !writers.iter().all(|writer| writer.is_finished()) {
            Save::from_json(&file.read().unwrap().unwrap()).unwrap();
        }
    });
    assert!(kept_files(folder.path()).is_empty());
}
