//! Ultimate's small boards: which are in play, and who has won which.

use bevy::prelude::*;

use crate::app::Step;
use crate::app::input::Aim;
use crate::app::rendering::Glyph;
use crate::app::rendering::animation::Kind;
use crate::app::rendering::geometry::{grid_area, scaled, tile_area};
use crate::app::rendering::result::Ending;
use crate::app::rendering::shape::{Layer, Look, Shape};
use crate::app::rules::{Board, Cue};
use crate::app::theme::{Ink, Side, Tone};
use crate::game::{Cell, Ultimate};

const LINE_THICKNESS: f32 = 0.0025;

pub(super) fn plugin(app: &mut App) {
    let outdated = resource_changed::<Board>.or_eager(resource_changed::<Aim>);
    app.add_systems(Update, show_small_boards.run_if(outdated).in_set(Step::Show));
}

#[derive(Component)]
struct SmallBoard(Cell);

#[derive(Component)]
struct GridLine;

/// The mark of whoever has won a small board.
#[derive(Component)]
struct BigMark;

pub(super) fn spawn_small_boards(root: &mut ChildSpawnerCommands) {
    for number in Cell::ALL {
        let area = tile_area(number);
        let tile = Shape::new(Look::Unseen, area, Layer::SmallBoard);
        root.spawn((Name::new(format!("Board {number}")), SmallBoard(number), tile)).with_children(
            |tile| {
                let grid = grid_area(number);
                let at = |across: Vec2| grid.min + grid.size() * across;
                for third in [1.0 / 3.0, 2.0 / 3.0] {
                    let (from, to) = (Vec2::new(third, 0.04), Vec2::new(third, 0.96));
                    for (from, to) in [(from, to), (from.yx(), to.yx())] {
                        let line =
                            Shape::bar(at(from), at(to), LINE_THICKNESS, Ink::Edge, Layer::Grid);
                        tile.spawn((Name::new("Grid line"), GridLine, line));
                    }
                }
                let mark = Shape::new(Look::Unseen, scaled(area, 0.62), Layer::Mark);
                tile.spawn((Name::new("Big mark"), BigMark, mark));
            },
        );
    }
}

/// A won board is one big mark, but in a review or while it holds the last move.
pub fn shows_small_marks(board: &Board, boards: &Ultimate, number: Cell) -> bool {
    let holds_last_move = board.featured_move().and_then(|place| place.board()) == Some(number);
    let has_won_the_game = Ending::of(board).is_some_and(|ending| ending.includes(number));
    boards.owner(number).is_none()
        || (!has_won_the_game && (holds_last_move || board.review().is_some()))
}

fn show_small_boards(
    mut commands: Commands,
    board: Res<Board>,
    aim: Res<Aim>,
    mut cues: MessageReader<Cue>,
    mut tiles: Query<(&SmallBoard, &mut Shape, &Children), Without<BigMark>>,
    mut big_marks: Query<(Entity, &mut Shape), With<BigMark>>,
    mut lines: Query<&mut Visibility, With<GridLine>>,
) {
    let has_moved = cues.read().filter_map(|cue| cue.placed()).count() > 0;
    let (position, ending) = (board.shown(), Ending::of(&board));
    let Some(boards) = position.small_boards() else { return };
    let side = |mark| Side::of(mark, board.seats());

    for (&SmallBoard(number), mut tile, children) in &mut tiles {
        let owner = boards.owner(number);
        let is_in_play = ending.is_none()
            && boards.boards_in_play().contains(&number)
            && aim.board.is_none_or(|picked| picked == number);
        let usual = match owner {
            Some(mark) => {
                Look::tile(side(mark).ink(Tone::Tint), side(mark).ink(Tone::Muted), Look::THIN)
            }
            None if is_in_play => {
                Look::tile(Ink::Tile, side(position.turn()).ink(Tone::Full), Look::THICK)
            }
            None => Look::tile(Ink::Sunken, Ink::Edge, Look::THIN),
        };
        let look = ending.as_ref().and_then(|ending| ending.tile(number)).unwrap_or(usual);
        tile.set_if_neq(Shape { look, ..*tile });

        let is_detailed = shows_small_marks(&board, boards, number);
        for child in children.iter() {
            if let Ok(mut visibility) = lines.get_mut(child) {
                visibility.set_if_neq(if owner.is_none() {
                    Visibility::Inherited
                } else {
                    Visibility::Hidden
                });
            } else if let Ok((entity, mut shape)) = big_marks.get_mut(child) {
                // In a review, the tint and the small marks say who has won it.
                let big_mark = owner.filter(|_| !is_detailed || board.review().is_none());
                let look = big_mark.map_or(Look::Unseen, |mark| {
                    let ink = match &ending {
                        _ if is_detailed => side(mark).ink(Tone::Pale),
                        Some(ending) => ending.mark_ink(side(mark), number),
                        None => side(mark).ink(Tone::Full),
                    };
                    Look::Glyph(Glyph::Mark(mark), ink)
                });
                let layer = if is_detailed { Layer::Watermark } else { Layer::Mark };
                if shape.set_if_neq(Shape { look, layer, ..*shape }) && has_moved {
                    let animation = ending
                        .as_ref()
                        .map_or(Some(Kind::Pop.now()), |ending| ending.cheer(number));
                    if let Some(animation) = animation {
                        commands.entity(entity).insert(animation);
                    }
                }
            }
        }
    }
}
