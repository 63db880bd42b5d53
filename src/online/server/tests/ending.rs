//! How a game ends, and the score that it leaves.

use super::*;

#[test]
fn leaving_closes_the_room_and_loses_only_a_game_that_both_have_played() {
    for (moves, losses) in [("", 0), ("5", 0), ("5 1", 1)] {
        let (network, mut ann, mut bob) = classic(moves);
        ann.does(Leave);
        assert_eq!(ann.client.status(&ann.series), None);
        assert!(ann.series.list().latest_first().all(Entry::is_over));
        network.settle([&mut ann, &mut bob]);
        assert_eq!(bob.news().last(), Some(&Event::Left(Mark::X)));
        assert!(ann.addresses().is_empty() && bob.addresses().is_empty());
        assert_eq!(
            [ann.series.list().totals(&Default::default()).losses, bob.series.score().wins],
            [losses; 2]
        );

        network.reload(&mut bob);
        assert_eq!(bob.entry().ending(), Some(Ending::Left(Mark::X)));
        assert!(
            bob.series.is_over() && !bob.series.person_to_move() && !bob.entry().is_your_move()
        );
        bob.does(NewGame);
        assert_eq!(bob.series.seats().opponent, Opponent::Human);
    }
}

#[test]
fn a_resignation_stays_one_when_the_loser_leaves_unseen() {
    let (network, mut ann, mut bob) = classic("5 1");
    ann.does(Resign);
    assert!(!ann.entry().is_your_move());
    ann.does(Leave);
    network.settle([&mut ann, &mut bob]);
    assert_eq!(bob.entry().ending(), Some(Ending::Resigned(Mark::X)));
    assert_eq!(bob.status().closure, Some(Closure::Left(Mark::X)));
}

#[test]
fn all_have_one_score_whether_the_room_is_open_or_closed() {
    let (network, mut ann, mut bob) = classic("1 4 2 5");
    ann.plays("3");
    assert_eq!(ann.series.score(), score(0, 0, 0));
    network.settle([&mut ann, &mut bob]);
    assert_eq!(ann.series.score(), score(1, 0, 0));
    ann.does(NewGame);
    bob.does(NewGame);
    network.settle([&mut ann, &mut bob]);
    let mut eve = Device::joining("Eve", &ann);
    bob.does(Resign);
    for closes in [false, true] {
        if closes {
            ann.does(Leave);
            ann.does(Join(bob.status().link));
        }
        network.settle([&mut ann, &mut bob, &mut eve]);
        for (device, wanted) in
            [(&mut ann, score(2, 0, 0)), (&mut bob, score(0, 2, 0)), (&mut eve, score(0, 2, 0))]
        {
            assert_eq!(device.tries(ResetScore), Err(Refusal::SharedScore));
            network.reload(device);
            assert_eq!(device.series.score(), wanted);
        }
    }
}

#[test]
fn a_finished_game_keeps_its_players_names() {
    let (network, mut ann, mut bob) = classic("1 4 2 5 3");
    bob.client.introduce("Robert", None);
    network.settle([&mut ann, &mut bob]);
    assert_eq!(ann.news(), [Event::Renamed(Mark::O)]);
    assert_eq!(ann.entry().friend(), Some("Bob"));
    ann.does(NewGame);
    bob.does(NewGame);
    network.settle([&mut ann, &mut bob]);
    let friends: Vec<_> = ann.series.list().latest_first().filter_map(Entry::friend).collect();
    assert_eq!(friends, ["Robert", "Bob"]);
}

#[test]
fn a_room_that_is_gone_is_not_made_again() {
    let (network, mut ann, _) = classic("5");
    network.reload(&mut ann);
    Network::new().settle([&mut ann]);
    assert_eq!(ann.news(), [Event::Fault(Fault::NoSuchRoom)]);
    assert_eq!((ann.entry().ending(), ann.moves()), (Some(Ending::RoomGone), "5".into()));
    assert!(ann.addresses().is_empty());
}
