//! Four and five in a row by counting the marks in every run, with nothing of the computer's.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use tic_tac_toe::computer::Prospect;
use tic_tac_toe::game::{Mark, Move, Outcome, Position, Square};

/// Along a row, a column and the two diagonals, as steps down and to the right.
const DIRECTIONS: [(isize, isize); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

/// The empty squares of each run that `mark` could fill with so many more marks, and its direction.
fn gaps(position: Position, mark: Mark, missing: usize) -> Vec<(Vec<Square>, usize)> {
    let (description, mut found) = (position.description(), Vec::new());
    let (side, length) = (description.side as isize, description.run_length as isize);
    let squares: Vec<_> = Square::all(description.side).collect();
    let marks: Vec<_> = squares.iter().map(|&at| position.mark_at(Move::Square(at))).collect();
    for (direction, (down, right)) in DIRECTIONS.into_iter().enumerate() {
        for first in 0..side * side {
            let last = (first / side + down * (length - 1), first % side + right * (length - 1));
            if last.0 >= side || !(0..side).contains(&last.1) {
                continue;
            }
            let run = (0..length).map(|steps| (first + steps * (down * side + right)) as usize);
            let held = |holder| run.clone().filter(|&at| marks[at] == holder).count();
            if held(Some(mark)) + missing == length as usize && held(None) == missing {
                let empty = run.filter(|&at| marks[at].is_none());
                found.push((empty.map(|at| squares[at]).collect(), direction));
            }
        }
    }
    found
}

/// Where `mark` would win at once.
pub fn wins(position: Position, mark: Mark) -> BTreeSet<Square> {
    gaps(position, mark, 1).into_iter().map(|(empty, _)| empty[0]).collect()
}

/// Where `mark` would make a four, with the squares that would then win and their directions.
fn fours(position: Position, mark: Mark) -> BTreeMap<Square, BTreeMap<Square, usize>> {
    let mut fours = BTreeMap::<_, BTreeMap<_, _>>::new();
    for (empty, direction) in gaps(position, mark, 2) {
        fours.entry(empty[0]).or_default().insert(empty[1], direction);
        fours.entry(empty[1]).or_default().insert(empty[0], direction);
    }
    fours
}

/// Whether one mark would leave two squares of one line that win.
pub fn has_open_three(position: Position, mark: Mark) -> bool {
    fours(position, mark).values().any(|wins| {
        let directions: BTreeSet<_> = wins.values().collect();
        directions.len() < wins.len()
    })
}

/// What a mark makes in a square.
#[derive(Default)]
pub struct Threats {
    /// How many squares would then win.
    pub fours: usize,
    /// How many of its other lines would have an open three.
    pub open_threes: usize,
}

impl Threats {
    pub fn count(&self) -> usize {
        self.fours + self.open_threes
    }
}

/// The squares in which `mark` would make a four or an open three.
pub fn threats(position: Position, mark: Mark) -> BTreeMap<Square, Threats> {
    // An open three takes two runs of one line that share two of their three empty squares.
    let (mut open_threes, gaps) = (BTreeSet::new(), gaps(position, mark, 3));
    for (index, (one, direction)) in gaps.iter().enumerate() {
        for (other, _) in &gaps[..index] {
            let shared: Vec<_> = one.iter().filter(|square| other.contains(square)).collect();
            if shared.len() == 2 {
                open_threes.extend(shared.into_iter().map(|&square| (square, *direction)));
            }
        }
    }
    let mut threats = BTreeMap::<_, Threats>::new();
    for (square, wins) in fours(position, mark) {
        threats.entry(square).or_default().fours = wins.len();
        open_threes.retain(|&(at, line)| at != square || wins.values().all(|&four| four != line));
    }
    for (square, _) in open_threes {
        threats.entry(square).or_default().open_threes += 1;
    }
    threats
}

pub fn can_make_two_threats(position: Position, mark: Mark) -> bool {
    threats(position, mark).values().any(|threats| threats.count() > 1)
}

/// Tries every move, which is quick on 5x5 once half the board is full.
#[derive(Default)]
pub struct Minimax(HashMap<Position, Prospect>);

impl Minimax {
    /// What the player who moves at `place` can force.
    pub fn after(&mut self, position: Position, place: Move) -> Prospect {
        match self.solve(position.play(place).unwrap()) {
            Prospect::Win => Prospect::Loss,
            Prospect::Draw => Prospect::Draw,
            Prospect::Loss => Prospect::Win,
        }
    }

    pub fn solve(&mut self, position: Position) -> Prospect {
        match (position.outcome(), self.0.get(&position)) {
            (Some(Outcome::Draw), _) => return Prospect::Draw,
            (Some(_), _) => return Prospect::Loss,
            (None, Some(&known)) => return known,
            (None, None) => {}
        }
        let mut best = Prospect::Loss;
        for place in sensible_moves(position) {
            best = best.max(self.after(position, place));
            if best == Prospect::Win {
                break;
            }
        }
        self.0.insert(position, best);
        best
    }
}

/// A win if there is one, else a block, else every move.
fn sensible_moves(position: Position) -> Vec<Move> {
    let first_win = |mark| wins(position, mark).first().copied();
    let urgent = first_win(position.turn()).or_else(|| first_win(position.turn().other()));
    urgent.map_or_else(|| position.legal_moves(), |square| vec![Move::Square(square)])
}

/// Whether the player to move loses whatever they do, if `attack` chooses the opponent's moves.
pub fn is_lost(position: Position, attack: &mut impl FnMut(Position) -> Option<Move>) -> bool {
    if let Some(outcome) = position.outcome() {
        return outcome != Outcome::Draw;
    }
    sensible_moves(position).into_iter().all(|defence| {
        let after = position.play(defence).unwrap();
        after.outcome().is_none()
            && (wins_in_two(after)
                || attack(after).is_some_and(|place| is_lost(after.play(place).unwrap(), attack)))
    })
}

fn wins_in_two(position: Position) -> bool {
    let mover = position.turn();
    !wins(position, mover).is_empty()
        || wins(position, mover.other()).is_empty()
            && fours(position, mover).values().any(|wins| wins.len() > 1)
}
