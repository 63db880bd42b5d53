//! Killed servers, broken networks and full disks lose no acknowledged move, and double none.

use tokio_tungstenite::tungstenite::Message;

use crate::harness::*;

const LONG_GAME: &str = "47 79 92 26 65 55 58 86 63 31 13 36 64 48 81 14 45 59 96 61 11 12 28 83 \
                         32 23 34 41 15 53 37 73 39 91 18 88 84 49 99 93";

/// X's moves and O's.
fn sides() -> [Vec<&'static str>; 2] {
    [0, 1].map(|first| LONG_GAME.split(' ').skip(first).step_by(2).collect())
}

/// Checks that each player has been told each of the other's moves, once and in order.
fn check_long_game([mut x, mut o]: [Process; 2]) -> usize {
    assert_eq!(x.types("moves").wait_for("Moves: "), LONG_GAME);
    o.signal("KILL");
    let [x, o] = [x.finish(), o.finish()];
    assert_eq!([o.after("Opponent plays "), x.after("Opponent plays ")], sides());
    assert_eq!([x.after("Sorry"), o.after("Sorry")].concat(), [""; 0]);
    x.after("Reconnected").len() + o.after("Reconnected").len()
}

#[test]
fn a_game_carries_on_after_each_kill_9() {
    let mut server = Server::start(&[]);
    let relay = Relay::to(&server.address);
    let ([mut x, mut o], _) = pair(&relay.address, "ultimate");
    let [x_moves, o_moves] = sides();
    for (x_moves, o_moves) in x_moves.chunks(5).zip(o_moves.chunks(5)) {
        x.types(&x_moves.join(" "));
        o.types(&o_moves.join(" "));
        // The moves after this one are on their way at that moment.
        o.wait_for(&format!("Opponent plays {}.", x_moves[1]));
        server = Server::start_in(server.kill(), &[]);
        relay.redirect(&server.address);
    }
    assert!(check_long_game([x, o]) >= 4);
}

#[test]
fn a_game_that_the_server_has_lost_is_not_blamed_on_its_link() {
    let server = Server::start(&[]);
    let relay = Relay::to(&server.address);
    let ([mut x, mut o], _) = pair(&relay.address, "classic");
    x.types("5").wait_for("Waiting for your opponent.");
    o.wait_for("Opponent plays 5.");
    let empty = Server::start(&[]);
    relay.redirect(&empty.address);
    server.kill();
    x.finish().failed_with("no such game on the server any more");
}

/// Without a connection no prompt comes, and a script is read only at one.
fn cut_off_at_a_prompt() -> Process {
    let server = Server::start(&[]);
    let ([mut x, mut o], _) = pair(&server.address, "classic");
    x.types("5");
    o.wait_for("Player O, cell");
    server.kill();
    o.wait_for("The connection is lost.");
    o
}

#[test]
fn a_terminal_says_when_its_leaving_has_not_reached_the_server() {
    let mut o = cut_off_at_a_prompt();
    let ended = o.types("quit").finish();
    assert_eq!(ended.status, Some(0));
    assert!(ended.errors.contains("may not know that you have left"), "{}", ended.errors);
}

#[test]
fn a_terminal_says_that_a_resignation_waits_for_the_connection() {
    let mut o = cut_off_at_a_prompt();
    o.types("resign").wait_for("That will be sent when the connection is back.");
}

#[test]
fn a_terminal_says_that_a_move_waits_for_the_connection() {
    let mut o = cut_off_at_a_prompt();
    o.types("1").wait_for("That will be sent when the connection is back.");
}

#[test]
fn a_game_carries_on_through_cuts_at_random_moments() {
    std::thread::scope(|scope| {
        for seed in 0..4 {
            scope.spawn(move || {
                let server = Server::start(&[]);
                let relay = Relay::to(&server.address);
                let (mut players, _) = pair(&relay.address, "ultimate");
                relay.cut_at_random(seed);
                for (player, moves) in players.iter_mut().zip(sides()) {
                    player.types(&moves.join(" "));
                }
                assert!(check_long_game(players) >= 3, "seed {seed}");
            });
        }
    });
}

#[test]
fn a_connection_that_dies_in_silence_is_noticed() {
    let server = Server::start(&[]);
    let relay = Relay::to(&server.address);
    let mut x = terminal(&["--invite", "--server", &relay.address]);
    let mut o = terminal(&[&x.wait_for("Link: ").replace(&relay.address, &server.address)]);
    x.wait_for("Opponent has joined.");
    relay.silence();
    x.types("5").wait_for("Reconnected.");
    o.wait_for("Opponent plays 5.");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_denies_the_move_and_play_goes_on_once_there_is_room() {
    let mut server = Server::start(&[]);
    let id = server.process.id().to_string();
    let limit_files = |size| {
        let status = std::process::Command::new("prlimit").args(["--pid", &id, size]).status();
        assert!(status.unwrap().success());
    };
    let ([mut x, mut o], _) = pair(&server.address, "classic");
    x.types("5");
    o.wait_for("Opponent plays 5.");

    limit_files("--fsize=0:");
    o.types("1").wait_for("Sorry, the server could not store that.");
    assert_eq!(o.types("moves").wait_for("Moves: "), "5");
    assert_eq!(Visitor::connect(&server, ROOM).greet(create()), "not_stored");
    assert!(get(&server.address, "/health", "").starts_with("http/1.1 503"));

    limit_files("--fsize=unlimited:");
    eventually(|| server.is_healthy());
    o.types("9");
    assert_eq!(x.wait_for("Opponent plays "), "9.");
    let log = server.stop();
    assert_eq!(
        ["cannot store games", "stored again"].map(|line| log.matches(line).count()),
        [1, 1]
    );
}

#[test]
fn sigterm_closes_each_socket_and_the_database_and_logs_no_secret() {
    let mut server = Server::start(&[]);
    let [mut x, o] = Visitor::pair(&server);
    assert_eq!(x.plays(1, "5"), "done");
    Visitor::connect(&server, ROOM).say(format!("{{{BOB}")).next("refused");
    server.process.signal("TERM");
    for mut visitor in [x, o] {
        let close = std::iter::repeat_with(|| visitor.0.read().unwrap()).find(Message::is_close);
        assert!(
            matches!(close, Some(Message::Close(Some(frame))) if u16::from(frame.code) == 1012)
        );
    }
    let ended = server.process.finish();
    assert_eq!((ended.status, ended.lines.len()), (Some(0), 1));
    assert!(!ended.errors.contains(ANN) && !ended.errors.contains(BOB), "{}", ended.errors);
    assert!(!server.data.path().join("rooms.sqlite-wal").exists());
    assert_eq!(Server::start_in(server.kill(), &[]).room()["current"]["game"]["moves"], "5");
}

#[test]
fn a_second_server_cannot_share_a_folder() {
    let server = Server::start_in(Server::start(&[]).kill(), &[]);
    Server::spawn(&server.data, &[]).finish().failed_with("another server or window");
}

#[test]
fn a_room_is_dropped_after_thirty_days_without_a_move() {
    let after_days = |server: Server, days: u32| {
        let data = server.kill();
        database(&data)
            .execute("UPDATE rooms SET moved_at = moved_at - ? * 86400", [days])
            .unwrap();
        Server::start_in(data, &[])
    };
    let server = Server::start(&[]);
    Visitor::pair(&server);
    let server = after_days(server, 29);
    let [mut x, _] = Visitor::pair(&server);
    assert_eq!(x.plays(1, "5"), "done");
    let server = after_days(server, 29);
    let [mut x, _] = Visitor::pair(&server);
    assert_eq!(x.say(r#"{"type":"rename","name":"Not a move"}"#).answer(), "done");
    let server = after_days(server, 2);
    assert_eq!(Visitor::connect(&server, ROOM).greet(hello("return", ANN)), "no_such_room");
}
