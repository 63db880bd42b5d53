//! The real terminal binary as a tournament's manager meets it, through pipes.
#![expect(clippy::unwrap_used, reason = "a failing helper should fail its test")]

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

const PROGRAM: &str = env!("CARGO_BIN_EXE_tic-tac-toe-cli");
/// Only a program that ignores its limits, or does not flush, keeps a test waiting so long.
const PATIENCE: Duration = Duration::from_secs(60);
const A_DAY: u32 = 86_400_000;

type Point = (usize, usize);

struct Brain {
    process: Child,
    answers: Receiver<String>,
}

impl Brain {
    fn new() -> Self {
        Self::run(Command::new(PROGRAM).arg("--gomocup"))
    }

    fn run(command: &mut Command) -> Self {
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (output, (sender, answers)) = (process.stdout.take().unwrap(), mpsc::channel());
        thread::spawn(move || {
            BufReader::new(output).lines().try_for_each(|line| sender.send(line.unwrap()))
        });
        Self { process, answers }
    }

    /// One that has a board, and a few milliseconds for each move.
    fn started(side: usize) -> Self {
        let mut brain = Self::new();
        assert_eq!(brain.ask(format!("START {side}")), "OK");
        brain.tell("INFO timeout_turn 8");
        brain
    }

    fn tell(&mut self, lines: impl AsRef<[u8]>) {
        self.process.stdin.as_ref().unwrap().write_all(&[lines.as_ref(), b"\n"].concat()).unwrap();
    }

    fn ask(&mut self, lines: impl AsRef<[u8]>) -> String {
        self.tell(lines);
        self.answers.recv_timeout(PATIENCE).unwrap()
    }

    fn ask_move(&mut self, lines: &str) -> Point {
        let answer = self.ask(lines);
        let (x, y) = answer.split_once(',').unwrap_or_else(|| panic!("{lines}: {answer}"));
        (x.parse().unwrap(), y.parse().unwrap())
    }

    /// Checks that it ends well, with nothing more to say.
    fn assert_exits(mut self) {
        assert_eq!(self.answers.recv_timeout(PATIENCE), Err(mpsc::RecvTimeoutError::Disconnected));
        assert_eq!(self.process.wait().unwrap().code(), Some(0));
    }
}

impl Drop for Brain {
    fn drop(&mut self) {
        // It may have ended by itself.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn board(own: &[Point], theirs: &[Point]) -> String {
    let lines = |points: &[Point], owner| -> String {
        points.iter().map(|(x, y)| format!("{x},{y},{owner}\n")).collect()
    };
    format!("BOARD\n{}{}DONE", lines(own, 1), lines(theirs, 2))
}

fn has_five(marks: &BTreeSet<Point>) -> bool {
    marks.iter().any(|&(x, y)| {
        [(1, 0), (0, 1), (1, 1), (-1, 1)].into_iter().any(|(right, down)| {
            (1..5).all(|steps| {
                marks.contains(&(x.wrapping_add_signed(right * steps as isize), y + down * steps))
            })
        })
    })
}

#[test]
fn on_every_side_it_plays_legally_and_beats_a_player_who_fills_the_rows() {
    let mut brain = Brain::started(15);
    for side in 5..=20 {
        assert_eq!(brain.ask(format!("START {side}")), "OK");
        let mut empty: BTreeSet<Point> = (0..side * side).map(|n| (n / side, n % side)).collect();
        let (mut own, mut theirs) = (BTreeSet::new(), BTreeSet::new());
        let mut request = "BEGIN".to_owned();
        loop {
            let point = brain.ask_move(&request);
            assert!(empty.remove(&point), "{point:?} on side {side}");
            own.insert(point);
            let Some((x, y)) = empty.pop_first().filter(|_| !has_five(&own)) else { break };
            theirs.insert((x, y));
            assert!(!has_five(&theirs), "side {side}");
            request = format!("TURN {x},{y}");
        }
        // A smaller board has little room for two threats at once.
        assert!(has_five(&own) || side < 9, "side {side}");
    }
}

#[test]
fn with_no_time_at_all_it_wins_or_blocks_in_the_last_corner_of_every_side() {
    let mut brain = Brain::started(15);
    brain.tell("INFO timeout_turn 0");
    for side in 5..=20 {
        let last = side - 1;
        let bottom: Vec<_> = (last - 4..last).filter(|&x| x != last - 1).collect();
        let bottom: Vec<_> = bottom.into_iter().chain([last]).map(|x| (x, last)).collect();
        let top = [(0, 0), (1, 0), (2, 0), (3, 0)];
        assert_eq!(brain.ask(format!("START {side}")), "OK");
        assert_eq!(brain.ask_move(&board(&bottom, &top)), (last - 1, last));
        assert_eq!(brain.ask_move(&board(&top[..3], &bottom)), (last - 1, last));
    }
}

#[test]
fn a_run_of_six_wins() {
    let own = [(2, 7), (3, 7), (4, 7), (6, 7), (7, 7)];
    let theirs = [(0, 0), (0, 1), (0, 2), (0, 3), (9, 9)];
    assert_eq!(Brain::started(15).ask_move(&board(&own, &theirs)), (5, 7));
}

#[test]
fn a_takeback_and_a_restart_empty_squares() {
    let mut brain = Brain::started(15);
    assert_eq!(brain.ask("BEGIN"), "7,7");
    assert_eq!(brain.ask("TAKEBACK 7,7"), "OK");
    let (x, y) = brain.ask_move("TURN 7,7");
    assert_eq!(brain.ask(format!("TURN {x},{y}")), "ERROR the square is taken");
    assert_eq!(brain.ask("RESTART"), "OK");
    assert_eq!(brain.ask("BEGIN"), "7,7");
    assert_eq!(brain.ask("RECTSTART 20,20"), "OK");
    assert_eq!(brain.ask("BEGIN"), "10,10");
}

#[test]
fn case_spaces_and_line_endings_make_no_difference() {
    let mut brain = Brain::new();
    assert_eq!(brain.ask("\u{feff}start\t 15 \r"), "OK");
    brain.tell("\r\nInfo Timeout_Turn 0\r\ninfo folder C:\\Program Files\\a\r\nINFO game_type 1\r");
    let request = "Board\r\n0,3,2\r\n\r\n 1, 3, 2 \r\n2,3,2\r\n3,3,2\r\n9,9,1\r\ndone\r";
    assert_eq!(brain.ask(request), "4,3");
    let about = format!("name=\"tic-tac-toe\", version=\"{}\"", env!("CARGO_PKG_VERSION"));
    assert_eq!(brain.ask("about"), about);
}

#[test]
fn bad_input_gets_one_answer_that_names_the_cause_and_changes_nothing() {
    let mut brain = Brain::new();
    for request in ["BEGIN", "TURN 1,1", "RESTART", "TAKEBACK 1,1", "BOARD\n1,1,1\nDONE"] {
        assert_eq!(brain.ask(request), "ERROR there is no board before START");
    }
    assert_eq!(brain.ask("INFO timeout_turn 0\nSTART 15"), "OK");
    assert_eq!(brain.ask_move(&board(&[], &[(0, 0), (1, 0), (2, 0), (3, 0)])), (4, 0));
    let size = "ERROR the board must be a square with a side of 5 to 20";
    let not_a_mark = "ERROR expected x,y,1 or x,y,2, and then DONE";
    for (request, answer) in [
        ("PLAY 1,1", "UNKNOWN no such command"),
        ("DONE", "UNKNOWN no such command"),
        ("START", size),
        ("START 4", size),
        ("START 21", size),
        ("START -15", size),
        ("RECTSTART 15,16", size),
        ("BEGIN", "ERROR BEGIN needs an empty board"),
        ("TURN", "ERROR expected x,y"),
        ("TURN h8", "ERROR expected x,y"),
        ("TURN 1,2,3", "ERROR expected x,y"),
        ("TURN -1,2", "ERROR expected x,y"),
        ("TURN 99999999999999999999,2", "ERROR expected x,y"),
        ("TURN 15,0", "ERROR off the board"),
        ("TURN 0,4294967295", "ERROR off the board"),
        ("TURN 0,0", "ERROR the square is taken"),
        ("TAKEBACK 9,9", "ERROR the square is empty"),
        ("INFO timeout_turn soon", "ERROR expected a whole number"),
        ("BOARD\n9,9,1\n5,5\n6,6,2\nDONE", not_a_mark),
        ("BOARD\n9,9,3\nDONE", not_a_mark),
        ("BOARD\n9,9,1\n9,9,2\nDONE", "ERROR the square is taken"),
        ("BOARD\n9,15,1\nDONE", "ERROR off the board"),
        (&"9".repeat(100_000), "ERROR the line is over 1,024 bytes"),
    ] {
        assert_eq!(brain.ask(request), answer, "{request}");
    }
    assert_eq!(brain.ask(b"\xff\x00\xfe"), "UNKNOWN no such command");
    assert_eq!(brain.ask("TAKEBACK 4,0"), "OK");
    assert_eq!(brain.ask("TURN 9,9"), "4,0");
}

#[test]
fn it_refuses_to_move_under_another_rule_or_on_a_full_board() {
    let mut brain = Brain::started(5);
    let refusal = "ERROR only freestyle is played, which is rule 0";
    assert_eq!(brain.ask("INFO rule 4\nTURN 2,2"), refusal);
    assert_eq!(brain.ask("INFO rule 0\nBEGIN"), "2,2");
    let squares = (0..25).map(|n| (n % 5, n / 5));
    let (own, theirs): (Vec<_>, Vec<_>) = squares.partition(|(x, y)| (x / 2 + y) % 2 == 0);
    assert_eq!(brain.ask_move(&board(&own[1..], &theirs)), (0, 0));
    assert_eq!(brain.ask(board(&own, &theirs)), "ERROR the board is full");
}

/// No search finishes with this position, so only a limit can end it.
#[test]
fn each_limit_on_time_ends_a_move_that_the_others_would_allow_a_day() {
    for limit in ["timeout_turn 50", "timeout_match 800", "time_left 800", "time_left -20"] {
        let mut brain = Brain::started(20);
        for key in ["timeout_turn", "timeout_match", "time_left"] {
            brain.tell(format!("INFO {key} {A_DAY}"));
        }
        brain.tell(format!("INFO {limit}"));
        assert_ne!(brain.ask_move("TURN 9,9"), (9, 9));
    }
}

/// What it has reserved does not depend on how far it gets in its time, as what it has used does.
#[cfg(target_os = "linux")]
#[test]
fn it_reserves_no_more_memory_than_it_is_given() {
    let reserved_with = |limit: u64| {
        let mut brain = Brain::started(20);
        brain.ask_move(&format!("INFO max_memory {limit}\nTURN 9,9"));
        let status = std::fs::read_to_string(format!("/proc/{}/status", brain.process.id()));
        let status = status.unwrap();
        let data = status.lines().find_map(|line| line.strip_prefix("VmData:")).unwrap();
        data.trim_end_matches("kB").trim().parse::<u64>().unwrap() * 1024
    };
    for limit in [5_000_000, 16_000_000, 30_000_000] {
        assert!(reserved_with(limit) < limit, "{limit}");
    }
    assert!((30_000_000..64_000_000).contains(&reserved_with(0)));
}

#[test]
fn end_and_the_end_of_input_exit_even_inside_a_board() {
    for unfinished in ["", "BOARD\n1,1,1\n"] {
        let mut brain = Brain::started(15);
        brain.tell(format!("{unfinished}END\nABOUT"));
        brain.assert_exits();

        let mut brain = Brain::started(15);
        brain.tell(unfinished);
        drop(brain.process.stdin.take());
        brain.assert_exits();
    }
}

#[cfg(unix)]
#[test]
fn under_the_name_that_piskvork_asks_for_it_needs_no_option() {
    use std::os::unix::process::CommandExt;
    let mut brain = Brain::run(Command::new(PROGRAM).arg0("brains/PBrain-tic-tac-toe.exe"));
    assert_eq!(brain.ask("START 20"), "OK");
}
