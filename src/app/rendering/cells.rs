//! Each cell's tile and mark.

use bevy::prelude::*;

use super::Glyph;
use super::animation::Kind;
use super::boards::shows_small_marks;
use super::geometry::{GAP, cell_area, mark_area};
use super::result::Ending;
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

pub(super) fn cell(place: Move) -> impl Bundle {
    // A click in the gap between two tiles goes to the nearer.
    let reach = cell_area(place).inflate(if place.board().is_some() { 0.0 } else { GAP / 2.0 });
    (
        Name::new(format!("Cell {place}")),
        playable(place),
        Shape::new(Look::Unseen, reach, Layer::Tile),
        children![(
            Name::new("Tile"),
            CellTile(place),
            Shape::new(Look::Unseen, reach, Layer::Tile)
        )],
    )
}

fn show_tiles(board: Res<Board>, mut tiles: Query<(&CellTile, &mut Shape)>) {
    let ending = Ending::of(&board);
    for (&CellTile(place), mut shape) in &mut tiles {
        let featured = visible_mark(&board, place).filter(|_| board.featured_move() == Some(place));
        let side = featured.map(|mark| Side::of(mark, board.seats()));
        let whole = |look| Shape::new(look, cell_area(place), Layer::Tile);
        let final_look = ending.as_ref().and_then(|ending| ending.tile(place.cell()));
        shape.set_if_neq(match (place.board(), final_look, side) {
            (None, Some(look), _) => whole(look),
            (None, None, None) => whole(Look::tile(Ink::Tile, Ink::Edge, Look::THIN)),
            (None, None, Some(side)) => {
                Shape::on_cell(place, side.ink(Tone::Tint), side.ink(Tone::Full), Layer::Tile)
            }
            (Some(_), _, None) => whole(Look::Unseen),
            (Some(_), _, Some(side)) => {
                Shape::on_cell(place, side.ink(Tone::Full), side.ink(Tone::Full), Layer::Tile)
            }
        });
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
    let ending = Ending::of(&board);
    for (cell, &BoardCell(place), children) in &cells {
        let existing = children.iter().find(|&child| marks.contains(child));
        let Some(mark) = visible_mark(&board, place) else {
            match existing.map(|entity| commands.entity(entity)) {
                // A move can take a mark away. Those of a small board that is won are only covered.
                Some(mut mark)
                    if just_played.is_some() && board.shown().mark_at(place).is_none() =>
                {
                    mark.remove::<PlayedMark>().insert((Name::new("Leaving"), Kind::Leave.now()));
                }
                Some(mut mark) => mark.despawn(),
                None => {}
            }
            continue;
        };
        let look = Look::Glyph(
            Glyph::of(mark, place, board.shown()),
            mark_ink(&board, ending.as_ref(), place, mark),
        );
        let wanted = Shape::new(look, mark_area(place), Layer::Mark);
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

        let cheer = ending.as_ref().filter(|_| just_played.is_some() && place.board().is_none());
        let pop = || (just_played == Some(place)).then(|| Kind::Pop.now());
        if let Some(animation) = cheer.and_then(|ending| ending.cheer(place.cell())).or_else(pop) {
            commands.entity(entity).insert(animation);
        }
    }
}

fn visible_mark(board: &Board, place: Move) -> Option<Mark> {
    let position = board.shown();
    let small_board = position.small_boards().zip(place.board());
    let is_shown =
        small_board.is_none_or(|(boards, number)| shows_small_marks(board, boards, number));
    position.mark_at(place).filter(|_| is_shown)
}

fn mark_ink(board: &Board, ending: Option<&Ending>, place: Move, mark: Mark) -> Ink {
    let side = Side::of(mark, board.seats());
    match ending {
        // The last move in a small board is cut out of a filled cell.
        _ if place.board().is_some() && board.featured_move() == Some(place) => Ink::Tile,
        Some(ending) => ending.mark_ink(side, place.board().unwrap_or(place.cell())),
        None if board.shown().fading() == Some(place) => side.ink(Tone::Muted),
        None => side.ink(Tone::Full),
    }
}
