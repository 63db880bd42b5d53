//! Moves as people type them.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tic_tac_toe::game::{Game, Position, Variant};

/// The move that `text` names after `moves`, or why there is none.
fn read(variant: Variant, moves: &str, text: &str) -> String {
    match Game::from_notation(variant, moves).map(|game| game.position().parse_move(text)) {
        Ok(Ok(place)) => place.to_string(),
        Ok(Err(cause)) => cause.to_string(),
        Err(error) => error.to_string(),
    }
}

#[test]
fn classic_moves_and_their_faults() {
    let cases: [(&str, &[&str]); 8] = [
        (
            "5",
            &[
                "5",
                " 5\t",
                "1 1",
                "1,1",
                "1 , 1",
                "+5",
                "05",
                "\u{ff15}",
                "\u{feff}5",
                "1\u{a0}1",
                "1\u{ff0c}1",
            ],
        ),
        ("3", &["0 2"]),
        ("cell 7 is taken", &["7", "2 0"]),
        (
            "off the board",
            &["0", "10", "-1", "\u{2212}1", "3 3", "1 -1", "123456789012345678901234567890"],
        ),
        ("not a whole number", &["2.5", ".5", "-2.5", "1 1.5"]),
        (
            "not a number",
            &["a", "5a", "#", "-", ".", ",", "1.2.3", "\u{fffd}", "\u{1b}[A", "one two three"],
        ),
        ("nothing entered", &["", " \t "]),
        ("too many numbers", &["1 1 1", "1,2,3"]),
    ];
    for (expected, texts) in cases {
        for text in texts {
            assert_eq!(read(Variant::Classic, "7", text), expected, "for {text:?}");
        }
    }
}

#[test]
fn ultimate_moves_and_their_faults() {
    for (moves, text, expected) in [
        ("", "51", "51"),
        ("", "5 1", "51"),
        ("51", "9", "19"),
        ("", "5", "give the board and then the cell, like 51"),
        ("", "50", "off the board"),
        ("", "511", "off the board"),
        ("51", "0", "off the board"),
        ("51", "25", "the last move sends you to board 1"),
        ("55", "5", "cell 5 is taken"),
        ("51 15 59 95 55", "52", "board 5 is closed"),
    ] {
        assert_eq!(read(Variant::Ultimate, moves, text), expected, "for {text:?}");
    }
}

#[test]
fn a_bad_list_names_the_move_and_the_reason() {
    for (variant, list, expected) in [
        (Variant::Classic, "5, 1, 5", "move 3 (\"5\"): cell 5 is taken"),
        (Variant::Classic, "1 4 2 5 3 6", "move 6 (\"6\"): the game is over"),
        (Variant::Classic, "\u{1b}c", "move 1 (\"\\u{1b}c\"): not a number"),
        (Variant::Classic, "abcdefghijklmnop", "move 1 (\"abcdefghijkl...\"): not a number"),
        (Variant::Ultimate, "51 1 5", "move 2 (\"1\"): give the board and then the cell, like 51"),
    ] {
        assert_eq!(Game::from_notation(variant, list).unwrap_err().to_string(), expected);
    }
}

#[test]
fn a_refusal_quotes_what_can_be_seen_as_itself_and_escapes_the_rest() {
    let quoted = |word: &str| Game::from_notation(Variant::Classic, word).unwrap_err().text;
    let family = "👩\u{200d}👩\u{200d}👧";
    let scotland = "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";
    for word in ["😀", "❤\u{fe0f}", "👍🏽", "🇫🇷", family, scotland, "é", "e\u{301}", "五", "पाँच"]
    {
        assert_eq!(quoted(word), word);
    }
    for (word, expected) in [
        ("😀\u{202e}5", r"😀\u{202e}5"),
        ("\u{2066}5", r"\u{2066}5"),
        ("5\u{200f}", r"5\u{200f}"),
        ("5\u{61c}", r"5\u{61c}"),
        ("5\u{9b}", r"5\u{9b}"),
        ("5\u{200d}", r"5\u{200d}"),
        ("5\u{ad}", r"5\u{ad}"),
        ("\u{301}", r"\u{301}"),
        ("a\"b", r#"a\"b"#),
        ("abcdefgh\u{202e}", "abcdefgh..."),
    ] {
        assert_eq!(quoted(word), expected);
    }
    assert_eq!(quoted(&family.repeat(3)), family.repeat(2) + "...");
}

fn any_variant() -> impl Strategy<Value = Variant> {
    prop_oneof![Just(Variant::Classic), Just(Variant::Ultimate)]
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_is_a_legal_move_or_a_printable_message(variant in any_variant(), text in ".*|[-+.,0-9 ]{0,5}") {
        let position = Position::new(variant);
        if let Ok(place) = position.parse_move(&text) {
            prop_assert!(position.legal_moves().contains(&place));
        }
        if let Err(error) = Game::from_notation(variant, &text) {
            prop_assert!(!error.to_string().contains(char::is_control));
        }
    }

    #[test]
    fn spacing_makes_no_difference(
        row in 0..3u8, column in 0..3u8, edge in "[ \t]{0,3}", gap in "[ \t]{1,3}|[ \t]?,[ \t]?",
    ) {
        let text = format!("{edge}{row}{gap}{column}{edge}\r");
        prop_assert_eq!(read(Variant::Classic, "", &text), (row * 3 + column + 1).to_string());
    }

    #[test]
    fn a_game_survives_being_written_down(variant in any_variant(), seed: u64, length in 0..82) {
        let (mut game, mut rng) = (Game::new(variant), fastrand::Rng::with_seed(seed));
        for _ in 0..length {
            if let Some(place) = rng.choice(game.position().legal_moves()) {
                game.play(place)?;
            }
        }
        prop_assert_eq!(Game::from_notation(variant, &game.notation())?, game);
    }
}

#[test]
fn a_cyrillic_letter_that_looks_like_a_column_is_that_column() {
    let position = Game::new(Variant::FiveByFive).position();
    let read = |typed| position.parse_move(typed).map(|place| place.to_string());
    assert_eq!(["а1", "С3", "е5"].map(read), ["a1", "c3", "e5"].map(|it| Ok(it.to_owned())));
}
