//! Groups of cells, such as Ultimate's small boards: which are in play, and who has won which.

use bevy::prelude::*;

use super::Glyph;
use super::animation::Kind;
use super::geometry::{Geometry, scaled};
use super::result::ResultStyle;
use super::shape::{Layer, Look, Shape};
use crate::app::Step;
use crate::app::input::Aim;
use crate::app::rules::{Board, Cue};
use crate::app::theme::{Ink, Side, Tone};
use crate::game::{Mark, Move, Square};

pub(super) fn plugin(app: &mut App) {
    let outdated = resource_changed::<Board>.or_eager(resource_changed::<Aim>);
    app.add_systems(Update, show_groups.run_if(outdated).in_set(Step::Show));
}

#[derive(Component)]
struct Group(Square);

#[derive(Component)]
struct GridLine;

/// The mark of whoever has won a group, unless its small marks show.
#[derive(Component)]
struct BigMark;

pub(super) fn spawn(root: &mut ChildSpawnerCommands, geometry: Geometry, group: Square) {
    let (area, inside) = (geometry.tile(group), geometry.inside(group));
    let name = Name::new(format!("Board {}", group.index() + 1));
    let mut tile = root.spawn((name, Group(group), Shape::new(Look::Unseen, area, Layer::Group)));
    let at = |share: Vec2| inside.min + inside.size() * share;
    let across = geometry.description.cells_across_tile();
    for share in (1..across).map(|line| line as f32 / across as f32) {
        let (from, to) = (Vec2::new(share, 0.04), Vec2::new(share, 0.96));
        for (from, to) in [(from, to), (from.yx(), to.yx())] {
            let line = Shape::bar(at(from), at(to), Look::RULE, Ink::Edge, Layer::Grid);
            tile.with_child((Name::new("Grid line"), GridLine, line));
        }
    }
    let mark = Shape::new(Look::Unseen, area, Layer::Mark);
    tile.with_child((Name::new("Big mark"), BigMark, mark));
}

/// A won group is one big mark, except in a review or while it holds the last move. Under the
/// winning line it always is, since the line would seem to join its small marks.
pub(super) fn shows_small_marks(board: &Board, group: Square) -> bool {
    if board.series().shown().holder(group).is_none() {
        return true;
    }
    let holds_last_move = board.series().featured_move().and_then(Move::group) == Some(group);
    let has_won_the_game = ResultStyle::of(board).is_some_and(|result| result.includes(group));
    !has_won_the_game && (holds_last_move || board.series().review().is_some())
}

fn show_groups(
    mut commands: Commands,
    board: Res<Board>,
    aim: Res<Aim>,
    mut cues: MessageReader<Cue>,
    mut tiles: Query<(&Group, &mut Shape, &Children), (Without<BigMark>, Without<GridLine>)>,
    mut big_marks: Query<(Entity, &mut Shape), With<BigMark>>,
    mut lines: Query<(&mut Visibility, &mut Shape), (With<GridLine>, Without<BigMark>)>,
) {
    let has_moved = cues.read().filter_map(|cue| cue.placed()).count() > 0;
    let (position, result) = (board.series().shown(), ResultStyle::of(&board));
    let (geometry, in_play) = (Geometry::of(&board), position.groups_in_play());
    let side = |mark| Side::of(mark, board.series().seats());
    // Several heavy outlines would compete with the marks.
    let border = if in_play.len() > 1 && aim.board.is_none() { Look::MEDIUM } else { Look::THICK };

    for (&Group(group), mut tile, children) in &mut tiles {
        let owner = position.holder(group);
        let is_in_play = result.is_none()
            && in_play.contains(&group)
            && aim.board.is_none_or(|picked| Square::from(picked) == group);
        let usual = match owner {
            // Only a board in play has a coloured outline.
            Some(mark) => Look::tile(geometry, side(mark).ink(Tone::Tint), Ink::Edge, Look::THIN),
            None if is_in_play => {
                Look::tile(geometry, Ink::Tile, side(position.turn()).ink(Tone::Full), border)
            }
            None => Look::tile(geometry, Ink::Sunken, Ink::Edge, Look::THIN),
        };
        let look = result.as_ref().and_then(|result| result.tile(geometry, group)).unwrap_or(usual);
        tile.set_if_neq(Shape { look, ..*tile });

        let is_detailed = shows_small_marks(&board, group);
        for child in children.iter() {
            if let Ok((mut visibility, mut line)) = lines.get_mut(child) {
                visibility.set_if_neq(if is_detailed {
                    Visibility::Inherited
                } else {
                    Visibility::Hidden
                });
                let ink = owner.map_or(Ink::Edge, |mark| side(mark).ink(Tone::Muted));
                line.set_if_neq(Shape { look: Look::bar(ink, Look::RULE), ..*line });
            } else if let Ok((entity, mut shape)) = big_marks.get_mut(child) {
                let wanted = match owner.filter(|_| !is_detailed) {
                    None => Shape { look: Look::Unseen, ..*shape },
                    Some(mark) => big_mark(&board, group, mark),
                };
                if shape.set_if_neq(wanted) && has_moved {
                    let animation =
                        result.as_ref().map_or(Some(Kind::Pop.now()), |result| result.cheer(group));
                    if let Some(animation) = animation {
                        commands.entity(entity).insert(animation);
                    }
                }
            }
        }
    }
}

fn big_mark(board: &Board, group: Square, mark: Mark) -> Shape {
    let side = Side::of(mark, board.series().seats());
    let (geometry, result) = (Geometry::of(board), ResultStyle::of(board));
    let ink = result.as_ref().map_or(side.ink(Tone::Full), |result| result.mark_ink(side));
    let area = scaled(geometry.tile(group), 0.62);
    let usual = Shape::new(Look::Glyph(Glyph::Mark(mark), ink), area, Layer::Mark);
    result.and_then(|result| result.winning_mark(geometry, group)).unwrap_or(usual)
}
