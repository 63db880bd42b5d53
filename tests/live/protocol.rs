//! What the server says to a client that does not keep to the rules.

use serde_json::json;

use crate::harness::*;

const STRANGER: &str = "eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee";

#[test]
fn a_move_out_of_turn_stale_illegal_or_by_a_watcher_changes_nothing() {
    let server = Server::start(&[]);
    let [mut x, mut o] = Visitor::pair(&server);
    assert_eq!(o.plays(1, "5"), "out_of_turn");
    assert_eq!(x.plays(1, "5"), "done");
    assert_eq!(x.plays(1, "5"), "stale");
    assert_eq!(o.plays(1, "1"), "stale");
    assert_eq!(o.plays(3, "1"), "stale");
    assert_eq!(o.plays(2, "5"), "illegal");
    assert_eq!(o.plays(2, "51"), "illegal");
    assert_eq!(o.say(json!({ "type": "takeback", "step": 2 })).answer(), "illegal");
    assert_eq!(o.say(json!({ "type": "rematch", "round": 1 })).answer(), "illegal");
    let mut watcher = Visitor::connect(&server, ROOM);
    assert_eq!(
        watcher.say(hello("join", STRANGER)).read(),
        json!({ "type": "welcome", "seat": null, "version": 1 })
    );
    assert_eq!(watcher.plays(2, "1"), "watching");

    let room = server.room();
    assert_eq!((&room["step"], &room["current"]["game"]["moves"]), (&json!(2), &json!("5")));
    assert!(!room.to_string().contains(ANN) && !room.to_string().contains(BOB));
    assert_eq!(x.say(json!({ "type": "leave" })).answer(), "done");
    assert_eq!(o.plays(3, "1"), "closed");
}

#[test]
fn nobody_can_accept_their_own_offer() {
    let server = Server::start(&[]);
    let [mut x, _o] = Visitor::pair(&server);
    x.plays(1, "5");
    for act in [
        json!({ "type": "takeback", "step": 2 }),
        json!({ "type": "resign", "round": 1 }),
        json!({ "type": "rematch", "round": 1 }),
    ] {
        assert_eq!(x.say(&act).answer(), "done");
        x.say(&act).answer();
    }
    let room = server.room();
    assert_eq!((&room["round"], &room["current"]["game"]["moves"]), (&json!(1), &json!("5")));
    assert_eq!(room["players"][1]["wins"], 1);
}

#[test]
fn a_bad_hello_is_refused_with_its_fault() {
    let server = Server::start(&[]);
    let mut x = Visitor::connect(&server, ROOM);
    x.greet(create());
    let mut theft = create();
    theft["secret"] = STRANGER.into();
    for (room, hello, fault) in [
        (ROOM, hello("return", STRANGER), "wrong_secret"),
        (ROOM, theft, "wrong_secret"),
        (ROOM, hello("join", "short"), "bad_message"),
        (ROOM, json!({ "type": "leave" }), "bad_message"),
        (ROOM, json!({ "version": 0 }), "old_client"),
        (ROOM, json!({ "version": 3, "type": "knock" }), "old_server"),
        ("0000000000", hello("join", STRANGER), "no_such_room"),
        ("not-a-code", create(), "no_such_room"),
    ] {
        assert_eq!(Visitor::connect(&server, room).greet(hello), fault);
    }
    assert_eq!(server.room()["players"][1], json!(null));
    x.say("ping").next("pong");
    assert_eq!(x.say("nonsense").next("refused")["fault"], "bad_message");
}

#[test]
fn of_many_who_join_at_once_exactly_one_gets_the_seat() {
    let server = Server::start(&[]);
    Visitor::connect(&server, ROOM).greet(create());
    let mut crowd: Vec<_> = (0..20).map(|_| Visitor::connect(&server, ROOM)).collect();
    for (number, visitor) in crowd.iter_mut().enumerate() {
        visitor.say(hello("join", &format!("{number:032x}")));
    }
    let seats: Vec<_> = crowd.iter_mut().map(|visitor| visitor.next("welcome")).collect();
    assert_eq!(seats.iter().filter(|welcome| welcome["seat"] == "o").count(), 1);
}

#[test]
fn when_both_act_at_once_the_game_goes_one_way() {
    let server = Server::start(&["--max-message-rate", "1000"]);
    let mut players = Visitor::pair(&server);
    for round in 1..=20 {
        let mut at_once = |acts: [serde_json::Value; 2]| {
            players.iter_mut().zip(acts).for_each(|(player, act)| _ = player.say(act));
            let mut answers = players.each_mut().map(Visitor::answer);
            answers.sort();
            answers
        };
        let both = |act: serde_json::Value| [act.clone(), act];
        let step = 3 * round - 2;
        let [done, denied] = at_once(both(json!({ "type": "move", "step": step, "place": "5" })));
        assert!(done == "done" && ["out_of_turn", "stale"].contains(&denied.as_str()));
        assert_eq!(at_once(both(json!({ "type": "resign", "round": round }))), ["done", "illegal"]);
        assert_eq!(at_once(both(json!({ "type": "rematch", "round": round }))), ["done", "done"]);
    }
    let room = server.room();
    let wins = [0, 1].map(|side| room["players"][side]["wins"].as_u64().unwrap());
    assert_eq!((&room["round"], wins[0] + wins[1]), (&json!(21), 20));
}
