//! Puts what the search found in terms that a person can check on the board.

use super::tactics::Step;
use crate::computer::{HintRun, Missed, Prospect, Reason};
use crate::game::{Cell, CellSet, Line, Mark, Move, Ultimate};

/// The most telling thing that is true of a move.
pub(super) fn reason(position: Ultimate, place: (Cell, Cell), proof: Option<Prospect>) -> Reason {
    let step = Step::new(position, place);
    let could_lose = || position.moves().any(|other| Step::new(position, other).gives_game_away());
    if step.wins() {
        Reason::Wins
    } else if let Some(reason) = proof.map(Reason::from).or_else(|| deed_of(step)) {
        reason
    } else if step.after.forced_board().is_some() && step.board_given_away().is_none() {
        Reason::SendsSafely
    } else if !step.gives_game_away() && could_lose() {
        Reason::AvoidsLoss
    } else {
        Reason::BestFound
    }
}

pub fn deed(position: Ultimate, place: Move) -> Option<Reason> {
    deed_of(step(position, place)?)
}

fn deed_of(step: Step) -> Option<Reason> {
    if step.wins() {
        Some(Reason::Wins)
    } else if step.new_game_threat().is_some() {
        Some(Reason::ThreatensGame)
    } else if step.takes_board() {
        Some(Reason::TakesBoard)
    } else if step.blocks_game() {
        Some(Reason::BlocksGame)
    } else if step.blocks_board() {
        Some(Reason::BlocksBoard)
    } else {
        (!step.new_board_threats().is_empty()).then_some(Reason::ThreatensBoard)
    }
}

/// The runs that draw the reason for playing at `place`.
pub fn runs(position: Ultimate, place: Move, reason: Reason) -> Vec<HintRun> {
    let Some(step) = step(position, place) else { return Vec::new() };
    let (mover, opponent, here) = (step.mover(), step.opponent(), (step.board, step.cell));
    match reason {
        Reason::Wins => game_lines(&position, here, mover),
        Reason::BlocksGame => game_lines(&position, here, opponent),
        Reason::ThreatensGame => step
            .new_game_threat()
            .map_or_else(Vec::new, |threat| game_lines(&step.after, threat, mover)),
        Reason::TakesBoard => board_lines(&position, here, mover),
        Reason::BlocksBoard => board_lines(&position, here, opponent),
        Reason::ThreatensBoard => (step.new_board_threats().cells().iter())
            .flat_map(|&cell| board_lines(&step.after, (step.board, cell), mover))
            .collect(),
        _ => Vec::new(),
    }
}

/// The plainest difference between the move that was played and a better one.
pub fn oversight(position: Ultimate, played: Move, better: Move) -> Option<Missed> {
    let (played, better) = (step(position, played)?, step(position, better)?);
    if let (Some(board), None) = (played.board_given_away(), better.board_given_away()) {
        Some(Missed::GivesBoard(board))
    } else if played.gives_free_choice() && !better.gives_free_choice() {
        Some(Missed::GivesFreeChoice)
    } else if better.takes_board() && !played.takes_board() {
        Some(Missed::Board(better.board))
    } else if better.blocks_board() && !played.blocks_board() && !played.takes_board() {
        Some(Missed::Block(better.board))
    } else if better.new_game_threat().is_some() && played.new_game_threat().is_none() {
        Some(Missed::GameThreat)
    } else {
        let sent_to = played.after.forced_board();
        sent_to.filter(|_| sent_to != better.after.forced_board()).map(Missed::SendsTo)
    }
}

fn step(position: Ultimate, place: Move) -> Option<Step> {
    Some(Step::new(position, (place.board()?, place.cell())))
}

/// The lines in a small board that `mark` would finish by playing there.
fn board_lines(position: &Ultimate, (board, cell): (Cell, Cell), mark: Mark) -> Vec<HintRun> {
    finished_lines(position.cells_of(board, mark), cell)
        .map(|line| HintRun { run: line.run(Some(board)), mark })
        .collect()
}

/// The same, followed by the lines of boards that they would finish in turn.
fn game_lines(position: &Ultimate, (board, cell): (Cell, Cell), mark: Mark) -> Vec<HintRun> {
    let across = finished_lines(position.boards_of(mark), board);
    let mut lines = board_lines(position, (board, cell), mark);
    lines.extend(across.map(|line| HintRun { run: line.run(None), mark }));
    lines
}

fn finished_lines(held: CellSet, last: Cell) -> impl Iterator<Item = Line> {
    let held = held | CellSet::only(last);
    Line::ALL.into_iter().filter(move |line| line.cells().iter().all(|&cell| held.contains(cell)))
}
