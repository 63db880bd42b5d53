use std::ops::{BitAnd, BitOr, Not};

use super::{Cell, Line};

/// A set of cells in nine bits.
///
/// There are only 512 sets, so the compiler answers every question about each of them in advance.
/// That is what makes Ultimate's search fast without processor-specific instructions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct CellSet(u16);

impl CellSet {
    pub const EMPTY: Self = Self(0);
    pub const FULL: Self = Self(0x1ff);

    #[inline]
    pub const fn only(cell: Cell) -> Self {
        Self(1 << cell.index())
    }

    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        self.0 & Self::only(cell).0 != 0
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn cells(self) -> &'static [Cell] {
        let facts = self.facts();
        &facts.cells[..usize::from(facts.count)]
    }

    #[inline]
    pub fn has_line(self) -> bool {
        !self.cells_in_lines().is_empty()
    }

    /// The cells that would give this set a line.
    #[inline]
    pub fn completions(self) -> Self {
        self.facts().completions
    }

    /// The cells that lie on a whole line of this set.
    #[inline]
    pub fn cells_in_lines(self) -> Self {
        self.facts().cells_in_lines
    }

    /// One bit for each cell, with cell 1 the lowest.
    #[inline]
    pub const fn bits(self) -> u16 {
        self.0
    }

    #[inline]
    fn facts(self) -> &'static Facts {
        // The mask changes nothing, but lets the compiler drop the bounds check.
        &FACTS[usize::from(self.0 & Self::FULL.0)]
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for CellSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for CellSet {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0 ^ Self::FULL.0)
    }
}

#[derive(Clone, Copy)]
#[repr(align(16))]
struct Facts {
    cells: [Cell; 9],
    count: u8,
    cells_in_lines: CellSet,
    completions: CellSet,
}

// `for` loops are not allowed in constants, hence the counting by hand.
static FACTS: [Facts; 512] = {
    let mut table = [facts_of(0); 512];
    let mut bits = 0;
    while bits < 512 {
        table[bits as usize] = facts_of(bits);
        bits += 1;
    }
    table
};

const fn facts_of(bits: u16) -> Facts {
    let mut facts = Facts {
        cells: Cell::ALL,
        count: 0,
        cells_in_lines: cells_in_lines(bits),
        completions: CellSet::EMPTY,
    };
    let mut index = 0;
    while index < 9 {
        let bit = 1 << index;
        if bits & bit != 0 {
            facts.cells[facts.count as usize] = Cell::ALL[index];
            facts.count += 1;
        } else if cells_in_lines(bits | bit).0 != 0 {
            facts.completions.0 |= bit;
        }
        index += 1;
    }
    facts
}

const fn cells_in_lines(bits: u16) -> CellSet {
    let mut found = CellSet::EMPTY;
    let mut index = 0;
    while index < Line::ALL.len() {
        let [first, middle, last] = Line::ALL[index].cells();
        let line = CellSet::only(first).0 | CellSet::only(middle).0 | CellSet::only(last).0;
        if bits & line == line {
            found.0 |= line;
        }
        index += 1;
    }
    found
}
