//! The classic opponent and coach in every position, checked by a plain minimax of the test's own.
#![expect(clippy::unwrap_used, reason = "a failing helper should fail its test")]

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use tic_tac_toe::computer::{
    Analysis, Hint, Level, Missed, Prospect, Reason, Review, Search, Situation,
};
use tic_tac_toe::game::{Game, Line, Mark, Move, Outcome, Position, Variant};

/// For each position, a game that reaches it and its worth to the player to move: 100 less the
/// number of moves to a win, the negative of that for a loss, or 0.
static POSITIONS: LazyLock<HashMap<Position, (Game, i32)>> = LazyLock::new(|| {
    let mut known = HashMap::new();
    minimax(&mut Game::new(Variant::Classic), &mut known);
    known
});

fn minimax(game: &mut Game, known: &mut HashMap<Position, (Game, i32)>) -> i32 {
    let position = game.position();
    if let Some((_, worth)) = known.get(&position) {
        return *worth;
    }
    let mut worth = if position.outcome() == Some(Outcome::Draw) { 0 } else { -100 };
    for place in position.legal_moves() {
        game.play(place).unwrap();
        let reply = minimax(game, known);
        worth = worth.max(reply.signum() - reply);
        game.undo();
    }
    known.insert(position, (game.clone(), worth));
    worth
}

fn unfinished() -> impl Iterator<Item = Position> {
    POSITIONS.keys().copied().filter(|position| position.outcome().is_none())
}

fn worth(position: Position, place: Move) -> i32 {
    let reply = POSITIONS[&position.play(place).unwrap()].1;
    reply.signum() - reply
}

fn is_best(position: Position, place: Move) -> bool {
    worth(position, place) == POSITIONS[&position].1
}

type Marks = [Option<Mark>; 9];

fn marks(position: Position) -> Marks {
    let places = Variant::Classic.places();
    std::array::from_fn(|index| position.mark_at(places[index]))
}

fn index(place: Move) -> usize {
    place.cell().number() - 1
}

fn threats(marks: Marks, mark: Mark) -> HashSet<usize> {
    let lines = Line::ALL.map(|line| line.cells().map(|cell| cell.number() - 1));
    let has_two =
        |line: &[usize; 3]| line.iter().filter(|&&cell| marks[cell] == Some(mark)).count() == 2;
    lines.into_iter().filter(has_two).flatten().filter(|&cell| marks[cell].is_none()).collect()
}

fn can_fork(marks: Marks, mark: Mark) -> bool {
    (0..9).filter(|&cell| marks[cell].is_none()).any(|cell| {
        let mut after = marks;
        after[cell] = Some(mark);
        threats(after, mark).len() > 1 && threats(after, mark.other()).is_empty()
    })
}

fn replies(position: Position, level: Level) -> impl Iterator<Item = Move> {
    (0..12).map(move |seed| Search::new(position, level, seed).unwrap().best_move())
}

fn hint(position: Position) -> Hint {
    Search::new(position, Level::Hard, 0).unwrap().hint()
}

fn prospect(worth: i32) -> Prospect {
    [Prospect::Loss, Prospect::Draw, Prospect::Win][(worth.signum() + 1) as usize]
}

fn review(moves: &str) -> Review {
    Review::new(&Game::from_notation(Variant::Classic, moves).unwrap()).unwrap()
}

#[test]
fn hard_always_plays_a_best_move_and_wins_by_the_shortest_way() {
    for position in unfinished() {
        assert!(
            replies(position, Level::Hard).all(|place| is_best(position, place)),
            "{position:?}"
        );
    }
}

#[test]
fn hard_answers_the_well_known_traps() {
    for (moves, allowed) in [("9 5 1", "2468"), ("9 5 8 7 2", "3")] {
        let position = Game::from_notation(Variant::Classic, moves).unwrap().position();
        assert!(replies(position, Level::Hard).all(|place| allowed.contains(&place.to_string())));
    }
}

#[test]
fn hard_varies_its_opening() {
    assert!(
        replies(Position::new(Variant::Classic), Level::Hard).collect::<HashSet<_>>().len() > 1
    );
}

#[test]
fn easy_takes_a_win_and_medium_also_blocks() {
    for position in unfinished() {
        let [wins, blocks] =
            [position.turn(), position.turn().other()].map(|mark| threats(marks(position), mark));
        let keeps_to = |level, cells: &HashSet<usize>| {
            cells.is_empty() || replies(position, level).all(|place| cells.contains(&index(place)))
        };
        assert!(keeps_to(Level::Easy, &wins));
        assert!(keeps_to(Level::Medium, if wins.is_empty() { &blocks } else { &wins }));
    }
}

#[test]
fn every_hint_is_a_best_move_with_the_first_true_reason() {
    let mut reasons_seen = HashSet::new();
    for position in unfinished() {
        let hint = hint(position);
        let (mover, opponent) = (position.turn(), position.turn().other());
        let (before, after) = (marks(position), marks(position.play(hint.place).unwrap()));
        let worth = worth(position, hint.place);
        let truths = [
            (Reason::Wins, threats(before, mover).contains(&index(hint.place))),
            (Reason::Blocks, threats(before, opponent).contains(&index(hint.place))),
            (Reason::TwoThreats, threats(after, mover).len() > 1),
            (Reason::ForcedWin, worth > 0),
            (Reason::StopsFork, can_fork(before, opponent) && !can_fork(after, opponent)),
            (Reason::KeepsDraw, worth == 0),
            (Reason::NothingSaves, worth < 0),
        ];
        assert!(is_best(position, hint.place), "{position:?}");
        assert_eq!(
            hint.reason,
            truths.iter().find(|(_, is_true)| *is_true).unwrap().0,
            "{position:?}"
        );
        reasons_seen.insert(hint.reason);
    }
    assert_eq!(reasons_seen.len(), 7);
}

#[test]
fn a_hint_says_so_whenever_the_game_is_lost() {
    for position in unfinished() {
        let (hint, best) = (hint(position), POSITIONS[&position].1);
        assert_eq!(hint.prospect, Some(prospect(best)));
        assert_eq!(hint.to_string().contains("nothing saves the game"), best < 0, "{hint}");
    }
    let position = Game::from_notation(Variant::Classic, "1 2 4 7 5").unwrap().position();
    assert!(hint(position).to_string().contains("it blocks their three in a row, but nothing"));
}

#[test]
fn no_hint_keeps_the_draw_on_the_empty_board_or_with_the_last_cell() {
    for position in unfinished() {
        let hint = hint(position);
        let situation = match position.legal_moves().len() {
            9 => Some(Situation::FirstMove),
            1 if hint.reason == Reason::KeepsDraw => Some(Situation::OnlyMove),
            _ => None,
        };
        assert_eq!(hint.situation(), situation);
        let keeps_the_draw = hint.reason == Reason::KeepsDraw && situation.is_none();
        assert_eq!(hint.to_string().contains("keeps the draw"), keeps_the_draw, "{hint}");
    }
}

#[test]
fn the_lines_of_a_hint_show_its_reason() {
    for position in unfinished() {
        let (hint, before) = (hint(position), marks(position));
        let (mover, opponent) = (position.turn(), position.turn().other());
        // Whose lines they are, how many at least, and how many marks each held before the move.
        let (mark, fewest, held) = match hint.reason {
            Reason::Wins => (mover, 1, 2),
            Reason::Blocks => (opponent, 1, 2),
            Reason::TwoThreats => (mover, 2, 1),
            Reason::ForcedWin => (mover, 0, 1),
            Reason::StopsFork => (opponent, 2, 1),
            _ => {
                assert_eq!(hint.lines(), []);
                continue;
            }
        };
        assert!(hint.lines().len() >= fewest, "{position:?}");
        for drawn in hint.lines() {
            let cells = drawn.line.cells();
            let count =
                |mark| cells.iter().filter(|cell| before[cell.number() - 1] == mark).count();
            assert_eq!((drawn.mark, drawn.board), (mark, None));
            assert_eq!((count(Some(mark)), count(None)), (held, 3 - held), "{position:?}");
            assert!(cells.contains(&hint.place.cell()) || hint.reason == Reason::StopsFork);
        }
    }
}

#[test]
fn a_level_plays_as_the_nearest_of_the_three() {
    let nearest = Level::ALL.map(|level| level.nearest_on(Variant::Classic));
    assert_eq!(nearest.map(Level::number), [1, 1, 4, 4, 4, 4, 8, 8]);
    let position = Game::from_notation(Variant::Classic, "1 5 9").unwrap().position();
    for (level, nearest) in Level::ALL.into_iter().zip(nearest) {
        assert!(replies(position, level).eq(replies(position, nearest)));
    }
}

#[test]
fn a_review_needs_no_analysis_and_says_what_was_missed() {
    let game = Game::from_notation(Variant::Classic, "1 4 2 5 9 6").unwrap();
    let review = Review::new(&game).unwrap();
    assert!(Analysis::new(&game).is_finished() && review.is_fully_judged());
    let missed = review.steps().iter().map(|step| Some(step.mistake.as_ref()?.missed));
    let expected = [None, Some(Missed::GivesForcedWin), None, None, Some(Missed::Win), None];
    assert_eq!(missed.collect::<Vec<_>>(), expected);
}

#[test]
fn the_next_mistake_comes_round_again() {
    let mut review = review("1 4 2 5 9 6");
    let next = [0, 1, 3, 4, 5].map(|index| {
        review.go_to(index);
        review.next_mistake()
    });
    assert_eq!(next, [1, 4, 4, 1, 1].map(Some));
    assert_eq!(self::review("5 1 9 3 2 8 4 6 7").next_mistake(), None);
}

#[test]
fn every_move_is_reviewed_truthfully() {
    let percent = |worth: i32| Some((50 + 50 * worth.signum()) as u8);
    for (position, (game, best)) in POSITIONS.iter() {
        let mut keeping = position.legal_moves();
        keeping.retain(|&place| prospect(worth(*position, place)) == prospect(*best));
        for place in position.legal_moves() {
            let mut game = game.clone();
            game.play(place).unwrap();
            let mut review = Review::new(&game).unwrap();
            let last_slip = review.steps().iter().rposition(|step| step.slip.is_some());
            assert_eq!(review.deciding_index(), last_slip);
            review.go_to(usize::MAX);
            let step = review.step().clone();
            let slip = (!keeping.contains(&place)).then(|| (prospect(*best), keeping.clone()));
            assert_eq!(step.prospect, Some(prospect(worth(*position, place))));
            assert_eq!(
                step.chances_before.map(|chances| chances.of(position.turn())),
                percent(*best)
            );
            assert_eq!(
                step.chances_after.map(|chances| chances.of(position.turn())),
                percent(worth(*position, place))
            );
            assert_eq!(
                step.mistake.map(|mistake| mistake.better),
                slip.clone().map(|(_, better)| better)
            );
            assert_eq!(step.slip.map(|slip| (slip.had, slip.better)), slip);
        }
    }
}

#[test]
fn a_review_opens_on_the_last_slip() {
    let review = review("1 4 2 5 3");
    assert_eq!(review.index(), 1);
    assert_eq!(
        review.to_string(),
        "O played 4, which decided the game. 5 would have kept the draw."
    );
    assert_eq!(self::review("1 4 2 5 9 6").index(), 4);
}

#[test]
fn a_faultless_game_is_called_so() {
    assert_eq!(
        review("5 1 9 3 2 8 4 6 7").to_string(),
        "X played 5. A faultless game: nobody slipped."
    );
}
