//! Spawns the cells and the groups that a board's description asks for.

use bevy::input_focus::tab_navigation::TabGroup;
use bevy::prelude::*;

use super::geometry::Geometry;
use super::shape::{Layer, Look, Shape};
use super::{cells, groups, paper};
use crate::app::Step;
use crate::app::rules::Board;
use crate::app::theme::Ink;
use crate::game::{Square, Variant};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, spawn_board.run_if(resource_changed::<Board>).in_set(Step::Spawn));
}

#[derive(Component)]
struct BoardRoot(Variant);

fn spawn_board(
    mut commands: Commands,
    board: Res<Board>,
    old: Option<Single<(Entity, &BoardRoot)>>,
) {
    let variant = board.series().game().variant();
    if let Some(&(entity, &BoardRoot(old_variant))) = old.as_deref() {
        if old_variant == variant {
            return;
        }
        commands.entity(entity).despawn();
    }
    let geometry = Geometry::of(&board);
    let root = (
        Name::new("Board"),
        BoardRoot(variant),
        // Between the header and the footer, for Tab and for screen readers.
        TabGroup::new(1),
        Transform::default(),
        Visibility::default(),
    );
    commands.spawn(root).with_children(|root| {
        for place in variant.places() {
            root.spawn(cells::cell(geometry, place));
        }
        for group in geometry.description.groups() {
            groups::spawn(root, geometry, group);
        }
        if geometry.is_paper() {
            paper::spawn(root, geometry);
        } else {
            for tile in geometry.description.tiles() {
                root.spawn(shadow(geometry, tile));
            }
        }
    });
}

/// It shows as a lip along the tile's lower edge, which makes the tile look like something to press.
fn shadow(geometry: Geometry, tile: Square) -> impl Bundle {
    let (tile, drop) = (geometry.tile(tile), geometry.gap() * 0.36);
    // Most of a whole one would be hidden, and blending is slow without a graphics card.
    let top = tile.max.y - 2.0 * geometry.radius() - drop;
    let area = Rect::new(tile.min.x, top, tile.max.x, tile.max.y + drop);
    let look = Look::tile(geometry, Ink::Shade, Ink::Shade, 0.0);
    (Name::new("Shadow"), Shape::new(look, area, Layer::Shadow))
}
