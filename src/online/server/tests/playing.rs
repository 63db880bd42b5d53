//! What two players can do, and what each is told.

use super::*;

const NOBODY_CAN_WIN: &str = "47 79 92 26 65 55 58 86 63 31 13 36 64 48 81 14 45 59 96 61 11 12 28 \
    83 32 23 34 41 15 53 37 73 39 91 18 88 84 49 99 93 33 38 89 98 85 51 17 76 67 35";

#[test]
fn the_first_to_come_plays_and_the_next_watches() {
    let (network, mut ann) = (Network::new(), Device::inviting(Variant::Ultimate));
    ann.plays("55");
    assert_eq!(ann.tries(Resign), Err(Refusal::NobodyThere));
    let (mut bob, mut eve) = (Device::joining("Bob", &ann), Device::joining("Eve", &ann));
    assert_eq!(bob.status().role, Role::Joining);
    network.settle([&mut ann, &mut bob, &mut eve]);

    assert_eq!(ann.news(), [Event::Entered, Event::Joined(Mark::O)]);
    assert_eq!((bob.status().role, bob.moves()), (Role::Playing(Mark::O), "55".into()));
    assert_eq!((eve.status().role, eve.moves()), (Role::Watching, "55".into()));
    let place = eve.series.position().legal_moves()[0];
    assert_eq!(eve.tries(Play(place)), Err(Refusal::OnlyWatching));
    assert_eq!(ann.tries(Play(place)), Err(Refusal::OutOfTurn));
    assert_eq!(ann.tries(ComputerPlays(place)), Err(Refusal::OutOfTurn));

    bob.client.introduce(" \x1b[2J\u{202e}Zoë\nwith a very long name", None);
    bob.does(Resign);
    network.settle([&mut ann, &mut bob, &mut eve]);
    assert_eq!(ann.series.current().friend(), Some("[2JZoëwith a very lo"));
    assert_eq!(eve.series.outcome(), Some(Outcome::Win(Mark::X)));
    assert_eq!(
        [&ann, &bob, &eve].map(|it| it.series.list().totals(&Default::default()).games()),
        [1, 1, 0]
    );
}

#[test]
fn a_rematch_swaps_the_sides_and_the_score_runs_on() {
    let (network, mut ann, mut bob) = classic("1 4 2 5 3");
    let first = ann.series.current().id;
    assert!(ann.tries(Undo).is_err());
    ann.does(NewGame);
    network.settle([&mut ann, &mut bob]);
    assert_eq!(
        ann.status().asking,
        Some(Request { number: 1, by: Mark::X, of: RequestKind::Rematch })
    );
    bob.does(NewGame);
    network.settle([&mut ann, &mut bob]);

    assert_eq!(ann.news(), [Event::RematchBegan]);
    let second = ann.entry().id;
    assert_eq!((ann.status().role, ann.series.score().wins), (Role::Playing(Mark::O), 1));
    assert_eq!(bob.series.score(), Score { wins: 0, losses: 1, draws: 0 });
    assert_eq!(ann.tries(NewGame), Err(Refusal::NotOver));

    // The first game can be looked at again without being swept on to the second.
    ann.does(Resume(first));
    bob.plays("5");
    network.settle([&mut ann, &mut bob]);
    assert_eq!(ann.moves(), "1 4 2 5 3");
    assert_eq!(
        (ann.status().closure, ann.status().later_game),
        (Some(Closure::Rematch), Some(second))
    );
    ann.does(NewGame);
    assert_eq!(ann.status().role, Role::Playing(Mark::O));
}

#[test]
fn a_rematch_of_a_dead_game_counts_the_draw_even_for_whoever_was_away() {
    let (network, mut ann, mut bob) = Network::new().with_game(Variant::Ultimate, NOBODY_CAN_WIN);
    ann.does(NewGame);
    network.settle([&mut ann, &mut bob]);
    network.reload(&mut ann);
    bob.does(NewGame);
    network.settle([&mut bob, &mut ann]);
    for device in [ann, bob] {
        assert_eq!(device.series.score(), Score { wins: 0, losses: 0, draws: 1 });
        let endings: Vec<_> = device.series.list().latest_first().map(Entry::ending).collect();
        assert_eq!((device.moves(), endings), (String::new(), vec![None, Some(Ending::Dead)]));
    }
}

#[test]
fn the_computer_gives_no_advice_until_the_end_and_practice_is_local() {
    let (network, mut ann, mut bob) = classic("1 4");
    assert_eq!(ann.series.adviser().err(), Some(Refusal::NoAdviceYet));
    assert_eq!(ann.tries(OpenReview), Err(Refusal::NoAdviceYet));
    bob.does(Resign);
    network.settle([&mut ann, &mut bob]);
    ann.does(OpenReview);
    ann.does(TryFromHere(None));
    assert_eq!(
        (ann.series.seats().opponent, ann.client.status(&ann.series)),
        (Opponent::Human, None)
    );
    ann.does(BackToOwnGame);
    assert_eq!(ann.series.current().friend(), Some("Bob"));
}

#[test]
fn a_server_of_the_first_version_is_asked_only_for_a_board_that_it_has() {
    for (variant, oldest) in [(Variant::Ultimate, 1), (Variant::NineByNine, 2)] {
        let (network, _, _) = Network::new().with_game(variant, "");
        let hello: serde_json::Value = network.heard.borrow()[0].parse().unwrap();
        assert_eq!((&hello["type"], &hello["version"]), (&"create".into(), &oldest.into()));
    }
}

#[test]
fn a_denied_move_comes_off_the_board() {
    let (_, mut ann, _) = classic("5 1");
    ann.plays("9");
    ann.hear(
        ann.socket(),
        SocketEvent::Text(to_json(&Report::Answer { denied: Some(Denial::NotStored) })),
    );
    assert_eq!((ann.news(), ann.moves()), (vec![Event::Denied(Denial::NotStored)], "5 1".into()));
}
