//! What each board has besides its cells. This is the one place in `rendering` that asks which.

mod ultimate;

use bevy::input_focus::tab_navigation::TabGroup;
use bevy::prelude::*;

pub(super) use ultimate::shows_small_marks;

use super::cells;
use crate::app::Step;
use crate::app::rules::Board;
use crate::game::Variant;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, spawn_board.run_if(resource_changed::<Board>).in_set(Step::Spawn));
    app.add_plugins(ultimate::plugin);
}

#[derive(Component)]
struct BoardRoot(Variant);

fn spawn_board(
    mut commands: Commands,
    board: Res<Board>,
    old: Option<Single<(Entity, &BoardRoot)>>,
) {
    let variant = board.game().variant();
    match old.as_deref() {
        Some((_, root)) if root.0 == variant => return,
        Some(&(entity, _)) => commands.entity(entity).despawn(),
        None => {}
    }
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
            root.spawn(cells::cell(place));
        }
        match variant {
            Variant::Classic | Variant::Vanishing => {}
            Variant::Ultimate => ultimate::spawn_small_boards(root),
        }
    });
}
