//! Requests and their answers.

use super::*;

fn takeback(number: u32, by: Mark) -> Request {
    Request { number, by, of: RequestKind::Takeback }
}

#[test]
fn a_takeback_needs_consent_and_takes_the_reply_too() {
    for is_old in [false, true] {
        let (network, mut ann, mut bob) =
            Network::of_age(is_old).with_game(Variant::Classic, "5 1 9 2");
        ann.does(Undo);
        assert_eq!(ann.tries(Undo), Err(Refusal::AlreadyAsked));
        network.settle([&mut ann, &mut bob]);
        let request = takeback((!is_old).into(), Mark::X);
        assert_eq!(bob.news(), [Event::Asked(request)]);
        assert!(bob.entry().waits_for_you() && !bob.entry().is_your_move());
        assert_eq!(ann.tries(Accept(request)), Err(Refusal::NoOffer));
        bob.does(Accept(request));
        assert!(!bob.entry().waits_for_you());
        network.settle([&mut ann, &mut bob]);
        assert_eq!([ann.news(), bob.news()], [[Event::TookBack]; 2]);
        assert_eq!([ann.moves(), bob.moves()], ["5 1"; 2]);
    }
}

#[test]
fn a_takeback_can_be_asked_for_before_the_move_has_arrived() {
    let (network, mut ann, mut bob) = classic("");
    ann.plays("5");
    ann.does(Undo);
    network.settle([&mut ann, &mut bob]);
    bob.does(Undo);
    network.settle([&mut ann, &mut bob]);
    assert_eq!((ann.moves(), ann.status().asking), (String::new(), None));
}

#[test]
fn a_move_that_a_takeback_overtakes_is_said_to_be_dropped() {
    for (moves, has_arrived, left) in [("1 4 2 5", false, "1 4"), ("1 4", true, "1 4")] {
        let (network, mut ann, mut bob) = classic(moves);
        if has_arrived {
            ann.plays("3");
        }
        ann.does(Undo);
        let socket = network.connect(&mut ann)[0];
        while network.carry_up(&mut ann, socket) {}
        network.cut(&mut ann);
        if !has_arrived {
            ann.plays("3");
        }
        network.settle([&mut bob]);
        bob.does(Undo);
        network.settle([&mut bob]);
        network.settle([&mut ann, &mut bob]);
        assert_eq!([ann.moves(), bob.moves()], [left; 2]);
        assert_eq!(ann.news().contains(&Event::Overtaken), !has_arrived);
    }
}

#[test]
fn a_late_yes_does_nothing() {
    for (is_old, is_cut) in [(false, false), (false, true), (true, true)] {
        let (network, mut ann, mut bob) =
            Network::of_age(is_old).with_game(Variant::Classic, "5 1 9");
        ann.does(Undo);
        network.settle([&mut ann, &mut bob]);
        let request = bob.status().asked.unwrap();
        ann.does(Decline(request));
        network.settle([&mut ann]);
        bob.does(Accept(request));
        if is_cut {
            network.reload(&mut bob);
        }
        network.settle([&mut bob, &mut ann]);
        assert_eq!(bob.news().last(), Some(&Event::Withdrawn(request)));
        assert_eq!(
            (ann.moves(), ann.status().asked, bob.status().asking),
            ("5 1 9".into(), None, None)
        );
        assert_eq!(bob.tries(Accept(request)), Err(Refusal::NoOffer));
    }
}

#[test]
fn declined_stays_declined_until_a_move_is_made() {
    let (network, mut ann, mut bob) = classic("5 1 9");
    ann.does(Undo);
    // The request arrives, but its answer does not, so it is sent again.
    assert!(network.carry(&mut ann));
    network.reload(&mut ann);
    network.settle([&mut bob]);
    bob.does(Decline(takeback(1, Mark::X)));
    network.settle([&mut bob]);
    bob.news();
    network.settle([&mut ann, &mut bob]);
    assert_eq!(ann.news(), [Event::Entered, Event::Declined(takeback(0, Mark::X))]);
    assert_eq!(bob.news(), [Event::Back(Mark::X)]);
    assert_eq!(ann.tries(Undo), Err(Refusal::AlreadyDeclined));

    bob.plays("2");
    network.settle([&mut bob, &mut ann]);
    ann.does(Undo);
}

#[test]
fn when_a_game_ends_under_a_request_the_news_is_how_it_ended() {
    let (network, mut ann, mut bob) = classic("5 1");
    ann.does(Undo);
    network.settle([&mut ann, &mut bob]);
    ann.does(Resign);
    network.settle([&mut ann, &mut bob]);
    assert_eq!(bob.news().last(), Some(&Event::Resigned(Mark::X)));
}

#[test]
fn a_request_that_the_game_moves_past_has_lapsed() {
    let (network, mut ann, mut bob) = classic("5");
    ann.does(Undo);
    network.settle([&mut ann, &mut bob]);
    bob.plays("1");
    network.settle([&mut ann, &mut bob]);
    assert_eq!(ann.news().last(), Some(&Event::Lapsed(takeback(1, Mark::X))));
    assert_eq!(bob.news(), [Event::Asked(takeback(1, Mark::X))]);
}
