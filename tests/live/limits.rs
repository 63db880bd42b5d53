//! Each limit refuses with its own reason, and can be changed by its option.

use std::io::Read;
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

#[test]
fn rooms_for_an_address_and_in_all_even_after_a_restart() {
    let options = ["--max-rooms-per-address=2", "--max-rooms=3", "--trust-proxy=127.0.0.1"];
    let make = |server: &Server, from, room: u32| {
        Visitor::claiming_to_be(from, server, &format!("{room:010}")).greet(create())
    };
    let server = Server::start(&options);
    let replies = [1, 2, 3, 1].map(|room| make(&server, "192.0.2.1", room));
    assert_eq!(replies, ["welcome", "welcome", "too_many_rooms", "welcome"]);

    let server = Server::start_in(server.kill(), &options);
    assert_eq!([4, 5].map(|room| make(&server, "192.0.2.2", room)), ["welcome", "no_more_rooms"]);
    terminal(&["--invite", "--server", &server.address])
        .finish()
        .failed_with("no room for another");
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
        let visits = ["192.0.2.1", "192.0.2.1", "192.0.2.2", "192.0.2.3"].map(|from| {
            let mut visitor = Visitor::claiming_to_be(from, &server, ROOM);
            (visitor.greet(create()), visitor)
        });
        assert_eq!(visits.map(|(reply, _)| reply), expected);
        // Those have all gone now, and their places come free as the server notices.
        assert!((0..50).any(|attempt| {
            std::thread::sleep(std::time::Duration::from_millis(20 * attempt));
            Visitor::connect(&server, ROOM).greet(create()) == "welcome"
        }));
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
