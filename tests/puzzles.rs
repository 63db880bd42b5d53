//! The file of puzzles, against a plain search of this test's own.
#![expect(clippy::unwrap_used, reason = "a failing helper should fail its test")]

use std::collections::{BTreeSet, HashSet};

use tic_tac_toe::game::{Game, Move, Outcome, Position, Square, Variant};

const FILE: &str = include_str!("../assets/puzzles.tsv");

struct Puzzle {
    id: usize,
    position: Position,
    wins_in: u8,
    solution: Move,
}

fn puzzles() -> Vec<Puzzle> {
    let read = |row: &str| {
        let columns: Vec<_> = row.split('\t').collect();
        let variant = Variant::ALL.iter().find(|it| it.description().id == columns[1]).unwrap();
        let position = Game::from_notation(*variant, columns[2]).unwrap().position();
        Puzzle {
            id: columns[0].parse().unwrap(),
            position,
            wins_in: columns[3].parse().unwrap(),
            solution: position.parse_move(columns[4]).unwrap(),
        }
    };
    FILE.lines().skip(1).map(read).collect()
}

/// Whether the player to move can force a win within so many moves of their own.
fn can_win(position: Position, moves: u8) -> bool {
    let legal = position.legal_moves();
    (1..=moves).any(|moves| legal.iter().any(|&place| wins_with(position, place, moves)))
}

fn wins_with(position: Position, place: Move, moves: u8) -> bool {
    let after = position.play(place).unwrap();
    if let Some(outcome) = after.outcome() {
        return outcome == Outcome::Win(position.turn());
    }
    let loses = |reply| can_win(after.play(reply).unwrap(), moves - 1);
    moves > 1 && after.legal_moves().into_iter().all(loses)
}

/// The longest win that trying every move proves in a moment.
const fn within_reach(variant: Variant) -> u8 {
    match variant {
        Variant::Classic | Variant::Vanishing => 7,
        Variant::Ultimate => 5,
        _ => 3,
    }
}

#[test]
fn there_are_a_thousand_with_short_and_long_wins_on_every_board() {
    assert_eq!(FILE.lines().next(), Some("id\tboard\tmoves\twins_in\tsolution\ttheme"));
    let puzzles = puzzles();
    assert!(puzzles.len() >= 1_000, "{}", puzzles.len());
    assert!(puzzles.iter().map(|puzzle| puzzle.id).eq(1..=puzzles.len()));
    for &variant in Variant::ALL {
        let own = puzzles.iter().filter(|puzzle| puzzle.position.variant() == variant);
        let lengths: BTreeSet<_> = own.map(|puzzle| puzzle.wins_in).collect();
        assert!(lengths.is_superset(&BTreeSet::from([1, 2, 3])), "{variant:?}: {lengths:?}");
    }
}

#[test]
fn in_a_seeded_sample_only_the_solution_wins_so_soon_and_nothing_wins_sooner() {
    let mut puzzles = puzzles();
    fastrand::Rng::with_seed(24).shuffle(&mut puzzles);
    for &variant in Variant::ALL {
        for length in 1..=within_reach(variant) {
            let fits = |it: &&Puzzle| it.position.variant() == variant && it.wins_in == length;
            let count = if variant.description().side > 5 && length > 2 { 1 } else { 4 };
            for &Puzzle { id, position, wins_in, solution } in
                puzzles.iter().filter(fits).take(count)
            {
                let mut winning = position.legal_moves();
                winning.retain(|&place| wins_with(position, place, wins_in));
                assert_eq!(winning, [solution], "puzzle {id}");
                assert!(!can_win(position, wins_in - 1), "puzzle {id} has a quicker win");
            }
        }
    }
}

#[test]
fn none_is_a_rotation_or_a_reflection_of_another() {
    let mut seen = HashSet::new();
    for Puzzle { id, position, .. } in puzzles() {
        let (description, side) = (position.description(), position.description().side);
        let mark_at = |square: Square| position.mark_at(description.place(square)?);
        let cells: Vec<_> = Square::all(side).map(mark_at).collect();
        let mut rows: Vec<Vec<_>> = cells.chunks(side).map(<[_]>::to_vec).collect();
        let mut views = HashSet::new();
        // Turning it upside down and mirroring it in its diagonal, by turns, gives all eight views.
        for _ in 0..4 {
            rows.reverse();
            views.insert(rows.clone());
            rows = (0..side).map(|column| rows.iter().map(|row| row[column]).collect()).collect();
            views.insert(rows.clone());
        }
        for view in views {
            assert!(seen.insert((position.variant(), position.turn(), view)), "puzzle {id}");
        }
    }
}

#[test]
fn the_ids_that_links_and_saves_hold_keep_their_meaning() {
    let bytes = FILE.lines().skip(1).take(1_011).flat_map(str::bytes);
    let checksum = bytes.fold(0_u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    assert_eq!(checksum, 2_281_281_890, "add puzzles at the end, and change none");
}
