//! Random clicks, taps, keys, resizes and menu choices, with the screen checked after each.

use std::collections::HashSet;

use bevy::prelude::*;
use fastrand::Rng;

use super::screen::Screen;
use crate::app::rules::{Board, GameState};
use crate::game::{Cell, Outcome, Position};
use crate::series::Score;

const ACTS: usize = 10_000;
const KEYS: &str =
    "1 2 3 4 5 6 7 8 9 0 Up Down Left Right Tab Shift+Tab Enter Space Esc Esc h m ? Ctrl+z Ctrl+y";
const WINDOWS: [(f32, f32, f32); 6] = [
    (320.0, 400.0, 1.0),
    (520.0, 700.0, 1.0),
    (390.0, 844.0, 3.0),
    (844.0, 390.0, 2.0),
    (800.0, 600.0, 1.25),
    (3840.0, 2160.0, 1.0),
];

impl Screen {
    fn act_at_random(&mut self, rng: &mut Rng, good_moves: u8) {
        let anywhere = Vec2::new(rng.f32(), rng.f32()) * self.window().size();
        let legal = rng.choice(self.resource::<Board>().shown().legal_moves());
        match (rng.u8(..100), legal) {
            (roll, Some(place)) if roll < good_moves && !self.has("Menu") => {
                self.click(&place.to_string())
            }
            _ => match rng.u8(..40) {
                0 => {
                    let (width, height, pixel_ratio) = rng.choice(WINDOWS).unwrap();
                    self.resize(width, height, pixel_ratio)
                }
                1..7 => self.click_at(anywhere),
                7..11 => self.tap_at(anywhere),
                11..21 => {
                    let (_, button) = rng.choice(self.buttons()).unwrap();
                    self.click_at(button.center())
                }
                _ => self.keys(rng.choice(KEYS.split(' ').collect::<Vec<_>>()).unwrap()),
            },
        };
    }

    /// Returns the outcome on the screen.
    fn check_against_the_game(&mut self) -> Option<Outcome> {
        let was_over = self.resource::<Board>().game().position().outcome().is_some();
        self.frame();
        assert_eq!(self.state() == GameState::GameOver, was_over);

        let board = self.resource::<Board>();
        let (position, shown, Score { wins, losses, draws }) =
            (board.game().position(), board.shown(), board.score());
        let state = match position.outcome() {
            None => format!("{} to move", position.turn()),
            Some(Outcome::Win(mark)) => format!("{mark} wins"),
            Some(Outcome::Draw) => "Draw".to_owned(),
        };
        assert_eq!(self.window().title, state + " - Tic-Tac-Toe");
        assert_eq!(self.score(), [wins, losses, draws]);

        let places = shown.variant().places().into_iter();
        let mut marks: Vec<_> =
            places.filter_map(|place| Some(format!("{place}{}", shown.mark_at(place)?))).collect();
        if let Position::Ultimate(ultimate) = shown {
            marks.extend(
                Cell::ALL
                    .iter()
                    .filter_map(|&board| Some(format!("[{board}{}]", ultimate.owner(board)?))),
            );
        }
        assert_eq!((self.marks(), self.strokes()), (marks.join(" "), shown.winning_lines().len()));
        assert_eq!(self.clipped_text(), [""; 0], "at {}", self.window().size());
        let in_typeface = |c| matches!(c, '\n' | ' '..='~' | '\u{2026}' | '\u{203a}');
        assert_eq!(self.all::<&Text, _>(|text| text.chars().find(|&c| !in_typeface(c))), ['?'; 0]);
        position.outcome()
    }

    /// The entities of a fresh classic game with no menu.
    fn entities_at_rest(&mut self) -> usize {
        self.keys("Esc Esc")
            .settle()
            .wait(500)
            .press(&["Menu", "Person", "Classic", "Done"])
            .keys("r")
            .settle();
        self.all::<Entity, _>(Some).len()
    }

    fn images(&self) -> usize {
        self.resource::<Assets<Image>>().len()
    }
}

fn survives(seed: u64, options: &str, good_moves: u8) {
    let (mut screen, mut rng, mut outcomes) =
        (Screen::new(options), Rng::with_seed(seed), HashSet::new());
    let mut fresh = Screen::new("");
    let mut images_halfway = 0;
    for act in 0..ACTS {
        screen.act_at_random(&mut rng, good_moves);
        screen.frame();
        outcomes.extend(screen.check_against_the_game());
        if act == ACTS / 2 {
            images_halfway = screen.images();
        }
    }
    assert!(outcomes.len() >= 2, "too few games were finished");
    screen.resize(520.0, 700.0, 1.0);
    assert_eq!(screen.entities_at_rest(), fresh.entities_at_rest());
    // Glyph atlases are never freed, but there are only so many sizes to meet.
    assert!(
        screen.images() <= images_halfway + 10,
        "{images_halfway} images became {}",
        screen.images()
    );
}

#[test]
fn a_wild_player_from_classic() {
    survives(1, "", 25);
}

#[test]
fn a_steadier_player_from_ultimate() {
    survives(2, "--variant ultimate", 85);
}
