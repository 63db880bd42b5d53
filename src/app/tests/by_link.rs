//! Games with a friend who is sent a link after each move.

use tempfile::TempDir;

use super::X_WINS;
use super::screen::Screen;
use crate::app::rules::Board;
use crate::app::ui::Network;

impl Screen {
    fn link_to_send(&mut self) -> String {
        self.button("Copy link");
        self.resource::<Board>().series().turn_link().unwrap().to_string()
    }
}

#[test]
fn five_links_make_a_game_that_each_friend_sees_from_their_own_side() {
    let folder = TempDir::new().unwrap();
    let mut first = Screen::new("");
    first.app.insert_resource(Network::default());
    first.press(&["Second card", "By link", "Play"]);
    let second = || Screen::in_folder(folder.path(), "");

    let earliest = first.keys("1 9").settle().link_to_send();
    assert_eq!(
        Screen::in_folder(folder.path(), &earliest).note(),
        "You are O. Move, then send the link."
    );
    second().keys("4").settle();
    first.paste(&second().link_to_send()).keys("2").settle();
    let reply = second().paste(&first.link_to_send()).keys("5").settle().link_to_send();
    first.paste(&reply);
    let mut second = second();
    second.paste(&first.keys("3").settle().link_to_send());
    assert_eq!((first.status(), first.score()), ("You win!".into(), [1, 0, 0]));
    assert_eq!((second.status(), second.score()), ("Friend wins!".into(), [0, 1, 0]));

    assert!(second.paste(&earliest).note().starts_with("The game is further on than that link."));
    assert_eq!(second.moves(), X_WINS);
    assert_eq!(second.wait(500).press(&["Rematch"]).note(), "You are X. Move, then send the link.");
    assert_eq!(first.paste(&second.keys("5").settle().link_to_send()).status(), "Your move");
    assert_eq!(first.score(), [1, 0, 0]);
}

#[test]
fn a_link_to_a_position_is_under_nobodys_name_or_score() {
    let mut screen = Screen::new("--name Owner");
    screen.keys(X_WINS).settle().paste("#classic-1-4-2-5-9-6-end");
    assert_eq!(screen.status(), "Player O wins!");
    assert_eq!(
        ["First card", "Second card"].map(|card| screen.words_in(card)),
        ["Player X", "Player O"]
    );
    screen.button("New game");
}

#[test]
fn a_rematch_that_brings_the_end_of_the_last_game_says_both() {
    let (mut first, mut second) = (Screen::new(""), Screen::new(""));
    first.app.insert_resource(Network::default());
    first.press(&["Second card", "By link", "Play"]);
    for (own, theirs) in [("1", "4"), ("2", "5")] {
        second.paste(&first.keys(own).settle().link_to_send());
        first.paste(&second.keys(theirs).settle().link_to_send());
    }
    first.keys("3").settle().wait(500).press(&["Rematch"]);
    let note = second.paste(&first.link_to_send()).note();
    let both = "Your game with Friend has ended. Friend won. A rematch has followed.";
    assert!(note.starts_with(both), "{note}");
}
