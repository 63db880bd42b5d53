//! Plays an Ultimate position to its end, quickly and nearly at random.

use fastrand::Rng;

use crate::game::{Cell, Outcome, Ultimate};

/// Both sides take the game when they can, and otherwise play anywhere. Cleverer playouts, such as
/// ones that grab small boards, cost more and gave a weaker player.
pub(super) fn play_out(mut position: Ultimate, rng: &mut Rng) -> Outcome {
    loop {
        if let Some(outcome) = position.outcome() {
            return outcome;
        }
        if position.winning_move().is_some() {
            return Outcome::Win(position.turn());
        }
        let dice = rng.u64(..);
        let board = pick(position.boards_in_play(), (dice >> 32) as u32);
        position.advance(board, pick(position.empty_cells(board).cells(), dice as u32));
    }
}

/// Scales `dice` to an index, which is much cheaper than a remainder. `cells` is never empty: an
/// unfinished game has an open board, and an open board has an empty cell.
fn pick(cells: &[Cell], dice: u32) -> Cell {
    cells[((u64::from(dice) * cells.len() as u64) >> 32) as usize]
}
