//! Whole games of arbitrary input.

use std::collections::VecDeque;
use std::io;
use std::time::Duration;

use anstream::StripStream;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::Conversation;
use super::input::Input;
use super::lines::Typed;
use crate::choice::Choice;
use crate::game::Variant;
use crate::series::{GameChoice, Intent, Opponent, PlayAs, Series};

/// The transcript, and the series as the input left it.
fn converse(choice: GameChoice, input: impl Input) -> (String, Series) {
    let mut series = Series::default();
    series.apply(Intent::Choose(choice)).unwrap();
    let output = StripStream::new(Vec::new());
    let mut conversation = Conversation { series, output, input_is_echoed: false };
    conversation.run(input).unwrap();
    (String::from_utf8(conversation.output.into_inner()).unwrap(), conversation.series)
}

/// Lines that are each typed at a given second.
struct SlowTypist {
    lines: VecDeque<(u64, &'static str)>,
    now: Duration,
}

impl Input for SlowTypist {
    fn line(&mut self, patience: Duration) -> io::Result<Option<Typed>> {
        let Some(&(second, line)) = self.lines.front() else { return Ok(Some(Typed::EndOfInput)) };
        let typed_at = Duration::from_secs(second);
        self.now = typed_at.min(self.now.saturating_add(patience));
        Ok(self.lines.pop_front_if(|_| self.now == typed_at).map(|_| Typed::Line(line.to_owned())))
    }

    fn now(&self) -> Duration {
        self.now
    }
}

#[test]
fn each_prompt_has_the_times_and_time_runs_out_without_a_line() {
    let choice = GameChoice { clock: Some("1+2".parse().ok()), ..GameChoice::default() };
    let lines = [(100, "5"), (200, "1"), (255, "oops"), (256, "9"), (900, "y")].into();
    let (transcript, _) = converse(choice, SlowTypist { lines, now: Duration::ZERO });
    let starts = ["Clock", "Time", "Player O is", "Player X wins", "Score", "Rematch"];
    let lines = transcript.lines().filter(|line| starts.iter().any(|it| line.starts_with(it)));
    assert_eq!(
        Vec::from_iter(lines),
        [
            "Clock: 1+2, as minutes plus seconds a move. It starts once both have moved.",
            "Time: X 1:00, O 1:00",
            "Time: X 1:00, O 1:00",
            "Time: X 1:00, O 1:00",
            "Time: X 0:05.0, O 1:00",
            "Time: X 0:06.0, O 1:00",
            "Player O is out of time.",
            "Player X wins!",
            "Score: Player 1 (X) 1, Player 2 (O) 0, draws 0",
            "Time: X 0:06.0, O 0:00.0",
            "Rematch? (y/n)",
            "Time: X 1:00, O 1:00",
        ]
    );
}

fn any_choice<C: Choice + std::fmt::Debug>() -> impl Strategy<Value = C> {
    prop::sample::select(C::IDS).prop_map(|(value, _)| value)
}

fn any_line() -> impl Strategy<Value = Vec<u8>> {
    prop_oneof![
        8 => "[1-9]{1,2}".prop_map(String::into_bytes),
        3 => "y|undo|redo|review|next|back|first|last|mistake|moves|help|new".prop_map(String::into_bytes),
        1 => "[-+ ,.0-9]{0,6}".prop_map(String::into_bytes),
        1 => prop::collection::vec(any::<u8>(), 0..1100),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_input_gives_printable_ascii_and_a_goodbye(
        variant in any_choice::<Variant>(),
        opponent in any_choice::<Opponent>().prop_filter("it takes a server", |opponent| !opponent.is_far()).prop_filter("strong levels are slow", |&opponent| !matches!(opponent, Opponent::Computer(level) if level.number() > 4)),
        play_as in any_choice::<PlayAs>(),
        lines in prop::collection::vec(any_line(), 0..120),
    ) {
        // A review of Ultimate takes seconds, and has tests of its own.
        let lines: Vec<_> = lines.into_iter().filter(|line| variant == Variant::Classic || line != b"review").collect();
        let choice = GameChoice { variant: Some(variant), opponent: Some(opponent), play_as: Some(play_as), clock: None };
        let (transcript, series) = converse(choice, &lines.join(&b'\n')[..]);
        prop_assert!(transcript.bytes().all(|byte| byte == b'\n' || (b' '..=b'~').contains(&byte)));
        prop_assert!(transcript.ends_with("Goodbye!\n"));
        prop_assert!(series.computer_to_move().is_none());
    }

    #[test]
    fn rubbish_between_moves_changes_nothing(
        cells in Just((1..=9).collect::<Vec<u8>>()).prop_shuffle(),
        rubbish in "[^\n]{0,20}#[^\n]{0,20}",
    ) {
        let clean: String = cells.iter().map(|cell| format!("{cell}\n")).collect();
        let noisy: String = cells.iter().map(|cell| format!("{rubbish}\n\t{cell} \r\n")).collect();
        let [clean, noisy] = [clean, noisy].map(|input| converse(GameChoice::default(), input.as_bytes()).1.progress());
        prop_assert!(clean.list.entries[0].outcome().is_some());
        prop_assert_eq!(clean, noisy);
    }
}
