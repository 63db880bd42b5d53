//! Takebacks and rematches in version 2, where an answer names its offer.

use serde_json::{Value, json};

use crate::harness::*;

/// Both have moved, so the step is 3.
fn under_way() -> (Server, [Visitor; 2]) {
    let server = Server::start(&[]);
    let [mut x, mut o] = Visitor::newest_pair(&server);
    assert_eq!([x.plays(1, "5"), o.plays(2, "1")], ["done"; 2]);
    (server, [x, o])
}

fn takeback(step: u32, answers: Option<u32>) -> Value {
    json!({ "type": "takeback", "step": step, "answers": answers })
}

fn decline(step: u32, answers: Option<u32>) -> Value {
    json!({ "type": "decline", "step": step, "answers": answers })
}

fn rematch(answers: Option<u32>) -> Value {
    json!({ "type": "rematch", "round": 1, "answers": answers })
}

#[test]
fn a_yes_that_comes_after_the_request_is_withdrawn_does_nothing() {
    let (server, [mut x, mut o]) = under_way();
    assert_eq!(x.does(takeback(3, None)), "done");
    assert_eq!(server.watch()["offer"], json!({ "by": "x", "of": "takeback", "number": 1 }));
    assert_eq!(x.does(takeback(3, Some(1))), "stale");
    assert_eq!(x.does(decline(3, None)), "done");
    assert_eq!(o.does(takeback(3, Some(1))), "stale");
    // Nor does a resend of the request bring it back.
    assert_eq!(x.does(takeback(3, None)), "declined");
    let room = server.watch();
    assert_eq!((&room["offer"], &room["step"]), (&json!(null), &json!(3)));
}

#[test]
fn only_an_answer_with_the_number_accepts_or_declines() {
    let (server, [mut x, mut o]) = under_way();
    assert_eq!([x.does(takeback(3, None)), x.does(takeback(3, None))], ["done"; 2]);
    for act in [
        takeback(3, None),
        takeback(3, Some(2)),
        decline(3, None),
        decline(3, Some(2)),
        rematch(Some(1)),
    ] {
        assert_eq!(o.does(&act), "stale", "{act}");
    }
    assert_eq!(o.does(takeback(3, Some(1))), "done");
    assert_eq!(server.watch()["current"]["game"]["moves"], "");
}

#[test]
fn declined_stays_declined_until_a_move_is_made_even_through_a_restart() {
    let (server, [mut x, mut o]) = under_way();
    x.does(takeback(3, None));
    assert_eq!(o.does(decline(3, Some(1))), "done");
    assert_eq!([o.does(takeback(3, None)), x.does(decline(3, Some(2)))], ["done"; 2]);

    let server = Server::start_in(server.kill(), &[]);
    let [mut x, mut o] = Visitor::newest_pair(&server);
    assert_eq!([x.does(takeback(3, None)), o.does(takeback(3, None))], ["declined"; 2]);
    assert_eq!(server.watch()["declined"][0], json!({ "by": "x", "of": "takeback", "number": 1 }));
    assert_eq!([x.plays(3, "9"), x.does(takeback(4, None))], ["done"; 2]);
    let room = server.watch();
    assert_eq!((&room["offer"]["number"], &room["declined"]), (&json!(3), &json!([])));
}

#[test]
fn after_a_declined_rematch_the_other_player_can_always_ask() {
    let (server, [mut x, mut o]) = under_way();
    x.does(json!({ "type": "resign", "round": 1 }));
    assert_eq!([x.does(rematch(None)), o.does(decline(4, Some(1)))], ["done"; 2]);
    assert_eq!(x.does(rematch(None)), "declined");
    assert_eq!([o.does(rematch(None)), x.does(decline(4, Some(2)))], ["done"; 2]);
    assert_eq!(o.does(rematch(None)), "declined");
    assert_eq!([x.does(rematch(None)), o.does(rematch(Some(3)))], ["done"; 2]);
    assert_eq!(server.watch()["round"], 2);
}

#[test]
fn two_requests_for_a_rematch_that_cross_agree() {
    let (server, [mut x, mut o]) = under_way();
    x.does(json!({ "type": "resign", "round": 1 }));
    assert_eq!([x.does(rematch(None)), o.does(rematch(None))], ["done"; 2]);
    assert_eq!(server.watch()["round"], 2);
}

#[test]
fn a_round_says_how_it_ended() {
    let (resign, leave) = (json!({ "type": "resign", "round": 1 }), json!({ "type": "leave" }));
    let resigned = json!({ "resigned": "x" });
    for (has_o_moved, acts, ending, left, wins) in [
        (true, vec![&resign, &leave], &resigned, json!(null), 1),
        (true, vec![&leave], &resigned, json!("x"), 1),
        (false, vec![&leave], &json!(null), json!("x"), 0),
    ] {
        let server = Server::start(&[]);
        let [mut x, mut o] = Visitor::newest_pair(&server);
        x.plays(1, "5");
        assert!(!has_o_moved || o.plays(2, "1") == "done");
        assert!(acts.into_iter().all(|act| x.does(act) == "done"));
        let room = Server::start_in(server.kill(), &[]).watch();
        assert_eq!((&room["current"]["ending"], &room["current"]["left"]), (ending, &left));
        assert_eq!((&room["players"][1]["wins"], &room["draws"]), (&json!(wins), &json!(0)));
    }
}
