//! What a mark would make along one line, looked up by the eight squares around it.
//!
//! The names are those of five in a row. Where four win, a "four" is likewise one mark short of a
//! win, and a "three" two marks short.

use std::sync::LazyLock;

/// The steps along a line to a square's neighbours.
pub const NEIGHBOURS: [isize; 8] = [-4, -3, -2, -1, 1, 2, 3, 4];
/// A square's neighbours are the digits of a number in base 3, and these are their place values.
pub const PLACE_VALUES: [i16; 8] = [1, 3, 9, 27, 81, 243, 729, 2187];
/// The digit for one of the player's own marks. An empty square is 0.
pub const OWN: i16 = 1;
/// The digit for an opponent's mark, or for a square off the board.
pub const BLOCKED: i16 = 2;
const PATTERNS: i16 = 6561;
/// A power of two, so that a mask takes the place of a bounds check.
const TABLE_SIZE: usize = 8192;

/// What a mark makes along one line, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// There is no room for a run.
    Dead,
    One,
    OpenOne,
    Two,
    /// One more mark can make an open three.
    OpenTwo,
    /// The same, in more than two ways.
    WideTwo,
    /// One more mark can make a four.
    Three,
    /// An open three that becomes an open four in only one way, such as one with a gap.
    SplitThree,
    OpenThree,
    /// One square would win.
    Four,
    /// Two squares would win.
    OpenFour,
    Five,
}

/// What a mark makes along all four of its lines, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    None,
    OpenThree,
    TwoThrees,
    Four,
    FourAndThree,
    /// An open four or two fours: either way, two squares would win.
    OpenFour,
    Five,
}

/// A shape as two numbers, which add up over a square's four lines.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Promise {
    /// Chosen so that the sum tells the [`Threat`].
    pub force: i16,
    /// How much the shape is liked.
    pub weight: i16,
}

impl Promise {
    #[inline(always)]
    pub const fn threat(self) -> Threat {
        match self.force {
            ..=0 => Threat::None,
            1 => Threat::OpenThree,
            2..=4 => Threat::TwoThrees,
            5 => Threat::Four,
            6..=9 => Threat::FourAndThree,
            10..=40 => Threat::OpenFour,
            41.. => Threat::Five,
        }
    }

    /// The square of the weight, since shapes that cross are worth more than the same shapes apart.
    #[inline(always)]
    pub const fn worth(self) -> i32 {
        self.weight as i32 * self.weight as i32
    }
}

impl Shape {
    pub const fn promise(self) -> Promise {
        let (force, weight) = match self {
            Self::Dead => (0, 0),
            Self::One => (0, 1),
            Self::OpenOne => (0, 2),
            Self::Two => (0, 4),
            Self::OpenTwo => (0, 8),
            Self::WideTwo => (0, 9),
            Self::Three => (0, 9),
            Self::SplitThree => (1, 15),
            Self::OpenThree => (1, 18),
            Self::Four => (5, 17),
            Self::OpenFour => (10, 28),
            Self::Five => (41, 30),
        };
        Promise { force, weight }
    }
}

/// The shape for every pattern of neighbours.
pub struct Shapes {
    shapes: [Shape; TABLE_SIZE],
    promises: [Promise; TABLE_SIZE],
}

impl Shapes {
    /// The table for runs of four, or else of five. It is worked out on first use.
    pub fn for_runs_of(length: usize) -> &'static Self {
        static FOUR: LazyLock<Box<Shapes>> = LazyLock::new(|| Shapes::new(4));
        static FIVE: LazyLock<Box<Shapes>> = LazyLock::new(|| Shapes::new(5));
        if length == 4 { &FOUR } else { &FIVE }
    }

    #[inline(always)]
    pub const fn shape(&self, pattern: i16) -> Shape {
        self.shapes[pattern as usize % TABLE_SIZE]
    }

    #[inline(always)]
    pub const fn promise(&self, pattern: i16) -> Promise {
        self.promises[pattern as usize % TABLE_SIZE]
    }

    fn new(length: usize) -> Box<Self> {
        let mut table = Box::new(Self {
            shapes: [Shape::Dead; TABLE_SIZE],
            promises: [Promise::default(); TABLE_SIZE],
        });
        // A further mark makes a pattern's number larger, so what it leads to is already known.
        for pattern in (0..PATTERNS).rev() {
            let shape = table.work_out(pattern, length);
            table.shapes[pattern as usize] = shape;
            table.promises[pattern as usize] = shape.promise();
        }
        table
    }

    /// A shape is named after the best that one more mark would make of it.
    fn work_out(&self, pattern: i16, length: usize) -> Shape {
        let digits = PLACE_VALUES.map(|value| pattern / value % 3);
        let before = digits[..4].iter().rev().take_while(|&&digit| digit == OWN).count();
        let after = digits[4..].iter().take_while(|&&digit| digit == OWN).count();
        if before + 1 + after >= length {
            return Shape::Five;
        }
        let mut ways = [0; Shape::Five as usize + 1];
        for (digit, value) in digits.into_iter().zip(PLACE_VALUES) {
            if digit == 0 {
                ways[self.shape(pattern + OWN * value) as usize] += 1;
            }
        }
        let ways_to = |shape: Shape| ways[shape as usize];
        let ways_to_open_three = ways_to(Shape::OpenThree) + ways_to(Shape::SplitThree);
        let ways_to_open_two = ways_to(Shape::WideTwo) + ways_to(Shape::OpenTwo);
        let tests = [
            (ways_to(Shape::Five) > 1, Shape::OpenFour),
            (ways_to(Shape::Five) > 0, Shape::Four),
            (ways_to(Shape::OpenFour) > 1, Shape::OpenThree),
            (ways_to(Shape::OpenFour) > 0, Shape::SplitThree),
            (ways_to(Shape::Four) > 0, Shape::Three),
            (ways_to_open_three > 2, Shape::WideTwo),
            (ways_to_open_three > 0, Shape::OpenTwo),
            (ways_to(Shape::Three) > 0, Shape::Two),
            (ways_to_open_two > 0, Shape::OpenOne),
            (ways_to(Shape::Two) > 0, Shape::One),
        ];
        tests.into_iter().find(|&(holds, _)| holds).map_or(Shape::Dead, |(_, shape)| shape)
    }
}
