use std::any::Any;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{fs, io, thread};

use tempfile::TempDir;

use super::screen::Screen;
use super::{VERSION_1, X_WINS};
use crate::app::platform::desktop::SaveFile;
use crate::app::platform::save::{Save, Storage};
use crate::app::theme::Palette;

const VERSION_2: &str = include_str!("../../../tests/fixtures/save-v2.json");
const VERSION_3: &str = include_str!("../../../tests/fixtures/save-v3.json");

fn folder_with(save: impl AsRef<[u8]>) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("save.json"), save).unwrap();
    folder
}

fn kept_files(folder: &Path) -> Vec<Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .filter(|path| path.file_stem().unwrap() != "save")
        .map(|path| fs::read(path).unwrap())
        .collect()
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
        (screen.winning_lines(), screen.score(), screen.resource::<Palette>().is_dark),
        (1, [0, 1, 0], true)
    );
    // Closed at once, while a write may still be under way.
    screen.keys("r 5").wait(40);
    drop(screen);
    let mut screen = launch("");
    assert_eq!((screen.moves(), screen.score()), ("5".into(), [0, 1, 0]));
}

#[test]
fn a_save_that_cannot_be_used_is_kept_aside() {
    for (save, flaw) in [
        (String::new(), "is damaged"),
        (VERSION_1[..200].to_owned(), "is damaged"),
        (VERSION_2.replace("1 4 2 5 3", "1 4 2 5 3 6"), "is damaged"),
        ("[".repeat(100_000), "is damaged"),
        (VERSION_1.replace("1,5,9", "1,5,5"), "is damaged"),
        (VERSION_1.replace("\"wins\": 3", "\"wins\": -3"), "is damaged"),
        (VERSION_1.to_owned() + &" ".repeat(4_000_000), "is over 4 MB"),
        (r#"{"version": 4, "anything": []}"#.to_owned(), "is from a newer version"),
    ] {
        let folder = folder_with(&save);
        let mut screen = Screen::in_folder(folder.path(), "");
        assert!(screen.note().starts_with(&format!("Your save {flaw}. It is kept aside as kept-")));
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
    fs::write(folder.path().join("save.json"), r#"{"version": 4}"#).unwrap();
    assert!(screen.keys("5").settle().note().contains("newer version"));
    assert_eq!(kept_files(folder.path()), [br#"{"version": 4}"#]);
}

#[test]
fn where_nothing_can_be_written_the_game_says_so_once() {
    let folder = folder_with("");
    for folder in [Some(folder.path().join("save.json/below a file")), None] {
        let mut screen = Screen::with_storage(SaveFile { folder }, "");
        assert!(screen.keys("5").settle().note().starts_with("The game cannot be saved here"));
        assert_eq!(
            (screen.keys("1").settle().note(), screen.moves()),
            ("Three in a row wins.".into(), "5 1".into())
        );
    }
}

#[test]
fn two_writers_at_once_never_leave_a_broken_file() {
    let folder = folder_with(VERSION_1);
    let file = &SaveFile { folder: Some(folder.path().to_owned()) };
    thread::scope(|scope| {
        let writers = [VERSION_1.to_owned(), Save::default().to_json().unwrap()].map(|json| {
            scope.spawn(move || {
                (0..100).for_each(|_| file.lock().and_then(|_lock| file.write(&json)).unwrap())
            })
        });
        while !writers.iter().all(|writer| writer.is_finished()) {
            Save::from_json(&file.read().unwrap().unwrap()).unwrap();
        }
    });
    assert!(kept_files(folder.path()).is_empty());
}

/// A file that can be made to refuse every change.
struct Flaky(SaveFile, Arc<AtomicBool>);

impl Flaky {
    fn launch(folder: &Path) -> (Screen, impl Fn(bool) + use<>) {
        let is_broken = Arc::new(AtomicBool::new(true));
        let storage = Self(SaveFile { folder: Some(folder.to_owned()) }, Arc::clone(&is_broken));
        (Screen::with_storage(storage, ""), move |now| is_broken.store(now, Ordering::SeqCst))
    }

    fn check(&self) -> io::Result<()> {
        if self.1.load(Ordering::SeqCst) { Err(io::ErrorKind::StorageFull.into()) } else { Ok(()) }
    }
}

impl Storage for Flaky {
    fn lock(&self) -> io::Result<Box<dyn Any>> {
        self.0.lock()
    }
    fn read(&self) -> io::Result<Option<Vec<u8>>> {
        self.0.read()
    }
    fn write(&self, json: &str) -> io::Result<()> {
        self.check().and_then(|()| self.0.write(json))
    }
    fn keep_aside(&self) -> io::Result<String> {
        self.check().and_then(|()| self.0.keep_aside())
    }
}

#[test]
fn a_flawed_save_that_cannot_be_moved_is_never_overwritten() {
    let folder = folder_with("{");
    let (mut screen, _) = Flaky::launch(folder.path());
    assert!(screen.note().contains("It is left alone"));
    screen.keys("5").settle();
    assert_eq!(fs::read(folder.path().join("save.json")).unwrap(), b"{");
}

#[test]
fn each_new_failure_is_told_and_the_last_is_tried_again_on_exit() {
    let folder = TempDir::new().unwrap();
    let (mut screen, set_broken) = Flaky::launch(folder.path());
    for (cell, is_broken, is_told) in
        [("1", true, true), ("2", true, false), ("3", false, false), ("4", true, true)]
    {
        set_broken(is_broken);
        assert_eq!(
            screen.keys(cell).settle().note().contains("cannot be saved"),
            is_told,
            "at {cell}"
        );
    }
    set_broken(false);
    drop(screen);
    assert_eq!(Screen::in_folder(folder.path(), "").moves(), "1 2 3 4");
}

#[test]
fn a_version_1_save_opens_whole_and_stays_whole_when_it_is_written() {
    let folder = folder_with(VERSION_1);
    for launch in 0..2 {
        let mut screen = Screen::in_folder(folder.path(), "");
        assert_eq!(
            (screen.marks(), screen.status(), screen.score()),
            ("1X 5O 9X".into(), "Your move".into(), [3, 2, 1])
        );
        assert_eq!(
            (screen.words_in("Second card").as_str(), screen.resource::<Palette>().is_dark),
            ("Computer Medium › 2", true)
        );
        let is_old = fs::read_to_string(folder.path().join("save.json")).unwrap() == VERSION_1;
        assert_eq!(is_old, launch == 0);
        screen.press(&["Menu", "Games", "You v Computer Practice.", "Resume"]);
        assert_eq!((screen.moves(), screen.score()), ("51 15".into(), [0, 4, 0]));
        screen.press(&["Second card", "Classic", "Resume"]);
    }
    // The sides alternate, and the game that was under way still scores.
    let mut screen = Screen::in_folder(folder.path(), "");
    while screen.score() == [3, 2, 1] {
        screen.keys("2 3 4 6 7 8").settle();
    }
    assert_eq!(screen.keys("r").settle().note(), "You are X this time, so you start.");
}

#[test]
fn a_version_3_save_is_written_back_as_it_was() {
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(
        json(&Save::from_json(VERSION_3.as_bytes()).unwrap().to_json().unwrap()),
        json(VERSION_3)
    );
}

#[test]
fn a_version_2_save_opens_whole_and_its_finished_games_keep_their_names() {
    let save = Save::from_json(VERSION_2.as_bytes()).unwrap();
    assert_eq!(Save::from_json(save.to_json().unwrap().as_bytes()).as_ref(), Ok(&save));
    for entry in save.progress.list.latest_first() {
        assert_eq!(entry.names, entry.outcome().map(|_| save.settings.names.clone()));
    }
    let folder = folder_with(VERSION_2);
    let mut screen = Screen::in_folder(folder.path(), "");
    assert_eq!(
        (screen.moves(), screen.status(), screen.score()),
        ("1 5 9".into(), "Zoë to move".into(), [3, 3, 1])
    );
    assert_eq!(screen.press(&["Menu", "Games"]).words_in("Totals"), "Zoë · Won 5, lost 3, drawn 1");
}

#[test]
fn a_game_from_the_command_line_joins_the_list_and_does_not_score() {
    let folder = folder_with(VERSION_1);
    let mut screen = Screen::in_folder(folder.path(), "--moves 1,4,2,5,9");
    assert_eq!(
        (screen.keys("6").settle().status(), screen.score()),
        ("Player O wins!".into(), [0; 3])
    );
    drop(screen);
    let mut screen = Screen::in_folder(folder.path(), "");
    assert_eq!(
        (screen.winning_lines(), screen.note()),
        (1, "A shared game, which does not score.".into())
    );
    assert_eq!((screen.press(&["My game"]).moves(), screen.score()), ("1 5 9".into(), [3, 2, 1]));
}

#[cfg(unix)]
#[test]
fn a_linked_save_stays_a_link_and_strays_are_cleared() {
    let (folder, elsewhere) = (TempDir::new().unwrap(), folder_with(VERSION_1));
    let (link, stray) = (folder.path().join("save.json"), folder.path().join(".tmpA1b2C3"));
    std::os::unix::fs::symlink(elsewhere.path().join("save.json"), &link).unwrap();
    fs::write(&stray, "{").unwrap();
    Screen::in_folder(folder.path(), "--opponent human").keys("7").settle();
    assert!(link.is_symlink() && !stray.exists());
    assert_eq!(Screen::in_folder(elsewhere.path(), "").moves(), "7");
}
