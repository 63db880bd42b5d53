//! What a puzzle is about, from its solution.

use tic_tac_toe::game::{Move, Outcome, Position};

/// Its theme, which is the first of these that is true. `line` has both players' moves to the end.
pub fn of(start: Position, line: &[Move]) -> &'static str {
    let play = |position: &mut Position, &place: &Move| {
        let before = std::mem::replace(position, position.play(place).ok()?);
        Some((before, place))
    };
    let turns: Vec<(Position, Move)> = line.iter().scan(start, play).collect();
    let (own, replies) = (|| turns.iter().step_by(2), || turns.iter().skip(1).step_by(2));
    let takes_board = |&(before, place): &(Position, Move)| {
        before.play(place).is_ok_and(|after| after.holder(place.tile()).is_some())
    };
    let has_free_choice = |(before, _): &(Position, Move)| match before {
        Position::Ultimate(ultimate) => ultimate.forced_board().is_none(),
        _ => false,
    };
    match start {
        _ if line.len() == 1 => "finish",
        Position::Ultimate(_) if replies().any(takes_board) => "sacrifice",
        Position::Ultimate(_) if own().skip(1).any(has_free_choice) => "free-choice",
        Position::Ultimate(_) => "sending",
        _ if own().take(line.len() / 2).any(|&(before, _)| safe_moves(before) == 1) => "counter",
        Position::Vanishing(_) => "timing",
        _ if line.len() == 3 => "fork",
        _ if replies().all(|&(before, _)| safe_moves(before) <= 1) => "forcing",
        _ => "build-up",
    }
}

/// Whether every other first move loses at once, so that there is nothing to find.
pub fn starts_with_no_choice(start: Position, line: &[Move]) -> bool {
    start.legal_moves().len() == 1 || line.len() > 1 && safe_moves(start) == 1
}

/// How many moves do not let the opponent win at once, counted up to two.
fn safe_moves(position: Position) -> usize {
    let is_safe = |after: &Position| {
        let lost = Some(Outcome::Win(after.turn()));
        let mut ends = after.legal_moves().into_iter().flat_map(|reply| after.play(reply));
        ends.all(|end| end.outcome() != lost)
    };
    let afters = position.legal_moves().into_iter().flat_map(|place| position.play(place));
    afters.filter(is_safe).take(2).count()
}
