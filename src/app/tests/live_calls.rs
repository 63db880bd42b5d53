//! What the window says of live games: those behind the screen, and how each has ended.

use tempfile::TempDir;

use super::live::{pair, pair_with, server};
use super::screen::Screen;
use crate::app::platform::sound::Sound;
use crate::app::rules::{Board, ShownTimes};
use crate::online::Host;
use crate::series::Intent;

impl Screen {
    fn has_dot(&mut self) -> bool {
        let dot = self.named("Dot")[0];
        !self.node(dot).is_empty()
    }
}

#[test]
fn a_move_behind_the_screen_brings_a_note_a_dot_and_a_sound_and_comes_first_in_games() {
    let (server, folder) = (server(), TempDir::new().unwrap());
    let (mut ann, mut bob, _) = pair(&server, &folder);
    ann.click("5").settle().press(&["Menu", "Back to my game"]);
    assert!(!ann.has_dot());
    ann.heard.clear();
    bob.sees("5").click("1").settle();
    assert!(ann.hears("It is your move against Bob.").has_dot());
    assert_eq!(ann.heard, [Sound::Move]);
    assert_eq!(ann.press(&["Go there"]).moves(), "5 1");
    assert!(!ann.has_dot());

    assert!(ann.press(&["Menu", "Back to my game"]).keys("9").settle().has_dot());
    assert!(ann.listed_games()[0].starts_with("Ann v Bob Your move."));
    assert!(!ann.press(&["Ann v Bob"]).has("Review this game"));
    assert_eq!(ann.press(&["Back", "Play", "Back to Bob"]).moves(), "5 1");
}

#[test]
fn a_call_stays_while_the_players_clock_runs_and_a_cut_says_what_it_means_for_the_clocks() {
    let (server, folder) = (server(), TempDir::new().unwrap());
    let (mut ann, mut bob, _) = pair_with("--clock 10+5", &server, &folder);
    ann.click("5").settle().press(&["Menu", "Learn", "Daily puzzle"]);
    bob.sees("5").click("1").settle();
    let call = "It is your move against Bob. Your clock is running.";
    assert_eq!(ann.hears(call).press(&["Done"]).keys("9").settle().note(), call);
    assert_eq!(ann.keys("m").settle().note(), format!("Sound is off. {call}"));
    assert_eq!(ann.press(&["Go there"]).moves(), "5 1");
    for button in ["Menu", "React"] {
        assert!(ann.press(&[button]).words_in("Sheet").contains("Your clock is running."));
        assert!(!bob.press(&[button]).words_in("Sheet").contains("Your clock is running."));
        ann.keys("Esc").wait(500);
        bob.keys("Esc").wait(500);
    }

    drop(server);
    assert!(ann.hears("The clocks may be wrong").resource::<ShownTimes>().0.is_some());
    assert_eq!(ann.click("9").hears("That may not have arrived").wait(2_000).status(), "Sending…");
    assert!(ann.resource::<ShownTimes>().0.is_none());
}

#[test]
fn a_cut_warns_of_clocks_that_the_friends_first_move_would_start() {
    let (server, folder) = (server(), TempDir::new().unwrap());
    let (mut ann, mut bob, _) = pair_with("--clock 10+5", &server, &folder);
    ann.click("5").until(Screen::status, "Bob to move");
    bob.sees("5");
    ann.until(|ann| ann.resource::<Board>().live().unwrap().is_sending.to_string(), "false");
    drop(server);
    ann.hears("The clocks may be wrong");
}

#[test]
fn nothing_from_another_room_hides_a_running_clock() {
    let (server, folder) = (server(), TempDir::new().unwrap());
    let (mut ann, mut bob, _) = pair(&server, &folder);
    ann.press(&["Resign", "Yes, resign"]).hears("Ann resigned.");
    ann.press(&["Second card", "10+5", "Invite"]).hears("Waiting for your friend");
    let mut cy = Screen::new("--name Cy");
    cy.paste(&ann.words_in("Link")).until(Screen::status, "Ann to move");
    ann.hears("Cy has joined.").click("5").settle();
    cy.sees("5").click("1").settle();
    ann.sees("5 1").press(&["Menu", "Back to my game"]);
    bob.hears("Ann resigned.").press(&["Rematch"]);

    let offers = |ann: &mut Screen| {
        let mut games = ann.resource::<Board>().series().list().latest_first();
        games.any(|entry| entry.request_to_answer().is_some()).to_string()
    };
    let call = "It is your move against Cy. Your clock is running.";
    assert_eq!(ann.until(offers, "true").note(), call);
    ann.press(&["Menu", "Games", "Ann v Bob", "Open"]);
    assert_eq!(ann.note(), format!("Ann resigned. Bob offers a rematch. Another game: {call}"));
    drop(server);
    ann.hears("It is your move against Cy. No connection. The clocks may be wrong");
}

#[test]
fn a_call_ends_when_another_window_answers_it_though_the_answer_is_unsent() {
    let (server, folder) = (server(), TempDir::new().unwrap());
    let (mut ann, mut bob, _) = pair(&server, &folder);
    ann.click("5").settle();
    let mut other = Screen::in_folder(folder.path(), "--opponent easy");
    bob.sees("5").click("1").settle();
    ann.sees("5 1");
    other.hears("It is your move against Bob.");
    drop(server);
    ann.hears("The connection is lost").click("9").hears("That is saved");
    assert_eq!(other.come_to_the_front().note(), "Three in a row wins.");
}

#[test]
fn leaving_warns_of_a_loss_once_both_have_moved() {
    let (server, folder) = (server(), TempDir::new().unwrap());
    let (mut ann, mut bob, _) = pair(&server, &folder);
    ann.click("5").settle();
    bob.until(|bob| bob.moves(), "5").click("1").settle();
    assert!(bob.press(&["Menu", "Leave"]).words_in("Sheet").contains("counts as a loss"));
}

#[test]
fn deleting_a_live_game_warns_and_then_leaves_it_plainly_over() {
    let (server, folder) = (server(), TempDir::new().unwrap());
    let (mut ann, mut bob, _) = pair(&server, &folder);
    ann.press(&["Menu", "Games", "Ann v Bob", "Delete"]);
    assert!(ann.words_in("Sheet").contains("also leaves the live game"));
    assert!(!ann.words_in("Sheet").contains("counts as a loss"));
    ann.press(&["Yes, delete it"])
        .until(|ann| ann.resource::<Board>().series().list().unlisted.len().to_string(), "0");
    assert_eq!(bob.hears("Ann has left the game.").status(), "No result");
    assert_eq!(bob.window().title, "No result - Tic-Tac-Toe");
    assert!(bob.listed_games()[0].starts_with("Bob v Ann No result. Ann has left the game."));
}

#[test]
fn who_resigned_is_said_after_they_have_gone_and_in_the_list() {
    let (server, folder) = (server(), TempDir::new().unwrap());
    let (mut ann, mut bob, _) = pair(&server, &folder);
    ann.press(&["Resign", "Yes, resign"]).hears("Ann resigned.");
    assert!(ann.listed_games()[0].starts_with("Ann v Bob Bob won. Ann resigned."));
    drop(ann);
    assert!(bob.hears("Ann is not connected.").note().starts_with("Ann resigned."));
}

#[test]
fn an_earlier_round_leads_to_the_game_that_is_played_now() {
    let (server, folder) = (server(), TempDir::new().unwrap());
    let (mut ann, mut bob, _) = pair(&server, &folder);
    ann.press(&["Resign", "Yes, resign"]).hears("Ann resigned.").press(&["Rematch"]);
    bob.hears("Ann offers").press(&["Yes"]).until(Screen::status, "Bob to move");
    bob.press(&["Menu", "Games", "Bob v Ann Bob won.", "Open"]);
    assert_eq!(bob.note(), "Ann resigned. A rematch has followed.");
    assert_eq!(bob.press(&["Go there"]).status(), "Bob to move");
}

#[test]
fn a_watcher_takes_a_seat_that_was_left_unused_and_its_holder_is_told() {
    let (server, folder) = (server(), TempDir::new().unwrap());
    let (ann, mut bob, link) = pair(&server, &folder);
    let mut watcher = Screen::new(&link);
    watcher.hears("You are watching.");
    let enabled = watcher.elements().into_iter().filter(|it| it.is_enabled).map(|it| it.label);
    assert!(!enabled.into_iter().any(|label| ["Undo", "Hint", "Resign"].contains(&label.as_str())));

    drop(ann);
    watcher.until(|watcher| watcher.words_in("Next steps"), "Play as X").press(&["Play as X"]);
    assert!(watcher.hears("You have the seat").has("Resign"));
    assert!(watcher.click("5").settle().has("Add name"));
    bob.sees("5");
    let mut ann = Screen::in_folder(folder.path(), "");
    assert_eq!(ann.hears("Your seat has moved to another device.").status(), "Seat moved");
    ann.press(&["Watch"]);
    ann.hears("You are watching.").sees("5");
}

#[test]
fn a_question_does_not_hide_that_the_connection_is_lost() {
    let (server, folder) = (server(), TempDir::new().unwrap());
    let (mut ann, mut bob, _) = pair(&server, &folder);
    ann.click("5").settle().press(&["Undo"]);
    bob.hears("Ann asks");
    drop(server);
    bob.until(|bob| bob.has("Yes").to_string(), "false");
}

#[test]
fn a_game_that_the_server_has_lost_is_not_blamed_on_its_link() {
    let (server, folder) = (server(), TempDir::new().unwrap());
    let (mut ann, mut bob, _) = pair(&server, &folder);
    ann.click("5").settle();
    bob.sees("5");
    let address = server.url().to_string().replace("http://", "").replace('/', "");
    drop(server);
    let _empty = Host::start_at(address.parse().unwrap(), None).unwrap();
    assert_eq!(
        bob.until(Screen::status, "No result").note(),
        "The server no longer has this game."
    );
}

#[test]
fn a_request_that_lapses_says_so() {
    let (server, folder) = (server(), TempDir::new().unwrap());
    let (mut ann, mut bob, _) = pair(&server, &folder);
    ann.click("5").settle().press(&["Undo"]);
    bob.hears("Ann asks").click("1").settle();
    ann.hears("The request for a takeback has lapsed");
}

#[test]
fn in_a_live_game_the_chooser_starts_what_is_lit() {
    let (server, folder) = (server(), TempDir::new().unwrap());
    let (mut ann, _bob, link) = pair(&server, &folder);
    ann.press(&["Second card", "Ultimate", "Invite"]).hears("Waiting for your friend");
    assert!(ann.has("Cell 51") && ann.words_in("Link") != link);
}

#[test]
fn no_link_is_offered_before_its_room_exists() {
    let nobody = server().url();
    let mut screen = Screen::new(&format!("--server {nobody}"));
    screen.press(&["Second card", "Online", "Invite"]);
    screen.until(|screen| screen.words_in("Sheet"), "The server cannot be reached.");
    assert!(!screen.has("Link") && !screen.has("Copy link"));
}

#[test]
fn a_winning_move_that_has_not_reached_the_server_has_not_won() {
    let (server, folder) = (server(), TempDir::new().unwrap());
    let (mut ann, mut bob, _) = pair(&server, &folder);
    for (own, theirs) in [("1", "4"), ("2", "5")] {
        ann.click(own).settle();
        bob.sees(own).click(theirs).settle();
        ann.sees(theirs);
    }
    drop(server);
    assert_eq!(ann.hears("The connection is lost").click("3").settle().status(), "Sending…");
    assert_eq!(ann.window().title, "X to move - Tic-Tac-Toe");
    let board = ann.resource::<Board>();
    assert!(!board.allows(Intent::Undo) && !board.allows(Intent::Resign));
}

#[test]
fn no_note_calls_a_player_away_from_their_running_clock() {
    let (server, folder) = (server(), TempDir::new().unwrap());
    let (mut ann, mut bob, _) = pair(&server, &folder);
    ann.click("5").settle().press(&["Second card", "10+5", "Invite"]).hears("Waiting for your");
    let mut cy = Screen::new("--name Cy");
    cy.paste(&ann.words_in("Link")).until(Screen::status, "Ann to move");
    ann.hears("Cy has joined.").click("5").settle();
    bob.sees("5").click("1").settle();
    ann.hears("It is your move against Bob.");
    cy.sees("5").click("1").settle();
    assert_eq!(ann.sees("5 1").settle().note(), "Three in a row wins.");
}

#[test]
fn a_resignation_that_waits_is_named() {
    let (server, folder) = (server(), TempDir::new().unwrap());
    let (mut ann, _bob, _) = pair(&server, &folder);
    drop(server);
    ann.hears("The connection is lost").press(&["Resign", "Yes, resign"]);
    ann.hears("You resigned. No connection. That is saved");
}
