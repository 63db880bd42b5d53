//! Whether hints and reviews name what is on the board.

use std::collections::HashSet;

use tic_tac_toe::computer::{
    Adviser, Analysis, Hint, Missed, Prospect, Reason, Review, ReviewStep,
};
use tic_tac_toe::game::{Game, Mark, Move, Position, Variant};

use crate::plain::{Threats, can_make_two_threats, has_open_three, threats, wins};
use crate::{LARGE, MIDDLE, SMALL, careless_games, hint, positions};

fn made(position: Position, place: Move) -> Threats {
    threats(position, position.turn()).remove(&place.square()).unwrap_or_default()
}

fn is_true(hint: Hint, before: Position) -> bool {
    let (after, square) = (before.play(hint.place).unwrap(), hint.place.square());
    let (made, opponent) = (made(before, hint.place), before.turn().other());
    let is_won = hint.prospect == Some(Prospect::Win);
    match hint.reason {
        Reason::Wins => wins(before, before.turn()).contains(&square),
        Reason::Blocks => wins(before, opponent).contains(&square),
        Reason::TwoThreats => is_won && made.count() > 1,
        Reason::ForcingMoves => is_won && made.count() == 1,
        Reason::ForcedWin => is_won,
        Reason::MakesFour => made.fours > 0,
        Reason::MakesOpenThree => made.open_threes > 0,
        Reason::BlocksOpenThree => {
            has_open_three(before, opponent) && !has_open_three(after, opponent)
        }
        Reason::StopsFork => {
            can_make_two_threats(before, opponent) && !can_make_two_threats(after, opponent)
        }
        Reason::NothingSaves => hint.prospect == Some(Prospect::Loss),
        Reason::BestFound => hint.prospect.is_none() && made.count() == 0,
        _ => false,
    }
}

#[test]
fn every_reason_is_true_of_the_board_and_only_a_proof_is_called_forced() {
    for (variant, games) in [(SMALL, 40), (MIDDLE, 25), (LARGE, 25)] {
        let mut reasons = HashSet::new();
        for position in positions(variant, games) {
            let hint = hint(position, 500);
            assert!(is_true(hint, position), "{hint:?}");
            let is_certain = hint.chances.of(position.turn()).is_multiple_of(100);
            assert_eq!(is_certain, hint.prospect.is_some(), "{hint:?}");
            assert!(is_certain || !hint.to_string().contains("forc"), "{hint}");
            reasons.insert(hint.reason);
        }
        assert!(reasons.len() >= 9, "{variant:?}: {reasons:?}");
    }
}

#[test]
fn a_hint_speaks_of_fours_threes_and_forcing_moves() {
    for (variant, moves, words) in [
        (LARGE, "h8 g8 i8 a1 j8 a15 k8", "Play l8: it blocks their five in a row."),
        (LARGE, "", "Play h8: it is a good start"),
        (LARGE, "h8 h9 g8 g9 i8", "it blocks their open three."),
        (LARGE, "h8 g8 i8 a1 j8 a15 k9 o1 k10 o15", "Play k8: it makes two threats"),
        (LARGE, "h8 j10 j8 h10 j6 i10 k10 i11 i7 g9 f8 h6 k7 i9", "a win by forcing moves"),
        (SMALL, "b3 a1 c3", "it blocks their open two."),
    ] {
        let said = hint(Game::from_notation(variant, moves).unwrap().position(), 30_000);
        assert!(said.to_string().contains(words), "{moves}: {said}");
    }
}

fn review(game: &Game) -> Review {
    let (mut review, mut analysis) = (Review::new(game).unwrap(), Analysis::new(game));
    analysis.think_while(|| true);
    review.learn(&analysis);
    review
}

fn was_missed(missed: Missed, step: &ReviewStep, better: Move) -> bool {
    let (before, opponent) = (step.before, step.before.turn().other());
    let only_after_played = |holds: &dyn Fn(Position) -> bool| {
        holds(before.play(step.played).unwrap()) && !holds(before.play(better).unwrap())
    };
    match missed {
        Missed::Win => wins(before, before.turn()).contains(&better.square()),
        Missed::GivesGame => only_after_played(&|after| !wins(after, opponent).is_empty()),
        Missed::OpenThree => only_after_played(&|after| has_open_three(after, opponent)),
        Missed::GivesTwoThreats => {
            only_after_played(&|after| can_make_two_threats(after, opponent))
        }
        Missed::TwoThreats => {
            made(before, better).count() > 1 && made(before, step.played).count() < 2
        }
        Missed::ForcedWin => step.chances_before.unwrap().of(before.turn()) == 100,
        Missed::GivesForcedWin => step.prospect == Some(Prospect::Loss),
        Missed::StrongerMove => step.prospect != Some(Prospect::Loss),
        _ => false,
    }
}

#[test]
fn what_a_review_says_was_missed_is_true_of_the_board() {
    let mut kinds = HashSet::new();
    for game in
        [careless_games(SMALL, 3), careless_games(MIDDLE, 2), careless_games(LARGE, 2)].concat()
    {
        for step in review(&game).steps() {
            let Some(mistake) = &step.mistake else { continue };
            assert!(was_missed(mistake.missed, step, mistake.better[0]), "{step:?}");
            kinds.insert(mistake.missed);
        }
    }
    assert!(kinds.len() >= 5, "{kinds:?}");
}

fn last_comment(variant: Variant, moves: &str) -> String {
    let mut review = review(&Game::from_notation(variant, moves).unwrap());
    review.go_to(usize::MAX);
    review.to_string()
}

#[test]
fn a_review_speaks_of_fours_threes_and_two_threats() {
    for (variant, moves, words) in [
        (MIDDLE, "c2 d4 d2 e5 e2 f4", "O did not block the open three."),
        (MIDDLE, "b2 a2 c2 e5 d2 e6 e2 d5", "O let X win at once."),
        (MIDDLE, "c2 d4 d2 e5 e2 f4 a9", "X missed a chance to make two threats at once."),
        (MIDDLE, "e5 e3 d4 e2 d3 g1 f5 d5 i1 h1 f7 b7", "O let X make two threats at once."),
        (SMALL, "c3 b2 d3 b1", "O did not block the open two."),
    ] {
        let said = last_comment(variant, moves);
        assert!(said.contains(words), "{moves}: {said}");
    }
}

#[test]
fn a_lost_game_has_a_turning_point_even_where_a_first_look_had_the_loser_ahead() {
    let moves = "e12 g10 e8 g8 c3 g9 g11 g6 g7 h9 c5 f9 e9 i8 j7 i10 d5 f7 e6 j11";
    let review = review(&Game::from_notation(LARGE, moves).unwrap());
    let deciding = &review.steps()[review.deciding_index().unwrap()];
    assert_eq!(deciding.before.turn(), Mark::X);
}

#[test]
fn an_early_mistake_turns_a_game_but_does_not_decide_it() {
    let mut review = review(&Game::from_notation(MIDDLE, "e5 a1 d5 c1 f5 i9 g5 h5 c5").unwrap());
    review.go_to(review.deciding_index().unwrap());
    assert_eq!(review.step().prospect, None);
    assert!(!review.to_string().contains("decided"), "{review}");
}

#[test]
fn a_review_says_that_nothing_saves_a_game_only_where_it_has_proven_that() {
    let game = Game::from_notation(Variant::NineByNine, "e5 c3 d5 f5 d6 f4 e6 f3").unwrap();
    let (mut review, mut analysis) = (Review::new(&game).unwrap(), Analysis::new(&game));
    analysis.think_while(|| true);
    review.learn(&analysis);
    review.go_to(5);
    assert!(review.step().chances_before.unwrap().of(Mark::O) > 0);
    assert!(review.to_string().ends_with("but nothing much better was found."), "{review}");
}

#[test]
fn a_hint_does_not_warn_of_a_reply_that_its_own_move_allows_too() {
    let position = Game::from_notation(LARGE, "h8 j6 g7 l4").unwrap().position();
    let advice = Adviser::new(position).unwrap().think_while(|| true).unwrap();
    let after = position.play(advice.hint.place).unwrap();
    let reply = advice.avoid().and(advice.explanation.line().get(1));
    assert!(reply.is_none_or(|&reply| made(after, reply).open_threes == 0), "{advice}");
}
