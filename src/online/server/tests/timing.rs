//! Clocks, on a network whose time passes only when a test says so.

use super::*;

fn timed(control: &str, moves: &str) -> (Network, Device, Device) {
    let mut ann = Device::new("Ann", Progress::default());
    ann.does(invite_with_clock(Variant::Classic, Some(control.parse().unwrap())));
    Network::new().with_game_of(ann, moves)
}

impl Device {
    /// X's milliseconds and O's.
    fn times(&self) -> [u128; 2] {
        let times = self.client.times(&self.series).unwrap();
        [times.x, times.o].map(|time| time.0.as_millis())
    }
}

/// The mover hears of their turn `delay` late, thinks, and their move takes `delay` to arrive.
fn move_over_slow_line(
    network: &Network,
    mover: &mut Device,
    place: &str,
    [delay, thought]: [u64; 2],
) {
    network.send_news(mover);
    network.wait(delay, [&mut *mover]);
    network.settle([mover]);
    network.wait(thought, [&mut *mover]);
    mover.plays(place);
    network.wait(delay, [&mut *mover]);
    network.settle([mover]);
}

#[test]
fn all_see_the_clocks_start_once_both_have_moved() {
    let (network, mut ann, mut bob) = timed("3+2", "5");
    assert_eq!(bob.entry().time_control(), Some(TimeControl::USUAL[1]));
    network.wait(900_000, [&mut ann, &mut bob]);
    assert_eq!(bob.times(), [180_000; 2]);
    bob.plays("1");
    network.settle([&mut bob, &mut ann]);
    network.wait(5_000, [&mut ann, &mut bob]);
    assert_eq!([ann.times(), bob.times()], [[175_000, 180_000]; 2]);

    ann.plays("9");
    network.settle([&mut ann, &mut bob]);
    network.wait(1_500, [&mut ann, &mut bob]);
    let mut eve = Device::joining("Eve", &ann);
    network.settle([&mut eve, &mut ann, &mut bob]);
    network.wait(500, [&mut ann, &mut bob, &mut eve]);
    assert_eq!([ann.times(), bob.times(), eve.times()], [[177_000, 178_000]; 3]);
}

#[test]
fn only_the_server_calls_time_and_it_does_so_with_everyone_gone() {
    let (network, mut ann, mut bob) = timed("1+0", "5 1");
    ann.series.set_time(std::time::Duration::from_secs(999));
    assert_eq!((ann.times(), ann.series.is_over()), ([0, 60_000], false));
    network.reload(&mut ann);
    network.reload(&mut bob);
    network.wait(59_999, []);
    assert_eq!(network.rooms()[0].1.current.outcome(), None);
    network.wait(1, []);
    assert_eq!(network.rooms()[0].1.current.outcome(), Some(Outcome::Win(Mark::O)));

    network.settle([&mut ann, &mut bob]);
    assert_eq!(bob.news(), [Event::Entered, Event::OutOfTime(Mark::X)]);
    assert_eq!((bob.series.score(), bob.times()), (score(1, 0, 0), [0, 60_000]));
    ann.does(NewGame);
    bob.does(NewGame);
    network.settle([&mut ann, &mut bob]);
    let endings: Vec<_> = ann.series.list().latest_first().map(Entry::ending).collect();
    assert_eq!((endings, ann.times()), (vec![None, Some(Ending::OutOfTime(Mark::X))], [60_000; 2]));
}

#[test]
fn running_out_draws_if_the_other_side_has_no_line_left() {
    let (network, mut ann, mut bob) = timed("1+0", "1 2 3 5 4 6 8 7");
    network.wait(60_000, []);
    network.settle([&mut ann, &mut bob]);
    assert_eq!(bob.news(), [Event::OutOfTime(Mark::X)]);
    assert_eq!(bob.series.score(), score(0, 0, 1));
}

#[test]
fn a_slow_line_costs_nothing_even_for_a_move_made_at_the_last_moment() {
    let (network, mut ann, mut bob) = timed("1+0", "5");
    for (reply, place, thought) in [("1", "9", 10_000), ("3", "2", 49_990)] {
        network.settle([&mut bob]);
        bob.plays(reply);
        network.settle([&mut bob]);
        move_over_slow_line(&network, &mut ann, place, [240, thought]);
    }
    assert_eq!((ann.moves(), ann.times()), ("5 1 9 3 2".into(), [10, 60_000]));
}

#[test]
fn a_false_delay_gains_only_the_allowance() {
    for (control, expected) in
        [("1+0", [56_500, 52_000, 47_500]), ("3+0", [178_000, 174_000, 170_000])]
    {
        let (network, mut ann, mut bob) = timed(control, "5 1");
        let left = [("9", "3"), ("2", "8"), ("7", "6")].map(|(place, reply)| {
            // Her own device's time stands still, so she says that the move took none.
            network.wait(5_000, [&mut bob]);
            ann.plays(place);
            network.settle([&mut ann, &mut bob]);
            let left = bob.times()[0];
            bob.plays(reply);
            network.settle([&mut bob, &mut ann]);
            left
        });
        assert_eq!(left, expected);
    }
}

#[test]
fn a_move_that_was_made_too_late_loses_though_it_arrives_before_time_is_called() {
    let (network, mut ann, mut bob) = timed("1+0", "5 1");
    move_over_slow_line(&network, &mut ann, "9", [200, 0]);
    network.settle([&mut bob]);
    bob.plays("3");
    network.settle([&mut bob, &mut ann]);
    // She has 59.8 s left, and the server waits 0.2 s more for a move that may be on its way.
    network.wait(59_900, [&mut ann, &mut bob]);
    assert_eq!(network.rooms()[0].1.current.outcome(), None);
    ann.plays("2");
    network.settle([&mut ann, &mut bob]);
    assert_eq!(
        (ann.moves(), ann.entry().ending()),
        ("5 1 9 3".into(), Some(Ending::OutOfTime(Mark::X)))
    );
    assert!(ann.news().contains(&Event::Denied(Denial::Stale)));
}

#[test]
fn a_takeback_gives_the_time_back_and_a_resignation_stops_the_clock() {
    let (network, mut ann, mut bob) = timed("3+2", "5 1");
    network.wait(30_000, [&mut ann, &mut bob]);
    ann.plays("9");
    ann.does(Undo);
    network.settle([&mut ann, &mut bob]);
    network.wait(4_000, [&mut ann, &mut bob]);
    assert_eq!(ann.times(), [152_000, 176_000]);
    bob.does(Undo);
    network.settle([&mut bob, &mut ann]);
    assert_eq!(ann.times(), [180_000; 2]);

    network.wait(7_000, [&mut ann, &mut bob]);
    bob.does(Resign);
    network.settle([&mut bob, &mut ann]);
    network.wait(999_000, [&mut ann, &mut bob]);
    network.settle([&mut bob, &mut ann]);
    assert_eq!(
        (ann.times(), ann.entry().ending()),
        ([173_000, 180_000], Some(Ending::Resigned(Mark::O)))
    );
}

#[test]
fn a_restart_costs_no_time_and_the_clock_waits_for_the_player_to_come_back() {
    for (is_killed, left) in [(false, 3_000), (true, 60_000)] {
        let (network, mut ann, mut bob) = timed("1+0", "5 1");
        network.wait(57_000, [&mut ann, &mut bob]);
        network.restart(is_killed, [&mut ann, &mut bob]);
        network.settle([&mut bob]);
        network.wait(8_000, [&mut ann, &mut bob]);
        network.settle([&mut ann, &mut bob]);
        assert_eq!([ann.times(), bob.times()], [[left, 60_000]; 2]);
        network.wait(1_000, [&mut ann, &mut bob]);
        assert_eq!([ann.times(), bob.times()], [[left - 1_000, 60_000]; 2]);
    }
}

#[test]
fn after_a_restart_the_wait_goes_with_the_turn() {
    let (network, mut ann, mut bob) = timed("1+0", "5 1");
    network.restart(false, [&mut ann, &mut bob]);
    ann.plays("9");
    network.settle([&mut ann]);
    network.wait(8_000, [&mut ann, &mut bob]);
    network.settle([&mut bob, &mut ann]);
    network.wait(1_000, [&mut ann, &mut bob]);
    assert_eq!([ann.times(), bob.times()], [[60_000, 59_000]; 2]);
}

#[test]
fn after_a_restart_a_player_who_stays_away_still_runs_out() {
    let (network, mut ann, mut bob) = timed("1+0", "5 1");
    network.restart(true, [&mut ann, &mut bob]);
    network.settle([&mut bob]);
    assert!(bob.client.is_clock_held(&bob.series));
    for (ms, is_over) in [(69_999, false), (1, true)] {
        network.wait(ms, [&mut bob]);
        network.settle([&mut bob]);
        assert!(!bob.client.is_clock_held(&bob.series));
        assert_eq!(bob.series.is_over(), is_over);
    }
}

#[test]
fn a_server_of_the_first_version_is_not_asked_for_a_clock() {
    let (network, _, _) = timed("1+0", "");
    let hello: serde_json::Value = network.heard.borrow()[0].parse().unwrap();
    assert_eq!((&hello["clock"], &hello["version"]), (&"1+0".into(), &2.into()));
}

#[test]
fn a_winning_move_counts_only_once_it_has_reached_the_server_in_time() {
    for (delay, result) in [(1_000, score(1, 0, 0)), (90_000, score(0, 1, 0))] {
        let (network, mut ann, mut bob) = timed("1+0", "1 4 2 5");
        ann.plays("3");
        assert_eq!((ann.series.is_over(), ann.series.score()), (false, score(0, 0, 0)));
        network.wait(delay, []);
        network.settle([&mut ann, &mut bob]);
        let is_told_so = ann.news().iter().any(|event| matches!(event, Event::InTime(_)));
        assert_eq!((ann.series.score(), is_told_so), (result, result.wins == 1));
    }
}
