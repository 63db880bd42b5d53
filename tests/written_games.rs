//! Whole games as people write, paste and link them.

// Tells Clippy that the shared functions are test code too, and so may unwrap.
#![cfg(test)]

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tic_tac_toe::computer::Review;
use tic_tac_toe::game::Variant::{Classic, Ultimate, Vanishing};
use tic_tac_toe::game::{Cell, Game, Move, ReadError, Variant};

const SITE: &str = "https://example.org/play/";

#[track_caller]
fn assert_reads(asked: Option<Variant>, variant: Variant, moves: &str, texts: &[&str]) {
    let expected = Game::from_notation(variant, moves).unwrap();
    for text in texts {
        let read = Game::read(text, asked).map(|game| game.link_fragment());
        assert_eq!(read, Ok(expected.link_fragment()), "for {text:?}");
    }
}

#[track_caller]
fn assert_refuses(asked: Option<Variant>, cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        let message = Game::read(text, asked).expect_err(text).to_string();
        assert!(message.starts_with(expected), "for {text:?}: {message}");
    }
}

#[test]
fn classic_lists_as_people_write_them() {
    let texts = [
        "5-1-9",
        "5 - 1 - 9",
        "5–1–9",
        "5/1/9",
        "5;1;9",
        "[5,1,9]",
        "(5, 1, 9)",
        r#"["5", "1", "9"]"#,
        "'5 1 9'",
        "“5 1 9”.",
        "`5 1 9`",
        "5,1,9.",
        "５；１、９。",
        "\u{feff}5;\r\n1;\r\n9\r\n",
        "- 5\n- 1\n- 9",
        "1. 5 1 2. 9",
        "1) 5\r2) 1\r3) 9",
        "X: 5, O: 1, X: 9",
        "1 X 5\n2 O 1\n3 X 9",
        "MOVES: 5 1 9",
    ];
    assert_reads(None, Classic, "5 1 9", &texts);
    assert_reads(Some(Classic), Classic, "5 1 9", &texts);
}

#[test]
fn ultimate_lists_need_no_variant() {
    let texts = [
        "55 51 19 95",
        "55-51-19-95",
        "Moves: 55 51 19 95",
        "1. 55 51 2. 19 95",
        "1.55 51 2.19 95.",
        "C/C C/NW NW/SE SE/C",
        "c/c, c/nw, nw/se, se/c",
        "1 X C/C\n2 O C/NW\n3 X NW/SE\n4 O SE/C",
        "1. x C/C\r\n2. o C/NW\r\n3. x NW/SE\r\n4. o SE/C\r\n",
        "1. X: C/C\n1. O: C/NW\n2. X: NW/SE\n2. O: SE/C",
        "[X \"one\"]\n[O \"two [2]\"]\n\n1. 5-5 5-1 2. 1-9 9-5 1-0",
        "[Site \"https://example.org/#games\"]\r[Result \"0-1\"]\r1. 5-5 5-1 2. 1-9 9-5 0-1",
        "[X “one”] 1. 5-5 5-1 2. 1-9 9-5 *",
        "```text\n[X \"one\"]\n1. 5-5 5-1 2. 1-9 9-5 *\n```",
        "5-5 5-1 1-9 9-5 1/2-1/2",
        "1. E5 D6 2. C7 H2",
        "1.e5 d6 2.c7 h2# 0-1",
        "Ｅ５ Ｄ６ Ｃ７ Ｈ２＃",
        "4 4\n3 3\n2 2\n7 7\n",
        "4\t4\r3\t3\r\r2\t2\r7\t7",
        "4,4\r\n3,3\r\n2,2\r\n7,7",
        "4 4, 3 3, 2 2, 7 7",
        "5 5\n5 1\n1 9\n9 5",
    ];
    assert_reads(None, Ultimate, "55 51 19 95", &texts);
    assert_reads(Some(Ultimate), Ultimate, "55 51 19 95", &texts);
}

#[test]
fn classic_and_vanishing_read_lettered_squares() {
    let texts = [
        "1. a1 2. a2 3. b1 4. b2 5. c1",
        "[X \"one\"]\n[O \"two\"]\n\n1. a1 a2 2. b1 b2 3. c1# 1-0",
        "A1, A2, B1, B2, C1",
        "a1-a2-b1-b2-c1",
        "1.a1 a2 2.b1 b2 3.c1",
    ];
    assert_reads(None, Classic, "7 4 8 5 9", &texts);
    assert_reads(Some(Classic), Classic, "7 4 8 5 9", &texts);
    assert_reads(Some(Vanishing), Vanishing, "7 4 8 5 9", &texts);
    assert_reads(None, Classic, "5 1 9 3 2 8 4 6 7", &["b2 a3 c1 c3 b3 b1 a2 c2 a1"]);
    assert_reads(None, Vanishing, "1 4 2 5 9 7 3 1", &["vanishing: a3 a2 b3 b2 c1 a1 c3 a3"]);
    assert_refuses(
        Some(Classic),
        &[
            ("b2 d1", r#"move 2 ("d1"): off the board"#),
            ("b2 a4 a0", r#"move 2 ("a4"): off the board"#),
            ("b2 a0", r#"move 2 ("a0"): off the board"#),
            ("b2 B2", r#"move 2 ("B2"): cell 5 is taken"#),
        ],
    );
}

#[test]
fn lettered_squares_that_fit_two_boards_need_the_board() {
    assert_refuses(None, &[("a1 b2", r#"it could be "7 5" (classic) or "77 75" (ultimate)"#)]);
    for (variant, moves) in [(Classic, "7 5"), (Vanishing, "7 5"), (Ultimate, "77 75")] {
        assert_reads(
            Some(variant),
            variant,
            moves,
            &["a1 b2", "#moves=a1,b2", "[Variant \"Classic\"] a1 b2"],
        );
        assert_reads(None, variant, moves, &[&format!("[Variant \"{variant:?}\"] a1 b2")]);
    }
    assert_reads(None, Vanishing, "7 4 8", &["[Variant \"Vanishing\"] a1 a2 b1"]);
    assert_reads(None, Ultimate, "55 51", &["[Variant \"Classic\"] e5 d6"]);
}

#[test]
fn every_board_skips_annotations() {
    let patterns = [
        "@ %?? &!",
        "@!? %?! &‼",
        "@ {the centre} % {weak: see https://example.org/#openings (or not} &",
        "{a short game}\n@{good}% &\n{so far}",
        "@ $1 %$2 $18 &",
        "1. @ 1... % 2. &",
        "1. @ {good} 1...% 2. & *",
        "1. @ 1… % 2. &",
        "1. @ 1. ... % 2. &",
        "@ {good} 1... % &",
        "1. @ %? (1... & 2. % (2. 4 {a smile :) } 6) 2... 7) (1... 3) 2. & 1-0",
        "1) @ (&) 2) % 3) &",
        "Moves: (@, % {better moves: 3}, &).",
        "@ % & {better moves: 3}",
        "[X \"one\"]\n\n{opening} 1. @! $1 %?? $4 {loses} (1... &) 2. &#",
        // As the list of moves in a review has them.
        "1. @\n2. % ??\n3. & ?!",
    ];
    for (variant, moves, spelled) in [
        (Classic, "5 2 1", ["5", "2", "1"]),
        (Classic, "5 2 1", ["b2", "b3", "a3"]),
        (Vanishing, "5 2 1", ["5", "2", "1"]),
        (Ultimate, "55 51 19", ["55", "51", "19"]),
        (Ultimate, "55 51 19", ["E5", "D6", "C7"]),
        (Ultimate, "55 51 19", ["5-5", "5-1", "1-9"]),
        (Ultimate, "55 51 19", ["C/C", "C/NW", "NW/SE"]),
    ] {
        for pattern in patterns {
            let text =
                pattern.replace('@', spelled[0]).replace('%', spelled[1]).replace('&', spelled[2]);
            assert_reads(Some(variant), variant, moves, &[&text]);
            assert_reads((variant == Vanishing).then_some(variant), variant, moves, &[&text]);
        }
    }
    assert_reads(None, Ultimate, "55 51 19", &["4 4! {centre}\n3 3 $2\n2 2 (0 0)"]);
}

#[test]
fn a_game_reads_with_its_reviews_comments() {
    let mut review = Review::new(&Game::from_notation(Classic, "1 4 2 5 9 6").unwrap()).unwrap();
    let lines = (0..6).map(|index| {
        review.go_to(index);
        let mark = if review.step().mistake.is_some() { "??" } else { "" };
        format!("{}. {} {mark} {{{review}}}\n", index + 1, review.step().played)
    });
    assert_reads(None, Classic, "1 4 2 5 9 6", &[&lines.collect::<String>()]);
}

#[test]
fn brackets_that_hold_the_game_are_no_annotation() {
    let texts = [
        "{5, 1, 9}",
        "((5 1 9))",
        "Moves: (5 1 9)",
        "Our game (moves: 5 1 9)",
        "Game 2 {moves: 5 1 9}",
        "5 (https://example.org/#classic-5-1-9-end)",
    ];
    assert_reads(None, Classic, "5 1 9", &texts);
    assert_reads(None, Vanishing, "5 1 9", &["vanishing: {5, 1, 9}", "vanishing: (5 1 9)"]);
}

#[test]
fn what_only_looks_like_an_annotation_is_refused() {
    assert_refuses(
        None,
        &[
            ("(5) (1) (9)", r#"move 1 ("5)"): not a number"#),
            ("5(1) 1(9)", r#"move 1 ("5(1)"): not a number"#),
            ("5 1 {never closed 9", r#"move 3 ("{never"): not a number"#),
            ("5 1 (2 9", r#"move 3 ("(2"): not a number"#),
            ("5 ... 9", r#"move 2 ("..."): not a number"#),
            ("5... 1... 9", r#"move 1 ("5..."): not a number"#),
            ("5 $ 9", r#"move 2 ("$"): not a number"#),
            ("5 {fine} 1? (2) 5!", r#"move 3 ("5"): cell 5 is taken"#),
            ("$2 ??", "it names no moves"),
            ("Look (https://example.org/)", "it names no moves"),
            ("Game 2 (https://example.org/#classic-5-1)", "it was cut off"),
        ],
    );
}

#[test]
fn a_plain_list_is_classic_unless_ultimate_is_asked_for() {
    assert_reads(None, Classic, "4 1 3 5", &["4 1 3 5", "4 1\n3 5"]);
    assert_reads(Some(Ultimate), Ultimate, "45 53", &["4 1\n3 5"]);
    assert_reads(None, Classic, "", &["", " \n"]);
    assert_reads(Some(Ultimate), Ultimate, "", &[""]);
}

#[test]
fn the_rules_or_the_variant_decide_what_a_hyphen_joins() {
    assert_reads(None, Ultimate, "51 19", &["5-1 1-9"]);
    assert_reads(None, Ultimate, "55 51", &["5-5 5-1"]);
    assert_reads(None, Classic, "5 1 9 3", &["5-1 9-3"]);
    assert_reads(Some(Classic), Classic, "5 1", &["5-1"]);
    assert_reads(Some(Ultimate), Ultimate, "51", &["5-1"]);
}

#[test]
fn two_legal_readings_are_both_shown() {
    let both = r#"it could be "5 1" (classic) or "51" (ultimate). Write it one of those ways"#;
    assert_refuses(None, &[("5-1", both)]);
    assert_refuses(
        Some(Ultimate),
        &[
            ("5 1", r#"it could be "48" (ultimate) or "51" (ultimate)"#),
            ("4 4\n4 3", r#"it could be "55 54" (ultimate) or "44 43" (ultimate)"#),
        ],
    );
    assert_refuses(None, &[("4 1; 3 5", r#"it could be "4 1 3 ..." (classic) or "45 53""#)]);
}

#[test]
fn a_refusal_gives_the_fault_of_the_likeliest_reading() {
    assert_refuses(
        None,
        &[
            ("5 1 5", r#"move 3 ("5"): cell 5 is taken. Write moves like 5 1 9"#),
            ("5 5", r#"move 2 ("5"): cell 5 is taken"#),
            ("5 1 1 9", r#"move 3 ("1"): cell 1 is taken"#),
            ("5-1-1-9", r#"move 3 ("1"): cell 1 is taken"#),
            ("-1", r#"move 1 ("-1"): off the board"#),
            ("1.5", r#"move 1 ("1.5"): not a whole number"#),
            ("1. 5. 9", r#"move 1 ("1."): not a whole number"#),
            ("hello", r#"move 1 ("hello"): not a number"#),
            (
                "55 51 29",
                r#"move 3 ("29"): the last move sends you to board 1. Write moves like 55"#,
            ),
            ("5-1 2-9 9-5 5-5", r#"move 2 ("2-9"): the last move sends you to board 1"#),
            ("C/C C/NX", r#"move 2 ("C/NX"): off the board"#),
            ("P5 D6", r#"move 1 ("P5"): off the board"#),
            ("E5 D0", r#"move 2 ("D0"): off the board"#),
            ("4 4\n3 3\n7 7", r#"move 3 ("7 7"): the last move sends you to board 1"#),
            ("1. O C/C", "move 1 has the wrong mark"),
            ("X: 5 9 O: 1", "move 3 has the wrong mark"),
            ("[X \"one\"]\n*", "it names no moves"),
            ("[X \"one\"]\n[O \"two\"]\n", "it names no moves"),
            ("1-0", "it names no moves"),
        ],
    );
}

#[test]
fn a_variant_that_contradicts_the_text_is_refused() {
    let classic = "its variant is classic, not ultimate. Choose classic, or write moves like 55 51";
    for text in ["5 1 9", "#moves=5,1,9", "#classic-5-end"] {
        assert_refuses(Some(Ultimate), &[(text, classic)]);
    }
    for text in ["55 51", "E5 D6", "#variant=ultimate", "#ultimate-end"] {
        assert_refuses(Some(Classic), &[(text, "its variant is ultimate, not classic")]);
    }
    assert_refuses(Some(Ultimate), &[("51 1 5", r#"move 2 ("1"): give the board and then"#)]);
}

#[test]
fn text_over_the_limit_is_refused() {
    let longest = "5".to_owned() + &" ".repeat(64 * 1024 - 1);
    assert_reads(None, Classic, "5", &[&longest]);
    assert_eq!(Game::read(&(longest + " "), None), Err(ReadError::TooLong));
}

#[test]
fn a_link_names_its_board_its_moves_and_its_end() {
    let fragment = |variant, moves| Game::from_notation(variant, moves).unwrap().link_fragment();
    assert_eq!(fragment(Classic, ""), "classic-end");
    assert_eq!(fragment(Ultimate, "55 51 19"), "ultimate-55-51-19-end");
}

#[test]
fn links_open_whatever_surrounds_them() {
    for (variant, moves, fragment) in [
        (Classic, "5 1 9", "classic-5-1-9-end"),
        (Classic, "5 1 9", "moves=5,1,9"),
        (Classic, "5 1 9", "MOVES=5+1%2c9"),
        (Classic, "", "moves="),
        (Ultimate, "51 15", "ULTIMATE-51%2D15-END"),
        (Ultimate, "51 15", "variant=ultimate&moves=51,15"),
        (Ultimate, "51 15", "variant=Ultimate&amp;moves=51%2015"),
        (Ultimate, "51 15", "moves=51,15&variant=ultimate"),
        (Ultimate, "", "variant=ultimate"),
    ] {
        for surroundings in [
            "#@",
            "SITE#@",
            "SITE#@.",
            "(SITE#@)",
            "<SITE#@>",
            "**SITE#@**",
            "Game #3 of #tictactoe: SITE#@, 2 moves to go!",
            "See SITE and [my game](SITE#@).",
        ] {
            let text = surroundings.replace("SITE", SITE).replace('@', fragment);
            assert_reads(None, variant, moves, &[&text]);
        }
    }
    let texts = ["#moves=5 1 9", "#moves=5, 1, 9", r##"<a href="#moves=5,1,9">Play</a>"##];
    assert_reads(None, Classic, "5 1 9", &texts);
}

#[test]
fn a_bad_link_names_its_fault() {
    assert_refuses(
        None,
        &[
            ("#moves=5,5", r#"move 2 ("5"): cell 5 is taken."#),
            ("#classic-5-5-end", r#"move 2 ("5"): cell 5 is taken."#),
            ("#moves=<img/src=x>", r#"move 1 ("<img/src=x>"): not a number"#),
            ("#moves=%3Cimg/src=x%3E", r#"move 1 ("<img/src=x>"): not a number"#),
            ("#variant=chess", "its variant is not one that this game has"),
            ("#chess-5-end", "its variant is not one that this game has"),
            ("#%E0%A4%A", "it names no moves"),
            ("#rules", "it names no moves"),
            ("#", "it names no moves"),
            (SITE, "it names no moves"),
            (
                "Look: #classic-5-1… end",
                "it was cut off. A whole link ends like #classic-5-1-9-end",
            ),
        ],
    );
}

fn any_game() -> impl Strategy<Value = Game> {
    prop_oneof![game_of(Classic, 0), game_of(Ultimate, 0)]
}

fn game_of(variant: Variant, shortest: usize) -> impl Strategy<Value = Game> {
    (any::<u64>(), shortest..82).prop_map(move |(seed, length)| {
        let (mut game, mut rng) = (Game::new(variant), fastrand::Rng::with_seed(seed));
        for _ in 0..length {
            if let Some(place) = rng.choice(game.position().legal_moves()) {
                game.play(place).unwrap();
            }
        }
        game
    })
}

/// A move of Ultimate by compass, as in a tagged record, in chess style and as on CodinGame.
fn spellings(place: Move) -> [String; 4] {
    let point =
        |cell: Cell| match ["N", "", "S"][cell.row()].to_owned() + ["W", "", "E"][cell.column()] {
            centre if centre.is_empty() => "C".to_owned(),
            point => point,
        };
    let (board, cell) = (place.board().unwrap(), place.cell());
    let (row, column) = (board.row() * 3 + cell.row(), board.column() * 3 + cell.column());
    [
        format!("{}/{}", point(board), point(cell)),
        format!("{board}-{cell}"),
        format!("{}{}", &"ABCDEFGHI"[column..=column], 9 - row),
        format!("{row} {column}"),
    ]
}

/// Pieces of every notation in any order, which get further into the reader than noise does.
const JUMBLE: &str = concat!(
    r#"([0-9]{1,2}|[-/.,;:#&=%"\[\](){}$?! \n]|[XOECaé😀\x1b\x{202e}]|\.\.\.|NW|1\. |9{25}"#,
    "|Moves:|#moves=|#variant=|#classic-|end){0,12}",
);

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_game_survives_its_link(game in any_game(), after in "[.,;:!?)>*_]{0,3}") {
        let link = format!("{SITE}#{}{after}", game.link_fragment());
        prop_assert_eq!(Game::read(&link, None)?, game);
    }

    #[test]
    fn a_link_cut_anywhere_says_so(
        game in any_game(), site in prop::sample::select(&["", SITE]), after in "[.)]{0,3}",
    ) {
        let fragment = game.link_fragment();
        for length in 1..fragment.len() {
            let link = format!("{site}#{}{after}", &fragment[..length]);
            prop_assert_eq!(Game::read(&link, None), Err(ReadError::CutOff), "for {}", link);
        }
    }

    /// Shorter games can be legal in two readings.
    #[test]
    fn every_notation_gives_the_same_game(game in game_of(Ultimate, 8), notation in 0..4usize) {
        let lines = game.moves().iter().map(|&place| spellings(place)[notation].clone() + "\n");
        prop_assert_eq!(Game::read(&lines.collect::<String>(), None)?, game);
    }

    #[test]
    fn a_plain_list_keeps_its_meaning(
        game in any_game(), gaps in prop::collection::vec("[ ,\n]{1,2}", 81),
    ) {
        let list: String =
            game.moves().iter().zip(gaps).map(|(place, gap)| format!("{place}{gap}")).collect();
        let asked = Some(game.variant()).filter(|&variant| variant != Classic);
        prop_assert_eq!(Game::read(&list, asked)?, game);
    }

    #[test]
    fn any_refusal_is_a_short_printable_line(
        texts in prop::collection::vec(prop_oneof![".*", JUMBLE], 16),
        asked in prop::sample::select(&[None, Some(Classic), Some(Ultimate)]),
    ) {
        for error in texts.iter().filter_map(|text| Game::read(text, asked).err()) {
            let message = error.to_string();
            prop_assert!(message.chars().count() <= 110, "{}", message);
            prop_assert!(!message.contains(|c: char| c.is_control() || c == '\u{202e}'), "{}", message);
        }
    }
}

#[test]
fn marks_joined_to_cells_a_spoken_result_and_a_spaced_size_are_read() {
    let read = |text| Game::read(text, None).map(|game| game.notation());
    for text in ["X5 O1 X9", "1. x5 o1 2. x9", "5 1 9 X wins", "5, 1, 9, x wins!"] {
        assert_eq!(read(text), Ok("5,1,9".into()), "{text}");
    }
    assert_eq!(read("X5 X1"), Err(ReadError::WrongMark { number: 2 }));
    assert_eq!(read("15 x 15: o1 h8"), Ok("o1,h8".into()));
    assert_eq!(read("19x19: k10"), Err(ReadError::UnknownVariant));
}
