//! Ultimate's search. Its speed, and Hard's strength, are measured by `scripts/bench engine`.
#![expect(clippy::unwrap_used, reason = "a failing helper should fail its test")]

use fastrand::Rng;
use tic_tac_toe::computer::{Level, Prospect, Reason, Search};
use tic_tac_toe::game::{Mark, Move, Outcome, Position, Variant};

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

/// 1 if the player to move can force a win, -1 if the other can, and 0 for a draw.
fn minimax(position: Position) -> i32 {
    match position.outcome() {
        Some(Outcome::Draw) => 0,
        Some(Outcome::Win(_)) => -1,
        None => position
            .legal_moves()
            .into_iter()
            .map(|place| -minimax(position.play(place).unwrap()))
            .max()
            .unwrap(),
    }
}

/// An unfinished position of a random game with at most eight cells left in open boards.
fn endgame(rng: &mut Rng) -> Position {
    let mut position = Position::new(Variant::Ultimate);
    loop {
        let Some(place) = rng.choice(position.legal_moves()) else { return endgame(rng) };
        let Position::Ultimate(ultimate) = position else { unreachable!() };
        let mut left = Variant::Ultimate.places();
        left.retain(|&place| {
            position.mark_at(place).is_none() && ultimate.owner(place.board().unwrap()).is_none()
        });
        if left.len() <= 8 {
            return position;
        }
        position = position.play(place).unwrap();
    }
}

#[test]
fn easy_loses_to_a_beginner() {
    assert!(share(400, beginner, computer(Level::Easy)) > 0.6);
}

#[test]
fn medium_scores_80_percent_against_easy() {
    assert!(share(100, computer(Level::Medium), computer(Level::Easy)) >= 0.8);
}

#[test]
fn what_a_hint_claims_of_an_endgame_is_true() {
    let (mut rng, mut claims) = (Rng::with_seed(2), [0; 3]);
    for seed in 0..200 {
        let position = endgame(&mut rng);
        let hint = finished(Search::new(position, Level::Hard, seed).unwrap()).hint();
        let Some(prospect) = hint.prospect else { continue };
        let worth = minimax(position);
        let kind = (worth + 1) as usize;
        assert_eq!(prospect, [Prospect::Loss, Prospect::Draw, Prospect::Win][kind]);
        assert!([Reason::Wins, prospect.into()].contains(&hint.reason));
        assert_eq!(-minimax(position.play(hint.place).unwrap()), worth);
        claims[kind] += 1;
    }
    assert!(!claims.contains(&0) && claims.iter().sum::<u32>() > 150, "{claims:?}");
}

#[test]
fn a_hint_claims_nothing_of_the_opening() {
    let search = Search::with_simulations(Position::new(Variant::Ultimate), 5_000, 0).unwrap();
    assert_eq!(finished(search).hint().prospect, None);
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
