//! Two friends who send each other links.

use super::*;
use crate::game::{Mark, ReadError};

fn two_friends(play_as: PlayAs) -> [Series; 2] {
    let [mut first, second] = [1, 2].map(|luck| Series::resume(Progress::default(), luck, || None));
    first.then(StartByLink(Variant::Classic, play_as));
    [first, second]
}

fn link_from(sender: &Series) -> String {
    assert!(sender.current().is_to_send());
    sender.turn_link().unwrap().to_string()
}

fn open(series: &mut Series, text: &str) -> Effect {
    series.apply(OpenTurn(TurnLink::find(text).unwrap().unwrap())).unwrap()
}

/// Each move is made by whoever has the turn, and then sent. Returns the links.
fn exchange(friends: &mut [Series; 2], moves: &str) -> Vec<String> {
    let send = |word| {
        let mover = usize::from(friends[0].current().is_to_send());
        let place = friends[mover].position().parse_move(word).unwrap();
        let link = link_from(friends[mover].then(Play(place)));
        assert_eq!(open(&mut friends[1 - mover], &link), Effect::Done);
        link
    };
    moves.split(' ').map(send).collect()
}

#[test]
fn whoever_opens_a_link_plays_the_side_to_move_and_only_that() {
    let mut friends = two_friends(PlayAs::X);
    exchange(&mut friends, "1");
    let [first, second] = &mut friends;
    assert_eq!((first.seats().own_mark, second.seats().own_mark), (Mark::X, Mark::O));
    let place = first.position().parse_move("5").unwrap();
    assert_eq!(first.apply(Play(place)), Err(Refusal::OutOfTurn));
    assert_eq!(second.apply(Undo), Err(Refusal::NothingToUndo));

    exchange(&mut friends, "4 2 5 3");
    friends[0].shows(X_WINS, [1, 0, 0]).keeps(&[X_WINS]);
    friends[1].shows(X_WINS, [0, 1, 0]).keeps(&[X_WINS]);
}

#[test]
fn an_earlier_link_and_a_reload_find_the_one_entry_at_its_latest() {
    let mut friends = two_friends(PlayAs::X);
    let links = exchange(&mut friends, "1 4 2");
    for friend in friends {
        let mut friend = friend.restarted();
        friend.then(board(Variant::Ultimate));
        assert_eq!(open(&mut friend, &links[0]), Effect::LinkWasEarlier);
        assert_eq!(open(&mut friend, &links[2]), Effect::Done);
        friend.shows("1 4 2", [0; 3]).keeps(&["1 4 2"]);
    }
}

#[test]
fn a_game_that_the_friend_starts_waits_to_be_sent_through_a_reload() {
    let [first, mut second] = two_friends(PlayAs::O);
    open(&mut second, &link_from(&first.restarted()));
    assert!(second.person_to_move() && second.seats().own_mark == Mark::X);
}

#[test]
fn a_rematch_swaps_the_sides_and_keeps_a_score_of_its_own() {
    let mut friends = two_friends(PlayAs::X);
    exchange(&mut friends, X_WINS);
    for friend in &mut friends {
        friend.then(NewGame);
    }
    assert_eq!(friends.each_ref().map(|friend| friend.seats().own_mark), [Mark::O, Mark::X]);
    exchange(&mut friends, X_WINS);
    friends[1].shows(X_WINS, [1, 1, 0]);
    let finished = friends[0].current().id;
    friends[0].then(StartByLink(Variant::Classic, PlayAs::X)).shows("", [0; 3]).then(ResetScore);
    friends[0].then(Resume(finished)).shows(X_WINS, [1, 1, 0]);
    friends[0].then(ResetScore).shows(X_WINS, [0; 3]);
    friends[0].then(BackToOwnGame).shows("", [0; 3]);
    assert_eq!(friends[0].seats(), Seats::default());
}

#[test]
fn a_rematchs_link_tells_how_the_game_before_ended() {
    let mut friends = two_friends(PlayAs::X);
    exchange(&mut friends, "1 4 2 5");
    let [first, second] = &mut friends;
    first.moves("3").then(NewGame);
    let before = second.current().id;
    assert_eq!(open(second, &link_from(first)), Effect::LinkEndedGame(before));
    second.shows("", [0, 1, 0]).keeps(&[X_WINS, ""]);
    assert!(second.person_to_move());
}

#[test]
fn a_move_that_is_changed_after_sending_follows_the_latest_reply() {
    let mut friends = two_friends(PlayAs::X);
    let old = exchange(&mut friends, "1");
    let [first, second] = &mut friends;
    first.then(Undo).moves("5");
    assert_eq!(open(second, &link_from(first)), Effect::LinkChangedMoves);
    second.moves("9");
    assert_eq!(open(second, &old[0]), Effect::LinkWasEarlier);
    second.keeps(&["5 9"]);
}

#[test]
fn a_link_cannot_change_a_game_that_is_not_played_by_link() {
    let mut series = Series::default();
    let id = series.moves("5").current().id.0;
    open(&mut series, &format!("#turn-{id:x}-classic-5-1-end"));
    assert!(series.keeps(&["5", "5 1"]).current().is_position());
}

#[test]
fn a_link_survives_a_chat_and_reveals_a_cut() {
    const LINK: &str =
        "https://example.org/Play/#turn-00ab00cd00ef0001-classic-5-after-1-4-2-5-3-end";
    for text in [
        format!("Your move: {LINK}."),
        format!("#turn-based [here]({LINK})\r\n"),
        LINK.replace('-', "–"),
        LINK.replace('#', "%23"),
        LINK.to_uppercase().replace("PLAY", "Play"),
    ] {
        assert_eq!(TurnLink::find(&text).unwrap().unwrap().to_string(), LINK, "{text}");
    }
    for length in LINK.find("-00").unwrap() + 2..LINK.len() {
        assert_eq!(TurnLink::find(&LINK[..length]), Some(Err(ReadError::CutOff)), "{length}");
    }
    assert_eq!(TurnLink::find("https://example.org/#classic-5-end"), None);
}
