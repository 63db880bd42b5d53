//! The tiles behind cells and the frames around them.

use bevy::prelude::*;

use super::figure::{Figure, Figures, Layer, Shape};
use super::marks::MarkSprite;
use super::motion::Motion;
use crate::app::controls::Target;
use crate::app::input::{Aim, Focus};
use crate::app::layout::{cell_area, small_board_area};
use crate::app::palette::Ink;
use crate::app::rules::{Board, Cue, Notice};
use crate::game::{Cell, Move, Position};

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum Highlight {
    LastMove(Move),
    /// A refused move, or a slip under review.
    Wrong(Move),
    /// A hint, or a better move under review.
    Advice(Move),
    Cursor(Move),
    /// A small board that the next move may go in.
    InPlay(Cell),
    /// A small board that the previewed move would send the opponent to.
    Destination(Cell),
}

pub(super) fn show_highlights(
    board: Res<Board>,
    notice: Res<Notice>,
    aim: Res<Aim>,
    focus: Res<Focus>,
    mut highlights: Figures<Highlight>,
) {
    let position = board.shown();
    let mut wanted = Vec::new();

    match board.review().and_then(|review| review.step().slip.as_ref()) {
        Some(slip) => {
            wanted.extend(board.featured_move().map(Highlight::Wrong));
            wanted.extend(slip.better.iter().copied().map(Highlight::Advice));
        }
        None if !position.winning_lines().is_empty() => {}
        None => wanted.extend(board.featured_move().map(Highlight::LastMove)),
    }
    match *notice {
        Notice::Refused { place, .. } => wanted.extend(place.map(Highlight::Wrong)),
        Notice::Hint(hint) => wanted.push(Highlight::Advice(hint.place)),
        _ => {}
    }
    if let Some(Target::Cell(cursor)) = focus.shown() {
        wanted.push(Highlight::Cursor(cursor));
    }
    if let Position::Ultimate(ultimate) = position {
        let lit = ultimate
            .boards_in_play()
            .iter()
            .filter(|&&lit| aim.board.is_none_or(|picked| picked == lit));
        wanted.extend(lit.copied().map(Highlight::InPlay));
    }
    if let Some(Ok(Position::Ultimate(after))) =
        aim.preview(&focus, &board).map(|place| position.play(place))
    {
        wanted.extend(after.boards_in_play().iter().copied().map(Highlight::Destination));
    }

    let opponent = Ink::Mark(position.turn().other());
    highlights.show(wanted.into_iter().map(|highlight| (highlight, highlight.figure(opponent))));
}

impl Highlight {
    fn figure(self, opponent: Ink) -> Figure {
        let tile = |place: Move, ink, layer| {
            let (inset, radius) =
                if place.board().is_some() { (0.006, 0.014) } else { (0.026, 0.036) };
            Figure::new(Shape::Rounded { radius }, cell_area(place).inflate(-inset), ink, layer)
        };
        let around = |small_board| small_board_area(small_board).inflate(0.007);
        match self {
            Self::LastMove(place) => tile(place, Ink::LastMove, Layer::LastMove),
            Self::Wrong(place) => tile(place, Ink::Refusal, Layer::Advice),
            Self::Advice(place) => tile(place, Ink::Advice, Layer::Advice),
            Self::Cursor(place) => {
                let radius = if place.board().is_some() { 0.02 } else { 0.034 };
                Figure { shape: Shape::Frame { radius }, ..tile(place, Ink::Text, Layer::Frame) }
            }
            Self::InPlay(board) => {
                Figure::new(Shape::Rounded { radius: 0.022 }, around(board), Ink::Lit, Layer::Lit)
            }
            Self::Destination(board) => {
                Figure::new(Shape::Frame { radius: 0.022 }, around(board), opponent, Layer::Frame)
            }
        }
    }
}

pub(super) fn nudge_refused_cell(
    mut commands: Commands,
    mut cues: MessageReader<Cue>,
    figures: Query<(Entity, AnyOf<(&Highlight, &MarkSprite)>)>,
) {
    for &cue in cues.read() {
        for (entity, figure) in &figures {
            if let (Some(&(Highlight::Wrong(place) | Highlight::LastMove(place))), _)
            | (_, Some(&MarkSprite::Played(place, _))) = figure
                && cue == Cue::Refused(Some(place))
            {
                commands.entity(entity).insert(Motion::nudge());
            }
        }
    }
}
