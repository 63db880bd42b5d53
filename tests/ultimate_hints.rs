//! Every reason that an Ultimate hint gives, checked by a slow, plain reading of the board.
#![expect(clippy::unwrap_used, reason = "a failing helper should fail its test")]

use std::collections::HashSet;
use std::sync::LazyLock;

use fastrand::Rng;
use tic_tac_toe::computer::{Adviser, Hint, Lead, Reason, Search};
use tic_tac_toe::game::{Cell, Game, Line, Mark, Move, Position, Ultimate, Variant};

/// A hint for each position of games in which half of the hints are followed.
static HINTS: LazyLock<Vec<(Position, Hint)>> = LazyLock::new(|| {
    let (mut rng, mut hints) = (Rng::with_seed(1), Vec::new());
    for _ in 0..150 {
        let mut position = Position::new(Variant::Ultimate);
        while let Some(mut search) = Search::with_simulations(position, 10, rng.u64(..)) {
            search.think_while(|| true);
            hints.push((position, search.hint()));
            let random = rng.choice(position.legal_moves()).unwrap();
            position = position.play(if rng.bool() { search.best_move() } else { random }).unwrap();
        }
    }
    hints
});

fn ultimate(position: Position) -> Ultimate {
    let Position::Ultimate(ultimate) = position else { panic!("not Ultimate") };
    ultimate
}

/// Whether `last` would finish a line whose other cells are held.
fn finishes_a_line(last: Cell, is_held: impl Fn(Cell) -> bool) -> bool {
    let mut lines = Line::ALL.into_iter().map(Line::cells).filter(|cells| cells.contains(&last));
    lines.any(|cells| cells.into_iter().all(|cell| cell == last || is_held(cell)))
}

/// Whether `mark` would win a small board at `place`, in or out of turn.
fn takes_board(position: Position, place: Move, mark: Mark) -> bool {
    let (position, board) = (ultimate(position), place.board().unwrap());
    position.owner(board).is_none()
        && position.mark_at(board, place.cell()).is_none()
        && finishes_a_line(place.cell(), |cell| position.mark_at(board, cell) == Some(mark))
}

fn takes_game(position: Position, place: Move, mark: Mark) -> bool {
    takes_board(position, place, mark)
        && finishes_a_line(place.board().unwrap(), |board| {
            ultimate(position).owner(board) == Some(mark)
        })
}

#[test]
fn a_hint_gives_the_first_true_reason() {
    let (places, mut seen) = (Variant::Ultimate.places(), HashSet::new());
    for &(before, hint) in HINTS.iter() {
        let (mover, opponent) = (before.turn(), before.turn().other());
        let after = before.play(hint.place).unwrap();
        let is_new = |takes: fn(Position, Move, Mark) -> bool| {
            places.iter().any(|&place| takes(after, place, mover) && !takes(before, place, mover))
        };
        let gives_game = |place| {
            let after = before.play(place).unwrap();
            after.legal_moves().into_iter().any(|reply| takes_game(after, reply, opponent))
        };
        let is_harmless = ultimate(after).forced_board().is_some()
            && after.legal_moves().into_iter().all(|reply| !takes_board(after, reply, opponent));
        let truths = [
            (Reason::Wins, takes_game(before, hint.place, mover)),
            (hint.prospect.map_or(Reason::BestFound, Reason::from), hint.prospect.is_some()),
            (Reason::ThreatensGame, is_new(takes_game)),
            (Reason::TakesBoard, takes_board(before, hint.place, mover)),
            (Reason::BlocksGame, takes_game(before, hint.place, opponent)),
            (Reason::BlocksBoard, takes_board(before, hint.place, opponent)),
            (Reason::ThreatensBoard, is_new(takes_board)),
            (Reason::SendsSafely, is_harmless),
            (
                Reason::AvoidsLoss,
                !gives_game(hint.place) && before.legal_moves().into_iter().any(gives_game),
            ),
            (Reason::BestFound, true),
        ];
        assert_eq!(
            hint.reason,
            truths.iter().find(|(_, is_true)| *is_true).unwrap().0,
            "{before:?}"
        );
        seen.insert(hint.reason);
    }
    assert_eq!(seen.len(), 12, "{seen:?}");
}

#[test]
fn few_hints_are_only_the_best_found() {
    let vague = HINTS.iter().filter(|(_, hint)| hint.reason == Reason::BestFound).count();
    assert!(vague * 10 < HINTS.len(), "{vague} of {}", HINTS.len());
}

#[test]
fn the_lines_of_a_hint_show_its_reason() {
    for &(before, hint) in HINTS.iter() {
        let (mover, opponent) = (before.turn(), before.turn().other());
        let after = before.play(hint.place).unwrap();
        // Whose lines they are, when they lack just one mark, and whether one crosses the big board.
        let (mark, position, is_for_game) = match hint.reason {
            Reason::Wins => (mover, before, true),
            Reason::ThreatensGame => (mover, after, true),
            Reason::TakesBoard => (mover, before, false),
            Reason::BlocksGame => (opponent, before, true),
            Reason::BlocksBoard => (opponent, before, false),
            Reason::ThreatensBoard => (mover, after, false),
            _ => {
                assert_eq!(hint.lines(), []);
                continue;
            }
        };
        let (lines, position) = (hint.lines(), ultimate(position));
        assert!(lines.iter().any(|drawn| drawn.board.is_some()));
        assert_eq!(lines.iter().any(|drawn| drawn.board.is_none()), is_for_game);
        for drawn in lines {
            let holders = drawn.line.cells().map(|cell| match drawn.board {
                Some(board) => position.mark_at(board, cell),
                None => position.owner(cell),
            });
            let count = |holder| holders.iter().filter(|&&other| other == holder).count();
            assert_eq!((drawn.mark, count(Some(mark)), count(None)), (mark, 2, 1));
            if hint.reason != Reason::ThreatensGame && drawn.board.is_some() {
                assert_eq!(drawn.board, hint.place.board());
                assert!(drawn.line.cells().contains(&hint.place.cell()));
            }
        }
    }
}

#[test]
fn an_unproven_hint_says_who_is_ahead() {
    for (_, hint) in HINTS.iter().filter(|(_, hint)| hint.prospect.is_none()) {
        let (lead, words) = match hint.chances.of(Mark::X) {
            ..=30 => (Lead::Clear(Mark::O), ". O is well ahead."),
            31..=42 => (Lead::Slight(Mark::O), ". O is a little ahead."),
            43..=57 => (Lead::Even, ". The game is even."),
            58..=69 => (Lead::Slight(Mark::X), ". X is a little ahead."),
            70.. => (Lead::Clear(Mark::X), ". X is well ahead."),
        };
        assert_eq!(hint.chances.lead(), lead);
        assert!(hint.to_string().ends_with(words), "{hint}");
    }
}

#[test]
fn however_far_behind_a_move_that_loses_at_once_is_not_as_good() {
    let moves = "11 18 88 83 36 66 67 73 35 57 75 59 97 72 25 58 81 12 29 98 87 71 19 92 21 15";
    let position = Game::from_notation(Variant::Ultimate, moves).unwrap().position();
    let loses_at_once = |place: Move| {
        let after = position.play(place).unwrap();
        after.legal_moves().iter().any(|&reply| after.play(reply).unwrap().outcome().is_some())
    };
    let advice = Adviser::new(position).unwrap().think_while(|| true).unwrap();
    let safe = position.legal_moves().into_iter().filter(|&place| !loses_at_once(place));
    assert!(advice.equals <= safe.count(), "{advice}");
    assert!(!loses_at_once(advice.hint.place) && advice.avoid().is_some(), "{advice}");
}
