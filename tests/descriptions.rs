//! What a board says of itself, against what its rules do.

use std::collections::HashSet;

use tic_tac_toe::computer::{Analysis, Level, Review, Search};
use tic_tac_toe::game::{
    Game, Help, IllegalMove, Move, Naming, Position, ReadError, Square, Variant,
};

fn random_game(variant: Variant, seed: u64) -> Game {
    let (mut game, mut rng) = (Game::new(variant), fastrand::Rng::with_seed(seed));
    while let Some(place) = rng.choice(game.position().legal_moves()) {
        assert_eq!(game.play(place), Ok(()));
    }
    game
}

#[test]
fn every_square_has_one_place_and_a_name_that_reads_back() {
    for &variant in Variant::ALL {
        let description = variant.description();
        let squares: HashSet<_> = variant.places().into_iter().map(Move::square).collect();
        assert_eq!(squares, Square::all(description.side).collect());
        for place in variant.places() {
            assert_eq!(description.place(place.square()), Some(place));
            assert_eq!(Position::new(variant).parse_move(&place.to_string()), Ok(place));
            assert!(description.places_in(place.tile()).contains(&place));
        }
    }
}

#[test]
fn every_sample_and_help_picture_is_a_legal_game() {
    for &variant in Variant::ALL {
        let description = variant.description();
        let sample = Game::from_notation(variant, description.sample).unwrap();
        assert!(!sample.moves().is_empty() && sample.position().outcome().is_none());
        for &paragraph in description.help {
            if let Help::Picture(moves) | Help::Sending(moves) = paragraph {
                Game::from_notation(variant, moves).unwrap();
            }
        }
    }
}

#[test]
fn a_game_is_won_exactly_when_it_has_a_run_and_its_link_reads_back() {
    for &variant in Variant::ALL {
        for game in (0..50).map(|seed| random_game(variant, seed)) {
            let position = game.position();
            let winner = position.outcome().unwrap().winner();
            assert_eq!(position.winning_runs().is_empty(), winner.is_none(), "{game:?}");
            assert_eq!(Game::read(&format!("#{}", game.link_fragment()), None), Ok(game));
        }
    }
}

#[test]
fn every_level_takes_a_win_and_every_game_can_be_reviewed() {
    for &variant in Variant::ALL {
        let mut games = (0..).map(|seed| random_game(variant, seed));
        let game = games.find(|game| !game.position().winning_runs().is_empty()).unwrap();
        let (before, _) = game.turns().last().unwrap();
        for &level in Level::ladder(variant) {
            let mut search = Search::new(before, level, 1).unwrap();
            search.think_while(|| true);
            let after = before.play(search.best_move()).unwrap();
            assert_eq!(after.outcome(), game.position().outcome(), "{variant:?} {level:?}");
            assert!(Search::new(after, level, 1).is_none());
        }

        let mut opening = Game::new(variant);
        opening.play(game.moves()[0]).unwrap();
        let (mut review, mut analysis) = (Review::new(&opening).unwrap(), Analysis::new(&opening));
        analysis.think_while(|| true);
        review.learn(&analysis);
        assert!(review.step().is_judged(), "{variant:?}");
    }
}

/// A side of n has n - k + 1 runs of k in each row and column, and that squared on each slant.
#[test]
fn a_board_of_any_size_has_all_its_runs() {
    for (side, run_length, count) in [(3, 3, 8), (5, 4, 28), (9, 5, 140), (15, 5, 572)] {
        let mut description = *Variant::Classic.description();
        (description.side, description.run_length) = (side, run_length);
        assert_eq!(description.runs().collect::<HashSet<_>>().len(), count);
        assert!(description.runs().all(|run| run.squares().count() == run_length));
    }
}

#[test]
fn lettered_squares_count_from_the_bottom_left_and_fit_no_numbered_board() {
    let mut description = *Variant::Classic.description();
    (description.side, description.naming) = (15, Naming::Lettered);
    let names: Vec<String> = description.places().iter().map(Move::to_string).collect();
    assert_eq!([&names[0], &names[210], &names[224]], ["a15", "a1", "o1"]);
    assert_eq!(description.middle(None).unwrap().to_string(), "h8");

    let corner = Move::Square(Square::new(3, 0, 0).unwrap());
    assert_eq!(Position::new(Variant::Classic).play(corner), Err(IllegalMove::WrongVariant));
}

#[test]
fn a_link_may_name_its_board_by_a_size() {
    assert_eq!(Game::read("#99x99-b2-end", None), Err(ReadError::UnknownVariant));
}
