//! Spawns the cells and the groups that a board's description asks for.

use bevy::input_focus::tab_navigation::TabGroup;
use bevy::prelude::*;

use super::geometry::Geometry;
use super::{cells, groups, paper};
use crate::app::Step;
use crate::app::rules::Board;
use crate::game::Variant;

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
        }
    });
}
