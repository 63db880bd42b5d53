//! Confetti from the tiles of a win, and over the whole board when it beats a new level.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::Glyph;
use super::animation::Kind;
use super::geometry::Geometry;
use super::result::{BEAT, ResultStyle};
use super::shape::{Layer, Look, Shape};
use crate::app::rules::{Board, Cue, GameState};
use crate::app::theme::{Ink, Tone};
use crate::game::Run;
use crate::series::Colour;

const PIECES_IN_A_BURST: u8 = 8;
const BURSTS_FOR_A_NEW_LEVEL: usize = 12;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GameState::GameOver), throw_confetti);
}

fn throw_confetti(mut commands: Commands, board: Res<Board>, mut cues: MessageReader<Cue>) {
    let is_new = cues.read().last().is_some_and(|cue| cue.placed().is_some());
    let Some(ResultStyle::Won { mark, side, runs, is_ours: true }) =
        ResultStyle::of(&board).filter(|_| is_new)
    else {
        return;
    };
    let mut luck = fastrand::Rng::with_seed(board.series().current().id.0);
    let tiles = runs.into_iter().take(1).flat_map(Run::squares);
    let mut bursts: Vec<_> = tiles.map(|tile| Geometry::of(&board).tile(tile).center()).collect();
    if board.series().newly_beaten().is_some() {
        let anywhere = |_| Vec2::new(luck.f32(), luck.f32()) * 0.8 + 0.1;
        bursts.extend((0..BURSTS_FOR_A_NEW_LEVEL).map(anywhere));
    }
    let kinds = [
        (Glyph::Star, Ink::Yellow),
        (Glyph::Mark(mark), side.ink(Tone::Pale)),
        (Glyph::Star, Ink::Colour(Colour::Pink, Tone::Full)),
        (Glyph::Star, Ink::Good),
    ];
    for (turn, centre) in (0u8..).zip(bursts) {
        for (index, (glyph, ink)) in (0..PIECES_IN_A_BURST).zip(kinds.into_iter().cycle()) {
            let around = (f32::from(index) + luck.f32()) / f32::from(PIECES_IN_A_BURST);
            let speed = Vec2::from_angle(around * TAU) * (0.18 + 0.16 * luck.f32());
            let area = Rect::from_center_size(centre, Vec2::splat(0.06));
            commands.spawn((
                Name::new("Confetti"),
                Shape::new(Look::Glyph(glyph, ink), area, Layer::Confetti),
                Kind::Confetti(speed).after(f32::from(turn) * BEAT),
                DespawnOnExit(GameState::GameOver),
            ));
        }
    }
}
