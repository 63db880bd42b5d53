//! A seat moves to a watcher.

use serde_json::{Value, json};

use crate::harness::*;

fn claim(mark: &str) -> Value {
    json!({ "type": "claim", "round": 1, "mark": mark })
}

fn answer(number: u32, agrees: bool) -> Value {
    json!({ "type": "answer_claim", "answers": number, "agrees": agrees })
}

/// Watchers with different numbers have different secrets.
fn watcher(server: &Server, number: u32) -> Visitor {
    let mut hello = newest(hello("join", &format!("{number:032x}")));
    hello["name"] = "Eve".into();
    let mut watcher = Visitor::connect(server, ROOM);
    assert_eq!(watcher.say(hello).read()["seat"], json!(null));
    watcher
}

fn go_away(o: Visitor, x: &mut Visitor) {
    x.say("ping").next("pong");
    drop(o);
    x.room_where(|room| room["players"][1]["connected"] == false);
}

/// X, after both have moved and O has gone.
fn without_o() -> (Server, Visitor) {
    let server = Server::start(&[]);
    let [mut x, mut o] = Visitor::newest_pair(&server);
    assert_eq!([x.plays(1, "5"), o.plays(2, "1")], ["done"; 2]);
    x.room_where(|room| room["step"] == 3);
    go_away(o, &mut x);
    (server, x)
}

#[test]
fn a_seat_that_never_moved_is_taken_at_once_and_its_holder_is_told() {
    let server = Server::start(&[]);
    let [mut x, o] = Visitor::newest_pair(&server);
    x.plays(1, "5");
    let mut eve = watcher(&server, 1);
    assert_eq!(eve.does(claim("o")), "stale");
    go_away(o, &mut x);
    assert_eq!(
        eve.say(claim("o")).next("welcome"),
        json!({ "type": "welcome", "seat": "o", "version": 2 })
    );
    let players = &eve.read()["players"];
    assert_eq!(
        players[1],
        json!({ "name": "Eve", "connected": true, "wins": 0, "has_moved": false })
    );
    assert_eq!(players[0]["has_moved"], true);
    assert_eq!([eve.answer(), eve.plays(2, "1")], ["done"; 2]);

    let server = Server::start_in(server.kill(), &[]);
    let greet = |hello| Visitor::connect(&server, ROOM).greet(hello);
    assert_eq!(greet(newest(hello("return", BOB))), "seat_taken");
    assert_eq!(greet(hello("return", BOB)), "wrong_secret");
    assert_eq!(Visitor::connect(&server, ROOM).say(hello("join", BOB)).read()["seat"], json!(null));
}

#[test]
fn a_seat_that_has_moved_needs_the_other_players_yes() {
    let (server, mut x) = without_o();
    let (mut eve, mut other) = (watcher(&server, 1), watcher(&server, 2));
    assert_eq!(eve.does(json!({ "type": "rename", "name": "Bob again" })), "done");
    assert_eq!(
        [eve.does(claim("o")), eve.does(claim("o")), other.does(claim("o"))],
        ["done", "done", "stale"]
    );
    let room = x.room_where(|room| room["claim"].is_object());
    assert_eq!(room["claim"], json!({ "number": 1, "mark": "o", "name": "Bob again" }));
    assert_eq!([eve.does(answer(1, true)), other.does(answer(1, true))], ["watching"; 2]);
    assert_eq!(other.does(json!({ "type": "withdraw_claim" })), "done");
    assert_eq!([x.plays(3, "9"), eve.plays(4, "2")], ["done", "watching"]);

    assert_eq!([x.does(answer(2, true)), x.does(answer(1, true))], ["stale", "done"]);
    assert_eq!(eve.next("welcome")["seat"], "o");
    assert_eq!(eve.plays(4, "2"), "done");
    let room = server.watch();
    assert_eq!((&room["claim"], &room["players"][1]["name"]), (&json!(null), &json!("Bob again")));
}

#[test]
fn a_claim_follows_its_seat_through_a_rematch() {
    let server = Server::start(&[]);
    let [mut x, mut o] = Visitor::newest_pair(&server);
    let rematch = json!({ "type": "rematch", "round": 1 });
    let resign = json!({ "type": "resign", "round": 1 });
    assert_eq!([x.plays(1, "5"), o.plays(2, "1"), x.does(resign), o.does(&rematch)], ["done"; 4]);
    go_away(o, &mut x);
    let mut eve = watcher(&server, 1);
    assert_eq!([eve.does(claim("o")), x.does(rematch)], ["done"; 2]);
    assert_eq!(server.watch()["claim"]["mark"], "x");
    assert_eq!(x.does(answer(2, true)), "done");
    assert_eq!(eve.next("welcome")["seat"], "o");
    assert_eq!(eve.plays(5, "5"), "done");
    assert_eq!(server.watch()["players"][0]["wins"], 1);
}

#[test]
fn a_claim_ends_when_it_is_withdrawn_or_its_claimant_goes_or_the_holder_returns() {
    for cause in ["withdrawn", "goes", "returns"] {
        let (server, mut x) = without_o();
        let mut eve = watcher(&server, 1);
        eve.does(claim("o"));
        x.room_where(|room| room["claim"].is_object());
        match cause {
            "withdrawn" => assert_eq!(eve.does(json!({ "type": "withdraw_claim" })), "done"),
            "goes" => drop(eve),
            _ => assert_eq!(Visitor::connect(&server, ROOM).greet(hello("return", BOB)), "welcome"),
        }
        x.room_where(|room| room["claim"].is_null());
        assert_eq!(x.does(answer(1, true)), "stale", "{cause}");
    }
}

#[test]
fn a_claim_does_not_outlive_its_server() {
    let (server, _x) = without_o();
    let mut eve = watcher(&server, 1);
    assert_eq!(eve.does(claim("o")), "done");
    assert_eq!(Server::start_in(server.kill(), &[]).watch()["claim"], json!(null));
}

#[test]
fn a_declined_claim_cannot_be_pressed_even_with_new_secrets() {
    let (server, mut x) = without_o();
    for number in 1..=3 {
        let mut eve = watcher(&server, number);
        assert_eq!([eve.does(claim("o")), x.does(answer(number, false))], ["done"; 2]);
        assert_eq!(watcher(&server, number).does(claim("o")), "declined");
    }
    assert_eq!(watcher(&server, 4).does(claim("o")), "declined");
    x.plays(3, "9");
    assert_eq!(watcher(&server, 1).does(claim("o")), "done");
}

#[test]
fn nobody_waits_for_an_answer_from_version_1_or_from_a_closed_room() {
    let (server, mut x) = without_o();
    server.room();
    let mut eve = watcher(&server, 1);
    assert_eq!(eve.does(claim("o")), "nobody_to_ask");
    x.does(json!({ "type": "leave" }));
    assert_eq!(eve.does(claim("o")), "closed");
}
