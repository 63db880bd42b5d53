//! Clocks in real time. The arithmetic is tested without it, beside the server's code.

use serde_json::{Value, json};

use crate::harness::*;

fn timed(clock: &str) -> Value {
    let mut hello = newest(create());
    hello["clock"] = clock.into();
    hello
}

/// Both have moved, so X's clock runs and the step is 3.
fn under_way(server: &Server, clock: &str) -> [Visitor; 2] {
    let [mut x, mut o] = Visitor::seat(server, [timed(clock), newest(hello("join", BOB))]);
    assert_eq!([x.plays(1, "5"), o.plays(2, "1")], ["done"; 2]);
    [x, o]
}

fn stored_round(data: &tempfile::TempDir) -> Value {
    let sql = "SELECT state ->> '$.room.current' FROM rooms";
    database(data).query_row(sql, [], |row| row.get::<_, String>(0)).unwrap().parse().unwrap()
}

#[test]
fn time_runs_out_at_the_prompt_of_a_game_on_one_terminal() {
    let mut game = terminal(&["--clock", "0.01+0"]);
    game.types("5 1").wait_for("Player X is out of time.");
    assert_eq!(game.wait_for(""), "Player O wins!");
    game.types("y").wait_for("Time: X 0:00.6, O 0:00.6");
    assert_eq!(game.finish().status, Some(0));
}

#[test]
fn a_clock_that_cannot_be_had_is_refused_with_what_would_work() {
    for (arguments, advice) in [
        (&["--clock", "3"][..], "like 3+2"),
        (&["--clock", "-1+0"], "like 3+2"),
        (&["--clock", "181+0"], "the most is 180+180"),
        (&["--clock", "3+2", "--opponent", "hard"], "use --opponent human"),
        (&["--clock", "3+2", "--moves", "5"], "cannot be used with"),
    ] {
        let ended = terminal(arguments).finish();
        assert!(ended.status == Some(2) && ended.errors.contains(advice), "{}", ended.errors);
    }
    assert_eq!(terminal(&["--clock", "None"]).finish().after("Time"), [""; 0]);
}

#[test]
fn a_guest_and_a_watcher_see_the_clock_and_hear_time_called() {
    let mut ann = terminal(&["--invite", "--clock", "0.01+0"]);
    let link = ann.wait_for("Link: ");
    let mut bob = terminal(&[&link]);
    bob.wait_for("Clock: 0.01+0");
    let mut watcher = terminal(&[&link]);
    watcher.wait_for("Time: X 0:00.6, O 0:00.6");
    ann.types("5");
    bob.wait_for("Time: X 0:00.6, O 0:00.6");
    bob.types("1");
    for terminal in [&mut ann, &mut bob, &mut watcher] {
        terminal.wait_for("Player X is out of time.");
        assert_eq!(terminal.wait_for(""), "Player O wins!");
    }
    ann.types("y");
    bob.types("y").wait_for("Time: X 0:00.6, O 0:00.6");
}

#[test]
fn time_is_called_and_stored_after_everyone_has_gone() {
    let server = Server::start(&[]);
    drop(under_way(&server, "0.01+0"));
    eventually(|| stored_round(&server.data)["ending"] == json!({ "out_of_time": "x" }));
    let clock = json!({ "control": "0.01+0", "spent": [0, 0], "this_turn": 600 });
    assert_eq!(stored_round(&server.data)["clock"], clock);
}

#[test]
fn a_server_that_stops_keeps_the_time_used_and_holds_the_clock_for_the_player_to_move() {
    let mut server = Server::start(&[]);
    let _players = under_way(&server, "10+0");
    let room = |server: &Server, secret| {
        Visitor::connect(server, ROOM).say(newest(hello("return", secret))).next("room")
    };
    eventually(|| room(&server, BOB)["turn"]["elapsed"].as_u64().unwrap() >= 100);
    server.stop();
    let server = Server::start_in(server.kill(), &[]);
    let waiting = room(&server, BOB);
    assert_eq!(waiting["turn"], json!({ "elapsed": 0, "running": false }));
    assert!(waiting["current"]["clock"]["this_turn"].as_u64().unwrap() >= 100);
    assert_eq!(room(&server, ANN)["turn"]["running"], true);
}

#[cfg(target_os = "linux")]
#[test]
fn a_move_that_cannot_be_stored_stops_the_clock() {
    let server = Server::start(&[]);
    let [mut x, mut o] = under_way(&server, "10+0");
    let id = server.process.id().to_string();
    let limited = std::process::Command::new("prlimit").args(["--pid", &id, "--fsize=0:"]).status();
    assert!(limited.unwrap().success());
    assert_eq!(x.plays(3, "9"), "not_stored");
    assert_eq!(o.room_where(|room| room["turn"]["running"] == false)["step"], 3);
}

#[test]
fn version_1_is_told_to_update_for_a_timed_game_and_a_bad_clock_makes_no_room() {
    let server = Server::start(&[]);
    let greet = |hello| Visitor::connect(&server, ROOM).greet(hello);
    assert_eq!([greet(timed("181+0")), greet(timed("soon"))], ["bad_message"; 2]);
    assert_eq!(greet(timed("3+2")), "welcome");
    assert_eq!(greet(hello("join", BOB)), "old_client");
    let other_guest = newest(hello("join", &"e".repeat(32)));
    assert_eq!(Visitor::connect(&server, ROOM).say(other_guest).read()["seat"], "o");
}
