//! Terminal against terminal.

use crate::harness::*;

#[test]
fn two_scripts_play_a_game_and_a_rematch_while_a_third_watches() {
    let server = Server::start(&[]);
    let ([mut ann, mut bob], link) = pair(&server.address, "classic");
    let mut watcher = terminal(&[&format!("Come and see ({link}).")]);
    watcher.wait_for("You are watching.");
    ann.types("1 hint 2 3");
    bob.types("4 4 5");
    assert_eq!(watcher.wait_for("Score: "), "Player X 1, Player O 0, draws 0");
    ann.types("y resign n");
    bob.types("y 9 n");

    let [ann, bob, watcher] = [ann, bob, watcher].map(|mut terminal| terminal.finish());
    assert_eq!(ann.after("Opponent plays "), ["4", "5", "9"]);
    assert_eq!(bob.after("Opponent plays "), ["1", "2", "3"]);
    assert_eq!(watcher.after("Player X plays "), ["1", "2", "3", "9"]);
    assert_eq!(bob.after("Waiting for your opponent").len(), 4);
    assert_eq!(ann.after("Sorry, "), ["hints and reviews are off until the game is over"]);
    assert_eq!(bob.after("Invalid move: "), ["cell 4 is taken. Try again"]);
    assert_eq!(bob.after("Opponent is called "), ["\"Ann\""]);
    assert_eq!(
        bob.after("Score: "),
        ["You (O) 0, Opponent (X) 1, draws 0", "You (X) 1, Opponent (O) 1, draws 0"]
    );
    for ended in [ann, bob, watcher] {
        assert_eq!((ended.status, ended.errors.as_str()), (Some(0), ""));
        assert_eq!(ended.lines.last().unwrap(), "Goodbye!");
    }
}

#[test]
fn a_takeback_is_refused_until_a_move_is_made_and_then_allowed() {
    let server = Server::start(&[]);
    let ([mut ann, mut bob], _) = pair(&server.address, "ultimate");
    ann.types("55 undo undo y 5 undo moves");
    bob.types("1 what n 2 y");
    ann.wait_for("Opponent declines the takeback.");
    ann.wait_for("Sorry, that was declined or withdrawn");
    ann.wait_for("Sorry, nothing has been offered.");
    ann.wait_for("The move is taken back.");
    assert_eq!(ann.wait_for("Moves: "), "55 51");
    bob.wait_for("Allow the takeback? (y/n)");
    bob.wait_for("Please answer y or n.");
}

#[test]
fn ctrl_c_leaves_the_game_even_for_its_host() {
    let mut host = terminal(&["--invite"]);
    let mut friend = terminal(&[&host.wait_for("Link: ")]);
    host.types("5");
    friend.types("1");
    host.wait_for("Opponent plays 1.");
    host.signal("INT");
    friend.wait_for("Player O wins!");
    friend.wait_for("Opponent has left.");
    host.wait_for("Goodbye!");
    assert_eq!(host.finish().status, Some(0));
}

#[test]
fn a_player_is_asked_before_a_watcher_takes_the_opponents_seat() {
    let server = Server::start(&[]);
    let mut gone = Visitor::connect(&server, ROOM);
    assert_eq!(gone.greet(create()), "welcome");
    assert_eq!(gone.plays(1, "5"), "done");
    let mut player = terminal(&[&format!("{}/#live-{ROOM}-end", server.address)]);
    player.types("1").wait_for("Waiting for your opponent.");
    drop(gone);
    player.wait_for("Opponent is not connected.");

    let (mut watcher, mut joining) = (Visitor::connect(&server, ROOM), hello("join", BOB));
    (joining["newest"], joining["name"]) = (2.into(), "Eve".into());
    assert_eq!(watcher.greet(joining), "welcome");
    assert_eq!(watcher.say(r#"{"type":"claim","round":1,"mark":"x"}"#).answer(), "done");
    player.wait_for("A watcher asks for the seat of Player X.");
    player.wait_for("Let the watcher take the seat? (y/n)");
    assert_eq!(player.types("y").wait_for("Opponent is called "), "\"Eve\".");
}

/// A watcher is read only at a keyboard, which `script` stands in for.
#[cfg(target_os = "linux")]
#[test]
fn a_watcher_at_a_keyboard_takes_a_seat() {
    let server = Server::start(&[]);
    let ([mut ann, bob], link) = pair(&server.address, "classic");
    ann.types("5").wait_for("Waiting for your opponent.");
    drop(bob);
    let mut script = std::process::Command::new("script");
    script.args(["-qec", r#""$GAME" "$LINK""#, "/dev/null"]).env("SHELL", "/bin/sh");
    script.env("GAME", env!("CARGO_BIN_EXE_tic-tac-toe-cli")).env("LINK", link);
    let mut watcher = Process::start(&mut script);
    watcher.wait_for("Type take o to play on as Player O.");
    watcher.types("take\to").wait_for("You have the seat.");
    watcher.types("1");
    ann.wait_for("Opponent plays 1.");
    watcher.types("quit");
    ann.wait_for("Opponent has left.");
}

#[test]
fn with_no_server_named_the_inviter_hosts_until_the_friend_has_the_last_move() {
    let mut host = terminal(&["--invite", "--play-as", "o"]);
    host.wait_for("This computer hosts the game");
    host.wait_for("There is no web build here");
    let link = host.wait_for("Link: ");
    // A preview in a chat program takes no seat.
    let (address, _) = link.trim_start_matches("http://").split_once('/').unwrap();
    assert!(get(address, "/", "").contains("you need the game"));

    let mut friend = terminal(&["--join", &link]);
    friend.types("1 2 9");
    assert_eq!(host.types("4 5 6").finish().status, Some(0));
    friend.wait_for("Player O wins!");
    friend.wait_for("Opponent has left.");
}

#[test]
fn a_name_cannot_steer_the_terminal_or_pass_for_a_line() {
    let server = Server::start(&[]);
    let mut hello = create();
    hello["name"] = "\u{1b}[2Jé\nGoodbye!".into();
    let mut visitor = Visitor::connect(&server, ROOM);
    assert_eq!(visitor.greet(hello), "welcome");
    let mut friend = terminal(&[&format!("{}/#live-{ROOM}-end", server.address)]);
    assert_eq!(friend.wait_for("Opponent is called "), r#""[2J\u{e9}Goodbye!"."#);
    drop(visitor);
    friend.wait_for("Opponent is not connected.");
}

#[test]
fn a_wrong_link_and_an_unreachable_server_say_what_to_do() {
    let server = Server::start(&[]);
    let joining = |place: &str| terminal(&[&format!("http://{place}/#live-{ROOM}-end")]).finish();
    joining(&server.address).failed_with("no such game. The link is wrong or has expired");
    joining(&format!("{}/elsewhere", server.address)).failed_with("cannot be reached. Check the");
}

#[test]
fn two_scripts_play_each_bigger_board_to_its_end() {
    let server = Server::start(&[]);
    for (board, x_moves, o_moves) in [
        ("5x5", "a1 b2 c3 d4", "a2 a3 a4"),
        ("9x9", "e5 f5 g5 h5 i5", "a1 a2 a3 a4"),
        ("15x15", "o11 o12 o13 o14 o15", "a10 b10 c10 d10"),
    ] {
        let ([mut ann, mut bob], _) = pair(&server.address, board);
        ann.types(x_moves);
        bob.types(o_moves).wait_for("Player X wins!");
        let [ann, bob] = [ann.finish(), bob.finish()];
        assert_eq!(bob.after("Opponent plays ").join(" "), x_moves);
        assert_eq!(ann.after("Opponent plays ").join(" "), o_moves);
        assert_eq!(ann.after("Score: "), ["You (X) 1, Opponent (O) 0, draws 0"]);
    }
}

#[test]
fn nothing_is_about_to_vanish_from_a_game_that_was_resigned() {
    let server = Server::start(&[]);
    let ([mut ann, mut bob], _) = pair(&server.address, "vanishing");
    ann.types("1 3 6 resign");
    bob.types("2 4 9").wait_for("Player O wins!");
    let lines = bob.finish().lines;
    let parts = lines.split(|line| line == "Opponent resigns.");
    let warnings = parts.map(|part| part.iter().any(|line| line.ends_with("goes next.")));
    assert_eq!(Vec::from_iter(warnings), [true, false]);
}
