//! The puzzles of `assets/puzzles.tsv`, which `scripts/make-puzzles` has mined and proved.

use std::sync::LazyLock;

use crate::choice::Choice;
use crate::game::{Game, Move, Variant};
use crate::language::{Phrase, say};

static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    include_str!("../../assets/puzzles.tsv").lines().filter_map(Puzzle::read).collect()
});

/// The puzzle of the day is a win in so many moves: worth a thought, and within anyone's reach.
const DAILY_LENGTHS: [u8; 2] = [3, 4];
/// The rows are in order of their boards, so each day skips this many. As a prime, it reaches them all.
const DAILY_STRIDE: i64 = 7_919;

/// A position in which the player to move can force a win, and only one move does it so soon.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    /// Links and saves hold it, so it never changes its meaning.
    pub id: u32,
    pub variant: Variant,
    /// How many moves of their own the solver needs.
    pub wins_in: u8,
    moves: &'static str,
    solution: &'static str,
    theme: &'static str,
}

impl Puzzle {
    pub fn all() -> &'static [Self] {
        &PUZZLES
    }

    pub fn on(variant: Variant) -> impl Iterator<Item = &'static Self> {
        Self::all().iter().filter(move |puzzle| puzzle.variant == variant)
    }

    pub fn with_id(id: u32) -> Option<&'static Self> {
        let index = Self::all().binary_search_by_key(&id, |puzzle| puzzle.id).ok()?;
        Self::all().get(index)
    }

    /// `day` counts from the start of 1970.
    pub fn of_day(day: i64) -> Option<&'static Self> {
        let fits = |puzzle: &&Self| DAILY_LENGTHS.contains(&puzzle.wins_in);
        let pool: Vec<_> = Self::all().iter().filter(fits).collect();
        let index = day.wrapping_mul(DAILY_STRIDE).checked_rem_euclid(pool.len() as i64)?;
        pool.get(index as usize).copied()
    }

    /// The game that it is the end of, and the first move of its solution.
    pub fn game(&self) -> Option<(Game, Move)> {
        let game = Game::from_notation(self.variant, self.moves).ok()?;
        let solution = game.position().parse_move(self.solution).ok()?;
        Some((game, solution))
    }

    /// What it was about. It would be a clue, so it is for afterwards.
    pub fn moral(&self) -> Phrase {
        say!("puzzle-theme", theme = self.theme.to_owned())
    }

    fn read(row: &'static str) -> Option<Self> {
        let columns: Vec<_> = row.split('\t').collect();
        let [id, board, moves, wins_in, solution, theme] = columns[..] else { return None };
        let (id, variant, wins_in) =
            (id.parse().ok()?, Variant::from_id(board)?, wins_in.parse().ok()?);
        Some(Self { id, variant, wins_in, moves, solution, theme })
    }
}
