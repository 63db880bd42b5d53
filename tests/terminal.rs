//! The real terminal binary, through pipes.
#![expect(clippy::unwrap_used, reason = "a failing helper should fail its test")]

use std::io::{self, Read};
use std::process::{Child, Command, Output, Stdio};
use std::thread;

const X_PROMPT: &str = "Player X, cell 1-9 (or row and column 0-2):";

fn start(arguments: &[&str]) -> Child {
    Command::new(env!("CARGO_BIN_EXE_tic-tac-toe-cli"))
        .args(arguments)
        .env("CLICOLOR_FORCE", "1")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn finish(mut child: Child, mut input: impl Read + Send) -> Output {
    let mut stdin = child.stdin.take().unwrap();
    thread::scope(|scope| {
        // The game may leave before it has read everything.
        scope.spawn(move || io::copy(&mut input, &mut stdin).ok());
        child.wait_with_output().unwrap()
    })
}

/// What a run prints, having checked that it ended well.
fn play(arguments: &[&str], input: impl AsRef<[u8]>) -> String {
    let output = finish(start(arguments), input.as_ref());
    assert_eq!((output.status.code(), output.stderr.as_slice()), (Some(0), &b""[..]));
    String::from_utf8(output.stdout).unwrap()
}

fn lines_with<'a>(transcript: &'a str, part: &str) -> Vec<&'a str> {
    transcript.lines().filter(|line| line.contains(part)).collect()
}

#[test]
fn a_whole_transcript() {
    let expected = "\
Welcome to Tic-Tac-Toe!
Player 1 is X, Player 2 is O.
Type help for the rules and commands, or quit to leave.

 X | X | 3
---+---+---
 O | O | 6
---+---+---
 7 | 8 | 9

Player X, cell 1-9 (or row and column 0-2):

[X]|[X]|[X]
---+---+---
 O | O | 6
---+---+---
 7 | 8 | 9

Player X wins!
Score: Player 1 (X) 0, Player 2 (O) 0, draws 0
Rematch? (y/n)
Please answer y or n.
Rematch? (y/n)
Goodbye!
";
    assert_eq!(play(&["--moves", "1 4,2, 5"], "3\n6\n NO \r\n5\n"), expected);
}

#[test]
fn a_draw_a_rematch_and_a_double_line() {
    let transcript = play(&[], "1 2 3 5 4 6 8 7 9 Yes 1 2 3 4 7 6 9 8 5 n".replace(' ', "\n"));
    assert!(
        transcript.contains("\nIt's a draw.\nScore: Player 1 (X) 0, Player 2 (O) 0, draws 1\n")
    );
    assert!(
        transcript.contains("\nPlayer X wins!\nScore: Player 1 (X) 1, Player 2 (O) 0, draws 1\n")
    );
    assert_eq!(transcript.matches("[X]").count(), 5);
}

#[test]
fn a_refusal_names_its_cause_and_repeats_the_board_and_prompt() {
    let board = "\n 1 | 2 | 3\n---+---+---\n 4 | O | 6\n---+---+---\n X | 8 | 9\n";
    let cases: [(&[u8], &str); 7] = [
        (b"7", "cell 7 is taken"),
        (b"3 3", "off the board"),
        (b"2.5", "not a whole number"),
        (b"\xff\x1b[2J", "not a number"),
        (b"  ", "nothing entered"),
        (b"1 2 3", "too many numbers"),
        (&[b'1'; 1025], "the line is over 1,024 bytes"),
    ];
    for (line, cause) in cases {
        let transcript = play(&[], [b"7\n5\n", line, b"\n"].concat());
        let ending = format!(
            "{X_PROMPT}\nInvalid move: {cause}. Try again.\n{board}\n{X_PROMPT}\nGoodbye!\n"
        );
        assert!(transcript.ends_with(&ending), "{transcript}");
    }
}

#[test]
fn a_line_of_exactly_1024_bytes_is_read_with_either_ending() {
    for ending in ["\n", "\r\n", ""] {
        assert!(play(&[], format!("{:>1024}{ending}", 5)).contains(" 4 | X | 6"));
    }
}

#[test]
fn a_huge_line_gets_one_refusal_and_the_next_is_played() {
    let output = finish(start(&[]), io::repeat(b'a').take(64 << 20).chain(&b"\n5\n"[..]));
    let transcript = String::from_utf8(output.stdout).unwrap();
    assert_eq!(lines_with(&transcript, "Invalid").len(), 1);
    assert!(transcript.contains(" 4 | X | 6"));
}

#[test]
fn help_and_quit_work_at_every_prompt() {
    for moves in ["5", "1 4 2 5 3"] {
        let transcript = play(&["--moves", moves], "HELP\n Quit\nhelp\n");
        assert_eq!(lines_with(&transcript, "take a move back").len(), 1);
        assert!(transcript.ends_with("Goodbye!\n"));
    }
}

#[test]
fn a_closed_output_pipe_ends_it_quietly() {
    let mut child = start(&[]);
    drop(child.stdout.take());
    let output = finish(child, io::repeat(b'\n'));
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn bad_options_are_refused_with_status_2() {
    for (arguments, message) in [
        (["--moves", "5 1 5"], "move 3 (\"5\"): cell 5 is taken"),
        (["--moves", "-1"], "move 1 (\"-1\"): off the board"),
        (["--opponent", "expert"], "medium"),
        (["--opponent", "online"], "medium"),
        (["--join", "http://localhost/#live-7k2m"], "--join: it was cut off"),
        (["--", "http://localhost/#live-7k2m"], "LINK: it was cut off"),
        (["--join", "5 1 9"], "not a whole invitation"),
        (["--server", "ftp://localhost/"], "names no server"),
        (["--invite", "--opponent=hard"], "cannot be used with"),
        #[cfg(not(feature = "online"))]
        (["--invite", "--variant=classic"], "this build has no live play"),
        #[cfg(not(feature = "online"))]
        (["--join", "http://localhost/#live-7k2m9xq4ab-end"], "this build has no live play"),
    ] {
        let output = finish(start(&arguments), io::empty());
        assert_eq!((output.status.code(), output.stdout), (Some(2), Vec::new()));
        assert!(String::from_utf8(output.stderr).unwrap().contains(message));
    }
}

#[test]
fn the_computer_wins_rather_than_blocks() {
    let transcript = play(&["--opponent", "Hard", "--moves", "9 5 8 7 2"], "");
    assert!(
        transcript.contains("\nComputer plays 3.\n") && transcript.contains("\nPlayer O wins!\n")
    );
}

#[test]
fn a_seed_repeats_a_game_whatever_hints_are_asked() {
    let replies = |seed: &str, input: &str| {
        let transcript =
            play(&["--opponent", "medium", "--play-as", "o", "--seed", seed], input.repeat(4));
        lines_with(&transcript, "Computer plays").concat()
    };
    let cells = "1\n2\n3\n4\n5\n6\n7\n8\n9\ny\n";
    assert_eq!(replies("7", cells), replies("7", &cells.replace('\n', "\nhint\n")));
    assert_ne!(replies("7", cells), replies("8", cells));
}

#[test]
fn undo_takes_back_the_computers_reply_too() {
    let transcript = play(&["--opponent", "hard"], "1\nundo\nundo\nredo\n");
    assert_eq!(lines_with(&transcript, "Computer plays"), ["Computer plays 5."]);
    assert_eq!(lines_with(&transcript, "Sorry"), ["Sorry, there is nothing to undo."]);
    assert_eq!(lines_with(&transcript, " 4 | O | 6").len(), 2);
}

#[test]
fn hint_and_review_explain_themselves() {
    assert!(play(&[], "review\n").contains("\nSorry, there are no moves to review.\n"));
    let transcript = play(&["--moves", "1 4 2 5"], "hint\n3\nreview\nnext\n");
    assert!(transcript.contains("\nHint: Play 3: it wins the game!\n"));
    assert_eq!(
        lines_with(&transcript, " of 5: "),
        [
            "Move 2 of 5: O played 4, which decided the game. 5 would have kept the draw.",
            "Move 3 of 5: X played 2, which keeps the win."
        ]
    );
}

#[test]
fn a_vanishing_review_blames_only_what_is_to_blame() {
    let review = |moves, input| play(&["--variant", "vanishing", "--moves", moves], input);
    assert!(review("2 7 5 1 8", "review\nmistake\n").contains(
        "\nMove 4 of 5: O played 1, which missed the block at 8. The game was lost from the first move.\n"
    ));
    assert!(review("5 1", "review\n").contains("\nMove 1 of 2: X played 5, a slip. "));
}

#[test]
fn ultimate_prompts_say_which_board_is_in_play() {
    let transcript = play(&["--variant", "ultimate"], "51\n25\n5\n5 9\n95\n5\n");
    assert!(transcript.contains("\nPlayer O, board 1, cell 1-9:\nInvalid move: the last move sends you to board 1. Try again.\n"));
    let ending = "\
+-- 4 --+- 5:X -+-- 6 --+
| 1 2 3 | X   X | 1 2 3 |
| 4 5 6 |   X   | 4 5 6 |
| 7 8 9 | X   X | 7 8 9 |
+-- 7 --+-- 8 --+-- 9 --+
| 1 2 3 | 1 2 3 | 1 2 3 |
| 4 5 6 | 4 5 6 | 4 O 6 |
| 7 8 9 | 7 8 9 | 7 8 9 |
+-------+-------+-------+

Player O, any open board, board and cell 1-9 (like 51):
Goodbye!
";
    assert!(transcript.ends_with(ending), "{transcript}");
}

#[test]
fn the_computer_names_board_and_cell_in_ultimate() {
    let transcript = play(&["--variant", "ultimate", "--opponent", "easy"], "51\n");
    assert_eq!(
        lines_with(&transcript, "Computer plays 1").concat().len(),
        "Computer plays 15.".len()
    );
}

#[test]
fn the_commands_in_help_are_in_line() {
    let transcript = play(&[], "help\n");
    for command in ["hint", "undo", "new", "moves", "review", "help", "quit"] {
        assert!(transcript.contains(&format!("\n  {command:8}")), "{command} in {transcript}");
    }
}

#[test]
fn moves_prints_a_list_that_opens_again_with_no_variant() {
    let transcript = play(&["--variant", "ultimate"], "55\n1\n9\nmoves\n");
    assert_eq!(lines_with(&transcript, "Moves"), ["Moves: 55 51 19"]);
    assert!(play(&["--moves", "Moves: 55 51 19"], "").contains("\nPlayer O, board 9, cell 1-9:\n"));
}

#[test]
fn a_game_opens_from_a_file_or_a_link() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "[X \"one\"]\r\n\r\n1. 5-5 5-1 2. 1-9 *\r\n").unwrap();
    let link = "https://example.org/#variant=ultimate&amp;moves=55,51,19).";
    for arguments in [&["--moves", file.path().to_str().unwrap()][..], &[link]] {
        assert_eq!(lines_with(&play(arguments, "moves\n"), "Moves"), ["Moves: 55 51 19"]);
    }
}

#[test]
fn a_link_in_a_file_means_what_it_does_as_an_argument() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let from_file = ["--moves", file.path().to_str().unwrap()];
    for link in ["#puzzle-12-end", "#lesson-ultimate-end", "#turn-3f9c01ab77e20000-classic-5-1-end"]
    {
        std::fs::write(&file, format!("Try https://example.org/{link}\n")).unwrap();
        assert_eq!(play(&from_file, "moves\n"), play(&["--moves", link], "moves\n"));
    }
    let invitation = "https://example.org/#live-7k2m9xq4ab-end";
    std::fs::write(&file, invitation).unwrap();
    for arguments in [from_file, ["--moves", invitation]] {
        let error = String::from_utf8(finish(start(&arguments), io::empty()).stderr).unwrap();
        assert!(error.contains("Give that link to --join"), "{error}");
    }
}

#[test]
fn a_missing_or_endless_file_is_refused_with_the_cause() {
    let endless = cfg!(unix).then_some(("/dev/zero", "64 KB"));
    for (file, cause) in [("missing.txt", "cannot read the file")].into_iter().chain(endless) {
        let output = finish(start(&["--moves", file]), io::empty());
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8(output.stderr).unwrap().contains(cause));
    }
}

#[test]
fn lettered_squares_and_annotations_open_a_game() {
    let transcript = play(&["--variant", "classic", "--moves", "a1 b2?! {hm}"], "moves\n");
    assert_eq!(lines_with(&transcript, "Moves"), ["Moves: 7 5"]);
}

#[test]
fn a_bad_option_quotes_what_was_typed() {
    for (moves, expected) in [
        ("5 😀", r#"move 2 ("😀"): not a number"#),
        ("5 5.", r#"move 2 ("5"): cell 5 is taken"#),
        ("❤\u{fe0f}\u{202e}.txt", "cannot read the file \"❤\u{fe0f}\\u{202e}.txt\""),
    ] {
        let error = finish(start(&["--moves", moves]), io::empty()).stderr;
        let error = String::from_utf8(error).unwrap();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn undo_says_when_it_brings_the_last_game_back() {
    let transcript = play(&[], "5\nnew\nundo\nmoves\n");
    assert!(transcript.contains("\nThe last game is back.\n") && transcript.contains("Moves: 5\n"));
}

#[test]
fn a_number_means_the_nearest_level_that_the_board_has() {
    for (variant, level, name) in [
        ("classic", "2", "easy"),
        ("classic", "7", "hard"),
        ("ultimate", "4", "medium"),
        ("ultimate", "5", "5"),
    ] {
        let transcript = play(&["--variant", variant, "--opponent", level], "");
        assert!(transcript.contains(&format!("the computer ({name}) is O.")), "{transcript}");
    }
}

#[test]
fn an_unfinished_game_can_be_reviewed_and_played_on() {
    let transcript = play(&[], "1\n4\n2\nreview\nlast\nmistake\n3\nmoves\n");
    assert_eq!(lines_with(&transcript, "Move 2 of 3: O played 4").len(), 2);
    assert_eq!(lines_with(&transcript, "Move 3 of 3: ").len(), 1);
    assert!(transcript.contains("Moves: 1 4 2 3\n"));
}

#[test]
fn a_game_that_nobody_can_win_offers_a_rematch_that_counts_the_draw() {
    let dead = "47 79 92 26 65 55 58 86 63 31 13 36 64 48 81 14 45 59 96 61 11 12 28 83 32 23 34 41 \
                15 53 37 73 39 91 18 88 84 49 99 93 33 38 89 98 85 51 17 76 67 35 new";
    let transcript = play(&["--variant", "ultimate"], dead.replace(' ', "\n"));
    assert!(transcript.contains("\nNobody can win now.\n"));
    assert!(transcript.contains("\nScore: Player 1 (X) 0, Player 2 (O) 0, draws 1\n"));
}

#[test]
fn vanishing_shows_the_mark_that_goes_next() {
    let transcript = play(&["--variant", "vanishing", "--moves", "1 4 2 5 9 7"], "3\n");
    assert!(transcript.contains(&format!("(X)| X | 3\n---+---+---\n O | O | 6\n---+---+---\n O | 8 | X\n\nThe X in cell 1 goes next.\n\n{X_PROMPT}\n")));
    assert!(transcript.contains(" 1 | X | X\n---+---+---\n(O)| O | 6\n"));
}

#[test]
fn a_puzzle_is_solved_by_its_number_its_link_or_the_day() {
    let rows = include_str!("../assets/puzzles.tsv").lines();
    let rows = rows.map(|row| row.split('\t').collect::<Vec<_>>());
    for row in rows.filter(|row| row[3] == "1").step_by(15) {
        let transcript = play(&["--puzzle", row[0]], format!("{}\nn\n", row[4]));
        assert_eq!(lines_with(&transcript, "Solved"), ["Solved!"], "{transcript}");
        let link = format!("https://example.org/#puzzle-{}-end", row[0]);
        assert_eq!(play(&[&link], format!("{}\nn\n", row[4])), transcript);
    }
    assert_eq!(lines_with(&play(&["--puzzle", "Daily"], ""), "Today's puzzle. You are ").len(), 1);
    let refusal = finish(start(&["--puzzle", "99999"]), io::empty());
    assert_eq!(refusal.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&refusal.stderr).contains("no such puzzle"));
}

#[test]
fn a_lesson_answers_a_wrong_move_and_asks_again() {
    let transcript = play(&["--lesson"], "9\n3\ny\n");
    assert_eq!(lines_with(&transcript, "Lesson: 1 of 4.").len(), 2, "{transcript}");
    assert!(transcript.contains("\nComputer plays 6.\n"), "{transcript}");
    assert!(transcript.contains("\nSolved!\n") && transcript.contains("\nLesson: 2 of 4."));
}
