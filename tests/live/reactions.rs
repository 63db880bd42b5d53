//! The four things that a player can say.

use serde_json::{Value, json};

use crate::harness::*;

fn react(reaction: &str) -> Value {
    json!({ "type": "react", "reaction": reaction })
}

#[test]
fn terminals_greet_each_other_unless_they_have_turned_that_off() {
    let server = Server::start(&[]);
    let ([mut ann, mut bob], _) = pair(&server.address, "classic");
    ann.types("say\tanything mute SAY\tGood\tgame! say\toops 5");
    bob.wait_for("Opponent says \"Good game!\"");
    bob.types("say\thello 1");
    ann.wait_for("Opponent plays 1.");
    let ann = ann.finish();
    assert_eq!(ann.after("You say "), ["\"Good game!\""]);
    assert_eq!(ann.after("Opponent says "), [""; 0]);
    assert_eq!(ann.after("Sorry, ")[0], "you can say hello, nice move, oops or good game");
    assert_eq!(bob.finish().after("You say "), ["\"Hello!\""]);
}

#[test]
fn a_flood_is_denied_and_there_is_no_free_text() {
    let server = Server::start(&[]);
    let [mut x, mut o] = Visitor::newest_pair(&server);
    (0..20).for_each(|_| _ = x.say(react("oops")));
    let answers = [(); 20].map(|()| x.answer());
    assert_eq!(answers[0], "done");
    assert!(answers.contains(&"too_soon".to_owned()));
    assert_eq!(o.next("reaction"), json!({ "type": "reaction", "by": "x", "reaction": "oops" }));
    assert_eq!(o.say(react("you lose")).next("refused")["fault"], "bad_message");
    let state = database(&server.data).query_row("SELECT state FROM rooms", [], |row| row.get(0));
    assert!(!state.map(|state: String| state.contains("oops")).unwrap());
}

#[test]
fn version_1_hears_of_none() {
    let server = Server::start(&[]);
    let [mut new, mut old] = Visitor::seat(&server, [newest(create()), hello("join", BOB)]);
    assert_eq!([new.does(react("hello")), new.plays(1, "5")], ["done"; 2]);
    let mut reports = std::iter::repeat_with(|| old.read()).take_while(|it| it["step"] != 2);
    assert!(reports.all(|report| report["type"] == "room"));
}
