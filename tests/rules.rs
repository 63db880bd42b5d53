//! The rules against reference figures, which were enumerated with OpenSpiel 2.0.2.

use std::collections::{BTreeMap, HashMap, HashSet};

use tic_tac_toe::game::{Cell, Game, Grid, IllegalMove, Mark, Move, Outcome, Position, Variant};

const X_WINS: Outcome = Outcome::Win(Mark::X);
const O_WINS: Outcome = Outcome::Win(Mark::O);

fn every_game(grid: Grid, length: usize, visit: &mut impl FnMut(Grid, usize)) {
    visit(grid, length);
    for next in Cell::ALL.into_iter().filter_map(|cell| grid.play(cell).ok()) {
        every_game(next, length + 1, visit);
    }
}

fn count_outcomes(outcomes: impl IntoIterator<Item = Outcome>) -> [usize; 3] {
    let mut counts = HashMap::new();
    outcomes.into_iter().for_each(|outcome| *counts.entry(outcome).or_default() += 1);
    [X_WINS, O_WINS, Outcome::Draw].map(|outcome| counts[&outcome])
}

fn sequences(position: Position, depth: u32) -> usize {
    let moves = position.legal_moves();
    if depth == 1 {
        return moves.len();
    }
    moves
        .into_iter()
        .flat_map(|place| position.play(place))
        .map(|next| sequences(next, depth - 1))
        .sum()
}

#[test]
fn every_classic_game() {
    let (mut outcomes, mut lengths, mut positions) = (Vec::new(), BTreeMap::new(), HashSet::new());
    every_game(Grid::new(), 0, &mut |grid, length| {
        positions.insert(grid);
        if let Some(outcome) = grid.outcome() {
            outcomes.push(outcome);
            *lengths.entry(length).or_insert(0) += 1;
        }
    });
    assert_eq!(outcomes.len(), 255_168);
    assert_eq!(count_outcomes(outcomes), [131_184, 77_904, 46_080]);
    assert_eq!(lengths, [(5, 1_440), (6, 5_328), (7, 47_952), (8, 72_576), (9, 127_872)].into());
    assert_eq!(positions.len(), 5_478);
    assert_eq!(count_outcomes(positions.iter().filter_map(Grid::outcome)), [626, 316, 16]);
}

#[test]
fn the_ninth_move_can_win_and_make_two_lines() {
    for (moves, lines) in [("1 2 4 3 6 5 8 9 7", 1), ("1 2 3 4 7 6 9 8 5", 2)] {
        let position = Game::from_notation(Variant::Classic, moves).unwrap().position();
        assert_eq!((position.outcome(), position.winning_lines().len()), (Some(X_WINS), lines));
    }
}

#[test]
fn ultimate_move_sequences_to_depth_six() {
    let counts = [1, 2, 3, 4, 5, 6].map(|depth| sequences(Position::new(Variant::Ultimate), depth));
    assert_eq!(counts, [81, 720, 6_336, 55_080, 473_256, 4_020_960]);
}

#[test]
fn a_player_sent_to_a_won_board_may_play_in_any_open_one() {
    let position = Game::from_notation(Variant::Ultimate, "51 15 59 95 55").unwrap().position();
    let Position::Ultimate(ultimate) = position else { panic!("not Ultimate") };
    assert_eq!(ultimate.owner(Cell::CENTRE), Some(Mark::X));
    assert_eq!(ultimate.boards_in_play().len(), 8);
    assert_eq!(
        ultimate.play(Cell::CENTRE, Cell::ALL[1]),
        Err(IllegalMove::BoardClosed(Cell::CENTRE))
    );
}

/// Random games reach the endings that depth six cannot, and are checked by a slow, plain reading
/// of the rules.
#[test]
fn ultimate_ends_with_a_line_of_boards_or_with_every_board_closed() {
    let mut rng = fastrand::Rng::with_seed(6);
    let (mut draws_with_empty_cells, mut boards_for_nobody) = (0, 0);
    for _ in 0..300 {
        let mut position = Position::new(Variant::Ultimate);
        while let Some(place) = rng.choice(position.legal_moves()) {
            position = position.play(place).unwrap();
            let marks =
                |board| Cell::ALL.map(|cell| position.mark_at(Move::Ultimate { board, cell }));
            let owners = Cell::ALL.map(|board| three_in_a_line(marks(board)));
            let full = Cell::ALL.map(|board| marks(board).iter().all(Option::is_some));
            let all_closed = (0..9).all(|board| owners[board].is_some() || full[board]);
            let expected =
                three_in_a_line(owners).map(Outcome::Win).or(all_closed.then_some(Outcome::Draw));
            assert_eq!(position.outcome(), expected);
            draws_with_empty_cells +=
                usize::from(expected == Some(Outcome::Draw) && full.contains(&false));
            boards_for_nobody +=
                (0..9).filter(|&board| full[board] && owners[board].is_none()).count();
        }
    }
    assert!(draws_with_empty_cells > 0 && boards_for_nobody > 0);
}

#[test]
fn a_game_can_be_dead_with_cells_still_open() {
    let moves = "47 79 92 26 65 55 58 86 63 31 13 36 64 48 81 14 45 59 96 61 11 12 28 83 32 23 34 41 \
                 15 53 37 73 39 91 18 88 84 49 99 93 33 38 89 98 85 51 17 76 67 35";
    let position = Game::from_notation(Variant::Ultimate, moves).unwrap().position();
    assert!(nobody_can_win(position));
    assert_eq!(position.outcome(), None);
}

/// Against a plain reading: give one side every empty cell of the open boards, and look for a line.
#[test]
fn nobody_can_win_just_when_no_line_of_boards_is_left() {
    let (mut rng, mut dead_but_unfinished) = (fastrand::Rng::with_seed(7), 0);
    for _ in 0..300 {
        let (mut position, mut was_dead) = (Position::new(Variant::Ultimate), false);
        while let Some(place) = rng.choice(position.legal_moves()) {
            position = position.play(place).unwrap();
            let best_case = |mark| {
                three_in_a_line(Cell::ALL.map(|board| {
                    let marks =
                        Cell::ALL.map(|cell| position.mark_at(Move::Ultimate { board, cell }));
                    let filled = marks.map(|held| held.or(Some(mark)));
                    three_in_a_line(marks)
                        .or(three_in_a_line(filled))
                        .filter(|&owner| owner == mark)
                }))
            };
            let is_dead = best_case(Mark::X).is_none() && best_case(Mark::O).is_none();
            assert_eq!(nobody_can_win(position), is_dead);
            dead_but_unfinished += usize::from(is_dead && position.outcome().is_none());
            was_dead |= is_dead;
        }
        assert_eq!(was_dead, position.outcome() == Some(Outcome::Draw));
    }
    assert!(dead_but_unfinished > 50);
}

fn nobody_can_win(position: Position) -> bool {
    matches!(position, Position::Ultimate(ultimate) if ultimate.nobody_can_win())
}

fn three_in_a_line(marks: [Option<Mark>; 9]) -> Option<Mark> {
    [(0, 1), (3, 1), (6, 1), (0, 3), (1, 3), (2, 3), (0, 4), (2, 2)].into_iter().find_map(
        |(start, step)| {
            marks[start].filter(|_| {
                marks[start] == marks[start + step] && marks[start] == marks[start + 2 * step]
            })
        },
    )
}
