//! What the server tells whoever runs it.

use crate::harness::*;

#[test]
fn the_log_has_the_start_the_stop_and_each_kind_of_refusal() {
    let mut server = Server::start(&[]);
    for hello in [hello("join", ANN), hello("join", BOB), hello("join", "short")] {
        assert_ne!(Visitor::connect(&server, ROOM).greet(hello), "welcome");
    }
    let log = server.stop();
    for line in [
        &format!("starting version {} on {}", env!("CARGO_PKG_VERSION"), server.address),
        "no web build was found",
        "refused a connection: no_such_room (1 since the start)",
        "refused a connection: bad_message",
        "stopping, with 0 connected",
    ] {
        assert!(log.contains(line), "{log}");
    }
    assert!(log.ends_with("tic-tac-toe-server: stopped\n"), "{log}");
}

#[test]
fn a_server_inside_the_game_logs_nothing() {
    let mut host = terminal(&["--invite"]);
    let link = host.wait_for("Link: ");
    let (address, _) = link.split_once('#').unwrap();
    terminal(&[&format!("{address}#live-{ROOM}-end")]).finish().failed_with("no such game");
    assert_eq!(host.finish().errors, "");
}

#[test]
fn metrics_are_served_only_when_asked_for() {
    assert!(get(&Server::start(&[]).address, "/metrics", "").starts_with("http/1.1 404"));

    let server = Server::start(&["--metrics"]);
    let [mut x, mut o] = Visitor::pair(&server);
    assert_eq!([x.plays(1, "5"), o.plays(2, "5"), o.plays(2, "1")], ["done", "illegal", "done"]);
    assert_eq!(Visitor::connect(&server, "0000000001").greet(hello("join", BOB)), "no_such_room");
    let page = get(&server.address, "/metrics", "");
    assert!(page.contains("content-type: text/plain; version=0.0.4"), "{page}");
    let samples: Vec<_> =
        page.lines().filter_map(|line| line.strip_prefix("tic_tac_toe_")).collect();
    assert_eq!(
        samples,
        [
            "healthy 1",
            "connections 2",
            "rooms 1",
            "rooms_created_total 1",
            "acts_total 3",
            "denied_acts_total 1",
            r#"refusals_total{reason="no_such_room"} 1"#,
        ]
    );
}

#[test]
fn a_low_soft_limit_on_files_is_raised() {
    let data = tempfile::tempdir().unwrap();
    let options = ["--max-connections=100"];
    let mut server = Server::start_after("ulimit -Sn 40", data, &options);
    let crowd: Vec<_> = (0..100).map(|_| Visitor::connect(&server, ROOM)).collect();
    for mut visitor in crowd {
        assert_eq!(visitor.greet(create()), "welcome");
    }
    assert!(!server.stop().contains("open files"));
}

#[test]
fn a_low_hard_limit_on_files_is_logged_and_visitors_are_refused_in_time() {
    let mut server = Server::start_after("ulimit -n 72", tempfile::tempdir().unwrap(), &[]);
    let visit = |number: u32| {
        let mut visitor = Visitor::connect(&server, &format!("{number:010}"));
        (visitor.greet(create()), visitor)
    };
    let inside: Vec<_> = (0..30).map(visit).collect();
    assert!(inside.iter().all(|(reply, _)| reply == "welcome"));
    assert_eq!(visit(30).0, "server_full");
    assert!(server.is_healthy());
    assert!(server.stop().contains("the limit of 72 open files allows 30 connections, not 20000"));
}
