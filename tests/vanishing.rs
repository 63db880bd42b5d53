//! Vanishing's rules, levels and coach, checked by a plain search of the test's own.
#![expect(clippy::unwrap_used, reason = "a failing helper should fail its test")]

use std::collections::HashMap;

use fastrand::Rng;
use tic_tac_toe::computer::{Level, Prospect, Reason, Review, Search};
use tic_tac_toe::game::{Game, Mark, Move, Outcome, Position, Variant};

fn game(moves: &str) -> Game {
    Game::from_notation(Variant::Vanishing, moves).unwrap()
}

fn sequences(position: Position, depth: u32) -> usize {
    let moves = position.legal_moves();
    if depth == 1 {
        moves.len()
    } else {
        moves.iter().map(|&place| sequences(position.play(place).unwrap(), depth - 1)).sum()
    }
}

/// For the player to move: 100 less the moves to a win, the negative of that for a loss, or 0.
#[derive(Default)]
struct Judge(HashMap<(Position, u8), i32>);

impl Judge {
    /// No forced result takes more than 17 moves.
    const FAR: u8 = 17;

    fn position(&mut self, position: Position, sight: u8) -> i32 {
        match position.outcome() {
            Some(Outcome::Win(_)) => return -100,
            None if sight > 0 => {}
            _ => return 0,
        }
        if let Some(&worth) = self.0.get(&(position, sight)) {
            return worth;
        }
        let moves = position.legal_moves().into_iter();
        let worth = moves.map(|place| self.after(position, place, sight)).max().unwrap();
        *self.0.entry((position, sight)).or_insert(worth)
    }

    fn after(&mut self, position: Position, place: Move, sight: u8) -> i32 {
        let reply = self.position(position.play(place).unwrap(), sight - 1);
        reply.signum() - reply
    }

    /// Any of the moves that look best to someone who sees so far.
    fn pick(&mut self, position: Position, sight: u8, rng: &mut Rng) -> Move {
        let (mut moves, best) = (position.legal_moves(), self.position(position, sight));
        moves.retain(|&place| self.after(position, place, sight) == best);
        rng.choice(moves).unwrap()
    }
}

/// The reference figures come from a separate enumeration of the game.
#[test]
fn move_sequences_number_as_in_the_reference() {
    let counts = (1..=10).map(|depth| sequences(game("").position(), depth));
    assert_eq!(
        counts.collect::<Vec<_>>(),
        [9, 72, 504, 3_024, 15_120, 54_720, 148_176, 396_576, 1_059_984, 2_830_752]
    );
}

#[test]
fn the_mark_that_is_about_to_go_neither_counts_nor_frees_its_cell() {
    let position = game("1 4 2 5 9 7").position();
    assert_eq!(position.parse_move("1").unwrap_err().to_string(), "cell 1 is taken");
    assert_eq!(game("1 4 2 5 9 7 3").position().outcome(), None);
    assert_eq!(game("1 4 2 5 9 7 3 1 6").position().outcome(), Some(Outcome::Win(Mark::X)));
}

#[test]
fn forty_moves_with_no_line_are_a_draw() {
    // Perfect play from the centre.
    let mut game = game("5");
    while let Some(search) = Search::new(game.position(), Level::Hard, 1) {
        game.play(search.best_move()).unwrap();
    }
    assert_eq!((game.moves().len(), game.position().outcome()), (40, Some(Outcome::Draw)));
    assert_eq!(Game::read(&format!("#{}", game.link_fragment()), None), Ok(game.clone()));
    assert_eq!(Game::read(&format!("Vanishing: {}", game.notation()), None), Ok(game));
}

#[test]
fn hard_hints_and_reviews_are_exact_up_to_the_last_move() {
    let (mut judge, mut rng, mut longest) = (Judge::default(), Rng::with_seed(15), 0);
    let prospect =
        |worth: i32| [Prospect::Loss, Prospect::Draw, Prospect::Win][(worth.signum() + 1) as usize];
    for sight in [1, 2, 4, 6, 8] {
        let mut game = game("");
        while game.position().outcome().is_none() {
            game.play(judge.pick(game.position(), sight, &mut rng)).unwrap();
        }
        longest = longest.max(game.moves().len());
        // This search is slow until the end is near, so the solver's own tests see to the rest.
        let (review, length) = (Review::new(&game).unwrap(), game.moves().len());
        let is_sampled = |&index: &usize| index == 7 || index >= 29 || index + 3 > length;
        for step in (0..length).filter(is_sampled).map(|index| &review.steps()[index]) {
            let (position, search) =
                (step.before, Search::new(step.before, Level::Hard, 0).unwrap());
            let (best, hint) = (judge.position(position, Judge::FAR), search.hint());
            let [chosen, hinted, played] = [search.best_move(), hint.place, step.played]
                .map(|place| judge.after(position, place, Judge::FAR));
            assert_eq!([chosen, hinted], [best; 2], "{position:?}");
            assert_eq!(
                (hint.prospect, hint.reason == Reason::Wins),
                (Some(prospect(best)), best == 99)
            );
            assert_eq!(
                (step.prospect, step.slip.is_some()),
                (Some(prospect(played)), prospect(played) < prospect(best))
            );
        }
    }
    assert_eq!(longest, 40);
}

#[test]
fn a_hint_draws_the_line_that_it_blocks() {
    let hint = Search::new(game("1 5 2").position(), Level::Hard, 0).unwrap().hint();
    assert!(hint.to_string().starts_with("Play 3: it blocks their three in a row"));
    assert_eq!(hint.lines()[0].line.cells().map(|cell| cell.number()), [1, 2, 3]);
}

/// A beginner takes a win and blocks half the time. An attentive adult sees four moves ahead.
#[test]
fn a_beginner_beats_easy_and_an_attentive_adult_beats_medium() {
    let (mut judge, mut rng) = (Judge::default(), Rng::with_seed(3));
    for (level, sights, least, most) in [
        (Level::Easy, 1..=2, 120, 195),
        (Level::Medium, 4..=4, 120, 200),
        (Level::Medium, 1..=2, 5, 80),
    ] {
        let mut wins = 0;
        for person in [Mark::X, Mark::O].repeat(100) {
            let mut position = game("").position();
            while let Some(search) = Search::new(position, level, rng.u64(..)) {
                let place = if position.turn() == person {
                    judge.pick(position, rng.u8(sights.clone()), &mut rng)
                } else {
                    search.best_move()
                };
                position = position.play(place).unwrap();
            }
            wins += usize::from(position.outcome() == Some(Outcome::Win(person)));
        }
        println!("Seeing {sights:?} moves ahead wins {wins} of 200 against {level:?}");
        assert!((least..=most).contains(&wins), "{wins} against {level:?}");
    }
}
