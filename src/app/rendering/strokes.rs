//! The stroke through each winning line.

use bevy::prelude::*;

use super::figure::{Figure, Figures, Layer};
use super::motion::Motion;
use crate::app::layout::{WHOLE_BOARD, ninth};
use crate::app::palette::Ink;
use crate::app::rules::Board;
use crate::game::Line;

/// How far a stroke runs past the middle of its end cells, as a share of the step between cells.
const OVERSHOOT: f32 = 0.44;

#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(Motion = Motion::sweep())]
pub(in crate::app) struct Stroke(pub Line);

/// A stroke passes behind the marks, or a diagonal one would hide half of every X.
pub(super) fn show_strokes(board: Res<Board>, mut strokes: Figures<Stroke>) {
    let winner = Ink::Mark(board.shown().turn().other());
    strokes.show(board.shown().winning_lines().into_iter().map(|line| {
        let [first, middle, last] = line.cells().map(|cell| ninth(WHOLE_BOARD, cell).center());
        let overshoot = (last - middle) * OVERSHOOT;
        let bar = Figure::bar(first - overshoot, last + overshoot, 0.075, winner, Layer::Stroke);
        (Stroke(line), Figure { strength: 0.42, ..bar })
    }));
}
