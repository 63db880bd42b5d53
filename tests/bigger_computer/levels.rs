//! What each level sees, and what it overlooks.

use std::collections::HashSet;

use fastrand::Rng;
use tic_tac_toe::computer::{Level, Search};
use tic_tac_toe::game::{Game, Mark, Move, Position, Square, Variant};

use crate::{LARGE, MIDDLE, SMALL, computer, finished, plain, play, positions};

/// Whether a mark lies within so many rows and columns.
fn is_near_a_mark(position: Position, place: Move, reach: isize) -> bool {
    let is_marked = |square: Square| position.mark_at(Move::Square(square)).is_some();
    let steps = || -reach..=reach;
    steps()
        .any(|down| steps().filter_map(|right| place.square().offset(down, right)).any(is_marked))
}

/// Takes a win and blocks a four half the time. Otherwise it adds to a row of its own, as long a
/// one as it can, with no thought of the opponent or of whether the row has room.
fn child(position: Position, rng: &mut Rng) -> Move {
    let (mover, mut moves) = (position.turn(), position.legal_moves());
    let block = plain::wins(position, mover.other()).pop_first().filter(|_| rng.bool());
    if let Some(square) = plain::wins(position, mover).pop_first().or(block) {
        return Move::Square(square);
    }
    let row_towards = |place: &Move, (down, right): (isize, isize)| {
        let beyond = (1..).map_while(|steps| place.square().offset(steps * down, steps * right));
        beyond.take_while(|&square| position.mark_at(Move::Square(square)) == Some(mover)).count()
    };
    let longest_row = |place: &Move| {
        let rows = [(0, 1), (1, 0), (1, 1), (1, -1)].map(|(down, right)| {
            row_towards(place, (down, right)) + row_towards(place, (-down, -right))
        });
        (rows.into_iter().max(), is_near_a_mark(position, *place, 1))
    };
    rng.shuffle(&mut moves);
    moves.into_iter().max_by_key(longest_row).unwrap()
}

/// The first player's percentage of the points, with sides alternating and half for a draw.
fn score(
    variant: Variant,
    games: u32,
    first: impl Fn(Position, &mut Rng) -> Move,
    second: impl Fn(Position, &mut Rng) -> Move,
) -> u32 {
    let mut rng = Rng::with_seed(1);
    let points = [Mark::X, Mark::O].into_iter().cycle().take(games as usize).map(|mark| {
        let either = |position: Position, rng: &mut Rng| {
            if position.turn() == mark { first(position, rng) } else { second(position, rng) }
        };
        let winner = play(variant, &mut rng, either).position().outcome().unwrap().winner();
        winner.map_or(50, |winner| 100 * u32::from(winner == mark))
    });
    let score = points.sum::<u32>() / games;
    println!("{score}% of {games} games at {}", variant.description().id);
    score
}

/// A search may be cut short, so this holds from its start.
#[test]
fn every_level_takes_a_win_in_one_and_from_level_3_blocks_one() {
    for (variant, games) in [(SMALL, 60), (MIDDLE, 40), (LARGE, 40)] {
        let (mut wins, mut blocks) = (0, 0);
        for (seed, position) in (0..).zip(positions(variant, games)) {
            let [own, theirs] =
                [position.turn(), position.turn().other()].map(|mark| plain::wins(position, mark));
            let (needed, lowest, count) = match (own.is_empty(), theirs.is_empty()) {
                (true, true) => continue,
                (true, false) => (theirs, Level::Three, &mut blocks),
                (false, _) => (own, Level::Easy, &mut wins),
            };
            *count += 1;
            for &level in Level::ladder(variant).iter().filter(|&&level| level >= lowest) {
                let mut search = Search::new(position, level, seed).unwrap();
                assert!(needed.contains(&search.best_move().square()), "{level:?} {position:?}");
                let mut slices = 0..10;
                search.think_while(|| slices.next().is_some());
                assert!(needed.contains(&search.best_move().square()), "{level:?} {position:?}");
            }
        }
        assert!(wins > 20 && blocks > 20, "{variant:?}: {wins} wins and {blocks} blocks");
    }
}

#[test]
fn the_low_levels_play_within_two_squares_of_a_mark() {
    let mut rng = Rng::with_seed(3);
    let in_a_corner = Game::from_notation(LARGE, "a1").unwrap().position();
    for position in [positions(MIDDLE, 10), positions(LARGE, 20), vec![in_a_corner; 20]].concat() {
        for &level in &Level::ALL[..5] {
            let place = computer(level)(position, &mut rng);
            let is_first = position == Position::new(position.variant());
            assert!(is_first || is_near_a_mark(position, place, 2), "{level:?} {position:?}");
        }
    }
}

#[test]
fn a_low_level_overlooks_a_diagonal_or_a_split_three_more_often_than_a_plain_one() {
    for level in [Level::Easy, Level::Two, Level::Three] {
        let overlooked = |moves| {
            let position = Game::from_notation(LARGE, moves).unwrap().position();
            let mut rng = Rng::with_seed(4);
            let after = (0..400).map(|_| position.play(computer(level)(position, &mut rng)));
            after.filter(|after| plain::has_open_three(after.unwrap(), Mark::X)).count()
        };
        let plain = overlooked("g8 e11 h8 k4 i8");
        let (diagonal, split) = (overlooked("g7 e11 h8 k4 i9"), overlooked("g8 e11 h8 k4 j8"));
        let counts = format!("{level:?}: {plain}, {diagonal} and {split}");
        assert!(0 < plain && plain < diagonal && plain < split, "{counts}");
    }
}

#[test]
fn a_child_beats_level_1_and_not_level_4() {
    for variant in [SMALL, MIDDLE, LARGE] {
        assert!(score(variant, 200, child, computer(Level::Easy)) >= 60);
        assert!(score(variant, 200, child, computer(Level::Medium)) <= 30);
    }
}

#[test]
fn each_of_the_quick_levels_scores_65_to_90_percent_against_the_one_below() {
    for pair in Level::ALL[..6].windows(2) {
        let score = score(LARGE, 200, computer(pair[1]), computer(pair[0]));
        assert!((65..=90).contains(&score), "{pair:?}");
    }
}

#[test]
fn the_small_board_has_no_level_7_which_plays_there_as_6() {
    let numbers: Vec<_> = Level::ladder(SMALL).iter().map(|level| level.number()).collect();
    assert_eq!(numbers, [1, 2, 3, 4, 5, 6, 8]);
    assert_eq!([MIDDLE, LARGE].map(Level::ladder), [Level::ALL; 2]);
    for position in positions(SMALL, 5) {
        let hint = |level| finished(Search::new(position, level, 5)).hint();
        assert_eq!(hint(Level::Seven), hint(Level::Six));
    }
}

#[test]
fn a_seed_gives_one_move_wherever_the_search_pauses_and_seeds_give_different_games() {
    for position in positions(LARGE, 1) {
        let mut paused = Search::new(position, Level::Six, 5).unwrap();
        while !paused.is_finished() {
            let mut slices = 0..1;
            paused.think_while(|| slices.next().is_some());
        }
        assert_eq!(paused.hint(), finished(Search::new(position, Level::Six, 5)).hint());
    }
    let mut rng = Rng::with_seed(5);
    let games = (0..20).map(|_| play(LARGE, &mut rng, computer(Level::Six)).notation());
    assert!(games.collect::<HashSet<_>>().len() >= 12);
}
