//! A best-first search, which grows a tree towards the most promising lines and proves wins,
//! losses and draws where it can.

use fastrand::Rng;

use super::bounds::Bounds;
use super::network::Judge;
use super::node::Node;
use crate::computer::Prospect;
use crate::game::{Cell, Ultimate};

/// How strongly the search favours moves that it has tried less.
const EXPLORATION: f32 = 0.13;
/// How strongly the final choice favours moves that it has tried more.
const CAUTION: f32 = 0.1;
/// The search ends when its tree reaches 48 MB.
const MAX_NODES: usize = 48_000_000 / size_of::<Node>();
const MOST_MOVES: usize = 81;
const OFFSET_BITS: u32 = 0x7f;
const ROOT: usize = 0;

pub(super) struct Tree {
    position: Ultimate,
    /// The root, then every node's children side by side.
    nodes: Vec<Node>,
    /// The nodes that the current simulation has passed through.
    path: Vec<usize>,
    /// A random liking for each of the first moves, which counts only in the final choice.
    whims: Vec<f32>,
}

impl Tree {
    /// A tree with room for so many simulations, on a position that is not over.
    pub fn new(position: Ultimate, simulations: u32, whim: f32, rng: &mut Rng) -> Self {
        let most_nodes = (simulations as usize).saturating_add(2).saturating_mul(MOST_MOVES);
        let mut nodes = Vec::with_capacity(most_nodes.min(MAX_NODES));
        nodes.push(Node::new((Cell::CENTRE, Cell::CENTRE), Bounds::UNKNOWN, 0.5));
        let mut tree = Self { position, nodes, path: Vec::new(), whims: Vec::new() };
        tree.simulate();
        // Otherwise moves that are equally good would always lose to the one at the top left.
        rng.shuffle(&mut tree.nodes[ROOT + 1..]);
        tree.whims = tree.nodes[ROOT].children().map(|_| whim * rng.f32()).collect();
        tree
    }

    /// What is proven for the player to move.
    pub fn proof(&self) -> Option<Prospect> {
        self.nodes[ROOT].bounds.reversed().proof()
    }

    /// Whether another simulation could tell anything, and has the memory for it.
    pub fn can_grow(&self) -> bool {
        self.proof().is_none() && self.nodes.len() + MOST_MOVES <= MAX_NODES
    }

    /// The move to play. No whim makes it pass up a proven result for a worse one.
    pub fn best(&self) -> &Node {
        Self::best_among(&self.nodes[self.nodes[ROOT].children()], &self.whims)
    }

    /// The moves that it expects of both players. A proven win goes to its end.
    pub fn line(&self) -> Vec<(Cell, Cell)> {
        let (mut line, mut position, mut node) = (Vec::new(), self.position, self.best());
        loop {
            line.push(node.place);
            position.advance(node.place.0, node.place.1);
            if node.children().is_empty() {
                // A move that allows a win at once is proven without a look at its replies.
                line.extend(position.winning_move());
                return line;
            }
            node = Self::best_among(&self.nodes[node.children()], &[]);
        }
    }

    fn best_among<'a>(moves: &'a [Node], whims: &[f32]) -> &'a Node {
        let rank = |offset: usize| {
            let node = &moves[offset];
            let estimate =
                node.worth - CAUTION * node.uncertainty + whims.get(offset).unwrap_or(&0.0);
            let tie_break = match node.bounds.proof() {
                // The win that was quickest to prove is likely the shortest.
                Some(Prospect::Win) => u32::MAX - node.visits,
                // The loss that was slowest to prove is the hardest for the opponent to find.
                _ => node.visits,
            };
            (node.bounds.limit(estimate), node.bounds.at_least, node.bounds.at_most, tie_break)
        };
        let better = |best, next| if rank(next) > rank(best) { next } else { best };
        &moves[(1..moves.len()).fold(0, better)]
    }

    /// Walks down to a move that has no replies yet, judges them all, and tells the moves on the
    /// way what it found.
    pub fn simulate(&mut self) {
        let mut position = self.position;
        let leaf = self.descend(&mut position);
        self.expand(leaf, &position);
        self.pass_proofs_up();
        let mut result = self.best_reply(leaf);
        while let Some(index) = self.path.pop() {
            let after_best_reply = 1.0 - self.best_reply(index);
            result = self.nodes[index].record(1.0 - result, after_best_reply);
        }
    }

    fn descend(&mut self, position: &mut Ultimate) -> usize {
        let mut index = ROOT;
        self.path.push(index);
        while !self.nodes[index].children().is_empty() {
            index = self.most_promising_reply(&self.nodes[index]);
            self.path.push(index);
            let (board, cell) = self.nodes[index].place;
            position.advance(board, cell);
        }
        index
    }

    fn most_promising_reply(&self, parent: &Node) -> usize {
        let weight = EXPLORATION * rough_log(parent.visits).sqrt();
        // A reply that cannot beat what is already proven is not worth a visit. So every
        // simulation finds something new, and an endgame is soon solved.
        let in_hand = parent.bounds.at_most.reversed();
        // Positive floats sort as their bits do. With the reply's offset in the lowest bits, one
        // integer maximum finds it, and there is no branch for the processor to guess wrong.
        let mut best = 0;
        for (offset, reply) in (0..).zip(&self.nodes[parent.children()]) {
            let promise = reply.worth + weight * reply.uncertainty;
            let is_open = reply.bounds.at_most > in_hand;
            best = larger(best, (promise.to_bits() & !OFFSET_BITS | offset) * u32::from(is_open));
        }
        parent.children().start + (best & OFFSET_BITS) as usize
    }

    fn expand(&mut self, index: usize, position: &Ultimate) {
        let (first, judge) = (self.nodes.len(), Judge::new(position));
        for &board in position.boards_in_play() {
            for &cell in position.empty_cells(board).cells() {
                let mut after = *position;
                after.advance(board, cell);
                let bounds = Bounds::at_a_glance(&after);
                // The bounds of a proven move leave no room for an estimate.
                let estimate =
                    if bounds.proof().is_some() { 0.5 } else { judge.worth(board, &after) };
                self.nodes.push(Node::new((board, cell), bounds, estimate));
            }
        }
        let children = first..self.nodes.len();
        self.nodes[index].set_children(children);
    }

    /// The opponent gets at least what their surest reply gets, and at most what any could.
    fn pass_proofs_up(&mut self) {
        for &index in self.path.iter().rev() {
            let mut best = Bounds::LOST;
            for reply in &self.nodes[self.nodes[index].children()] {
                best.at_least = best.at_least.max(reply.bounds.at_least);
                best.at_most = best.at_most.max(reply.bounds.at_most);
            }
            if self.nodes[index].bounds == best.reversed() {
                return;
            }
            self.nodes[index].bounds = best.reversed();
        }
    }

    /// The worth of the best reply. Bits are quicker to compare than floats.
    fn best_reply(&self, index: usize) -> f32 {
        let mut best = 0;
        for reply in &self.nodes[self.nodes[index].children()] {
            best = larger(best, reply.worth.to_bits());
        }
        f32::from_bits(best)
    }
}

/// For `u32::max`, the development build would call an unoptimised copy in some dependency.
#[inline(always)]
fn larger(one: u32, other: u32) -> u32 {
    if one > other { one } else { other }
}

/// The natural logarithm to within 0.06, read off a float's exponent. Unlike `ln`, it is the same
/// on every platform, so a seed is too.
fn rough_log(number: u32) -> f32 {
    let above_one = (number as f32).to_bits() - 1f32.to_bits();
    above_one as f32 * (std::f32::consts::LN_2 / (1 << 23) as f32)
}
