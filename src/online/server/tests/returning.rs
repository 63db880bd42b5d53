//! Coming back to a game: after a cut, a reload, another game, or in a second tab.

use super::*;

#[test]
fn a_move_is_played_once_whether_it_or_its_answer_was_lost() {
    for (has_arrived, reloads) in [(false, false), (false, true), (true, false), (true, true)] {
        let (network, mut ann, mut bob) = Network::with_game(Variant::Classic, "5 1");
        ann.plays("9");
        assert!(!has_arrived || network.carry_up(&mut ann));
        if reloads {
            network.reload(&mut ann)
        } else {
            network.cut(&mut ann)
        }
        network.settle([&mut ann, &mut bob]);
        assert_eq!([ann.moves(), bob.moves()], ["5 1 9"; 2]);
        let is_trouble = |event: &Event| matches!(event, Event::Denied(_) | Event::TookBack);
        assert!(!ann.news().iter().any(is_trouble));
    }
}

#[test]
fn another_game_on_the_screen_disconnects_once_the_last_move_is_out() {
    let (network, mut ann, mut bob) = Network::with_game(Variant::Classic, "");
    let link = ann.view().link;
    ann.plays("5");
    ann.does(Choose(Wish::default()));
    assert!(ann.series.current().live.is_some());
    ann.does(Choose(Wish { variant: Some(Variant::Ultimate), ..Wish::default() }));
    network.settle([&mut ann, &mut bob]);
    assert_eq!((ann.series.seats().opponent, ann.client.address()), (Opponent::Human, None));
    assert_eq!((bob.moves(), bob.news().pop()), ("5".into(), Some(Event::Away(Mark::X))));

    bob.plays("1");
    // Whoever knows the code can name another server, which must not get the secret.
    ann.does(Join(Link { server: "other.example".parse().unwrap(), ..link }));
    assert!(ann.client.address().unwrap().starts_with("ws://localhost/rooms/"));
    network.settle([&mut bob, &mut ann]);
    assert_eq!((ann.view().role, ann.moves()), (Role::Playing(Mark::X), "5 1".into()));
}

#[test]
fn two_tabs_neither_fork_a_game_nor_count_it_twice() {
    let (network, mut ann, mut bob) = Network::with_game(Variant::Classic, "1 4 2 5");
    let (mut tab, base) = (Device::new("Ann", ann.series.progress()), ann.series.list().clone());
    ann.plays("3");
    tab.plays("9");
    let mut merged = tab.series.clone();
    merged.merge(&base, ann.series.list());
    assert_eq!(merged.list().entries.len(), 1);

    network.settle([&mut ann, &mut bob, &mut tab]);
    ann.does(NewGame);
    bob.does(NewGame);
    network.settle([&mut ann, &mut bob, &mut tab]);
    tab.series.merge(&base, ann.series.list());
    let games: Vec<_> = tab.series.list().entries.iter().map(|it| it.game.move_list()).collect();
    assert_eq!(games, ["1 4 2 5 3", ""]);
    assert_eq!(tab.series.list().totals(), Score { wins: 1, losses: 0, draws: 0 });
}

#[test]
fn a_link_opened_in_two_tabs_at_once_gives_both_the_seat() {
    for is_answered_first in [false, true] {
        let (network, mut ann) = (Network::new(), Device::inviting(Variant::Classic));
        let (mut bob, mut tab) = (Device::joining("Bob", &ann), Device::joining("Bob", &ann));
        network.settle([&mut ann, &mut bob]);
        if is_answered_first {
            network.settle([&mut tab]);
        }
        tab.series.merge(&GameList::default(), bob.series.list());
        tab.client.follow(&tab.series);
        network.settle([&mut tab]);
        assert_eq!(
            (tab.view().role, tab.view().connection),
            (Role::Playing(Mark::O), Connection::Open)
        );
    }
}

#[test]
fn a_room_that_is_gone_is_not_made_again() {
    let (network, mut ann, _) = Network::with_game(Variant::Classic, "5");
    network.reload(&mut ann);
    Network::new().settle([&mut ann]);
    assert_eq!(ann.news(), [Event::Fault(Fault::NoSuchRoom)]);
    assert_eq!((ann.client.address(), ann.series.current().open_room()), (None, None));
    assert_eq!(ann.moves(), "5");
}

#[test]
fn an_unreachable_server_is_reported_once_and_can_be_given_up() {
    let mut ann = Device::inviting(Variant::Classic);
    let mut bob = Device::joining("Bob", &ann);
    for device in [&mut ann, &mut bob] {
        (0..5).for_each(|_| device.hear(SocketEvent::Closed));
        assert_eq!(device.news(), [Event::Fault(Fault::Unreachable)]);
        assert!(device.client.address().is_some());
        device.does(Leave);
        assert_eq!((device.client.address(), device.series.list().entries.len()), (None, 0));
    }
}

#[test]
fn only_a_hosted_game_follows_its_host_to_a_new_address() {
    let (_, mut ann, mut bob) = Network::with_game(Variant::Classic, "5");
    let elsewhere = Rehost("localhost:81".parse().unwrap());
    assert_eq!(bob.tries(elsewhere.clone()), Err(Refusal::NotLive));
    ann.does(elsewhere);
    assert!(ann.client.address().unwrap().starts_with("ws://localhost:81/"));
}
