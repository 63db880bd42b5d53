//! A version is agreed on, and the released client's own words keep working.

use serde_json::{Value, json};

use crate::harness::*;

#[test]
fn the_highest_version_that_both_speak_is_taken() {
    let server = Server::start(&[]);
    for (oldest, newest, field, expected) in [
        (1, None, "version", json!(1)),
        (1, Some(2), "version", json!(2)),
        (2, None, "version", json!(2)),
        (0, Some(9), "version", json!(2)),
        (0, Some(0), "fault", json!("old_client")),
        (3, Some(9), "fault", json!("old_server")),
        (2, Some(1), "fault", json!("bad_message")),
    ] {
        let mut hello = create();
        (hello["version"], hello["newest"]) = (json!(oldest), json!(newest));
        let reply = Visitor::connect(&server, ROOM).say(hello).read();
        assert_eq!(reply[field], expected, "{oldest} to {newest:?}");
    }
}

#[test]
fn version_1_plays_on_with_only_the_words_that_it_knows() {
    let server = Server::start(&[]);
    let [mut x, mut o] = Visitor::pair(&server);
    for (by, act, answer) in [
        ('x', r#"{"type":"move","step":1,"place":"5"}"#, "done"),
        ('x', r#"{"type":"takeback","step":2}"#, "done"),
        ('o', r#"{"type":"decline","step":2}"#, "done"),
        ('x', r#"{"type":"takeback","step":2}"#, "illegal"),
        ('o', r#"{"type":"move","step":2,"place":"1"}"#, "done"),
        ('o', r#"{"type":"takeback","step":3}"#, "done"),
        ('x', r#"{"type":"takeback","step":3}"#, "done"),
        ('o', r#"{"type":"resign","round":1}"#, "done"),
        ('o', r#"{"type":"rematch","round":1}"#, "done"),
        ('x', r#"{"type":"rematch","round":1}"#, "done"),
        ('o', r#"{"type":"move","step":6,"place":"9"}"#, "done"),
        ('x', r#"{"type":"move","step":7,"place":"3"}"#, "done"),
        ('x', r#"{"type":"rename","name":"Ann"}"#, "done"),
        ('o', r#"{"type":"leave"}"#, "done"),
    ] {
        assert_eq!(if by == 'x' { &mut x } else { &mut o }.does(act), answer, "{act}");
    }
    let expected: Value = serde_json::from_str(
        r#"{"type":"room","step":9,"round":2,
            "current":{"game":{"board":"classic","moves":"9,3"},"ending":{"resigned":"x"}},
            "previous":{"game":{"board":"classic","moves":"5"},"ending":{"resigned":"o"}},
            "players":[{"name":"","connected":true,"wins":0},{"name":"Ann","connected":true,"wins":2}],
            "draws":0,"offer":null,"left":"x"}"#,
    )
    .unwrap();
    let room = x.room_where(|room| room["step"] == 9);
    assert!(has_all_of(&room, &expected), "{room}");
}

#[test]
fn the_two_versions_answer_each_others_offers() {
    let server = Server::start(&[]);
    let [mut old, mut new] = Visitor::seat(&server, [create(), newest(hello("join", BOB))]);
    let takeback = |step| json!({ "type": "takeback", "step": step });
    assert_eq!([old.plays(1, "5"), new.plays(2, "1"), new.does(takeback(3))], ["done"; 3]);
    assert_eq!([old.does(takeback(3)), old.does(takeback(4))], ["done"; 2]);
    assert_eq!(new.does(json!({ "type": "takeback", "step": 4, "answers": 2 })), "done");
    assert_eq!(server.watch()["current"]["game"]["moves"], "");
    assert_eq!(
        old.say(json!({ "type": "withdraw_claim" })).next("refused")["fault"],
        "bad_message"
    );
}

#[test]
fn version_1_is_told_to_update_for_a_bigger_board_and_takes_no_seat() {
    for board in ["5x5", "9x9", "15x15"] {
        let server = Server::start(&[]);
        let mut invitation = create();
        invitation["board"] = board.into();
        let greet = |hello| Visitor::connect(&server, ROOM).greet(hello);
        assert_eq!(greet(invitation.clone()), "old_client");
        assert_eq!(greet(newest(invitation)), "welcome");
        assert_eq!(greet(hello("join", BOB)), "old_client");
        let other_guest = newest(hello("join", &"e".repeat(32)));
        assert_eq!(Visitor::connect(&server, ROOM).say(other_guest).read()["seat"], "o");
    }
}

#[test]
fn only_an_object_is_a_message() {
    let server = Server::start(&[]);
    for text in [r#"["leave"]"#, r#" ["move",1,"5"]"#, r#""leave""#, "[0]", "[3,3]", "6", "null"] {
        assert_eq!(
            Visitor::connect(&server, ROOM).say(text).read()["fault"],
            "bad_message",
            "{text}"
        );
        let [mut x, _] = Visitor::pair(&server);
        assert_eq!(x.say(text).next("refused")["fault"], "bad_message", "{text}");
    }
    assert_eq!(server.room()["step"], 1);
}
