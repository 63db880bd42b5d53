//! Puts what the search found in terms that a person can check on the board.

use super::board::Board;
use super::choices::{Choices, Pressure};
use super::shapes::{Shape, Threat};
use super::spots::Spot;
use crate::computer::{HintRun, Missed, Prospect, Reason};
use crate::game::{Mark, Move, Position, Run};

/// How many moves a hint is compared with.
const LIKELY_MOVES: usize = 10;

/// What a legal move does that can be seen at a glance.
pub fn deed(position: &Position, place: Move) -> Option<Reason> {
    let (board, spot) = (Board::of(position), Spot::of(place.square()));
    let makes_two = |direction| board.shape(spot, board.turn, direction) >= Shape::OpenTwo;
    match reason(position, place, None) {
        Reason::MakesFour | Reason::MakesOpenThree => shape_made(position, place),
        Reason::BestFound if board.threat(spot, board.turn.other()) == Threat::OpenThree => {
            Some(Reason::BlocksOpenTwo)
        }
        Reason::BestFound => (0..4).any(makes_two).then_some(Reason::MakesOpenTwo),
        reason => Some(reason),
    }
}

/// The few moves that catch the eye.
pub fn likely_moves(position: &Position) -> Vec<Move> {
    let (board, mut choices) = (Board::of(position), Choices::default());
    choices.list(&board, Pressure::None);
    let spots = std::iter::from_fn(|| choices.take_best()).take(LIKELY_MOVES);
    spots.filter_map(|spot| spot.square(board.side)).map(Move::Square).collect()
}

/// What a legal move makes: `Wins`, `TwoThreats`, `MakesFour`, `MakesOpenThree` or nothing.
/// [`runs`] draws it.
fn shape_made(position: &Position, place: Move) -> Option<Reason> {
    match Board::of(position).threat(Spot::of(place.square()), position.turn()) {
        Threat::Five => Some(Reason::Wins),
        Threat::OpenFour | Threat::FourAndThree | Threat::TwoThrees => Some(Reason::TwoThreats),
        Threat::Four => Some(Reason::MakesFour),
        Threat::OpenThree => Some(Reason::MakesOpenThree),
        Threat::None => None,
    }
}

/// The most telling thing that is true of a move.
pub fn reason(position: &Position, place: Move, proof: Option<Prospect>) -> Reason {
    let (before, after) = before_and_after(position, place);
    let (spot, opponent) = (Spot::of(place.square()), position.turn().other());
    let (made, taken) = (before.threat(spot, before.turn), before.threat(spot, opponent));
    if made == Threat::Five {
        Reason::Wins
    } else if taken == Threat::Five {
        Reason::Blocks
    } else if proof == Some(Prospect::Win) {
        match shape_made(position, place) {
            Some(Reason::TwoThreats) => Reason::TwoThreats,
            Some(_) => Reason::ForcingMoves,
            None => Reason::ForcedWin,
        }
    } else if has_open_three(&before, opponent) && !has_open_three(&after, opponent) {
        Reason::BlocksOpenThree
    } else if proof == Some(Prospect::Loss) {
        Reason::NothingSaves
    } else if made >= Threat::Four {
        Reason::MakesFour
    } else if made >= Threat::OpenThree {
        Reason::MakesOpenThree
    } else if is_fork(taken) && !can_fork(&after, opponent) {
        Reason::StopsFork
    } else {
        proof.map_or(Reason::BestFound, Reason::from)
    }
}

/// The runs that draw the reason for playing at `place`.
pub fn runs(position: &Position, place: Move, reason: Reason) -> Vec<HintRun> {
    let (board, spot) = (Board::of(position), Spot::of(place.square()));
    let (mover, opponent) = (position.turn(), position.turn().other());
    let through = |spot, mark, least| runs_through(position, &board, spot, mark, least);
    match reason {
        Reason::Wins => through(spot, mover, Shape::Five),
        Reason::Blocks => through(spot, opponent, Shape::Five),
        Reason::MakesFour => through(spot, mover, Shape::Four),
        Reason::TwoThreats | Reason::MakesOpenThree | Reason::ForcingMoves => {
            through(spot, mover, Shape::SplitThree)
        }
        Reason::BlocksOpenThree => through(spot, opponent, Shape::Four),
        Reason::StopsFork | Reason::BlocksOpenTwo => through(spot, opponent, Shape::SplitThree),
        Reason::MakesOpenTwo => through(spot, mover, Shape::OpenTwo),
        _ => Vec::new(),
    }
}

/// The plainest difference between the move that was played and a better one.
pub fn oversight(position: &Position, played: Move, better: Move) -> Option<Missed> {
    let (before, after_played) = before_and_after(position, played);
    let (_, after_better) = before_and_after(position, better);
    let (mover, opponent) = (position.turn(), position.turn().other());
    let made = |place: Move| before.threat(Spot::of(place.square()), mover);
    if is_fork(made(better)) && !is_fork(made(played)) {
        Some(Missed::TwoThreats)
    } else if made(played) >= Threat::Four {
        // The opponent has to answer it, so it leaves them nothing yet.
        None
    } else if has_open_three(&after_played, opponent) && !has_open_three(&after_better, opponent) {
        Some(Missed::OpenThree)
    } else if can_fork(&after_played, opponent) && !can_fork(&after_better, opponent) {
        Some(Missed::GivesTwoThreats)
    } else {
        None
    }
}

fn before_and_after(position: &Position, place: Move) -> (Board, Board) {
    let before = Board::of(position);
    let mut after = before.clone();
    after.play(Spot::of(place.square()));
    (before, after)
}

fn has_open_three(board: &Board, mark: Mark) -> bool {
    let opens =
        |spot| (0..4).any(|direction| board.shape(spot, mark, direction) == Shape::OpenFour);
    board.fours(mark).any(opens)
}

fn is_fork(threat: Threat) -> bool {
    matches!(threat, Threat::TwoThrees | Threat::FourAndThree | Threat::OpenFour)
}

fn can_fork(board: &Board, mark: Mark) -> bool {
    board.empty_spots().any(|spot| is_fork(board.threat(spot, mark)))
}

/// For each line along which `mark` would make at least this shape, the run that shows it best.
fn runs_through(
    position: &Position,
    board: &Board,
    spot: Spot,
    mark: Mark,
    least: Shape,
) -> Vec<HintRun> {
    let Some(square) = spot.square(board.side) else { return Vec::new() };
    let last = position.description().run_length as isize - 1;
    let marks_in = |run: &Run, mark| {
        run.squares().filter(|&square| position.mark_at(Move::Square(square)) == Some(mark)).count()
    };
    let fullest = |(down, right): (isize, isize)| {
        let run_from = |steps: isize| {
            let first = square.offset(-steps * down, -steps * right)?;
            Some(Run { first, last: first.offset(last * down, last * right)? })
        };
        let mut runs: Vec<_> = (0..=last).filter_map(run_from).collect();
        runs.retain(|run| marks_in(run, mark.other()) == 0);
        let most = runs.iter().map(|run| marks_in(run, mark)).max()?;
        runs.retain(|run| marks_in(run, mark) == most);
        // With two in the middle it covers both, so that a line with two free ends shows each.
        let (first, last) = (runs[runs.len() / 2].first, runs[(runs.len() - 1) / 2].last);
        Some(HintRun { run: Run { first, last }, mark })
    };
    let directions = (0..4).filter(|&direction| board.shape(spot, mark, direction) >= least);
    directions.filter_map(|direction| fullest(Run::DIRECTIONS[direction])).collect()
}
