//! The Xs and Os.

use bevy::prelude::*;

use super::figure::{Figure, Figures, Layer, Shape};
use super::motion::Motion;
use super::strokes::Stroke;
use crate::app::input::{Aim, Focus};
use crate::app::layout::{cell_area, small_board_area};
use crate::app::palette::Ink;
use crate::app::rules::Board;
use crate::game::{Cell, Mark, Move, Position};

const DIMMED: f32 = 0.38;
const GHOSTLY: f32 = 0.3;
/// The small marks under a won board's big one.
const BURIED: f32 = 0.16;

#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(Motion = Motion::pop())]
pub(in crate::app) enum MarkSprite {
    Played(Move, Mark),
    WonBoard(Cell, Mark),
}

/// The mark that a press would place, or the one under review.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(super) struct Ghost;

pub(super) fn show_marks(
    board: Res<Board>,
    sweeps: Query<&Motion, With<Stroke>>,
    mut marks: Figures<MarkSprite>,
) {
    let position = board.shown();
    let winners: Vec<Cell> =
        position.winning_lines().iter().flat_map(|line| line.cells()).collect();
    let swept = sweeps.iter().next().map_or(1.0, Motion::progress);
    let strength = |ninth| {
        if winners.is_empty() || winners.contains(&ninth) { 1.0 } else { 1.0.lerp(DIMMED, swept) }
    };
    let owner = |small_board| match position {
        Position::Classic(_) => None,
        Position::Ultimate(ultimate) => ultimate.owner(small_board),
    };

    let played = position.variant().places().into_iter().filter_map(|place| {
        let mark = position.mark_at(place)?;
        let is_buried = place.board().and_then(owner).is_some();
        let strength =
            if is_buried { BURIED } else { strength(place.board().unwrap_or(place.cell())) };
        Some((MarkSprite::Played(place, mark), mark_figure(mark, cell_area(place), strength)))
    });
    let won = Cell::ALL.into_iter().filter_map(|small_board| {
        let mark = owner(small_board)?;
        let figure =
            mark_figure(mark, small_board_area(small_board).inflate(0.04), strength(small_board));
        Some((MarkSprite::WonBoard(small_board, mark), Figure { layer: Layer::BigMark, ..figure }))
    });
    marks.show(played.chain(won));
}

pub(super) fn show_ghost(
    board: Res<Board>,
    aim: Res<Aim>,
    focus: Res<Focus>,
    mut ghost: Figures<Ghost>,
) {
    let place = ghost_place(&board, &aim, &focus);
    let strength = if board.review().is_some() || aim.tapped.is_some() { 0.75 } else { GHOSTLY };
    ghost.show(
        place.map(|place| (Ghost, mark_figure(board.shown().turn(), cell_area(place), strength))),
    );
}

pub(super) fn ghost_place(board: &Board, aim: &Aim, focus: &Focus) -> Option<Move> {
    board.review().map(|review| review.step().played).or_else(|| aim.preview(focus, board))
}

fn mark_figure(mark: Mark, cell: Rect, strength: f32) -> Figure {
    let area = Rect::from_center_size(cell.center(), cell.size() * 0.62);
    Figure { strength, ..Figure::new(Shape::Mark(mark), area, Ink::Mark(mark), Layer::Mark) }
}
