//! Hints, and a review's comments.

use super::Names;
use super::names::Who;
use crate::computer::{
    Comment, Hint, Lead, Missed, Mistake, Prospect, Reason, Review, ReviewStep, Severity, Situation,
};
use crate::game::Move;

pub(super) fn hint(hint: &Hint, names: &Names) -> String {
    let place = hint.place;
    let board = place.board().unwrap_or(place.cell());
    let why = match (hint.situation(), hint.reason) {
        (Some(Situation::FirstMove), _) => {
            format!("Play {place}: it is a good start, with many ways to make a line.")
        }
        (Some(Situation::OnlyMove), _) => format!("Play {place}: it is the only move left."),
        (None, Reason::Wins) => format!("Play {place}: it wins the game!"),
        (None, Reason::Blocks) => format!("Play {place}: it blocks their three in a row."),
        (None, Reason::TwoThreats) => {
            format!("Play {place}: it makes two threats, and they can only block one.")
        }
        (None, Reason::ForcedWin) => {
            format!("Play {place}: it leads to a forced win, whatever they do.")
        }
        (None, Reason::StopsFork) => {
            format!("Play {place}: it stops a fork, their trick of two threats at once.")
        }
        (None, Reason::KeepsDraw) => format!("Play {place}: it keeps the draw."),
        (None, Reason::NothingSaves) => {
            format!("Play {place}: nothing saves the game now, unless they slip.")
        }
        (None, Reason::BestFound) => format!("Play {place}: it is the best found."),
        (None, Reason::ThreatensGame) => format!("Play {place}: it threatens to win the game."),
        (None, Reason::TakesBoard) => format!("Play {place}: it takes board {board}."),
        (None, Reason::BlocksGame) => {
            format!("Play {place}: it blocks a cell that would win them the game.")
        }
        (None, Reason::BlocksBoard) => {
            format!("Play {place}: it blocks their three in a row in board {board}.")
        }
        (None, Reason::ThreatensBoard) => {
            format!("Play {place}: it threatens to take board {board}.")
        }
        (None, Reason::SendsSafely) => {
            format!("Play {place}: it sends them where they can do no harm.")
        }
        (None, Reason::AvoidsLoss) => {
            format!("Play {place}: it keeps them away from their winning cell.")
        }
    };
    match hint.prospect {
        None => format!("{why} {}", lead(hint.chances.lead(), names)),
        Some(Prospect::Loss) if hint.reason != Reason::NothingSaves => {
            format!("{why} But nothing saves the game now, unless they slip.")
        }
        Some(_) => why,
    }
}

pub(super) fn comment(review: &Review, names: &Names) -> String {
    let step = review.step();
    let played = step.played;
    match review.comment() {
        Comment::Won => format!("{played} won the game."),
        Comment::NotJudged => String::new(),
        Comment::MissedBlock { block, lost_from_the_start: true } => {
            format!(
                "{played} missed the block at {block}, but the game was lost from the first move."
            )
        }
        Comment::MissedBlock { block, lost_from_the_start: false } => {
            format!("{played} missed the block at {block}, but the game was lost already.")
        }
        Comment::WinsFromTheStart => {
            format!("{played} wins by force, so for O the game was lost from the first move.")
        }
        Comment::LostFromTheStart => {
            format!("{played} is not to blame: the game was lost from the first move.")
        }
        Comment::Faultless => format!("{played} is fine. No mistake was found in this game."),
        Comment::KeepsWin => format!("{played} keeps the win."),
        Comment::KeepsDraw => format!("{played} keeps the draw."),
        Comment::NothingSaves => {
            format!("{played} is as good as any. Nothing saves the game here.")
        }
        Comment::Fine => {
            let lead = step.chances_after.map(|chances| lead(chances.lead(), names));
            format!("{played} is fine. {}", lead.unwrap_or_default())
        }
        Comment::Mistake { mistake, decided } => self::mistake(step, mistake, decided),
    }
}

fn mistake(step: &ReviewStep, mistake: &Mistake, decided: bool) -> String {
    let (played, mover) = (step.played, step.before.turn());
    let fall = step.chances_before.zip(step.chances_after).filter(|_| step.slip.is_none());
    let verdict = match (mistake.severity, fall.map(|(from, to)| (from.of(mover), to.of(mover)))) {
        (_, Some((from, to))) if decided => {
            format!("{played} decided the game: chances fell from {from}% to {to}%.")
        }
        (_, None) if decided => format!("{played} decided the game."),
        (Severity::Inaccuracy, Some((from, to))) => {
            format!("{played} was an inaccuracy: chances fell from {from}% to {to}%.")
        }
        (Severity::Mistake, Some((from, to))) => {
            format!("{played} was a mistake: chances fell from {from}% to {to}%.")
        }
        (Severity::Blunder, Some((from, to))) => {
            format!("{played} was a blunder: chances fell from {from}% to {to}%.")
        }
        (_, None) => format!("{played} was a slip."),
    };
    let better = any_of(&mistake.better);
    let remedy = match step.slip.as_ref().map(|slip| slip.had) {
        Some(Prospect::Win) => format!("{better} would have kept the win."),
        Some(Prospect::Draw) => format!("{better} would have kept the draw."),
        Some(Prospect::Loss) | None => format!("{better} was better."),
    };
    format!("{verdict} {} {remedy}", missed(mistake.missed))
}

fn missed(missed: Missed) -> String {
    match missed {
        Missed::Win => "It missed a win in one move.".to_owned(),
        Missed::GivesGame => "It lets them win at once.".to_owned(),
        Missed::ForcedWin => "It missed a forced win.".to_owned(),
        Missed::GivesForcedWin => "It gives them a forced win.".to_owned(),
        Missed::GivesBoard(board) => format!("It gives board {board} away."),
        Missed::GivesFreeChoice => "It lets them choose any open board.".to_owned(),
        Missed::Board(board) => format!("Board {board} was there to take."),
        Missed::Block(board) => format!("Board {board} needed a block."),
        Missed::GameThreat => "It missed a threat to win the game.".to_owned(),
        Missed::SendsTo(board) => format!("It sends them to board {board}, which suits them."),
        Missed::StrongerMove => "It missed a stronger move.".to_owned(),
    }
}

fn lead(lead: Lead, names: &Names) -> String {
    let (mark, is_clear) = match lead {
        Lead::Even => return "The game is even.".to_owned(),
        Lead::Slight(mark) => (mark, false),
        Lead::Clear(mark) => (mark, true),
    };
    match (names.who(mark), is_clear) {
        (Who::You, false) => "You are a little ahead.".to_owned(),
        (Who::You, true) => "You are well ahead.".to_owned(),
        (Who::Computer, false) => "The computer is a little ahead.".to_owned(),
        (Who::Computer, true) => "The computer is well ahead.".to_owned(),
        (Who::Named(name), false) => format!("{name} is a little ahead."),
        (Who::Named(name), true) => format!("{name} is well ahead."),
    }
}

/// `5`, `5 or 7`, `1, 5 or 7`.
fn any_of(places: &[Move]) -> String {
    let names: Vec<String> = places.iter().map(Move::to_string).collect();
    match names.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => names.concat(),
    }
}
