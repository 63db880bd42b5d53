//! Reviews of Ultimate games. They are here, and not in `tests/`, to analyse many games with a small
//! effort. `scripts/bench coach` does the same at full effort.

use std::collections::HashSet;
use std::mem::discriminant;
use std::sync::LazyLock;

use fastrand::Rng;

use super::*;
use crate::computer::{Branch, Comment, Level, Missed, Review, ReviewStep, Search};
use crate::game::{Cell, Outcome, Ultimate, Variant};

const SMALL_EFFORT: u32 = 200;

/// Games between careless players, with their finished reviews.
static REVIEWS: LazyLock<Vec<(Game, Review)>> = LazyLock::new(|| {
    let levels = [Level::Easy, Level::Three, Level::Medium].into_iter().cycle();
    let games = levels.zip(0..60).map(|(level, seed)| self_play(level, seed));
    games.map(|game| (game.clone(), reviewed(&game))).collect()
});

fn self_play(level: Level, seed: u64) -> Game {
    let (mut game, mut rng) = (Game::new(Variant::Ultimate), Rng::with_seed(seed));
    while let Some(mut search) = Search::new(game.position(), level, rng.u64(..)) {
        search.think_while(|| true);
        game.play(search.best_move()).unwrap();
    }
    game
}

fn reviewed(game: &Game) -> Review {
    let mut analysis = Analysis::with_effort(game, SMALL_EFFORT);
    analysis.think_while(|| true);
    let mut review = Review::new(game).unwrap();
    review.learn(&analysis);
    review
}

fn steps() -> impl Iterator<Item = &'static ReviewStep> {
    REVIEWS.iter().flat_map(|(_, review)| review.steps())
}

#[test]
fn what_a_mistake_allows_ends_with_a_move_of_the_opponent() {
    let lines =
        steps().filter_map(ReviewStep::explanation).map(|it| it.branch(Branch::Worse).len());
    let lengths: HashSet<_> = lines.filter(|&length| length > 1).collect();
    assert!(lengths.len() > 1 && lengths.iter().all(|length| length % 2 == 0), "{lengths:?}");
}

fn ultimate(position: Position) -> Ultimate {
    let Position::Ultimate(ultimate) = position else { panic!("not Ultimate") };
    ultimate
}

/// What the player to move can force by playing at `place`, by plain minimax.
fn truth(position: Position, place: Move) -> Prospect {
    let after = position.play(place).unwrap();
    let replies = after.legal_moves().into_iter().map(|reply| truth(after, reply));
    match after.outcome() {
        Some(Outcome::Win(_)) => Prospect::Win,
        Some(Outcome::Draw) => Prospect::Draw,
        None => replies.max().unwrap().reversed(),
    }
}

#[test]
fn in_an_endgame_just_the_moves_that_change_the_result_are_marked() {
    let mut throws = 0;
    for step in steps() {
        let before = ultimate(step.before);
        let open = before.open_boards().cells().iter();
        if open.map(|&board| before.empty_cells(board).cells().len()).sum::<usize>() > 10 {
            continue;
        }
        let moves = step.before.legal_moves().into_iter();
        let had = moves.map(|place| truth(step.before, place)).max().unwrap();
        let got = truth(step.before, step.played);
        assert_eq!((step.prospect, step.mistake.is_some()), (Some(got), got < had));
        assert_eq!(step.slip.as_ref().map(|slip| slip.had), (got < had).then_some(had));
        if let Some(mistake) = &step.mistake {
            assert_eq!(truth(step.before, mistake.better[0]), had);
            throws += 1;
        }
    }
    assert!(throws >= 10, "{throws}");
}

#[test]
fn what_was_missed_is_true_of_the_played_move_and_not_of_the_better_one() {
    let mut kinds = HashSet::new();
    for (step, mistake) in steps().filter_map(|step| Some((step, step.mistake.as_ref()?))) {
        let (mover, opponent) = (step.before.turn(), step.before.turn().other());
        let is_at_fault = |place: Move| {
            let after = step.before.play(place).unwrap();
            let mut replies = after.legal_moves().into_iter().flat_map(|reply| after.play(reply));
            let owns = |position, board: Cell, mark| ultimate(position).owner(board) == Some(mark);
            match mistake.missed {
                Missed::Win => after.outcome() != Some(Outcome::Win(mover)),
                Missed::GivesGame => {
                    replies.any(|end| end.outcome() == Some(Outcome::Win(opponent)))
                }
                Missed::GivesBoard(board) => replies.any(|next| owns(next, board, opponent)),
                Missed::GivesFreeChoice => ultimate(after).boards_in_play().len() > 1,
                Missed::Board(board) => !owns(after, board, mover),
                Missed::Block(board) => {
                    let threats = |position| ultimate(position).capturing_cells(board, opponent);
                    threats(after) == threats(step.before)
                }
                Missed::SendsTo(board) => ultimate(after).forced_board() == Some(board),
                // These cannot be read off the board. The next test covers the first two.
                Missed::ForcedWin
                | Missed::GivesForcedWin
                | Missed::GameThreat
                | Missed::StrongerMove => place == step.played,
                // These are the bigger boards'.
                Missed::OpenThree | Missed::TwoThreats | Missed::GivesTwoThreats => false,
            }
        };
        assert!(is_at_fault(step.played) && !is_at_fault(mistake.better[0]), "{step:?}");
        kinds.insert(discriminant(&mistake.missed));
    }
    assert!(kinds.len() >= 8, "{}", kinds.len());
}

#[test]
fn a_comment_names_the_better_move_and_says_forced_only_with_a_proof() {
    for (_, review) in REVIEWS.iter() {
        let mut open = review.clone();
        for (index, step) in review.steps().iter().enumerate() {
            open.go_to(index);
            let text = open.to_string();
            let ending =
                step.mistake.as_ref().map(|mistake| format!(" {} was better.", mistake.better[0]));
            assert_eq!(text.contains("was better"), ending.is_some_and(|end| text.ends_with(&end)));
            assert_eq!(text.contains("was better"), step.mistake.is_some());
            let decided = review.deciding_index() == Some(index) && step.prospect.is_some();
            assert_eq!(text.contains("decided the game"), decided);
            let had_a_win = step.chances_before.unwrap().of(step.before.turn()) == 100;
            assert!(!text.contains("missed a forced win") || had_a_win);
            assert!(!text.contains("them a forced win") || step.prospect == Some(Prospect::Loss));
            assert!(text.is_ascii());
        }
    }
}

#[test]
fn a_won_game_is_decided_by_a_move_that_the_loser_never_recovered_from() {
    for (game, review) in REVIEWS.iter() {
        let Some(Outcome::Win(winner)) = game.position().outcome() else { continue };
        let deciding = review.deciding_index().unwrap();
        assert_eq!(review.steps()[deciding].before.turn(), winner.other());
        for later in review.steps()[deciding..].iter().skip(2).step_by(2) {
            assert!(later.chances_before.unwrap().of(winner) > 50);
        }
    }
}

#[test]
fn the_chances_join_up_and_end_at_the_result() {
    for (game, review) in REVIEWS.iter() {
        assert!(
            review.steps().windows(2).all(|pair| pair[0].chances_after == pair[1].chances_before)
        );
        let last = review.steps().last().unwrap();
        let points = if game.position().outcome() == Some(Outcome::Draw) { 50 } else { 100 };
        assert_eq!(last.chances_after.unwrap().of(last.before.turn()), points);
    }
}

#[test]
fn a_review_fills_in_from_its_first_move_and_pauses_change_nothing() {
    let (game, whole) = &REVIEWS[0];
    let (mut analysis, mut review) =
        (Analysis::with_effort(game, SMALL_EFFORT), Review::new(game).unwrap());
    review.go_to(7);
    assert_eq!(review.comment(), Comment::NotJudged);
    let mut stages = HashSet::new();
    while !analysis.is_finished() {
        assert!(!review.is_fully_judged() && review.deciding_index().is_none());
        let (progress, mut turns) = (analysis.progress(), [true].into_iter());
        analysis.think_while(|| turns.next().is_some());
        assert!(progress <= analysis.progress() && progress < 1.0);
        review.learn(&analysis);
        stages.insert(review.steps().iter().take_while(|step| step.is_judged()).count());
    }
    assert_eq!((review.steps(), review.index(), analysis.progress()), (whole.steps(), 7, 1.0));
    assert!(stages.len() > game.moves().len() / 2);
}

#[test]
fn an_unfinished_game_is_judged_too() {
    let game = Game::from_notation(Variant::Ultimate, "51 15 59 95").unwrap();
    let review = reviewed(&game);
    assert!(review.is_fully_judged() && review.steps().iter().all(ReviewStep::is_judged));
    assert!(review.steps().iter().all(|step| step.prospect.is_none()));
    assert!(Analysis::new(&Game::new(Variant::Ultimate)).is_finished());
}

#[test]
fn an_analysis_of_another_game_is_ignored() {
    let mut analysis = Analysis::with_effort(&REVIEWS[0].0, 0);
    analysis.think_while(|| true);
    let mut review = Review::new(&REVIEWS[1].0).unwrap();
    review.learn(&analysis);
    assert_eq!(Some(review), Review::new(&REVIEWS[1].0));
}

#[test]
fn nothing_has_decided_a_game_that_is_still_open() {
    let moves = "47 79 92 26 65 55 58 86 63 31 13 36 64 48 81 14 45 59 96 61 11 12 28 83 32 \
                 23 34 41 15 53 37 73 39 91";
    let game = Game::from_notation(crate::game::Variant::Ultimate, moves).unwrap();
    let (mut review, mut analysis) =
        (crate::computer::Review::new(&game).unwrap(), Analysis::new(&game));
    analysis.think_while(|| true);
    review.learn(&analysis);
    assert!(review.next_mistake().is_some());
    assert_eq!(review.deciding_index(), None);
}

#[test]
fn a_lead_that_is_not_proven_has_not_decided_the_game() {
    let mut leads = 0;
    for (game, _) in REVIEWS.iter().take(12) {
        let mut unfinished = game.clone();
        for _ in 0..10 {
            unfinished.undo();
        }
        let mut review = reviewed(&unfinished);
        let is_proven = review.steps().last().unwrap().prospect.is_some();
        if let Some(index) = review.deciding_index().filter(|_| !is_proven) {
            review.go_to(index);
            assert!(matches!(review.comment(), Comment::Mistake { decided: false, .. }));
            leads += 1;
        }
    }
    assert!(leads > 0);
}

#[test]
fn no_move_in_a_lost_position_is_called_fine() {
    for (_, review) in REVIEWS.iter() {
        let mut open = review.clone();
        for (index, _) in review.steps().iter().enumerate().filter(|(_, step)| step.was_lost()) {
            open.go_to(index);
            assert!(open.to_string().ends_with("Nothing saves the game here."), "{open}");
        }
    }
}

#[test]
fn a_move_that_leaves_the_other_side_lost_was_made_in_a_won_position() {
    let moves = "e5 f6 d4 f5 c3 g6 g7 f7 b8 e8 h2 e4 a1 b2 i9 f8 a9 f9";
    let game = Game::read(&format!("9x9: {moves}"), None).unwrap();
    let mut analysis = Analysis::new(&game);
    analysis.think_while(|| true);
    let proofs = [7, 8].map(|index| analysis.known[index].finding.prospect);
    assert_eq!(proofs, [Some(Prospect::Win), Some(Prospect::Loss)]);
}
