//! How each level chooses its move on the classic board.

use super::solver::merits;
use super::tactics::{casual_moves, winning_cells};
use crate::computer::level::{Ladder, Level, best_of};
use crate::game::{Cell, Grid};

/// Each level picks at random from the moves that its function gives. The board is too small to
/// tell more levels apart.
pub(super) static LADDER: Ladder<fn(Grid) -> Vec<Cell>, 3> = Ladder {
    levels: [Level::Easy, Level::Medium, Level::Hard],
    styles: [gentle_moves, casual_moves, |grid| best_of(merits(grid))],
};

/// Passing up a win looks broken, so Easy takes it. It is easy because it avoids making threats
/// and blocks only by luck.
fn gentle_moves(grid: Grid) -> Vec<Cell> {
    let mover = grid.turn();
    let harmless = |&cell: &Cell| winning_cells(grid.with(cell, mover), mover).is_empty();
    [winning_cells(grid, mover), grid.empty_cells().filter(harmless).collect()]
        .into_iter()
        .find(|cells| !cells.is_empty())
        .unwrap_or_else(|| grid.empty_cells().collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Mark, Outcome};

    /// The exact chances that the computer wins and that it loses, over every line of play.
    fn chances(
        grid: Grid,
        computer: Mark,
        level: Level,
        person: fn(Grid) -> Vec<Cell>,
    ) -> (f64, f64) {
        match grid.outcome() {
            Some(Outcome::Draw) => (0.0, 0.0),
            Some(Outcome::Win(mark)) if mark == computer => (1.0, 0.0),
            Some(Outcome::Win(_)) => (0.0, 1.0),
            None => {
                let moves =
                    if grid.turn() == computer { LADDER.style(level)(grid) } else { person(grid) };
                let share = 1.0 / moves.len() as f64;
                moves.iter().fold((0.0, 0.0), |(wins, losses), &cell| {
                    let next = chances(grid.play(cell).unwrap(), computer, level, person);
                    (wins + next.0 * share, losses + next.1 * share)
                })
            }
        }
    }

    fn anything(grid: Grid) -> Vec<Cell> {
        grid.empty_cells().collect()
    }

    fn never_blocks(grid: Grid) -> Vec<Cell> {
        let wins = winning_cells(grid, grid.turn());
        if wins.is_empty() { anything(grid) } else { wins }
    }

    #[test]
    fn hard_loses_no_line_of_play() {
        for computer in [Mark::X, Mark::O] {
            assert_eq!(chances(Grid::new(), computer, Level::Hard, anything).1, 0.0);
        }
    }

    #[test]
    fn hard_beats_a_casual_player_as_often_as_perfect_play_can() {
        for (computer, most) in [(Mark::X, 89.0 / 96.0), (Mark::O, 82.0 / 315.0)] {
            let (wins, _) = chances(Grid::new(), computer, Level::Hard, casual_moves);
            assert!((wins - most).abs() < 1e-9, "as {computer} it wins {wins}");
        }
    }

    #[test]
    fn medium_and_a_casual_player_each_win_some() {
        for computer in [Mark::X, Mark::O] {
            let (wins, losses) = chances(Grid::new(), computer, Level::Medium, casual_moves);
            println!("Medium as {computer} wins {wins:.3} and loses {losses:.3}");
            assert!(wins > 0.15 && losses > 0.15);
        }
    }

    #[test]
    fn easy_mostly_loses_to_a_child_but_not_always() {
        for computer in [Mark::X, Mark::O] {
            let (wins, losses) = chances(Grid::new(), computer, Level::Easy, never_blocks);
            println!("Easy as {computer} wins {wins:.3} and loses {losses:.3}");
            assert!(losses >= 0.5 && wins > 0.01);
        }
    }
}
