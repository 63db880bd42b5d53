//! Two windows and a server, on this machine alone.

use std::any::Any;
use std::io::{self, ErrorKind};
use std::thread;
use std::time::Duration;

use bevy::prelude::{InheritedVisibility, Name};
use tempfile::TempDir;

use super::screen::Screen;
use crate::app::platform::desktop::live::Hosting;
use crate::app::platform::save::{Save, Storage};
use crate::app::rules::Board;
use crate::app::theme::Palette;
use crate::app::ui::Attention;
use crate::online::{Client, Host, play_at_random, random_bits};
use crate::series::{Closure, Intent, Link, PendingKind};

pub fn server() -> Host {
    Host::start_at(([127, 0, 0, 1], 0).into(), None).unwrap()
}

impl Screen {
    /// Headless, there is no event loop for the socket to wake, so the test does that.
    #[track_caller]
    pub fn until(&mut self, read: impl Fn(&mut Self) -> String, wanted: &str) -> &mut Self {
        let came = (0..6_000).any(|_| {
            thread::sleep(Duration::from_millis(5));
            read(self.wake().settle()).contains(wanted)
        });
        assert!(came, "waited in vain for {wanted:?}, and have {:?}", read(self));
        self
    }

    #[track_caller]
    pub fn hears(&mut self, note: &str) -> &mut Self {
        self.until(Self::note, note)
    }

    #[track_caller]
    pub fn sees(&mut self, moves: &str) -> &mut Self {
        self.until(|screen| screen.moves(), moves)
    }
}

/// Ann, who is X, and Bob, with the link.
pub fn pair(server: &Host, folder: &TempDir) -> (Screen, Screen, String) {
    pair_with("", server, folder)
}

pub fn pair_with(options: &str, server: &Host, folder: &TempDir) -> (Screen, Screen, String) {
    let options = format!("--name Ann --server {} {options}", server.url());
    let mut ann = Screen::in_folder(folder.path(), options.trim_end());
    ann.press(&["Second card", "Online", "Invite"]).hears("Waiting for your friend");
    let link = ann.words_in("Link");
    let mut bob = Screen::new("--name Bob");
    bob.paste(&link).until(Screen::status, "Ann to move");
    assert!(!ann.hears("Bob has joined.").has("Sheet"));
    (ann, bob, link)
}

#[test]
fn two_windows_play_a_game_and_a_rematch_while_a_third_watches() {
    let (server, folder) = (server(), TempDir::new().unwrap());
    let (mut ann, mut bob, link) = pair(&server, &folder);
    assert_eq!(ann.words_in("Second card"), "Bob Connected 0");
    assert_eq!(bob.settle().note(), "Three in a row wins.");
    assert_eq!(ann.keys("h").settle().note(), "Hints and reviews are off until the game is over.");
    for (own, theirs) in [("1", "4"), ("2", "5")] {
        assert!(ann.click(own).wait(40).marks().contains(own));
        bob.sees(own).click(theirs).settle();
        ann.sees(theirs);
    }
    ann.click("3").until(|screen| format!("{:?}", screen.score()), "[1, 0, 0]");
    let mut watcher = Screen::new(&link);
    assert_eq!(watcher.hears("You are watching.").status(), "Ann wins!");
    let colours = watcher.resource::<Palette>().colours;

    bob.until(Screen::status, "Ann wins!").press(&["Rematch"]);
    ann.press(&["Review"]);
    ann.hears("Bob offers a rematch.").press(&["Yes"]).until(Screen::status, "Bob to move");
    assert_eq!(bob.until(Screen::status, "Bob to move").score(), [0, 1, 0]);
    // To the watcher Ann is now on the second card, and takes her colour there.
    let after = watcher.until(Screen::status, "Bob to move").resource::<Palette>().colours;
    assert_eq!(after, [colours[1], colours[0]]);
}

#[test]
fn a_takeback_needs_both_and_resigning_asks_first() {
    let (server, folder) = (server(), TempDir::new().unwrap());
    let (mut ann, mut bob, _) = pair(&server, &folder);
    ann.click("5").settle().press(&["Undo"]).hears("You have asked");
    assert_eq!(bob.hears("Ann asks").note(), "Ann asks to take a move back.");
    bob.press(&["No"]);
    assert_eq!(ann.hears("No takeback").moves(), "5");
    bob.click("1").settle();
    ann.sees("5 1").press(&["Undo"]);
    bob.hears("move back. Your reply would go too.").keys("h m").settle().press(&["Yes"]);
    assert_eq!(ann.hears("taken back").moves(), "");

    ann.press(&["Resign", "Stay", "Resign", "Yes, resign"]);
    assert_eq!(bob.hears("Ann resigned.").status(), "Bob wins!");
}

#[test]
fn a_question_that_takes_the_place_of_play_is_not_answered_by_a_tap_meant_for_play() {
    let (server, folder) = (server(), TempDir::new().unwrap());
    let (mut ann, mut bob, _) = pair_with("--variant 9x9", &server, &folder);
    ann.click("e5").settle();
    bob.resize(360.0, 640.0, 2.0).sees("e5").tap("d4").settle();
    assert!(bob.has("Play here"));
    ann.press(&["Undo"]);
    let yes = bob.hears("Ann asks").button("Yes");
    assert!(bob.tap_at(yes).settle().has("Yes"));
    bob.wait(500).tap_at(yes).settle();
    assert_eq!(ann.hears("taken back").moves(), "");
}

#[test]
fn a_question_beside_its_answers_is_shown_whole_at_every_width_of_phone() {
    let (server, folder) = (server(), TempDir::new().unwrap());
    let (mut ann, mut bob, _) = pair(&server, &folder);
    ann.click("5").settle().press(&["Undo"]);
    bob.hears("Ann asks");
    for width in 320..400 {
        bob.resize(width as f32, width as f32 + 280.0, 2.0).settle();
        let bars = bob.all::<(&Name, &InheritedVisibility), _>(|(name, shown)| {
            (name.as_str() == "Scrollbar" && shown.get()).then_some(())
        });
        assert!(bars.is_empty(), "the note scrolls at {width}");
    }
}

#[test]
fn a_window_that_is_closed_gets_its_seat_back_and_can_leave() {
    let (server, folder) = (server(), TempDir::new().unwrap());
    let (mut ann, mut bob, _) = pair(&server, &folder);
    ann.click("5").settle();
    bob.sees("5");
    drop(ann);
    bob.hears("Ann is not connected.").click("1").settle();

    let mut ann = Screen::in_folder(folder.path(), "");
    ann.sees("5 1").press(&["Menu", "Leave for good", "Yes, leave"]);
    bob.until(|bob| bob.status(), "Bob wins!").hears("Ann has left");
    assert_eq!((bob.has("Rematch"), bob.score()), (false, [1, 0, 0]));
    assert!(
        ann.press(&["Menu", "Games"])
            .buttons()
            .iter()
            .any(|(_, words, _)| words.starts_with("Ann v Bob Bob won."))
    );
}

#[test]
fn a_link_to_no_game_says_so_and_leaves_the_board_alone() {
    let server = server();
    let mut screen = Screen::new("");
    screen.keys("5").settle().paste(&format!("{}#live-7k2m9xq4ab-end", server.url()));
    assert_eq!(
        screen.hears("There is no such game.").press(&["Cancel"]).note(),
        "Three in a row wins."
    );
    screen.paste(&format!("{}#live-7k2m9xq4ab-end", server.url())).hears("There is no such game.");
    assert_eq!(
        (screen.keys("1").settle().note(), screen.moves()),
        ("Three in a row wins.".into(), "5 1".into())
    );
}

#[test]
fn a_game_behind_the_screen_calls_for_attention_after_a_relaunch() {
    let (server, folder) = (server(), TempDir::new().unwrap());
    let (mut ann, mut bob, _) = pair(&server, &folder);
    ann.click("5").settle().app.world_mut().write_message(Intent::BackToOwnGame);
    ann.wake().settle();
    drop(ann);
    let mut ann = Screen::in_folder(folder.path(), "");
    let is_wanted = |screen: &mut Screen| screen.app.world().resource::<Attention>().is_wanted;
    assert!(!is_wanted(&mut ann));
    ann.until(|screen| format!("{}", is_sent(screen)), "true");
    bob.sees("5").click("1").settle();
    assert_eq!(ann.until(|screen| is_wanted(screen).to_string(), "true").moves(), "");
}

fn is_sent(screen: &Screen) -> bool {
    let list = screen.app.world().resource::<Board>().series().list();
    list.latest_first().filter_map(|entry| entry.live.as_ref()).all(|it| it.unanswered.is_empty())
}

#[test]
fn a_hosted_game_behind_the_screen_follows_its_host_to_a_new_address() {
    let folder = TempDir::new().unwrap();
    let start_host = || Host::start_at(([127, 0, 0, 1], 0).into(), Some(folder.path())).unwrap();
    let series = |screen: &Screen| screen.resource::<Board>().series().clone();
    let mut ann = Screen::unstarted("--name Ann");
    ann.app.insert_resource(Hosting::running(start_host()));
    ann.settle().press(&["Second card", "Online", "Invite"]);
    ann.until(|screen| series(screen).current().invitation().is_some().to_string(), "true");
    let mut saved = series(&ann);
    let link = saved.current().invitation().unwrap().clone();
    saved.apply(Intent::BackToOwnGame).unwrap();
    drop(ann);

    let port_file = folder.path().join("port");
    let port: u16 = std::fs::read_to_string(port_file).unwrap().parse().unwrap();
    let _squatter = std::net::TcpListener::bind(("127.0.0.1", port));
    let (host, mut ann) = (start_host(), Screen::unstarted("--name Ann"));
    let moved = Link { server: host.url(), ..link };
    assert_ne!(moved, link);
    ann.app.insert_resource(Hosting::running(host));
    ann.app.insert_resource(Board::new(saved, Client::new(random_bits)));
    let mut bob = Screen::new(&format!("--name Bob {moved}"));
    bob.until(Screen::status, "Ann to move");
    let friend = |screen: &mut Screen| {
        format!("{:?}", series(screen).list().latest_in(link.room).and_then(|it| it.friend()))
    };
    ann.until(friend, "Bob");
}

#[test]
fn a_full_disk_does_not_stop_a_live_game() {
    struct FullDisk;
    impl Storage for FullDisk {
        fn lock(&self) -> io::Result<Box<dyn Any>> {
            Ok(Box::new(()))
        }
        fn read(&self) -> io::Result<Option<Vec<u8>>> {
            Ok(None)
        }
        fn write(&self, _: &str) -> io::Result<()> {
            Err(ErrorKind::StorageFull.into())
        }
        fn keep_aside(&self) -> io::Result<String> {
            Err(ErrorKind::StorageFull.into())
        }
    }
    let (server, folder) = (server(), TempDir::new().unwrap());
    let (mut ann, _bob, link) = pair(&server, &folder);
    ann.click("5").settle();
    Screen::with_storage(FullDisk, &link).sees("5");
}

#[test]
fn version_2s_live_games_get_their_score_and_send_their_last_move_again() {
    let mut save: serde_json::Value =
        serde_json::from_str(include_str!("../../../tests/fixtures/save-v2.json")).unwrap();
    let games = save["games"].as_array_mut().unwrap();
    let mut next = games.iter().find(|game| game["live"].is_object()).unwrap().clone();
    (next["id"], next["settled"], next["seats"]["own_mark"]) = ("b1".into(), ().into(), "o".into());
    (next["live"]["round"], next["live"]["closed"]) = (1.into(), false.into());
    games.push(next);

    let list = Save::from_json(save.to_string().as_bytes()).unwrap().progress.list;
    let rounds: Vec<_> = list.latest_first().filter_map(|entry| entry.live.as_ref()).collect();
    assert_eq!([rounds[0].closure, rounds[1].closure], [None, Some(Closure::Rematch)]);
    assert_eq!(rounds[0].earlier.wins, 1);
    assert_eq!(rounds[0].unanswered[0].kind, PendingKind::Move("1".into()));
}

#[test]
fn whatever_happens_all_agree_once_the_network_is_back() {
    play_at_random(|progress| {
        let json = Save { progress, ..Save::default() }.to_json().unwrap();
        Save::from_json(json.as_bytes()).unwrap().progress
    });
}

#[test]
fn a_guest_in_a_timed_game_is_told_the_rule_of_a_board_that_is_not_the_classic_one() {
    let (server, folder) = (server(), TempDir::new().unwrap());
    let (_ann, mut bob, _) = pair_with("--variant vanishing --clock 3+2", &server, &folder);
    bob.hears("Your fourth mark takes your oldest away.");
}
