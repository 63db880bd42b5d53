//! Coming back to a game: after a cut, a reload, a change of address, or in a second tab.

use super::*;

#[test]
fn a_move_is_played_once_whether_it_or_its_answer_was_lost() {
    for (has_arrived, reloads) in [(false, false), (false, true), (true, false), (true, true)] {
        let (network, mut ann, mut bob) = classic("5 1");
        ann.plays("9");
        assert!(!has_arrived || network.carry(&mut ann));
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
fn two_tabs_neither_fork_a_game_nor_count_it_twice() {
    let (network, mut ann, mut bob) = classic("1 4 2 5");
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
    tab.merge(&base, ann.series.list());
    let games: Vec<_> = tab.series.list().entries.iter().map(|it| it.game.move_list()).collect();
    assert_eq!(games, ["1 4 2 5 3", ""]);
    assert_eq!(
        tab.series.list().totals(&Default::default()),
        Score { wins: 1, losses: 0, draws: 0 }
    );
}

#[test]
fn a_tab_goes_on_to_the_rematch_even_if_it_hears_of_it_from_another_tab_first() {
    let (network, mut ann, mut bob) = classic("1 4 2 5 3");
    let (mut tab, base) = (Device::new("Ann", ann.series.progress()), ann.series.list().clone());
    let mut elsewhere = Device::new("Ann", ann.series.progress());
    elsewhere.does(BackToOwnGame);
    let own_game = elsewhere.entry().id;
    ann.does(NewGame);
    bob.does(NewGame);
    network.settle([&mut ann, &mut bob]);
    for device in [&mut tab, &mut elsewhere] {
        device.merge(&base, ann.series.list());
        network.settle([device]);
    }
    assert_eq!((tab.entry().id, tab.moves()), (ann.entry().id, String::new()));
    assert_eq!(elsewhere.entry().id, own_game);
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
        tab.merge(&GameList::default(), bob.series.list());
        network.settle([&mut tab]);
        assert_eq!(
            (tab.status().role, tab.status().connection),
            (Role::Playing(Mark::O), Connection::Open)
        );
    }
}

#[test]
fn all_the_hosted_games_follow_their_host_and_a_new_link_brings_the_friend() {
    let (mut network, mut ann, mut bob) = classic("5");
    let link = ann.status().link;
    ann.does(invite(Variant::Ultimate));
    let moved = Link { server: "localhost:81".parse().unwrap(), ..link };
    network.host = "localhost:81";
    for device in [&mut ann, &mut bob] {
        network.cut(device);
        device.does(Rehost(moved.server.clone()));
    }
    let moved_games =
        |device: &Device| device.addresses().iter().filter(|it| it.contains(":81/")).count();
    assert_eq!([moved_games(&ann), moved_games(&bob)], [2, 0]);

    bob.plays("1");
    bob.does(Join(moved.clone()));
    network.settle([&mut ann, &mut bob]);
    assert_eq!(
        (bob.entry().invitation(), bob.status().role),
        (Some(&moved), Role::Playing(Mark::O))
    );
    assert!(ann.series.list().latest_in(moved.room).unwrap().is_your_move());
}

#[test]
fn another_address_gets_no_secret_while_the_known_one_answers() {
    let (network, ann, mut bob) = classic("5");
    bob.does(Join(Link { server: "localhost:81".parse().unwrap(), ..ann.status().link }));
    while network.carry(&mut bob) {
        assert!(bob.addresses()[0].starts_with("ws://localhost/"));
    }
    network.cut(&mut bob);
    assert!(bob.addresses()[0].starts_with("ws://localhost/"));
}

#[test]
fn the_known_address_stays_if_the_new_one_does_not_know_the_seat() {
    let (network, mut ann, mut bob) = classic("5");
    let (link, mut stranger) = (ann.status().link, Network::new());
    stranger.host = "localhost:81";
    network.cut(&mut bob);
    bob.does(Join(Link { server: "localhost:81".parse().unwrap(), ..link }));
    stranger.settle([&mut bob]);
    assert_eq!(stranger.heard.borrow().len(), 1);
    assert_eq!(bob.entry().invitation(), Some(&link));

    stranger.cut(&mut bob);
    bob.plays("1");
    network.settle([&mut bob, &mut ann]);
    assert_eq!(ann.moves(), "5 1");
}

#[test]
fn a_server_that_was_restored_from_a_backup_is_believed() {
    let (network, mut ann, mut bob) = classic("1 4 2 5");
    let (_, backup) = network.rooms().remove(0);
    ann.plays("3");
    network.settle([&mut ann, &mut bob]);
    ann.does(NewGame);
    network.settle([&mut ann, &mut bob]);
    bob.does(NewGame);
    network.settle([&mut ann, &mut bob]);
    assert_eq!(ann.series.list().entries.len(), 2);

    network.cut(&mut ann);
    let welcome = Report::Welcome { seat: Some(Mark::X), version: Default::default() };
    for report in [welcome, Report::Room(backup.into())] {
        ann.hear(ann.socket(), SocketEvent::Text(to_json(&report)));
    }
    assert_eq!((ann.moves(), ann.series.list().entries.len()), ("1 4 2 5".into(), 1));
    assert!(ann.entry().is_your_move());
    assert_eq!(ann.news().last(), Some(&Event::Rewound));
}
