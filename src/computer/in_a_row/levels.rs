//! What makes one level weaker than the next on the bigger boards.

use fastrand::Rng;

use super::board::Board;
use super::shapes::{Promise, Shape, Threat};
use super::spots::{DIRECTIONS, Spot};
use crate::computer::level::{Ladder, Level};
use crate::game::Mark;

/// Tuned with `scripts/bench ladder`, so that each level scores about 85% against the last.
pub static LADDER: Ladder<Style, 8> = Ladder {
    levels: Level::ALL,
    styles: [
        Style { work: 0, oversight: 0.85, whim: 4.0, blocks_fours: false },
        Style { work: 0, oversight: 0.62, whim: 2.0, blocks_fours: false },
        Style { work: 0, oversight: 0.54, whim: 2.0, blocks_fours: true },
        Style { work: 0, oversight: 0.32, whim: 1.0, blocks_fours: true },
        Style { work: 0, oversight: 0.11, whim: 0.5, blocks_fours: true },
        Style::careful(70),
        Style::careful(6_000),
        Style::careful(300_000),
    ],
};

/// On 5x5, level 7 would already hold Hard to a draw in every game.
pub static ON_A_SMALL_BOARD: [Level; 7] =
    [Level::Easy, Level::Two, Level::Three, Level::Medium, Level::Five, Level::Six, Level::Hard];

/// How a level goes about a move.
#[derive(Clone, Copy)]
pub struct Style {
    /// How many positions it searches. With none, it plays what catches its eye.
    pub work: u64,
    /// How often it overlooks the shapes along a row or a column, its own too. It overlooks a
    /// diagonal or a split three more often.
    oversight: f32,
    /// By how many times its worth a move may seem better than it is, so that games differ.
    whim: f32,
    /// Whether it sees every four.
    blocks_fours: bool,
}

impl Style {
    pub const fn careful(work: u64) -> Self {
        Self { work, oversight: 0.0, whim: 0.1, blocks_fours: true }
    }

    /// For a game's first moves, where a search would always open alike.
    pub const fn in_the_opening(self) -> Self {
        Self { work: 0, whim: self.whim.max(2.0), ..self }
    }

    /// The move that catches the eye, or `None` on a full board. It is always near a mark.
    pub fn glance(&self, board: &Board, rng: &mut Rng) -> Option<Spot> {
        if board.is_blank() {
            return board.spots.get(board.side / 2 * (board.side + 1)).copied();
        }
        // Passing up a win looks broken, so every level takes it.
        let win = board.find(board.turn, Threat::Five);
        let attention = [(); 2].map(|()| [(); 4].map(|()| rng.f32()));
        let mut appeal = |spot| {
            let [own, theirs] = [board.turn, board.turn.other()]
                .map(|mark| self.seen(board, spot, mark, attention[mark as usize]));
            let worth = (2 * own.worth() + theirs.worth()) as f32 * (1.0 + self.whim * rng.f32());
            (urgency(own.threat(), theirs.threat()), is_near_a_mark(board, spot), worth as i32)
        };
        win.or_else(|| board.empty_spots().max_by_key(|&spot| appeal(spot)))
    }

    /// What it sees of a player's shapes in a square, given its attention to each direction.
    fn seen(&self, board: &Board, spot: Spot, mark: Mark, attention: [f32; 4]) -> Promise {
        let mut seen = Promise::default();
        for (direction, step) in DIRECTIONS.into_iter().enumerate() {
            let shape = board.shape(spot, mark, direction);
            let is_diagonal = direction >= 2;
            let is_gap = !board.is_empty(spot.step(step)) && !board.is_empty(spot.step(-step));
            let difficulty = 1.0 + 0.5 * f32::from(u8::from(is_diagonal) + u8::from(is_gap));
            let oversight = match shape {
                Shape::Five if self.blocks_fours => 0.0,
                Shape::Five => self.oversight * difficulty / 2.0,
                _ => self.oversight * difficulty,
            };
            if attention[direction] >= oversight {
                seen.force += shape.promise().force;
                seen.weight += shape.promise().weight;
            }
        }
        seen
    }
}

/// What anybody who sees it does first: block a four, make an open four, block an open three.
fn urgency(own: Threat, theirs: Threat) -> u8 {
    match (own, theirs) {
        (_, Threat::Five) => 3,
        (Threat::OpenFour, _) => 2,
        (_, Threat::OpenFour) => 1,
        _ => 0,
    }
}

/// Whether a mark lies within two steps along a line.
fn is_near_a_mark(board: &Board, spot: Spot) -> bool {
    let is_marked = |near: Spot| !board.is_empty(near) && near.square(board.side).is_some();
    DIRECTIONS.iter().any(|step| [-2, -1, 1, 2].iter().any(|by| is_marked(spot.step(by * step))))
}
