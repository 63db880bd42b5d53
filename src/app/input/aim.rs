//! The move that the player is considering, but has not made.

use bevy::prelude::*;

use super::Focus;
use crate::app::Step;
use crate::app::controls::Target;
use crate::app::rules::{Board, Notice};
use crate::game::{Cell, IllegalMove, Move, Position};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Aim>();
    let outdated = resource_changed::<Board>.or_eager(resource_changed::<Notice>);
    app.add_systems(Update, forget_aim.run_if(outdated).in_set(Step::Derive));
}

#[derive(Resource, Default)]
pub(in crate::app) struct Aim {
    /// The cell under the mouse.
    pub hovered: Option<Move>,
    /// The Ultimate cell that has had its first tap.
    pub tapped: Option<Move>,
    /// The Ultimate board that a first digit has picked.
    pub board: Option<Cell>,
}

/// What one of the keys 1 to 9 does.
pub(in crate::app) enum Digit {
    Plays(Move),
    PicksBoard,
}

impl Aim {
    /// A digit plays a cell, but where Ultimate leaves a choice it first picks the board.
    pub fn digit(&self, position: Position, cell: Cell) -> Result<Digit, IllegalMove> {
        match position {
            Position::Classic(_) => Ok(Digit::Plays(Move::Classic(cell))),
            Position::Ultimate(ultimate) => match ultimate.forced_board().or(self.board) {
                Some(board) => Ok(Digit::Plays(Move::Ultimate { board, cell })),
                None => ultimate.check_board(cell).map(|()| Digit::PicksBoard),
            },
        }
    }

    /// The legal move to preview.
    pub fn preview(&self, focus: &Focus, board: &Board) -> Option<Move> {
        let pointed_at = match focus.shown() {
            Some(Target::Cell(cursor)) => Some(cursor),
            _ => self.hovered,
        };
        self.tapped.or(pointed_at).filter(|&place| board.can_play(place))
    }

    /// Drops a half-made move.
    pub(super) fn cancel(&mut self) {
        (self.tapped, self.board) = (None, None);
    }
}

fn forget_aim(mut aim: ResMut<Aim>) {
    aim.cancel();
}
