//! Ultimate's levels and proofs. `scripts/bench` measures the speed, and the top of the ladder.
#![expect(clippy::unwrap_used, reason = "a failing helper should fail its test")]

mod endgame;

use std::collections::HashSet;

use endgame::{Minimax, cells_left};
use fastrand::Rng;
use tic_tac_toe::computer::{Level, Reason, Search};
use tic_tac_toe::game::{Game, Mark, Move, Position, Variant};

fn finished(mut search: Search) -> Search {
    search.think_while(|| true);
    search
}

fn computer(level: Level) -> impl Fn(Position, &mut Rng) -> Move {
    move |position, rng| finished(Search::new(position, level, rng.u64(..)).unwrap()).best_move()
}

/// Takes a small board when it can, and otherwise plays anywhere.
fn beginner(position: Position, rng: &mut Rng) -> Move {
    let mut moves = position.legal_moves();
    rng.shuffle(&mut moves);
    let captures = |place: &Move| match position.play(*place) {
        Ok(Position::Ultimate(after)) => after.owner(place.board().unwrap()).is_some(),
        _ => false,
    };
    moves.iter().copied().find(captures).unwrap_or(moves[0])
}

/// The first player's share of the points, with sides alternating and half for a draw.
fn share(
    games: u32,
    first: impl Fn(Position, &mut Rng) -> Move,
    second: impl Fn(Position, &mut Rng) -> Move,
) -> f64 {
    let mut rng = Rng::with_seed(1);
    let points = [Mark::X, Mark::O].into_iter().cycle().take(games as usize).map(|mark| {
        let mut position = Position::new(Variant::Ultimate);
        while position.outcome().is_none() {
            let place = if position.turn() == mark {
                first(position, &mut rng)
            } else {
                second(position, &mut rng)
            };
            position = position.play(place).unwrap();
        }
        position.outcome().unwrap().winner().map_or(0.5, |winner| f64::from(winner == mark))
    });
    let share = points.sum::<f64>() / f64::from(games);
    println!("{share:.3} of the points in {games} games");
    share
}

/// Every unfinished position of some games between beginners.
fn positions(games: u32) -> Vec<Position> {
    let (mut rng, mut positions) = (Rng::with_seed(2), Vec::new());
    for _ in 0..games {
        let mut position = Position::new(Variant::Ultimate);
        while position.outcome().is_none() {
            positions.push(position);
            position = position.play(beginner(position, &mut rng)).unwrap();
        }
    }
    positions
}

fn wins(position: Position, place: Move) -> bool {
    !position.play(place).unwrap().winning_lines().is_empty()
}

fn can_win(position: Position) -> bool {
    position.legal_moves().into_iter().any(|place| wins(position, place))
}

#[test]
fn levels_are_numbered_and_ordered_by_strength() {
    assert_eq!(Level::ALL.map(Level::number), [1, 2, 3, 4, 5, 6, 7, 8]);
    assert!(Level::ALL.is_sorted());
    let numbered = [0, 1, 4, 8, 9].map(Level::from_number);
    assert_eq!(numbered, [None, Some(Level::Easy), Some(Level::Medium), Some(Level::Hard), None]);
    assert_eq!(Level::ladder(Variant::Ultimate), Level::ALL);
}

#[test]
fn easy_loses_to_a_beginner() {
    assert!(share(400, beginner, computer(Level::Easy)) > 0.6);
}

/// The two steps above these take too long for a test.
#[test]
fn each_of_the_lower_levels_scores_65_to_90_percent_against_the_one_below() {
    for pair in Level::ALL[..6].windows(2) {
        let share = share(120, computer(pair[1]), computer(pair[0]));
        assert!((0.65..=0.9).contains(&share), "{pair:?}");
    }
}

#[test]
fn no_level_passes_up_a_win_in_one() {
    let chances: Vec<_> = positions(60).into_iter().filter(|&position| can_win(position)).collect();
    assert!(chances.len() > 30);
    let mut rng = Rng::with_seed(3);
    for position in chances {
        assert!(
            Level::ALL.into_iter().all(|level| wins(position, computer(level)(position, &mut rng)))
        );
    }
}

#[test]
fn the_higher_the_level_the_less_often_it_sends_the_opponent_to_a_win() {
    let gives_game = |position: Position, place| can_win(position.play(place).unwrap());
    let mut traps = positions(150);
    traps.retain(|&position| {
        let moves = position.legal_moves();
        let losing = moves.iter().filter(|&&place| gives_game(position, place)).count();
        (1..moves.len()).contains(&losing)
    });
    let mut rng = Rng::with_seed(4);
    let falls = [Level::Two, Level::Three, Level::Medium, Level::Five, Level::Six].map(|level| {
        let falls =
            |&&position: &&Position| gives_game(position, computer(level)(position, &mut rng));
        traps.iter().filter(falls).count()
    });
    assert!(falls.is_sorted_by(|lower, higher| lower > higher) && falls[4] == 0, "{falls:?}");
}

#[test]
fn an_endgame_is_proven_and_the_hint_keeps_its_result() {
    let mut claims = HashSet::new();
    for position in positions(100).into_iter().filter(|&position| cells_left(position) <= 11) {
        let hint = finished(Search::new(position, Level::Hard, 0).unwrap()).hint();
        let mut minimax = Minimax::default();
        let truth = minimax.solve(position);
        assert_eq!((hint.prospect, minimax.after(position, hint.place)), (Some(truth), truth));
        let reason = if can_win(position) { Reason::Wins } else { truth.into() };
        assert_eq!(hint.reason, reason);
        claims.insert(reason);
    }
    assert_eq!(claims.len(), 4);
}

#[test]
fn a_search_that_is_cut_short_claims_only_what_is_true() {
    let (mut proven, mut unproven) = (0, 0);
    for position in positions(100).into_iter().filter(|&position| cells_left(position) <= 12) {
        let hint = finished(Search::with_simulations(position, 8, 0).unwrap()).hint();
        if let Some(prospect) = hint.prospect {
            assert_eq!(prospect, Minimax::default().after(position, hint.place));
            proven += 1;
        } else {
            assert!(!hint.to_string().contains("forced"));
            assert!((1..=99).contains(&hint.chances.of(Mark::X)));
            unproven += 1;
        }
    }
    assert!(proven > 20 && unproven > 20);
}

#[test]
fn a_level_varies_its_play() {
    let position = Game::from_notation(Variant::Ultimate, "12 26").unwrap().position();
    let replies: HashSet<_> =
        (0..30).map(|seed| computer(Level::Six)(position, &mut Rng::with_seed(seed))).collect();
    assert!(replies.len() > 1);
}

#[test]
fn pauses_do_not_change_the_move() {
    for seed in 0..10 {
        let start =
            || Search::with_simulations(Position::new(Variant::Ultimate), 2_000, seed).unwrap();
        let (mut paused, mut go) = (start(), false);
        while !paused.is_finished() {
            paused.think_while(|| {
                go = !go;
                go
            });
        }
        assert_eq!(
            (paused.simulations(), paused.best_move()),
            (2_000, finished(start()).best_move())
        );
    }
}
