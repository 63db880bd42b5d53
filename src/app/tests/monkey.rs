//! Random clicks, taps, keys, resizes and menu choices, with the screen checked after each.

use std::collections::HashSet;

use bevy::prelude::*;
use fastrand::Rng;
use tempfile::TempDir;

use super::screen::Screen;
use crate::app::platform::desktop::files::Downloads;
use crate::app::rules::{Board, GameState};
use crate::app::theme::Settings;
use crate::app::ui::Network;
use crate::game::{Cell, Outcome, Position};
use crate::series::Score;

/// For each player, unless `RANDOM_ACTS` asks for a longer hunt.
const ACTS: usize = 1_200;
/// A new app takes a while to make, so only every so many acts end in a comparison with one.
const ACTS_BETWEEN_FRESH_LOOKS: usize = 20;
const KEYS: &str = "1 2 3 4 5 6 7 8 9 0 Up Down Left Right Tab Shift+Tab Enter Space Esc Esc h m ? Ctrl+z Ctrl+y n Home End";
const WINDOWS: [(f32, f32, f32); 8] = [
    (320.0, 400.0, 1.0),
    (520.0, 700.0, 1.0),
    (390.0, 844.0, 3.0),
    (844.0, 390.0, 2.0),
    (568.0, 232.0, 2.0),
    (1024.0, 768.0, 1.0),
    (800.0, 600.0, 1.25),
    (3840.0, 2160.0, 1.0),
];

impl Screen {
    fn act_at_random(&mut self, rng: &mut Rng, good_moves: u8) {
        let anywhere = Vec2::new(rng.f32(), rng.f32()) * self.window().size();
        let legal = rng.choice(self.resource::<Board>().series().shown().legal_moves());
        match (rng.u8(..100), legal) {
            (roll, Some(place)) if roll < good_moves && !self.has("Sheet") => {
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
                    let (.., button) = rng.choice(self.buttons()).unwrap();
                    self.click_at(button.center())
                }
                _ => self.keys(rng.choice(KEYS.split(' ').collect::<Vec<_>>()).unwrap()),
            },
        };
    }

    /// The checks read the screen's words. Other languages have tests of their own.
    fn speak_english(&mut self) {
        // A press that was still queued may choose another.
        while self.resource::<Settings>().language.is_some() {
            self.app.world_mut().resource_mut::<Settings>().language = None;
            self.wake().wait(40);
        }
    }

    /// Returns the outcome on the screen.
    fn check_against_the_game(&mut self) -> Option<Outcome> {
        let board = self.resource::<Board>();
        let (outcome, shown, Score { wins, losses, draws }) =
            (board.series().outcome(), board.series().shown(), board.series().score());
        assert_eq!(self.state() == GameState::GameOver, outcome.is_some());
        let state = match outcome {
            None => format!("{} to move", board.series().position().turn()),
            Some(Outcome::Win(mark)) => format!("{mark} wins"),
            Some(Outcome::Draw) => "Draw".to_owned(),
        };
        assert_eq!(self.window().title, state + " - Tic-Tac-Toe");
        let is_reviewing = board.series().review().is_some();
        let last_board = board.series().featured_move().and_then(|place| place.board());
        // A win that the coach only shows is not struck through.
        let is_the_end = shown == board.series().position();
        if self.has("First card") {
            assert_eq!(self.score(), [wins, losses, draws]);
        }

        // Which won boards show their small marks has tests of its own.
        let owner = |board: Option<Cell>| shown.small_boards()?.owner(board?);
        let places = shown.variant().places().into_iter();
        let marks = places.filter_map(|place| {
            Some((format!("{place}{}", shown.mark_at(place)?), owner(place.board()).is_none()))
        });
        let big_marks = Cell::ALL.into_iter().filter_map(|board| {
            let is_due = !is_reviewing && last_board != Some(board);
            Some((format!("[{board}{}]", owner(Some(board))?), is_due))
        });
        let drawn = self.marks();
        let expected =
            marks.chain(big_marks).filter(|(mark, is_due)| *is_due || drawn.contains(mark));
        let mut expected: Vec<_> = expected.map(|(mark, _)| mark).collect();
        expected.sort();
        assert_eq!(drawn, expected.join(" "));
        assert_eq!(self.winning_lines(), if is_the_end { shown.winning_runs().len() } else { 0 });
        assert_eq!(self.clipped_text(), [""; 0], "at {}", self.window().size());
        assert_eq!(self.missing_glyphs(), "");
        outcome
    }

    /// A refusal must not outlive the position that it was about, nor its outline the refusal.
    fn check_refusal_is_fresh(&mut self, last: &mut Option<(String, Position)>) {
        let (note, shown) = (self.note(), self.resource::<Board>().series().shown());
        let is_refusal = note.starts_with("Not there") || note.starts_with("No move is marked");
        assert!(is_refusal || !self.has("Refusal"), "an outline with the note {note:?}");
        if let Some((_, then)) = last.as_ref().filter(|(earlier, _)| *earlier == note) {
            assert_eq!(*then, shown, "{note}");
        }
        *last = is_refusal.then_some((note, shown));
    }

    fn start_classic(&mut self) -> &mut Self {
        self.keys("Esc Esc Esc Esc Esc").settle().wait(500).press(&[
            "Second card",
            "Classic",
            "A friend",
        ]);
        let go = if self.has("Resume") { "Resume" } else { "Play" };
        self.press(&[go]).keys("r r").settle()
    }

    /// The entities of a fresh classic game with no menu.
    fn entities_at_rest(&mut self) -> usize {
        self.start_classic().press(&["Hint"]);
        self.all::<Entity, _>(Some).len()
            - self.named("Hint line").len()
            - self.named("Hint dot").len()
    }

    fn images(&self) -> usize {
        self.resource::<Assets<Image>>().len()
    }
}

fn survives(seed: u64, options: &str, good_moves: u8) {
    let (mut screen, mut rng, mut outcomes) =
        (Screen::new(options), Rng::with_seed(seed), HashSet::new());
    // Live play has tests of its own, on a server that only this machine can reach.
    screen.app.insert_resource(Network::default());
    let mut fresh = Screen::new("");
    let downloads = TempDir::new().unwrap();
    screen.app.insert_resource(Downloads(Some(downloads.path().into())));
    let mut refusal = None;
    let acts = std::env::var("RANDOM_ACTS").map_or(ACTS, |acts| acts.parse().unwrap());
    // Any change to the screen sends a seed down another path, which may take longer to finish games.
    for act in 0..4 * acts {
        if act >= acts && outcomes.len() >= 2 {
            break;
        }
        // Long boards and exercises end too seldom, so the extra acts keep returning to short games.
        if act >= acts && act % 100 == 0 {
            screen.resize(520.0, 700.0, 1.0).start_classic();
        }
        screen.act_at_random(&mut rng, good_moves);
        // A click takes two frames.
        screen.wait(40).speak_english();
        outcomes.extend(screen.check_against_the_game());
        screen.check_refusal_is_fresh(&mut refusal);
        if act % ACTS_BETWEEN_FRESH_LOOKS == 0 {
            screen.check_against_a_fresh_one();
        }
    }
    assert!(outcomes.len() >= 2, "too few games were finished");
    screen.resize(520.0, 700.0, 1.0);
    assert_eq!(screen.entities_at_rest(), fresh.entities_at_rest());
    // Glyph atlases are freed only by a resize, but there are only so many sizes to meet.
    assert!(
        screen.images() <= fresh.images() + 150,
        "{} images became {}",
        fresh.images(),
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
