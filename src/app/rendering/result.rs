//! The end of a game: a win is loud, a loss is quiet, and a draw is grey.

use bevy::prelude::*;

use super::animation::Kind;
use super::geometry::Geometry;
use super::shape::{Layer, Look, Shape};
use super::{Animation, Glyph};
use crate::app::Step;
use crate::app::rules::{Board, Cue, GameState};
use crate::app::theme::{Ink, Side, Tone};
use crate::game::{Mark, Outcome, Run, Square};

/// Between one tile's part in the flourish and the next's, in seconds.
const BEAT: f32 = 0.1;
const CONFETTI_PER_TILE: u8 = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        join_winning_tiles
            .run_if(resource_changed::<Board>)
            .run_if(in_state(GameState::GameOver))
            .in_set(Step::Spawn),
    );
    app.add_systems(OnEnter(GameState::GameOver), throw_confetti);
}

/// How a finished game changes the look of its tiles and marks.
pub(super) enum ResultStyle {
    Draw,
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
            Outcome::Draw => Self::Draw,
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
        matches!(self, Self::Draw) || self.includes(tile)
    }

    /// How a tile looks, if the result changes it.
    pub fn tile(&self, geometry: Geometry, tile: Square) -> Option<Look> {
        match *self {
            Self::Draw => Some(Look::tile(geometry, Ink::Sunken, Ink::Edge, Look::THIN)),
            Self::Won { side, is_ours, .. } => {
                let fill = side.ink(if is_ours { Tone::Full } else { Tone::Tint });
                self.includes(tile)
                    .then(|| Look::tile(geometry, fill, side.ink(Tone::Full), Look::THICK))
            }
        }
    }

    /// The colour of a mark in a tile.
    pub fn mark_ink(&self, side: Side, tile: Square) -> Ink {
        match *self {
            Self::Draw => Ink::Edge,
            Self::Won { .. } if !self.includes(tile) => side.ink(Tone::Muted),
            Self::Won { is_ours: true, .. } => Ink::Tile,
            Self::Won { is_ours: false, .. } => side.ink(Tone::Full),
        }
    }

    /// The marks of a win jump for joy, one after another.
    pub fn cheer(&self, tile: Square) -> Option<Animation> {
        let turn =
            self.place_in_run(tile).filter(|_| matches!(self, Self::Won { is_ours: true, .. }))?;
        Some(Kind::Cheer.after(turn as f32 * BEAT))
    }

    fn place_in_run(&self, tile: Square) -> Option<usize> {
        let Self::Won { runs, .. } = self else { return None };
        runs.iter().find_map(|run| run.squares().position(|square| square == tile))
    }
}

/// A piece of a winning line, which bridges the gap between two tiles.
#[derive(Component)]
struct Joint;

fn join_winning_tiles(
    mut commands: Commands,
    board: Res<Board>,
    mut cues: MessageReader<Cue>,
    joints: Query<Entity, With<Joint>>,
) {
    let is_new = cues.read().filter_map(|cue| cue.placed()).count() > 0;
    joints.iter().for_each(|joint| commands.entity(joint).despawn());
    let Some(ResultStyle::Won { side, runs, is_ours, .. }) = ResultStyle::of(&board) else {
        return;
    };
    let geometry = Geometry::of(&board);
    let thickness = geometry.share_of_tile(if is_ours { 0.21 } else { 0.105 });
    let ink = side.ink(Tone::Full);
    for run in runs {
        let centres = || run.squares().map(|tile| geometry.tile(tile).center());
        for (turn, (from, to)) in centres().zip(centres().skip(1)).enumerate() {
            // It goes under the tiles, so it touches no mark.
            let (centre, half) =
                (from.midpoint(to), (to - from).normalize() * 2.0 * geometry.gap());
            let bar = Shape::bar(centre - half, centre + half, thickness, ink, Layer::Joint);
            let mut joint = commands.spawn((
                Name::new("Winning line"),
                Joint,
                bar,
                DespawnOnExit(GameState::GameOver),
            ));
            if is_new {
                joint.insert(Kind::Stretch.after((turn as f32 + 0.5) * BEAT));
            }
        }
    }
}

fn throw_confetti(mut commands: Commands, board: Res<Board>, mut cues: MessageReader<Cue>) {
    let is_new = cues.read().last().is_some_and(|cue| cue.placed().is_some());
    let Some(ResultStyle::Won { mark, side, runs, is_ours: true }) =
        ResultStyle::of(&board).filter(|_| is_new)
    else {
        return;
    };
    let mut luck = fastrand::Rng::with_seed(board.series().current().id.0);
    let kinds = [
        (Glyph::Star, Side::Second.ink(Tone::Full)),
        (Glyph::Mark(mark), side.ink(Tone::Pale)),
        (Glyph::Star, Ink::Good),
        (Glyph::Star, Side::First.ink(Tone::Pale)),
    ];
    for (turn, tile) in (0u8..).zip(runs.into_iter().take(1).flat_map(Run::squares)) {
        for (index, (glyph, ink)) in (0..CONFETTI_PER_TILE).zip(kinds.into_iter().cycle()) {
            let around = (f32::from(index) + luck.f32()) / f32::from(CONFETTI_PER_TILE);
            let speed =
                Vec2::from_angle(around * std::f32::consts::TAU) * (0.18 + 0.16 * luck.f32());
            let area =
                Rect::from_center_size(Geometry::of(&board).tile(tile).center(), Vec2::splat(0.06));
            commands.spawn((
                Name::new("Confetti"),
                Shape::new(Look::Glyph(glyph, ink), area, Layer::Confetti),
                Kind::Confetti(speed).after(f32::from(turn) * BEAT),
                DespawnOnExit(GameState::GameOver),
            ));
        }
    }
}
