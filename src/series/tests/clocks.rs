//! Clocks on one screen. Time passes only when a test says so.

use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::two_windows::Window;
use super::*;
use crate::game::Mark;

fn clock(control: &str) -> Intent {
    Choose(GameChoice { clock: Some(control.parse().ok()), ..GameChoice::default() })
}

fn timed(control: &str) -> Series {
    let mut series = Series::default();
    series.then(clock(control));
    series
}

impl Series {
    fn waits(&mut self, ms: u64) -> &mut Self {
        self.set_time(self.now + Duration::from_millis(ms));
        self
    }

    fn pauses(&mut self, is_paused: bool) -> &mut Self {
        self.set_paused(is_paused);
        self
    }

    /// X's time and O's, or nothing if there is no clock.
    #[track_caller]
    fn reads(&mut self, expected: &str) -> &mut Self {
        let times = self.times().map(|Times { x, o, .. }| format!("{x} {o}"));
        assert_eq!(times.unwrap_or_default(), expected);
        self
    }
}

#[test]
fn a_time_control_is_read_as_people_type_it() {
    for (text, written, start_ms, increment_ms) in [
        ("3+2", "3+2", 180_000, 2_000),
        (" 3 + 2\r\n", "3+2", 180_000, 2_000),
        ("３＋２", "3+2", 180_000, 2_000),
        ("03.0+02", "3+2", 180_000, 2_000),
        ("0.5+0", "0.5+0", 30_000, 0),
        (",5+1,5", "0.5+1.5", 30_000, 1_500),
        ("0+2", "0+2", 2_000, 2_000),
        ("10+100", "10+100", 600_000, 100_000),
        ("180+180", "180+180", 10_800_000, 180_000),
    ] {
        let control: TimeControl = text.parse().unwrap();
        let read = (control.start().as_millis(), control.increment().as_millis());
        assert_eq!((control.to_string().as_str(), read), (written, (start_ms, increment_ms)));
    }
}

#[test]
fn anything_else_is_refused_with_its_cause() {
    use TimeControlError::*;
    let refusal = |text: &str| text.parse::<TimeControl>().unwrap_err();
    for text in
        ["", "3", "3+", "+2", "3+2+1", "3:2", "-1+0", "1+-0", "1e1+0", "nan+0", "inf+0", ".+1"]
    {
        assert_eq!(refusal(text), NotAPair, "{text}");
    }
    assert_eq!(["0+0", "0.0000001+0"].map(refusal), [NoTime; 2]);
    assert_eq!(["180.1+0", "1+181", &format!("{}+0", "9".repeat(400))].map(refusal), [TooLong; 3]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_time_control_reads_back_as_it_was(minutes in 0.001..180.0, seconds in 0.0..180.0) {
        let control: TimeControl = format!("{minutes}+{seconds}").parse().unwrap();
        prop_assert_eq!(control.to_string().parse(), Ok(control));
    }
}

#[test]
fn the_clocks_start_once_both_have_moved_and_each_later_move_adds_its_seconds() {
    let mut series = timed("3+2");
    series.waits(999_000).moves("5").waits(999_000).reads("3:00 3:00").moves("1");
    series.waits(999).reads("3:00 3:00").waits(1).reads("2:59 3:00");
    series.waits(9_000).moves("9").reads("2:52 3:00").waits(500).moves("3").reads("2:52 3:02");
    timed("180+180").reads("3:00:00 3:00:00");
}

#[test]
fn it_says_exactly_when_each_digit_changes_down_to_the_last_tenth() {
    let mut series = timed("0.2+0");
    series.moves("5 1").waits(400);
    let mut shown = Vec::new();
    while let Some(wait) = series.times().unwrap().until_next_digit() {
        let time = series.times().unwrap().x;
        let just_before = series.waits(wait.as_millis() as u64 - 1).times().unwrap().x;
        assert_eq!(just_before.to_string(), time.to_string());
        shown.push((time.to_string(), time.is_low()));
        series.waits(1);
    }
    let expected = [("0:12", false), ("0:11", false), ("0:10.0", true), ("0:09.9", true)];
    assert_eq!(shown[..4], expected.map(|(time, is_low)| (time.to_owned(), is_low)));
    assert_eq!(shown.len(), 102);
    series.reads("0:00.0 0:12");
}

#[test]
fn running_out_loses_and_a_rematch_keeps_the_clock() {
    let mut series = timed("1+0");
    series.moves("5 1 9").waits(59_999).shows("5 1 9", [0, 0, 0]);
    assert_eq!(series.set_time(Duration::from_secs(60)), Some(Mark::O));
    assert_eq!(series.set_time(Duration::from_secs(61)), None);
    assert_eq!(series.restarted().current.ending(), Some(Ending::OutOfTime(Mark::O)));
    assert!(!series.allows(Play(Variant::Classic.places()[1])));
    series.shows("5 1 9", [1, 0, 0]).then(NewGame).reads("1:00 1:00");
    series.restarted().reads("1:00 1:00");
}

#[test]
fn running_out_draws_only_if_the_other_side_can_no_longer_make_a_line() {
    let fives = "a1 b1 c1 d1 e1 b2 a2 d2 c2 a3 e2 c3 b3 e3 d3 a4 b4 c4 d4 e4";
    for (variant, moves, winner) in [
        (Variant::Classic, "1 2 3 5 4 6 8 7", None),
        // O's one open line needs two more moves, and there is only one to come.
        (Variant::Classic, "1 2 5 9 6 4", None),
        (Variant::Classic, "5 1 3 7 4 6 8", Some(Mark::X)),
        (Variant::Classic, "1 2 3 5 4 7", Some(Mark::O)),
        (Variant::Vanishing, "1 2 3 5 4 6 8 7", Some(Mark::O)),
        (Variant::Ultimate, "55 51", Some(Mark::O)),
        (Variant::FifteenByFifteen, "h8 h9 a1", Some(Mark::X)),
        (Variant::FiveByFive, fives, None),
    ] {
        let mut series = timed("1+0");
        series.then(board(variant)).moves(moves).waits(60_000);
        assert_eq!(series.outcome().map(Outcome::winner), Some(winner), "{moves}");
        assert_eq!(series.current.out_of_time(), Some(series.position().turn()));
    }
}

#[test]
fn undo_gives_the_time_back_and_redo_takes_it_again() {
    let mut series = timed("1+2");
    series.moves("5 1").waits(20_000).moves("9").waits(5_000).reads("0:42 0:55");
    series.then(Undo).reads("1:00 1:00").waits(3_000).then(Redo).reads("0:42 1:00");
    series.waits(60_000).shows("5 1 9", [1, 0, 0]);
    series.then(Undo).shows("5 1 9", [0, 0, 0]).reads("0:42 1:00");
    series.then(Undo).shows("5 1", [0, 0, 0]).reads("1:00 1:00");
    series.then(Undo).waits(99_000).reads("1:00 1:00");
}

#[test]
fn the_clock_stands_still_while_paused_reviewed_set_aside_or_closed() {
    let mut series = timed("1+0");
    series.moves("5 1").waits(1_000).pauses(true).waits(99_000).pauses(false).reads("0:59 1:00");
    series.waits(1_000).then(OpenReview).waits(99_000).then(CloseReview).reads("0:58 1:00");
    series.waits(1_000).then(board(Variant::Ultimate)).waits(99_000).reads("1:00 1:00");
    series.then(board(Variant::Classic)).reads("0:57 1:00").waits(1_000).record_time_used();
    series.restarted().reads("0:56 1:00");
}

#[test]
fn a_choice_of_clock_starts_another_game_and_the_computer_has_none() {
    let mut series = timed("3+2");
    series.moves("5").then(clock("3+2")).keeps(&["5"]).shows("5", [0; 3]);
    series.then(clock("5+3")).shows("", [0; 3]).reads("5:00 5:00").moves(X_WINS);
    series.then(OpenReview).then(TryFromHere(None)).reads("").then(NewGame).reads("5:00 5:00");
    series.clone().then(clock("none")).reads("");
    series.then(against(EASY)).reads("").then(clock("3+2")).reads("");
}

#[test]
fn a_running_clock_changes_nothing_that_is_saved_and_a_stopped_one_reaches_the_other_window() {
    let mut saved = timed("1+0").moves("5 1").progress();
    let (mut a, mut b) = (Window::open(&saved, 1), Window::open(&saved, 2));
    assert_eq!(a.series.waits(9_000).progress(), saved);
    a.series.pauses(true);
    a.save(&mut saved);
    b.save(&mut saved).reads("0:51 1:00").keeps(&["5 1"]);
}
