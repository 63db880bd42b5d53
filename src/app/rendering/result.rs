//! The end of a game: a win is loud, a loss is quiet, and a draw is grey.

use bevy::prelude::*;

use super::animation::Kind;
use super::geometry::{GAP, tile_area};
use super::shape::{Layer, Look, Shape};
use super::{Animation, Glyph};
use crate::app::Step;
use crate::app::rules::{Board, Cue, GameState};
use crate::app::theme::{Ink, Side, Tone};
use crate::game::{Cell, Line, Mark, Outcome};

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

/// How the position that is shown has ended.
pub(super) enum Ending {
    Draw,
    Won {
        mark: Mark,
        side: Side,
        lines: Vec<Line>,
        /// Whether the winner is someone at this screen.
        is_ours: bool,
    },
}

impl Ending {
    pub fn of(board: &Board) -> Option<Self> {
        let position = board.shown();
        Some(match board.outcome().filter(|_| position == board.position())? {
            Outcome::Draw => Self::Draw,
            Outcome::Win(mark) => Self::Won {
                mark,
                side: Side::of(mark, board.seats()),
                lines: position.winning_lines(),
                is_ours: board.seats().is_person(mark),
            },
        })
    }

    /// Whether one of the nine tiles is in a winning line.
    pub fn includes(&self, tile: Cell) -> bool {
        self.place_in_line(tile).is_some()
    }

    /// How one of the nine tiles looks, if the ending changes it.
    pub fn tile(&self, tile: Cell) -> Option<Look> {
        match *self {
            Self::Draw => Some(Look::tile(Ink::Sunken, Ink::Edge, Look::THIN)),
            Self::Won { side, is_ours, .. } => {
                let fill = side.ink(if is_ours { Tone::Full } else { Tone::Tint });
                self.includes(tile).then(|| Look::tile(fill, side.ink(Tone::Full), Look::THICK))
            }
        }
    }

    /// The colour of a mark in one of the nine tiles.
    pub fn mark_ink(&self, side: Side, tile: Cell) -> Ink {
        match *self {
            Self::Draw => Ink::Edge,
            Self::Won { .. } if !self.includes(tile) => side.ink(Tone::Muted),
            Self::Won { is_ours: true, .. } => Ink::Tile,
            Self::Won { is_ours: false, .. } => side.ink(Tone::Full),
        }
    }

    /// The marks of a win jump for joy, one after another.
    pub fn cheer(&self, tile: Cell) -> Option<Animation> {
        let turn =
            self.place_in_line(tile).filter(|_| matches!(self, Self::Won { is_ours: true, .. }))?;
        Some(Kind::Cheer.after(turn as f32 * BEAT))
    }

    fn place_in_line(&self, tile: Cell) -> Option<usize> {
        let Self::Won { lines, .. } = self else { return None };
        lines.iter().find_map(|line| line.cells().iter().position(|&cell| cell == tile))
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
    let Some(Ending::Won { side, lines, is_ours, .. }) = Ending::of(&board) else { return };
    for [first, middle, last] in lines.into_iter().map(Line::cells) {
        for (turn, ends) in [(0.5, [first, middle]), (1.5, [middle, last])] {
            let [from, to] = ends.map(|tile| tile_area(tile).center());
            // It goes under the tiles, so it touches no mark.
            let (thickness, reach) =
                (if is_ours { 0.07 } else { 0.035 }, (to - from).normalize() * 2.0 * GAP);
            let centre = from.midpoint(to);
            let bar = Shape::bar(
                centre - reach,
                centre + reach,
                thickness,
                side.ink(Tone::Full),
                Layer::Joint,
            );
            let mut joint = commands.spawn((
                Name::new("Winning line"),
                Joint,
                bar,
                DespawnOnExit(GameState::GameOver),
            ));
            if is_new {
                joint.insert(Kind::Stretch.after(turn * BEAT));
            }
        }
    }
}

fn throw_confetti(mut commands: Commands, board: Res<Board>, mut cues: MessageReader<Cue>) {
    let is_new = cues.read().last().is_some_and(|cue| cue.placed().is_some());
    let Some(Ending::Won { mark, side, lines, is_ours: true }) =
        Ending::of(&board).filter(|_| is_new)
    else {
        return;
    };
    let mut luck = fastrand::Rng::with_seed(board.current().id.0);
    let kinds = [
        (Glyph::Star, Side::Orange.ink(Tone::Full)),
        (Glyph::Mark(mark), side.ink(Tone::Pale)),
        (Glyph::Star, Ink::Good),
        (Glyph::Star, Side::Blue.ink(Tone::Pale)),
    ];
    for (turn, tile) in (0u8..).zip(lines.into_iter().take(1).flat_map(Line::cells)) {
        for (index, (glyph, ink)) in (0..CONFETTI_PER_TILE).zip(kinds.into_iter().cycle()) {
            let around = (f32::from(index) + luck.f32()) / f32::from(CONFETTI_PER_TILE);
            let speed =
                Vec2::from_angle(around * std::f32::consts::TAU) * (0.18 + 0.16 * luck.f32());
            let area = Rect::from_center_size(tile_area(tile).center(), Vec2::splat(0.06));
            commands.spawn((
                Name::new("Confetti"),
                Shape::new(Look::Glyph(glyph, ink), area, Layer::Confetti),
                Kind::Confetti(speed).after(f32::from(turn) * BEAT),
                DespawnOnExit(GameState::GameOver),
            ));
        }
    }
}
