//! A word across the table.

use super::*;

#[test]
fn a_reaction_reaches_whoever_is_there_and_is_kept_nowhere() {
    let (network, mut ann, mut bob) = classic("1 4 2 5 3");
    ann.does(NewGame);
    bob.does(NewGame);
    let mut eve = Device::joining("Eve", &ann);
    network.settle([&mut ann, &mut bob, &mut eve]);
    (ann.events, bob.events, eve.events) = Default::default();
    let before = (ann.series.progress(), network.rooms());

    ann.does(React(Reaction::GoodGame));
    network.settle([&mut ann, &mut bob, &mut eve]);
    let said = Event::Reacted(Mark::O, Reaction::GoodGame);
    assert_eq!([ann.news(), bob.news(), eve.news()], [[said]; 3]);
    assert_eq!((ann.series.progress(), network.rooms()), before);
    assert_eq!(eve.tries(React(Reaction::Hello)), Err(Refusal::OnlyWatching));
    network.reload(&mut bob);
    network.settle([&mut bob]);
    assert_eq!(bob.news(), [Event::Entered]);
}

#[test]
fn there_is_one_in_three_seconds_and_a_reload_does_not_get_round_the_server() {
    let (network, mut ann, mut bob) = classic("5");
    ann.does(React(Reaction::Hello));
    network.settle([&mut ann, &mut bob]);
    network.wait(2_999, [&mut ann]);
    assert_eq!(ann.tries(React(Reaction::Hello)), Err(Refusal::ReactedJustNow));
    network.wait(1, [&mut ann]);
    ann.does(React(Reaction::Hello));
    network.settle([&mut ann, &mut bob]);
    assert_eq!(bob.news(), [Event::Reacted(Mark::X, Reaction::Hello); 2]);

    network.reload(&mut ann);
    network.settle([&mut ann]);
    ann.does(React(Reaction::Oops));
    network.settle([&mut ann, &mut bob]);
    assert_eq!(bob.news(), []);
}

#[test]
fn none_is_sent_to_an_old_server_or_kept_for_later() {
    let (_, mut ann, _) = Network::of_age(true).with_game(Variant::Classic, "5");
    assert!(!ann.status().can_react);
    assert_eq!(ann.tries(React(Reaction::Hello)), Err(Refusal::CannotReact));

    let (network, mut ann, _) = classic("5");
    assert!(ann.status().can_react);
    network.cut(&mut ann);
    assert_eq!(ann.tries(React(Reaction::Hello)), Err(Refusal::NotConnected));
}
