//! Squares as the search numbers them.

use crate::game::Square;

/// The side of the largest board.
pub const LONGEST_SIDE: usize = 20;
/// So many spots lie off each edge, so that no look at a square's neighbours has to check for it.
const MARGIN: usize = 4;
/// One row's right margin is the next row's left.
const ROW: usize = LONGEST_SIDE + MARGIN;
/// A power of two, so that a mask takes the place of a bounds check.
pub const SPOTS: usize = 1024;
/// From a spot to the next along a row, a column and the two diagonals.
pub const DIRECTIONS: [isize; 4] = [1, ROW as isize, ROW as isize + 1, ROW as isize - 1];

/// A square of the board or of its margin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot(pub u16);

impl Spot {
    pub const fn of(square: Square) -> Self {
        Self(((square.row() + MARGIN) * ROW + square.column() + MARGIN) as u16)
    }

    /// Its square, unless it is in the margin.
    pub fn square(self, side: usize) -> Option<Square> {
        let index = self.index().checked_sub(MARGIN * ROW + MARGIN)?;
        Square::new(side, index / ROW, index % ROW)
    }

    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize % SPOTS
    }

    #[inline(always)]
    pub const fn step(self, steps: isize) -> Self {
        Self(self.0.wrapping_add(steps as u16))
    }

    /// Whether one run could hold both.
    #[inline]
    pub fn is_in_line_with(self, other: Self) -> bool {
        let gap = self.0.abs_diff(other.0) as isize;
        DIRECTIONS.iter().any(|&step| gap % step == 0 && gap <= 4 * step)
    }
}

/// A set of the spots of a board, which gives them up in reading order.
#[derive(Clone, Copy, Default)]
pub struct SpotSet {
    words: [u64; SPOTS / 64],
    /// One bit for each word that is not zero.
    used: u16,
}

impl SpotSet {
    /// Adds a spot that is not in the set, or removes one that is.
    #[inline(always)]
    pub const fn toggle(&mut self, spot: Spot) {
        let word = spot.index() / 64;
        self.words[word] ^= 1 << (spot.index() % 64);
        self.used = self.used & !(1 << word) | ((self.words[word] != 0) as u16) << word;
    }
}

impl Iterator for SpotSet {
    type Item = Spot;

    #[inline(always)]
    fn next(&mut self) -> Option<Spot> {
        let word = self.used.trailing_zeros();
        let spot = Spot((word * 64 + self.words.get(word as usize)?.trailing_zeros()) as u16);
        self.toggle(spot);
        Some(spot)
    }
}
