//! Moves that leave the opponent little or no choice. What is found here is proven.

use super::board::Board;
use super::shapes::{NEIGHBOURS, Shape, Threat};
use super::spots::{DIRECTIONS, Spot};

/// The most fours that one look tries, which keeps it short.
const FOURS_TRIED: u32 = 24;

/// A win for the player to move.
#[derive(Clone, Copy)]
pub struct Win {
    pub first: Spot,
    /// How many moves it takes, counting both players'.
    pub moves: i32,
}

/// A win that the shapes on the board show, with no move tried.
#[inline]
pub fn plain_win(board: &Board) -> Option<Win> {
    let (mover, opponent) = (board.turn, board.turn.other());
    let by = |threat, moves| Some(Win { first: board.find(mover, threat)?, moves });
    if board.can_make(mover, Threat::Five) {
        by(Threat::Five, 1)
    } else if board.can_make(opponent, Threat::Five) {
        None
    } else if board.can_make(mover, Threat::OpenFour) {
        by(Threat::OpenFour, 3)
    } else if board.can_make(mover, Threat::TwoThrees) && board.fours(opponent).next().is_none() {
        // Two lines cross only once, so one block leaves one three.
        by(Threat::TwoThrees, 5)
    } else {
        None
    }
}

/// A win by one four after another, each of which the opponent has to block. It adds its moves to
/// `line` from the last to the first, as far as a [`plain_win`].
pub fn win_by_fours(board: &mut Board, line: &mut Vec<Spot>) -> Option<Win> {
    try_fours(board, None, &mut { FOURS_TRIED }, line)
}

fn try_fours(
    board: &mut Board,
    last: Option<Spot>,
    tries: &mut u32,
    line: &mut Vec<Spot>,
) -> Option<Win> {
    let (mover, opponent) = (board.turn, board.turn.other());
    let fours_to_block = board.count(opponent, Threat::Five);
    for spot in board.fours(mover) {
        let is_worth_trying = match fours_to_block {
            0 => leads_on(board, spot) && last.is_none_or(|last| last.is_in_line_with(spot)),
            1 => board.threat(spot, opponent) == Threat::Five,
            _ => false,
        };
        if !is_worth_trying || *tries == 0 {
            continue;
        }
        *tries -= 1;
        board.play(spot);
        let mut win = None;
        if let Some(block) = board.find(mover, Threat::Five) {
            board.play(block);
            win = plain_win(board).or_else(|| try_fours(board, Some(spot), tries, line));
            board.undo(block);
            line.extend(win.map(|_| block));
        }
        board.undo(spot);
        if let Some(Win { moves, .. }) = win {
            line.push(spot);
            return Some(Win { first: spot, moves: moves + 2 });
        }
    }
    None
}

/// Whether a four here also prepares something along another line.
#[inline]
fn leads_on(board: &Board, spot: Spot) -> bool {
    let lines =
        (0..4).filter(|&direction| board.shape(spot, board.turn, direction) >= Shape::OpenTwo);
    lines.count() > 1
}

/// Every move after which the opponent has no open four to make. Any other move loses, unless it
/// is a four.
pub fn defences(board: &Board, found: &mut Vec<Spot>) {
    let attacker = board.turn.other();
    let mut dangers =
        board.fours(attacker).filter(|&spot| board.threat(spot, attacker) == Threat::OpenFour);
    found.clear();
    let Some(first) = dangers.next() else { return };
    found.push(first);
    for (direction, step) in DIRECTIONS.into_iter().enumerate() {
        if board.shape(first, attacker, direction) >= Shape::Four {
            let line = NEIGHBOURS.iter().map(|&steps| first.step(steps * step));
            found.extend(line.filter(|&spot| board.is_empty(spot) && spoils(board, spot, first)));
        }
    }
    for danger in dangers {
        found.retain(|&spot| spoils(board, spot, danger));
    }
}

/// Whether a move at `spot` keeps the opponent from making an open four at `danger`.
fn spoils(board: &Board, spot: Spot, danger: Spot) -> bool {
    let attacker = board.turn.other();
    let mut promise = board.promise(danger, attacker);
    for (direction, step) in DIRECTIONS.into_iter().enumerate() {
        let shape = board.shape(danger, attacker, direction);
        if shape >= Shape::Four
            && let Some(near) = NEIGHBOURS.iter().position(|&by| danger.step(by * step) == spot)
        {
            let blocked = board.blocked_shape(danger, attacker, direction, near);
            promise.force += blocked.promise().force - shape.promise().force;
        }
    }
    spot == danger || promise.threat() < Threat::OpenFour
}

/// Plays a proven line on, from where the search left it, to the move that completes the run.
pub fn play_out(mut board: Board, line: &mut Vec<Spot>) {
    line.iter().for_each(|&spot| board.play(spot));
    loop {
        let (mover, opponent) = (board.turn, board.turn.other());
        if let Some(last) = board.find(mover, Threat::Five) {
            return line.push(last);
        }
        let block = board.find(opponent, Threat::Five);
        let next = block.or_else(|| plain_win(&board).map(|win| win.first));
        let Some(next) = next.or_else(|| board.find(opponent, Threat::OpenFour)) else { return };
        board.play(next);
        line.push(next);
    }
}
