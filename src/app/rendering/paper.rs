//! The squared paper of a board with many cells, and the crosshair that shows which one is meant.

use bevy::prelude::*;

use super::geometry::Geometry;
use super::shape::{Layer, Look, Shape};
use crate::app::Step;
use crate::app::input::Aim;
use crate::app::rules::{Board, GameState};
use crate::app::theme::{Ink, Side, Tone};

pub(super) fn plugin(app: &mut App) {
    let outdated = resource_changed::<Board>.or_eager(resource_changed::<Aim>);
    app.add_systems(
        Update,
        show_crosshair.run_if(outdated).run_if(in_state(GameState::Playing)).in_set(Step::Show),
    );
}

#[derive(Component)]
struct Crosshair;

pub(super) fn spawn(root: &mut ChildSpawnerCommands, geometry: Geometry) {
    let (area, side) = (geometry.area, geometry.description.side);
    let look = Look::tile(geometry, Ink::Tile, Ink::Edge, Look::THIN);
    root.spawn((Name::new("Paper"), Shape::new(look, area, Layer::Group)));
    let at = |share: Vec2| area.min + area.size() * share;
    for share in (1..side).map(|line| line as f32 / side as f32) {
        let (from, to) = (Vec2::new(share, 0.003), Vec2::new(share, 0.997));
        for (from, to) in [(from, to), (from.yx(), to.yx())] {
            let line = Shape::bar(at(from), at(to), Look::RULE * 0.7, Ink::Edge, Layer::Grid);
            root.spawn((Name::new("Grid line"), line));
        }
    }
}

/// A finger hides the cell that it aims at, but not the row and the column.
fn show_crosshair(
    mut commands: Commands,
    board: Res<Board>,
    aim: Res<Aim>,
    old: Query<Entity, With<Crosshair>>,
) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let geometry = Geometry::of(&board);
    let Some(place) = aim.tapped.or(aim.cursor).filter(|_| geometry.is_paper()) else { return };
    let (cell, paper) = (geometry.cell(place), geometry.area.inflate(-Look::THIN));
    let fill = Side::of(board.series().position().turn(), board.series().seats()).ink(Tone::Tint);
    let look = Look::tile(geometry, fill, fill, 0.0);
    for band in
        [Rect::new(0.0, cell.min.y, 1.0, cell.max.y), Rect::new(cell.min.x, 0.0, cell.max.x, 1.0)]
    {
        commands.spawn((
            Name::new("Crosshair"),
            Crosshair,
            Shape::new(look, band.intersect(paper), Layer::Crosshair),
            DespawnOnExit(GameState::Playing),
        ));
    }
}
