//! Solves classic tic-tac-toe by looking at every position once.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::tactics::casual_moves;
use crate::computer::Prospect;
use crate::game::{Cell, Grid, Outcome};

/// A probability of 1. Every chance in a game is a whole number of 9!ths, so ties are exact.
const CERTAIN: u32 = 362_880;

/// What is known of a position, for the player to move in it.
#[derive(Clone, Copy)]
struct Solution {
    /// Above 0 is a win and below 0 a loss. The sooner it comes, the further from 0.
    value: i8,
    /// The chance of a win if this player is perfect and the other casual.
    wins_against_casual: u32,
    /// The chance of a loss if this player is casual and the other perfect.
    losses_if_casual: u32,
}

/// How good a move is. Comparing the fields in order is what makes Hard perfect first, sly second.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Merit {
    pub value: i8,
    pub wins_against_casual: u32,
}

impl Merit {
    /// The merit of the move that hands the opponent `reply`.
    fn of(reply: Solution) -> Self {
        Self { value: -reply.value, wins_against_casual: reply.losses_if_casual }
    }

    pub fn prospect(self) -> Prospect {
        Prospect::of_merit(self.value.into())
    }
}

static SOLUTIONS: LazyLock<HashMap<Grid, Solution>> = LazyLock::new(|| {
    let mut solutions = HashMap::with_capacity(5_478);
    solve(Grid::new(), &mut solutions);
    solutions
});

/// Every legal move with its merit.
pub(super) fn merits(grid: Grid) -> Vec<(Cell, Merit)> {
    Cell::ALL
        .into_iter()
        .filter_map(|cell| Some((cell, Merit::of(*SOLUTIONS.get(&grid.play(cell).ok()?)?))))
        .collect()
}

fn solve(grid: Grid, solutions: &mut HashMap<Grid, Solution>) -> Solution {
    if let Some(&known) = solutions.get(&grid) {
        return known;
    }
    let solution = match grid.outcome() {
        Some(Outcome::Draw) => Solution { value: 0, wins_against_casual: 0, losses_if_casual: 0 },
        Some(Outcome::Win(_)) => Solution {
            value: -1 - grid.empty_cells().count() as i8,
            wins_against_casual: 0,
            losses_if_casual: CERTAIN,
        },
        None => {
            let mover = grid.turn();
            let mut after = |cell| solve(grid.with(cell, mover), solutions);
            let worst = Merit { value: i8::MIN, wins_against_casual: 0 };
            let best =
                grid.empty_cells().map(|cell| Merit::of(after(cell))).fold(worst, Merit::max);
            let casual = casual_moves(grid);
            let losses: u32 = casual.iter().map(|&cell| after(cell).wins_against_casual).sum();
            Solution {
                value: best.value,
                wins_against_casual: best.wins_against_casual,
                losses_if_casual: losses / casual.len() as u32,
            }
        }
    };
    solutions.insert(grid, solution);
    solution
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Mark;

    /// The figures were enumerated with OpenSpiel 2.0.2.
    #[test]
    fn positions_are_won_and_drawn_as_in_the_reference() {
        let won_for = |mark: Mark| {
            let sign = |grid: &Grid| if grid.turn() == mark { 1 } else { -1 };
            SOLUTIONS
                .iter()
                .filter(|(grid, solution)| solution.value.signum() == sign(grid))
                .count()
        };
        let drawn = SOLUTIONS.values().filter(|solution| solution.value == 0).count();
        assert_eq!((won_for(Mark::X), won_for(Mark::O), drawn), (2_936, 1_474, 1_068));
    }
}
