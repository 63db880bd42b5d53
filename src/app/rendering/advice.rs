//! A hint with the lines that explain it, and a review's better moves.

use bevy::prelude::*;

use super::Glyph;
use super::animation::Kind;
use super::geometry::{Geometry, scaled};
use super::shape::{Layer, Look, Shape};
use crate::app::Step;
use crate::app::rules::{Advice, Board, GameState, Mode};
use crate::app::theme::{Ink, Side, Tone};
use crate::computer::HintRun;
use crate::game::Move;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            show_hint.run_if(resource_changed::<Advice>).run_if(in_state(GameState::Playing)),
            show_better_moves.run_if(resource_changed::<Board>).run_if(in_state(Mode::Review)),
        )
            .in_set(Step::Spawn),
    );
}

#[derive(Component)]
struct HintPart;

#[derive(Component)]
struct BetterMove;

fn show_hint(
    mut commands: Commands,
    board: Res<Board>,
    advice: Res<Advice>,
    old: Query<Entity, With<HintPart>>,
) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let Advice::Given(hint) = *advice else { return };
    let geometry = Geometry::of(&board);
    let scope = || (HintPart, DespawnOnExit(GameState::Playing));
    commands.spawn((Name::new("Hint"), recommendation(geometry, hint.place), scope()));
    for HintRun { run, mark } in hint.runs() {
        // On a board with groups, a run is either of whole groups or of the cells in one.
        let centre = |square| match geometry.description.place(square) {
            Some(place) => geometry.cell(place).center(),
            None => geometry.tile(square).center(),
        };
        let is_of_tiles = run.first.side() == geometry.description.tiles_across();
        let thickness = geometry.share_of_tile(if is_of_tiles { 0.084 } else { 0.042 });
        let ink = Side::of(mark, board.series().seats()).ink(Tone::Pale);
        let bar = Shape::bar(centre(run.first), centre(run.last), thickness, ink, Layer::Line);
        commands.spawn((Name::new("Hint line"), bar, Kind::Stretch.now(), scope()));
    }
}

fn show_better_moves(
    mut commands: Commands,
    board: Res<Board>,
    old: Query<Entity, With<BetterMove>>,
) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    for &place in board.better_moves() {
        commands.spawn((
            Name::new("Better move"),
            BetterMove,
            recommendation(Geometry::of(&board), place),
            DespawnOnExit(Mode::Review),
        ));
    }
}

/// A green cell with a tick.
fn recommendation(geometry: Geometry, place: Move) -> impl Bundle {
    let area = scaled(
        geometry.mark(place),
        if geometry.description.has_small_cells() { 1.1 } else { 0.8 },
    );
    let tick = Shape::new(Look::Glyph(Glyph::Tick, Ink::Good), area, Layer::Frame);
    (
        Shape::on_cell(geometry, place, Ink::GoodTint, Ink::Good, Layer::Highlight),
        children![(Name::new("Tick"), tick)],
    )
}
