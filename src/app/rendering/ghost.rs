//! The move that is being considered, the keyboard's cursor, and a move that was refused.

use bevy::prelude::*;

use super::Glyph;
use super::animation::Kind;
use super::geometry::{Geometry, scaled};
use super::shape::{Layer, Look, Shape};
use crate::app::Step;
use crate::app::input::Aim;
use crate::app::rules::{Board, GameState, ShownSketch};
use crate::app::theme::{Ink, Side, Tone};
use crate::game::Move;

pub(super) fn plugin(app: &mut App) {
    let outdated = resource_changed::<Board>.or_eager(resource_changed::<Aim>);
    app.init_resource::<RefusedCell>();
    app.add_systems(
        Update,
        (
            show_ghost.run_if(outdated).run_if(in_state(GameState::Playing)),
            show_cursor.run_if(resource_changed::<Aim>),
            show_refusal.run_if(resource_changed::<RefusedCell>),
        )
            .in_set(Step::Show),
    );
}

/// The cell that the note is refusing. Its outline shakes whenever this is set.
#[derive(Resource, Default)]
pub struct RefusedCell(pub Option<Move>);

#[derive(Component)]
struct Ghost;

#[derive(Component)]
struct Cursor;

#[derive(Component)]
struct Refusal;

fn show_ghost(
    mut commands: Commands,
    board: Res<Board>,
    aim: Res<Aim>,
    sketch: Res<ShownSketch>,
    old: Query<Entity, With<Ghost>>,
) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let Some(place) = aim.preview(&board) else { return };
    let geometry = Geometry::of(&board);
    let mover = board.series().position().turn();
    let [side, other] = [mover, mover.other()].map(|mark| Side::of(mark, board.series().seats()));
    let mut spawn = |name, shape| {
        commands.spawn((Name::new(name), Ghost, shape, DespawnOnExit(GameState::Playing))).id()
    };

    // A first tap is a question, not a mark.
    let glyph = if aim.tapped == Some(place) { Glyph::Question } else { Glyph::Mark(mover) };
    let is_down = aim.pressed.or(aim.tapped) == Some(place);
    let ink = side.ink(if is_down { Tone::Muted } else { Tone::Pale });
    let area =
        scaled(geometry.mark(place), if is_down && aim.tapped.is_none() { 0.85 } else { 1.0 });
    if !sketch.marks(place) {
        spawn("Ghost", Shape::new(Look::Glyph(glyph, ink), area, Layer::Mark));
    }
    if is_down {
        spawn(
            "Press",
            Shape::on_cell(
                geometry,
                place,
                side.ink(Tone::Tint),
                side.ink(Tone::Muted),
                Layer::Highlight,
            ),
        );
    }

    let Ok(after) = board.series().position().play(place) else { return };
    let destinations = after.groups_in_play();
    let border = if destinations.len() > 1 { Look::THIN } else { 0.006 };
    for destination in destinations {
        let (edge, outset) = (other.ink(Tone::Full), geometry.gap() * 0.45);
        let look =
            Look::Tile { fill: Ink::Clear, edge, border, radius: geometry.radius() + outset };
        spawn(
            "Destination",
            Shape::new(look, geometry.tile(destination).inflate(outset), Layer::Frame),
        );
    }
}

fn show_cursor(
    mut commands: Commands,
    board: Res<Board>,
    aim: Res<Aim>,
    old: Query<Entity, With<Cursor>>,
) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    if let Some(place) = aim.cursor {
        let geometry = Geometry::of(&board);
        let frame = Shape::on_cell(geometry, place, Ink::Clear, Ink::Text, Layer::Frame);
        commands.spawn((
            Name::new("Cursor"),
            Cursor,
            Shape { area: geometry.cell(place), ..frame },
        ));
    }
}

fn show_refusal(
    mut commands: Commands,
    board: Res<Board>,
    refused: Res<RefusedCell>,
    old: Query<Entity, With<Refusal>>,
) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    if let Some(place) = refused.0 {
        let tile =
            Shape::on_cell(Geometry::of(&board), place, Ink::Clear, Ink::Alarm, Layer::Frame);
        commands.spawn((Name::new("Refusal"), Refusal, tile, Kind::Shake.now()));
    }
}
