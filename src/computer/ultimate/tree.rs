//! Monte Carlo tree search for Ultimate, which also proves wins, losses and draws where it can.

use std::ops::Range;

use fastrand::Rng;

use super::playout::play_out;
use crate::computer::Prospect;
use crate::game::{Cell, Outcome, Ultimate};

/// How strongly the search favours moves that it has tried less.
const EXPLORATION: f32 = 0.6;
/// A move gets children only after this many visits, which keeps the tree small and in the cache.
const VISITS_BEFORE_EXPANDING: u32 = GUESS_WEIGHT + 4;
/// A new move starts with a guess at its worth, which counts for as much as this many games.
const GUESS_WEIGHT: u32 = 6;
/// A full tree stops growing, and the search goes on with playouts from its leaves.
const MAX_NODES: usize = 48_000_000 / size_of::<Node>();
const MOST_MOVES: usize = 81;
const OFFSET_BITS: i32 = 0x7f;
const ROOT: usize = 0;

/// A move, with its results for the player who made it.
#[derive(Clone, Copy)]
struct Node {
    /// The average result, from 0 for a loss to 1 for a win.
    mean: f32,
    /// One over the root of `visits`, stored because it is read far more often than it changes.
    uncertainty: f32,
    visits: u32,
    first_child: u32,
    child_count: u8,
    board: Cell,
    cell: Cell,
    proof: Option<Prospect>,
}

impl Node {
    fn new((board, cell): (Cell, Cell), guess: f32) -> Self {
        Self {
            mean: guess,
            uncertainty: (GUESS_WEIGHT as f32).sqrt().recip(),
            visits: GUESS_WEIGHT,
            first_child: 0,
            child_count: 0,
            board,
            cell,
            proof: None,
        }
    }

    fn children(&self) -> Range<usize> {
        let first = self.first_child as usize;
        first..first + usize::from(self.child_count)
    }

    fn record(&mut self, result: f32) {
        let total = self.mean * self.visits as f32 + result;
        self.visits += 1;
        self.mean = total / self.visits as f32;
        self.uncertainty = (self.visits as f32).sqrt().recip();
    }

    fn prove(&mut self, prospect: Prospect) {
        self.proof = Some(prospect);
        // A proven loss is never worth another visit.
        self.mean = if prospect == Prospect::Loss { f32::MIN } else { result_of(prospect) };
        self.uncertainty = 0.0;
    }
}

pub(super) struct Tree {
    position: Ultimate,
    /// The root, then every node's children side by side.
    nodes: Vec<Node>,
    /// The nodes that the current simulation has passed through.
    path: Vec<usize>,
    rng: Rng,
}

impl Tree {
    /// A tree with room for so many simulations, on a position that is not over.
    pub fn new(position: Ultimate, simulations: u32, rng: Rng) -> Self {
        let most_nodes = (simulations as usize).saturating_add(2).saturating_mul(MOST_MOVES);
        let mut nodes = Vec::with_capacity(most_nodes.min(MAX_NODES));
        nodes.push(Node::new((Cell::CENTRE, Cell::CENTRE), 0.5));
        let mut tree = Self { position, nodes, path: Vec::new(), rng };
        tree.expand(ROOT, &position);
        tree
    }

    /// What is proven for the player to move.
    pub fn proof(&self) -> Option<Prospect> {
        self.nodes[ROOT].proof.map(Prospect::reversed)
    }

    /// A proven win, else the most tried move that is not a proven loss.
    pub fn best_move(&self) -> (Cell, Cell) {
        (self.best().board, self.best().cell)
    }

    /// The share of the points that the player to move can expect.
    pub fn worth(&self) -> f32 {
        self.best().mean
    }

    fn best(&self) -> &Node {
        let rank = |node: &Node| (node.proof.unwrap_or(Prospect::Draw), node.visits);
        let children = &self.nodes[self.nodes[ROOT].children()];
        children
            .iter()
            .fold(&children[0], |best, node| if rank(node) > rank(best) { node } else { best })
    }

    /// Walks down to a leaf, plays one game from it, and tells the result to the moves on the way.
    pub fn simulate(&mut self) {
        let mut position = self.position;
        let leaf = self.descend(&mut position);
        let mut result = match self.nodes[leaf].proof {
            Some(prospect) => {
                self.pass_proof_up();
                result_of(prospect)
            }
            None => match play_out(position, &mut self.rng) {
                Outcome::Draw => 0.5,
                Outcome::Win(mark) if mark == position.turn() => 0.0,
                Outcome::Win(_) => 1.0,
            },
        };
        for &index in self.path.iter().rev() {
            let node = &mut self.nodes[index];
            match node.proof {
                None => node.record(result),
                Some(_) => node.visits += 1,
            }
            result = 1.0 - result;
        }
    }

    fn descend(&mut self, position: &mut Ultimate) -> usize {
        self.path.clear();
        let mut index = ROOT;
        loop {
            self.path.push(index);
            let node = self.nodes[index];
            if node.proof.is_none()
                && node.child_count == 0
                && node.visits >= VISITS_BEFORE_EXPANDING
            {
                self.expand(index, position);
            }
            let node = self.nodes[index];
            if node.proof.is_some() || node.child_count == 0 {
                return index;
            }
            index = self.most_promising_child(&node);
            position.advance(self.nodes[index].board, self.nodes[index].cell);
        }
    }

    fn most_promising_child(&self, parent: &Node) -> usize {
        let weight = EXPLORATION * rough_log(parent.visits).sqrt();
        // Positive floats sort as their bits do. With the child's offset in the lowest bits, one
        // integer maximum finds it, and there is no branch for the processor to guess wrong.
        let mut best = i32::MIN;
        for (offset, child) in (0..).zip(&self.nodes[parent.children()]) {
            let promise = child.mean + weight * child.uncertainty;
            best = best.max(promise.to_bits().cast_signed() & !OFFSET_BITS | offset);
        }
        parent.children().start + (best & OFFSET_BITS) as usize
    }

    fn expand(&mut self, index: usize, position: &Ultimate) {
        let first = self.nodes.len();
        if first + MOST_MOVES > MAX_NODES {
            return;
        }
        if let Some(winning) = position.winning_move() {
            self.nodes.push(Node::new(winning, 1.0));
            self.nodes[first].prove(Prospect::Win);
            self.nodes[index].prove(Prospect::Loss);
        } else if position.outcome().is_some() {
            // A winning move is proven by its parent, so only a draw ends the game here.
            self.nodes[index].prove(Prospect::Draw);
        } else {
            // Halfway between an even game and what the move before suggests, and a little hopeful.
            let outlook = 0.8 - self.nodes[index].mean / 2.0;
            let guess = |place| (outlook + first_impression(position, place)).max(0.0);
            self.nodes.extend(position.moves().map(|place| Node::new(place, guess(place))));
            // Otherwise a short search would favour the top left corner.
            self.rng.shuffle(&mut self.nodes[first..]);
        }
        self.nodes[index].first_child = first as u32;
        self.nodes[index].child_count = (self.nodes.len() - first) as u8;
    }

    /// A move is lost if any reply wins, and otherwise proven once all its replies are.
    fn pass_proof_up(&mut self) {
        for &index in self.path.iter().rev().skip(1) {
            let replies = &self.nodes[self.nodes[index].children()];
            let best = replies.iter().filter_map(|reply| reply.proof).max();
            let all_proven = replies.iter().all(|reply| reply.proof.is_some());
            match best {
                Some(best) if all_proven || best == Prospect::Win => {
                    self.nodes[index].prove(best.reversed())
                }
                _ => return,
            }
        }
    }
}

/// Taking a small board is good. Handing the opponent one is bad, and a free choice is worse.
fn first_impression(position: &Ultimate, (board, cell): (Cell, Cell)) -> f32 {
    let mut after = *position;
    after.advance(board, cell);
    let gain =
        if position.capturing_cells(board, position.turn()).contains(cell) { 0.15 } else { 0.0 };
    let gift = match after.forced_board() {
        None => 0.25,
        Some(next) if !after.capturing_cells(next, after.turn()).is_empty() => 0.15,
        Some(_) => 0.0,
    };
    gain - gift
}

/// The natural logarithm to within 0.06, read off a float's exponent. Unlike `ln`, it is the same
/// on every platform, so a seed is too.
fn rough_log(number: u32) -> f32 {
    let above_one = (number as f32).to_bits() - 1f32.to_bits();
    above_one as f32 * (std::f32::consts::LN_2 / (1 << 23) as f32)
}

fn result_of(prospect: Prospect) -> f32 {
    match prospect {
        Prospect::Loss => 0.0,
        Prospect::Draw => 0.5,
        Prospect::Win => 1.0,
    }
}
