//! What two friends in a live game see of each other.

use bevy::prelude::*;
use tempfile::TempDir;

use super::live::{pair, server};
use super::screen::Screen;
use crate::app::rendering::Picture;
use crate::app::theme::Settings;
use crate::series::{Animal, Appearance, Colour};

impl Screen {
    fn friends_face(&mut self) -> String {
        let card = self.named("Second card")[0];
        let face = self.family(card).into_iter().find_map(|it| self.app.world().get::<Picture>(it));
        format!("{:?}", face.unwrap())
    }
}

#[test]
fn a_reaction_shows_on_the_senders_card_for_a_moment_and_is_read_out() {
    let (server, folder) = (server(), TempDir::new().unwrap());
    let (mut ann, mut bob, _) = pair(&server, &folder);
    ann.press(&["React", "Good game!"]);
    assert!(
        bob.until(Screen::friends_face, "GoodGame").announcement().starts_with("Ann: Good game!")
    );
    assert!(ann.press(&["React", "Oops!"]).note().starts_with("Wait a few seconds"));
    assert!(bob.wait(3_100).friends_face().starts_with("Person"));
}

#[test]
fn reactions_that_are_turned_off_are_neither_offered_nor_shown() {
    let (server, folder) = (server(), TempDir::new().unwrap());
    let (mut ann, mut bob, _) = pair(&server, &folder);
    assert!(!bob.press(&["Menu", "Settings", "Reactions 2", "Done"]).has("React"));
    ann.press(&["React", "Hello!"]).click("5").settle();
    assert!(bob.sees("5").friends_face().starts_with("Person"));
}

#[test]
fn a_players_colour_and_picture_reach_their_friend() {
    let (server, folder) = (server(), TempDir::new().unwrap());
    let (mut ann, mut bob, _) = pair(&server, &folder);
    let frog = Appearance { colour: Colour::Pink, animal: Animal::Frog };
    ann.app.world_mut().resource_mut::<Settings>().appearances.set(0, "Ann", frog);
    ann.wake().settle();
    bob.until(Screen::friends_face, "colour: Pink, animal: Frog");
}
