//! A board that knows, move by move, what a mark in each square would make.

use super::shapes::{BLOCKED, NEIGHBOURS, OWN, PLACE_VALUES, Promise, Shape, Shapes, Threat};
use super::spots::{DIRECTIONS, SPOTS, Spot, SpotSet};
use crate::game::{Mark, Position, Square};

/// The squares that have a given one as a neighbour: the step to each, the direction of their line,
/// and the given square's place value in their pattern.
const WATCHERS: [(isize, usize, i16); 32] = {
    let (mut watchers, mut index) = ([(0, 0, 0); 32], 0);
    while index < watchers.len() {
        let (direction, near) = (index / NEIGHBOURS.len(), index % NEIGHBOURS.len());
        watchers[index] =
            (-NEIGHBOURS[near] * DIRECTIONS[direction], direction, PLACE_VALUES[near]);
        index += 1;
    }
    watchers
};

/// One player's view of one square.
#[derive(Clone, Copy, Default)]
struct View {
    /// Its neighbours in each direction.
    patterns: [i16; 4],
    /// The sum over those.
    promise: Promise,
}

/// One player's sums over the empty squares.
#[derive(Clone, Copy, Default)]
struct Totals {
    worth: i32,
    /// How many squares would make each threat. Those that make none are not counted.
    threats: [i16; 8],
    /// The squares that would make a four or more.
    fours: SpotSet,
}

#[derive(Clone)]
pub struct Board {
    pub side: usize,
    pub turn: Mark,
    /// Every square, in reading order.
    pub spots: Vec<Spot>,
    pub empty_count: usize,
    /// How many marks have been played on it, which is the measure of a search's work.
    pub work: u64,
    shapes: &'static Shapes,
    is_empty: Box<[bool; SPOTS]>,
    views: Box<[[View; 2]; SPOTS]>,
    totals: [Totals; 2],
    marks_hash: u64,
    /// What the moves that were played have overwritten, since putting it back is quicker than
    /// working it out again.
    earlier_views: Vec<(Spot, [View; 2])>,
    /// For each of those moves, the totals before it and where its earlier views begin.
    earlier_totals: Vec<([Totals; 2], usize)>,
}

impl Board {
    pub fn is_blank(&self) -> bool {
        self.empty_count == self.spots.len()
    }

    /// An empty board. The side is at most [`LONGEST_SIDE`](super::spots::LONGEST_SIDE).
    pub fn new(side: usize, run_length: usize) -> Self {
        let mut board = Self {
            side,
            turn: Mark::X,
            spots: Square::all(side).map(Spot::of).collect(),
            empty_count: side * side,
            work: 0,
            shapes: Shapes::for_runs_of(run_length),
            is_empty: Box::new([false; SPOTS]),
            views: Box::new([[View::default(); 2]; SPOTS]),
            totals: [Totals::default(); 2],
            marks_hash: 0,
            earlier_views: Vec::new(),
            earlier_totals: Vec::new(),
        };
        let spots = board.spots.clone();
        spots.iter().for_each(|spot| board.is_empty[spot.index()] = true);
        for spot in spots {
            let view = board.first_view(spot);
            board.views[spot.index()] = [view; 2];
            board.totals.iter_mut().for_each(|totals| totals.count(spot, view.promise, 1));
        }
        board
    }

    pub fn of(position: &Position) -> Self {
        let description = position.description();
        let mut board = Self::new(description.side, description.run_length);
        for place in description.places() {
            if let Some(mark) = position.mark_at(place) {
                board.place(Spot::of(place.square()), mark);
            }
        }
        board.turn = position.turn();
        board
    }

    fn first_view(&self, spot: Spot) -> View {
        let mut view = View::default();
        for (pattern, step) in view.patterns.iter_mut().zip(DIRECTIONS) {
            for (steps, value) in NEIGHBOURS.into_iter().zip(PLACE_VALUES) {
                if !self.is_empty(spot.step(steps * step)) {
                    *pattern += BLOCKED * value;
                }
            }
            view.promise.force += self.shapes.promise(*pattern).force;
            view.promise.weight += self.shapes.promise(*pattern).weight;
        }
        view
    }

    /// Marks an empty square for good, whoever is to move.
    pub fn place(&mut self, spot: Spot, mark: Mark) {
        self.add(spot, mark);
        self.earlier_views.clear();
    }

    /// Marks an empty square for the player to move.
    #[inline]
    pub fn play(&mut self, spot: Spot) {
        self.earlier_totals.push((self.totals, self.earlier_views.len()));
        self.add(spot, self.turn);
        self.turn = self.turn.other();
        self.work += 1;
    }

    /// Takes back the last move, which was at `spot`.
    #[inline]
    pub fn undo(&mut self, spot: Spot) {
        let Some((totals, first_view)) = self.earlier_totals.pop() else { return };
        for &(near, views) in &self.earlier_views[first_view..] {
            self.views[near.index()] = views;
        }
        self.earlier_views.truncate(first_view);
        self.totals = totals;
        self.turn = self.turn.other();
        self.is_empty[spot.index()] = true;
        self.empty_count += 1;
        self.marks_hash ^= hash_of(spot, self.turn);
    }

    /// Most of a search's time is spent here.
    fn add(&mut self, spot: Spot, mark: Mark) {
        self.is_empty[spot.index()] = false;
        self.empty_count -= 1;
        self.marks_hash ^= hash_of(spot, mark);
        for (totals, view) in self.totals.iter_mut().zip(self.views[spot.index()]) {
            totals.count(spot, view.promise, -1);
        }
        // A processor cannot guess which neighbours are empty, so they are found without a branch.
        let mut empty_neighbours = 0u32;
        for (bit, &(step, ..)) in WATCHERS.iter().enumerate() {
            empty_neighbours |= u32::from(self.is_empty(spot.step(step))) << bit;
        }
        let (own, other) = (mark as usize, mark.other() as usize);
        while let Some(&(step, direction, value)) =
            WATCHERS.get(empty_neighbours.trailing_zeros() as usize)
        {
            empty_neighbours &= empty_neighbours - 1;
            let near = spot.step(step);
            let views = &mut self.views[near.index()];
            self.earlier_views.push((near, *views));
            let before = views[own].add_digit(self.shapes, direction, OWN * value);
            self.totals[own].replace(near, before, views[own].promise);
            let before = views[other].add_digit(self.shapes, direction, BLOCKED * value);
            self.totals[other].replace(near, before, views[other].promise);
        }
    }

    #[inline(always)]
    pub fn is_empty(&self, spot: Spot) -> bool {
        self.is_empty[spot.index()]
    }

    /// What `mark` would make in an empty square.
    #[inline(always)]
    pub fn promise(&self, spot: Spot, mark: Mark) -> Promise {
        self.views[spot.index()][mark as usize].promise
    }

    #[inline(always)]
    pub fn threat(&self, spot: Spot, mark: Mark) -> Threat {
        self.promise(spot, mark).threat()
    }

    /// The same along one of the [`DIRECTIONS`].
    #[inline(always)]
    pub fn shape(&self, spot: Spot, mark: Mark, direction: usize) -> Shape {
        self.shapes.shape(self.views[spot.index()][mark as usize].patterns[direction])
    }

    /// What that would be if the opponent had one of the square's empty [`NEIGHBOURS`].
    #[inline]
    pub fn blocked_shape(&self, spot: Spot, mark: Mark, direction: usize, near: usize) -> Shape {
        let pattern = self.views[spot.index()][mark as usize].patterns[direction];
        self.shapes.shape(pattern + BLOCKED * PLACE_VALUES[near])
    }

    /// Whether `mark` has a square that makes exactly this threat.
    #[inline(always)]
    pub fn can_make(&self, mark: Mark, threat: Threat) -> bool {
        self.count(mark, threat) > 0
    }

    #[inline(always)]
    pub fn count(&self, mark: Mark, threat: Threat) -> i16 {
        self.totals[mark as usize].threats[threat as usize]
    }

    /// The squares where `mark` would make a four or more.
    #[inline(always)]
    pub fn fours(&self, mark: Mark) -> SpotSet {
        self.totals[mark as usize].fours
    }

    /// The first square where `mark` would make exactly this threat.
    #[inline]
    pub fn find(&self, mark: Mark, threat: Threat) -> Option<Spot> {
        if !self.can_make(mark, threat) {
            None
        } else if threat >= Threat::Four {
            self.fours(mark).find(|&spot| self.threat(spot, mark) == threat)
        } else {
            self.empty_spots().find(|&spot| self.threat(spot, mark) == threat)
        }
    }

    pub fn empty_spots(&self) -> impl Iterator<Item = Spot> {
        self.spots.iter().copied().filter(|&spot| self.is_empty(spot))
    }

    /// What all the empty squares are worth to `mark`.
    #[inline(always)]
    pub fn worth(&self, mark: Mark) -> i32 {
        self.totals[mark as usize].worth
    }

    #[inline(always)]
    pub fn hash(&self) -> u64 {
        self.marks_hash ^ self.turn as u64
    }
}

impl View {
    /// Changes one neighbour, and gives the promise from before.
    #[inline(always)]
    fn add_digit(&mut self, shapes: &Shapes, direction: usize, digit: i16) -> Promise {
        let (before, pattern) = (self.promise, &mut self.patterns[direction % 4]);
        let (old, new) = (shapes.promise(*pattern), shapes.promise(*pattern + digit));
        *pattern += digit;
        self.promise.force += new.force - old.force;
        self.promise.weight += new.weight - old.weight;
        before
    }
}

impl Totals {
    #[inline(always)]
    fn replace(&mut self, spot: Spot, before: Promise, after: Promise) {
        self.worth += after.worth() - before.worth();
        if after.force != before.force {
            self.count_threat(spot, before.threat(), -1);
            self.count_threat(spot, after.threat(), 1);
        }
    }

    #[inline(always)]
    fn count(&mut self, spot: Spot, promise: Promise, sign: i16) {
        self.worth += promise.worth() * sign as i32;
        self.count_threat(spot, promise.threat(), sign);
    }

    #[inline(always)]
    fn count_threat(&mut self, spot: Spot, threat: Threat, sign: i16) {
        self.threats[threat as usize] += sign;
        if threat as u8 >= Threat::Four as u8 {
            self.fours.toggle(spot);
        }
    }
}

/// A random-looking number for one mark in one square, by SplitMix64's mixing.
#[inline(always)]
const fn hash_of(spot: Spot, mark: Mark) -> u64 {
    let bits = (spot.0 as u64 * 2 + mark as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
