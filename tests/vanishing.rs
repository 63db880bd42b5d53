//! Vanishing's rules, levels and coach, checked by a plain search of the test's own.
#![expect(clippy::unwrap_used, reason = "a failing helper should fail its test")]

use std::collections::HashMap;

use fastrand::Rng;
use tic_tac_toe::computer::{Comment, Level, Prospect, Reason, Review, Search};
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

fn comments(game: &Game) -> Vec<String> {
    let mut review = Review::new(game).unwrap();
    let comment = |index| {
        review.go_to(index);
        review.to_string()
    };
    (0..game.moves().len()).map(comment).collect()
}

#[test]
fn a_game_that_was_lost_from_the_first_move_says_so_and_shows_the_missed_block() {
    let game = game("2 7 5 1 8");
    assert_eq!(
        comments(&game),
        [
            "X played 2, which wins by force: the game is lost for O from the first move.",
            "O played 7. The game was lost from the first move.",
            "X played 5, which keeps the win.",
            "O played 1, which missed the block at 8. The game was lost from the first move.",
            "X played 8 and won.",
        ]
    );
    let review = Review::new(&game).unwrap();
    assert_eq!((review.index(), review.deciding_index(), review.is_faultless()), (3, None, false));
    assert_eq!(review.step().mistake.as_ref().unwrap().better, game.moves()[4..]);
    assert_eq!(review.step().slip, None);
}

#[test]
fn opening_in_the_centre_decides_nothing() {
    let mut drawn = game("5");
    while let Some(search) = Search::new(drawn.position(), Level::Hard, 1) {
        drawn.play(search.best_move()).unwrap();
    }
    for game in [game("5"), game("5 1"), drawn] {
        assert_eq!(Review::new(&game).unwrap().deciding_index(), None);
        let comments = comments(&game);
        assert_eq!(comments[0], "X played 5, a slip. 2, 4, 6 or 8 would have kept the win.");
        assert!(!comments.concat().contains("decided"), "{comments:?}");
    }
}

/// At every stage of games on both solved boards, between players who see from one to four moves ahead.
#[test]
fn no_comment_hides_a_loss_or_says_that_an_open_game_is_decided() {
    let (mut judge, mut rng) = (Judge::default(), Rng::with_seed(8));
    let (mut decided_games, mut missed_blocks) = (0, 0);
    for variant in [Variant::Classic, Variant::Vanishing].repeat(40) {
        let mut game = Game::new(variant);
        while game.position().outcome().is_none() {
            game.play(judge.pick(game.position(), rng.u8(1..=4), &mut rng)).unwrap();
            let mut review = Review::new(&game).unwrap();
            let steps = review.steps().to_vec();
            let is_open = game.position().outcome().is_none()
                && steps.last().unwrap().prospect == Some(Prospect::Draw);
            for (index, step) in steps.iter().enumerate() {
                review.go_to(index);
                let loses_at_once =
                    |judge: &mut Judge, place| judge.after(step.before, place, 2) < 0;
                let is_lost = step.prospect == Some(Prospect::Loss);
                match review.comment() {
                    Comment::Mistake { decided: true, .. } => {
                        assert!(!is_open && step.slip.is_some() && index > 0, "{game:?}");
                        assert!(steps[index + 1..].iter().all(|later| later.slip.is_none()));
                        decided_games += 1;
                    }
                    Comment::MissedBlock { block, .. } => {
                        assert!(loses_at_once(&mut judge, step.played), "{game:?}");
                        assert!(!loses_at_once(&mut judge, block), "{game:?}");
                        missed_blocks += 1;
                    }
                    Comment::NothingSaves | Comment::LostFromTheStart => {
                        let could_block = judge.position(step.before, 2) == 0;
                        assert!(
                            is_lost && !(could_block && loses_at_once(&mut judge, step.played))
                        );
                    }
                    Comment::Mistake { .. } => {}
                    other => assert!(!is_lost, "{other:?} at {index} of {game:?}"),
                }
            }
        }
    }
    assert!(decided_games > 10 && missed_blocks > 10, "{decided_games}, {missed_blocks}");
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
