//! A hint with the lines that explain it, and a review's better moves.

use bevy::prelude::*;

use super::Glyph;
use super::animation::Kind;
use super::geometry::{cell_area, mark_area, scaled};
use super::shape::{Layer, Look, Shape};
use crate::app::Step;
use crate::app::rules::{Advice, Board, GameState, View};
use crate::app::theme::{Ink, Side, Tone};
use crate::game::Move;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            show_hint.run_if(resource_changed::<Advice>).run_if(in_state(GameState::Playing)),
            show_better_moves.run_if(resource_changed::<Board>).run_if(in_state(View::Review)),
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
    let scope = || (HintPart, DespawnOnExit(GameState::Playing));
    commands.spawn((Name::new("Hint"), recommendation(hint.place), scope()));
    for line in hint.lines() {
        let [from, _, to] =
            line.line.cells().map(|cell| cell_area(Move::new(line.board, cell)).center());
        let thickness = if line.board.is_some() { 0.014 } else { 0.028 };
        let ink = Side::of(line.mark, board.seats()).ink(Tone::Pale);
        let bar = Shape::bar(from, to, thickness, ink, Layer::Line);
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
            recommendation(place),
            DespawnOnExit(View::Review),
        ));
    }
}

/// A green cell with a tick.
fn recommendation(place: Move) -> impl Bundle {
    let area = scaled(mark_area(place), if place.board().is_some() { 1.1 } else { 0.8 });
    let tick = Shape::new(Look::Glyph(Glyph::Tick, Ink::Good), area, Layer::Frame);
    (
        Shape::on_cell(place, Ink::GoodTint, Ink::Good, Layer::Highlight),
        children![(Name::new("Tick"), tick)],
    )
}
