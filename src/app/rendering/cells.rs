//! Each cell's tile and mark.

use bevy::prelude::*;

use super::Glyph;
use super::animation::Kind;
use super::geometry::Geometry;
use super::groups::shows_small_marks;
use super::result::ResultStyle;
use super::shape::{Layer, Look, Shape};
use crate::app::Step;
use crate::app::input::{BoardCell, playable};
use crate::app::rules::{Board, Cue};
use crate::app::theme::{Ink, Side, Tone};
use crate::game::{Mark, Move};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_tiles, show_marks).run_if(resource_changed::<Board>).in_set(Step::Show),
    );
}

#[derive(Component)]
struct CellTile(Move);

/// A child of the cell that it is in.
#[derive(Component, Clone, Copy, PartialEq)]
struct PlayedMark(Mark);

pub(super) fn cell(geometry: Geometry, place: Move) -> impl Bundle {
    let area = geometry.reach(place);
    (
        Name::new(format!("Cell {place}")),
        playable(place),
        Shape::new(Look::HitArea, area, Layer::Tile),
        children![(
            Name::new("Tile"),
            CellTile(place),
            Shape::new(Look::Unseen, area, Layer::Tile)
        )],
    )
}

fn show_tiles(board: Res<Board>, mut tiles: Query<(&CellTile, &mut Shape)>) {
    let (geometry, result) = (Geometry::of(&board), ResultStyle::of(&board));
    for (&CellTile(place), mut shape) in &mut tiles {
        let featured =
            visible_mark(&board, place).filter(|_| board.series().featured_move() == Some(place));
        let side = featured.map(|mark| Side::of(mark, board.series().seats()));
        let whole = |look| Shape::new(look, geometry.cell(place), Layer::Tile);
        let lit = |side: Side, fill| {
            Shape::on_cell(geometry, place, side.ink(fill), side.ink(Tone::Full), Layer::Tile)
        };
        // In a group, it is the group that shows the result.
        let final_look = result.as_ref().filter(|_| place.group().is_none());
        let wanted = if let Some(look) = final_look.and_then(|it| it.tile(geometry, place.tile())) {
            // On paper it lies inside the lines, as the last move's tile does.
            Shape { look, ..Shape::on_cell(geometry, place, Ink::Clear, Ink::Clear, Layer::Tile) }
        } else if geometry.description.has_small_cells() {
            // Lines part the small cells, so one has a tile only while it has the last move.
            side.map_or(whole(Look::Unseen), |side| lit(side, Tone::Full))
        } else if let Some(side) = side {
            lit(side, Tone::Tint)
        } else {
            whole(Look::tile(geometry, Ink::Tile, Ink::Edge, Look::THIN))
        };
        shape.set_if_neq(wanted);
    }
}

fn show_marks(
    mut commands: Commands,
    board: Res<Board>,
    mut cues: MessageReader<Cue>,
    cells: Query<(Entity, &BoardCell, &Children)>,
    mut marks: Query<(&mut PlayedMark, &mut Shape)>,
) {
    let just_played = cues.read().filter_map(|cue| cue.placed()).last();
    let (geometry, result) = (Geometry::of(&board), ResultStyle::of(&board));
    for (cell, &BoardCell(place), children) in &cells {
        let existing = children.iter().find(|&child| marks.contains(child));
        let Some(mark) = visible_mark(&board, place) else {
            let Some(mut old) = existing.map(|entity| commands.entity(entity)) else { continue };
            // A move can take a mark away. Those of a group that is won are only covered.
            if just_played.is_some() && board.series().shown().mark_at(place).is_none() {
                old.remove::<PlayedMark>().insert((Name::new("Leaving"), Kind::Leave.now()));
            } else {
                old.despawn();
            }
            continue;
        };
        let look = Look::Glyph(
            Glyph::of(mark, board.series().is_fading(place)),
            mark_ink(&board, result.as_ref(), place, mark),
        );
        // In a group, it is the group that shows the result.
        let own_result = result.as_ref().filter(|_| place.group().is_none());
        let winning = own_result.and_then(|result| result.winning_mark(geometry, place.tile()));
        let wanted = winning.unwrap_or(Shape::new(look, geometry.mark(place), Layer::Mark));
        let entity = match existing.and_then(|entity| marks.get_mut(entity).ok().zip(existing)) {
            Some(((mut played, mut shape), entity)) => {
                played.set_if_neq(PlayedMark(mark));
                shape.set_if_neq(wanted);
                entity
            }
            None => {
                commands.spawn((Name::new("Mark"), PlayedMark(mark), wanted, ChildOf(cell))).id()
            }
        };

        let cheer = own_result.filter(|_| just_played.is_some());
        let pop = || (just_played == Some(place)).then(|| Kind::Pop.now());
        if let Some(animation) = cheer.and_then(|result| result.cheer(place.tile())).or_else(pop) {
            commands.entity(entity).insert(animation);
        }
    }
}

fn visible_mark(board: &Board, place: Move) -> Option<Mark> {
    let is_shown = place.group().is_none_or(|group| shows_small_marks(board, group));
    board.series().shown().mark_at(place).filter(|_| is_shown)
}

fn mark_ink(board: &Board, result: Option<&ResultStyle>, place: Move, mark: Mark) -> Ink {
    let side = Side::of(mark, board.series().seats());
    let shows_result = place.group().is_none() && result.is_some_and(|it| it.changes(place.tile()));
    let is_small = board.series().shown().description().has_small_cells();
    if is_small && !shows_result && board.series().featured_move() == Some(place) {
        // The last move in a small cell is cut out of a filled tile.
        Ink::Tile
    } else if let Some(result) = result {
        result.mark_ink(side)
    } else if board.series().is_fading(place) {
        side.ink(Tone::Muted)
    } else {
        side.ink(Tone::Full)
    }
}
