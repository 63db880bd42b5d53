//! Each limit refuses with its own reason, and can be changed by its option.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::json;

use crate::harness::*;

fn rename(name: &str) -> serde_json::Value {
    json!({ "type": "rename", "name": name })
}

#[test]
fn message_size() {
    let long = rename(&"x".repeat(2_000));
    let server = Server::start(&[]);
    let [mut x, _] = Visitor::pair(&server);
    assert_eq!(x.say(&long).next("refused")["fault"], "too_large");

    let server = Server::start(&["--max-message-bytes", "4000"]);
    let [mut x, _] = Visitor::pair(&server);
    assert_eq!(x.say(&long).answer(), "done");
}

#[test]
fn message_rate() {
    let server = Server::start(&["--max-message-rate", "1"]);
    let [mut x, mut o] = Visitor::pair(&server);
    (0..60).for_each(|_| _ = x.say("ping"));
    assert_eq!(x.next("refused")["fault"], "too_fast");
    o.say("ping").next("pong");
}

/// Makes a room, and gives the reply and its maker.
fn make(server: &Server, from: &str, room: u32) -> (String, Visitor) {
    let mut x = Visitor::claiming_to_be(from, server, &format!("{room:010}"));
    (x.greet(create()), x)
}

fn join(server: &Server, room: u32) -> (String, Visitor) {
    let mut o = Visitor::connect(server, &format!("{room:010}"));
    (o.greet(hello("join", BOB)), o)
}

#[test]
fn rooms_for_an_address_and_in_all_even_after_a_restart() {
    let options = ["--max-rooms-per-address=2", "--max-rooms=3", "--trust-proxy=127.0.0.1"];
    let server = Server::start(&options);
    let replies = [1, 2, 3, 1].map(|room| {
        let (reply, _) = make(&server, "192.0.2.1", room);
        join(&server, room);
        reply
    });
    assert_eq!(replies, ["welcome", "welcome", "too_many_rooms", "welcome"]);

    let server = Server::start_in(server.kill(), &options);
    assert_eq!(make(&server, "192.0.2.1", 3).0, "too_many_rooms");
    assert_eq!([4, 5].map(|room| make(&server, "192.0.2.2", room).0), ["welcome", "no_more_rooms"]);
    terminal(&["--invite", "--server", &server.address])
        .finish()
        .failed_with("no room for another");
}

#[test]
fn closed_unused_and_idle_rooms_do_not_count_against_an_address() {
    let server = Server::start(&["--max-rooms-per-address=1"]);
    let make = |room| make(&server, "192.0.2.1", room).0;
    assert_eq!([1, 2, 3].map(make), ["welcome"; 3]);
    let (_, mut o) = join(&server, 1);
    assert_eq!(make(4), "too_many_rooms");
    assert_eq!([o.does(json!({ "type": "leave" })), make(4)], ["done", "welcome"]);
    join(&server, 2);
    assert_eq!(make(5), "too_many_rooms");
    database(&server.data).execute("UPDATE rooms SET moved_at = moved_at - 8 * 86400", []).unwrap();
    assert_eq!(make(5), "welcome");
}

#[test]
fn an_address_with_a_thousand_unused_rooms_loses_its_oldest() {
    let server = Server::start(&[]);
    let _playing = Visitor::pair(&server);
    make(&server, "192.0.2.1", 1);
    let copies =
        "WITH RECURSIVE numbers(n) AS (VALUES (2) UNION SELECT n + 1 FROM numbers WHERE n < 1001)
                  INSERT INTO rooms SELECT format('%010d', n), made_from, moved_at, state, is_in_use
                  FROM numbers, rooms WHERE code = '0000000001'";
    assert_eq!(database(&server.data).execute(copies, []), Ok(1_000));
    assert_eq!(make(&server, "192.0.2.1", 2_000).0, "welcome");
    let sql = "SELECT count(*), min(code), max(code) FROM rooms";
    let left = database(&server.data).query_row(sql, [], |row| row.try_into());
    assert_eq!(left, Ok((1_002, "0000000002".to_owned(), ROOM.to_owned())));
}

#[test]
fn sixty_players_whose_old_connections_still_count_are_all_let_back_in() {
    for (limit, fault) in [
        ("--max-connections-per-address=100", "too_many_connections"),
        ("--max-connections=100", "server_full"),
    ] {
        let server = Server::start(&[limit]);
        let everyone = || (0..60).map(|room| make(&server, "192.0.2.1", room)).collect::<Vec<_>>();
        let (mut silent, back) = (everyone(), everyone());
        assert!(silent.iter().chain(&back).all(|(reply, _)| reply == "welcome"));
        assert_eq!(silent[59].1.next("refused")["fault"], "too_many_connections");
        // Nobody else gets past the limit, in a room that is there or a new one.
        assert_eq!([join(&server, 0).0, make(&server, "192.0.2.1", 60).0], [fault; 2]);
    }
}

#[test]
fn headers_that_never_end_do_not_hold_a_connection() {
    let server = Server::start(&[]);
    let mut stream = TcpStream::connect(&server.address).unwrap();
    stream.write_all(b"GET /health HTTP/1.1\r\nx-slow: ").unwrap();
    eventually(|| stream.write_all(b"a").is_err());
}

#[test]
fn connections_for_an_address_and_in_all() {
    let limits = ["--max-connections-per-address=1", "--max-connections=2"];
    let trusting = [limits[0], limits[1], "--trust-proxy=127.0.0.1"];
    for (options, expected) in [
        (
            &limits[..],
            ["welcome", "too_many_connections", "too_many_connections", "too_many_connections"],
        ),
        (&trusting[..], ["welcome", "too_many_connections", "welcome", "server_full"]),
    ] {
        let server = Server::start(options);
        let visits = [("192.0.2.1", 1), ("192.0.2.1", 2), ("192.0.2.2", 3), ("192.0.2.3", 4)]
            .map(|(from, room)| make(&server, from, room));
        assert_eq!(visits.map(|(reply, _)| reply), expected);
        // Those have all gone now, and their places come free as the server notices.
        eventually(|| Visitor::connect(&server, ROOM).greet(create()) == "welcome");
    }
}

#[test]
fn connections_that_ask_nothing() {
    let server = Server::start(&["--max-connections-per-address=1"]);
    let connect = |_| TcpStream::connect(&server.address).unwrap();
    let mut idle: Vec<_> = (0..102).map(connect).collect();
    let mut refusal = String::new();
    idle[101].read_to_string(&mut refusal).unwrap();
    assert!(refusal.ends_with("\r\n\r\nToo many connections.\n"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_slow_reader_holds_up_nobody_and_takes_no_memory() {
    const CHANGES: usize = 20_000;
    // In memory, since this many flushes would take a disk a long time.
    let data = tempfile::tempdir_in("/dev/shm").unwrap();
    let server = Server::start_in(data, &["--max-message-rate=1000000"]);
    let kilobytes = || {
        let status = std::fs::read_to_string(format!("/proc/{}/status", server.process.id()));
        let words = status.unwrap().split("VmRSS:").nth(1).unwrap().to_owned();
        words.split_whitespace().next().unwrap().parse::<usize>().unwrap()
    };
    let [mut x, _never_reads] = Visitor::pair(&server);
    let watch = |_| {
        let mut watcher = Visitor::connect(&server, ROOM);
        assert_eq!(watcher.greet(hello("join", &"e".repeat(32))), "welcome");
        watcher
    };
    let _nor_do_these = [(); 3].map(watch);

    let before = kilobytes();
    for batch in 0..CHANGES / 100 {
        (0..100).for_each(|index| _ = x.say(rename(&format!("{:😀<20}", batch * 100 + index))));
        assert!((0..100).all(|_| x.answer() == "done"));
    }
    // Each was due 7 MB, of which the kernel's buffers take about 4.
    assert!(kilobytes() < before + 2_000, "from {before} kB to {} kB", kilobytes());
}
