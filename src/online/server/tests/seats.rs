//! A seat that moves to a watcher.

use super::*;
use crate::series::Purpose;

/// Bob's window has gone, and Eve watches.
fn without_bob(network: Network, moves: &str) -> (Network, [Device; 3]) {
    let (network, mut ann, mut bob) = network.with_game(Variant::Classic, moves);
    let mut eve = Device::joining("Eve", &ann);
    network.settle([&mut eve]);
    assert_eq!(eve.status().seats_to_take, []);
    assert_eq!(eve.tries(TakeSeat(Mark::O)), Err(Refusal::SeatNotFree));
    network.reload(&mut bob);
    network.settle([&mut ann, &mut eve]);
    (ann.events, eve.events) = Default::default();
    (network, [ann, bob, eve])
}

const CLAIM: Request = Request { number: 1, by: Mark::O, of: RequestKind::Seat };

#[test]
fn a_seat_that_never_moved_goes_at_once_and_its_holder_is_told() {
    let (network, [mut ann, mut bob, mut eve]) = without_bob(Network::new(), "5");
    assert_eq!(eve.status().seats_to_take, [Mark::O]);
    eve.does(TakeSeat(Mark::O));
    network.settle([&mut eve, &mut ann, &mut bob]);
    assert_eq!(eve.news(), [Event::Seated(Mark::O)]);
    assert!(eve.entry().is_your_move());
    assert_eq!(ann.entry().friend(), Some("Eve"));
    assert_eq!(ann.news(), [Event::Joined(Mark::O)]);
    assert_eq!(bob.news(), [Event::Fault(Fault::SeatTaken)]);
    assert_eq!((bob.entry().ending(), bob.series.is_over()), (Some(Ending::SeatTaken), true));
    assert!(!bob.series.allows(OpenReview));

    bob.does(Join(ann.status().link));
    network.settle([&mut bob]);
    assert_eq!(bob.status().role, Role::Watching);
}

#[test]
fn a_move_that_never_left_goes_with_the_seat() {
    let (network, [mut ann, mut bob, mut eve]) = without_bob(Network::new(), "5");
    bob.plays("1");
    eve.does(TakeSeat(Mark::O));
    network.settle([&mut eve, &mut ann]);
    network.settle([&mut bob]);
    assert_eq!(bob.entry().ending(), Some(Ending::SeatTaken));
    assert_eq!(bob.entry().game.notation(), "5");
}

#[test]
fn any_other_needs_the_other_players_consent() {
    for agrees in [true, false] {
        let (network, [mut ann, _, mut eve]) = without_bob(Network::new(), "5 1");
        eve.does(TakeSeat(Mark::O));
        network.settle([&mut eve, &mut ann]);
        assert_eq!((ann.news(), eve.status().asking), (vec![Event::Asked(CLAIM)], Some(CLAIM)));
        ann.plays("9");
        ann.does(if agrees { Accept(CLAIM) } else { Decline(CLAIM) });
        network.settle([&mut ann, &mut eve]);
        let answer = if agrees { Event::Seated(Mark::O) } else { Event::Declined(CLAIM) };
        assert!(eve.news().contains(&answer));
        assert_eq!((eve.entry().is_your_move(), eve.status().asking), (agrees, None));
    }
}

#[test]
fn a_claim_lapses_when_the_holder_returns() {
    let (network, [mut ann, mut bob, mut eve]) = without_bob(Network::new(), "5 1");
    eve.does(TakeSeat(Mark::O));
    network.settle([&mut eve, &mut ann, &mut bob]);
    assert_eq!(eve.news(), [Event::Back(Mark::O), Event::Lapsed(CLAIM)]);
    assert_eq!(ann.news().last(), Some(&Event::Withdrawn(CLAIM)));
    assert_eq!(ann.tries(Accept(CLAIM)), Err(Refusal::NoOffer));
}

#[test]
fn a_watcher_of_the_same_name_is_not_taken_for_the_holder() {
    let (network, [mut ann, _, mut eve]) = without_bob(Network::new(), "5 1");
    eve.client.introduce("Bob", None);
    eve.does(TakeSeat(Mark::O));
    network.settle([&mut eve, &mut ann]);
    ann.does(Accept(CLAIM));
    network.settle([&mut ann, &mut eve]);
    assert_eq!(ann.news(), [Event::Asked(CLAIM), Event::Joined(Mark::O)]);
}

#[test]
fn a_yes_to_a_claim_that_a_restart_has_ended_is_said_to_be_void() {
    let (network, [mut ann, _, mut eve]) = without_bob(Network::new(), "5 1");
    eve.does(TakeSeat(Mark::O));
    network.settle([&mut eve, &mut ann]);
    network.restart(false, [&mut ann, &mut eve]);
    ann.does(Accept(CLAIM));
    ann.events.clear();
    network.settle([&mut ann, &mut eve]);
    assert_eq!(ann.news(), [Event::Reconnected, Event::Withdrawn(CLAIM)]);
}

#[test]
fn an_old_server_offers_no_seat() {
    let (_, [_, _, eve]) = without_bob(Network::of_age(true), "5");
    assert_eq!(eve.status().seats_to_take, []);
}

#[test]
fn a_seat_that_is_taken_after_the_end_does_not_bring_the_result_with_it() {
    let (network, [mut ann, _bob, mut eve]) = without_bob(Network::new(), "1 4 2 5 3");
    eve.does(TakeSeat(Mark::O));
    network.settle([&mut eve, &mut ann]);
    ann.does(Accept(CLAIM));
    network.settle([&mut ann, &mut eve]);
    assert!(eve.news().contains(&Event::Seated(Mark::O)));
    let totals = eve.series.list().totals(&Default::default());
    assert_eq!((totals, eve.series.score()), (score(0, 0, 0), score(0, 1, 0)));

    eve.does(NewGame);
    ann.does(NewGame);
    network.settle([&mut eve, &mut ann]);
    assert!(eve.entry().is_your_move() && eve.entry().purpose == Purpose::Played);
}
