//! The end of a game: a win is loud, a loss is softer and still, and a draw is a patchwork of both colours.

use bevy::prelude::*;

use super::animation::Kind;
use super::geometry::{Geometry, scaled};
use super::shape::{Layer, Look, Shape};
use super::{Animation, Glyph};
use crate::app::Step;
use crate::app::rules::{Board, Cue, GameState};
use crate::app::theme::{Ink, Side, Tone};
use crate::game::{Mark, Outcome, Position, Run, Square};
use crate::series::Seats;

/// Between one tile's part in the flourish and the next's, in seconds.
pub(super) const BEAT: f32 = 0.1;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        strike_through
            .run_if(resource_changed::<Board>)
            .run_if(in_state(GameState::GameOver))
            .in_set(Step::Spawn),
    );
}

/// How a finished game changes the look of its tiles and marks.
pub(super) enum ResultStyle {
    /// With the tile of the last move.
    Draw(Position, Seats, Option<Square>),
    Won {
        mark: Mark,
        side: Side,
        runs: Vec<Run>,
        /// Whether the winner is someone at this screen.
        is_ours: bool,
    },
}

impl ResultStyle {
    pub fn of(board: &Board) -> Option<Self> {
        let position = board.series().shown();
        Some(match board.series().outcome().filter(|_| position == board.series().position())? {
            Outcome::Draw => {
                let last = board.series().game().moves().last().map(|place| place.tile());
                Self::Draw(position, board.series().seats(), last)
            }
            Outcome::Win(mark) => Self::Won {
                mark,
                side: Side::of(mark, board.series().seats()),
                runs: position.winning_runs(),
                is_ours: board.series().seats().is_person(mark),
            },
        })
    }

    /// Whether a tile is in a winning run.
    pub fn includes(&self, tile: Square) -> bool {
        self.place_in_run(tile).is_some()
    }

    /// Whether it gives a tile another look.
    pub fn changes(&self, tile: Square) -> bool {
        matches!(self, Self::Draw(..)) || self.includes(tile)
    }

    /// How a tile looks, if the result changes it.
    pub fn tile(&self, geometry: Geometry, tile: Square) -> Option<Look> {
        match *self {
            Self::Draw(position, seats, last) => Some(match position.holder(tile) {
                Some(mark) => {
                    let side = Side::of(mark, seats);
                    // In a group, the last move has a cell of its own to show it.
                    let is_last = last == Some(tile) && geometry.description.groups.is_none();
                    let (edge, border) = if is_last {
                        (side.ink(Tone::Full), 1.6 * Look::THICK)
                    } else {
                        (Ink::Edge, Look::THIN)
                    };
                    Look::tile(geometry, side.ink(Tone::Tint), edge, border)
                }
                None => Look::tile(geometry, Ink::Sunken, Ink::Edge, Look::THIN),
            }),
            Self::Won { side, is_ours, .. } => {
                let fill = side.ink(if is_ours { Tone::Full } else { Tone::Muted });
                self.includes(tile).then(|| Look::tile(geometry, fill, fill, Look::THICK))
            }
        }
    }

    /// The colour of a mark that is in no winning run.
    pub fn mark_ink(&self, side: Side) -> Ink {
        match self {
            Self::Won { .. } => side.ink(Tone::Muted),
            Self::Draw(..) => side.ink(Tone::Full),
        }
    }

    /// What takes the place of a mark in a winning run.
    pub fn winning_mark(&self, geometry: Geometry, tile: Square) -> Option<Shape> {
        let Self::Won { mark, .. } = *self else { return None };
        let area = scaled(geometry.tile(tile), if geometry.is_paper() { 0.74 } else { 0.68 });
        let look = Look::Glyph(Glyph::Bold(mark), Ink::Tile);
        self.includes(tile).then(|| Shape::new(look, area, Layer::Mark))
    }

    /// The marks of a win jump for joy, one after another, and those of a draw shake their heads.
    pub fn cheer(&self, tile: Square) -> Option<Animation> {
        match self {
            Self::Draw(..) => Some(Kind::Shake.after(BEAT)),
            Self::Won { is_ours: false, .. } => None,
            Self::Won { .. } => Some(Kind::Cheer.after(self.place_in_run(tile)? as f32 * BEAT)),
        }
    }

    fn place_in_run(&self, tile: Square) -> Option<usize> {
        let Self::Won { runs, .. } = self else { return None };
        runs.iter().find_map(|run| run.squares().position(|square| square == tile))
    }
}

#[derive(Component)]
struct WinningLine;

fn strike_through(
    mut commands: Commands,
    board: Res<Board>,
    mut cues: MessageReader<Cue>,
    old: Query<Entity, With<WinningLine>>,
) {
    let is_new = cues.read().filter_map(|cue| cue.placed()).count() > 0;
    old.iter().for_each(|line| commands.entity(line).despawn());
    let Some(ResultStyle::Won { runs, is_ours, .. }) = ResultStyle::of(&board) else {
        return;
    };
    let geometry = Geometry::of(&board);
    // Gold needs a rim to stand out from every colour. A loss gets a plain line, and a thinner one.
    let (fill, edge, width) =
        if is_ours { (Ink::Yellow, Ink::Black, 0.07) } else { (Ink::Text, Ink::Text, 0.045) };
    let thickness = geometry.share_of_tile(if geometry.is_paper() { 1.7 * width } else { width });
    let look = Look::Tile { fill, edge, border: thickness / 8.0, radius: thickness / 2.0 };
    for run in runs {
        let [first, last] = [run.first, run.last].map(|tile| geometry.tile(tile).center());
        // Past the tips of an X, towards the side or the corner of its tile.
        let along = last - first;
        let beyond =
            along / along.abs().max_element() * (geometry.share_of_tile(0.4) - thickness / 2.0);
        let bar = Shape::bar(first - beyond, last + beyond, thickness, fill, Layer::Stroke);
        let scope = DespawnOnExit(GameState::GameOver);
        commands
            .spawn((Name::new("Winning line"), WinningLine, Shape { look, ..bar }, scope))
            .insert_if(Kind::Stretch.after(2.0 * BEAT), || is_new);
    }
}
