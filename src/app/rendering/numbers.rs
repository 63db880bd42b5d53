//! The numbers of the cells, and those of the small boards while something needs them.

use bevy::prelude::*;

use super::geometry::{cell_area, tile_area};
use super::shape::{Layer, Look, Shape};
use crate::app::Step;
use crate::app::input::Aim;
use crate::app::rules::{Advice, Board};
use crate::app::theme::{Ink, Layout, Palette, Type, Typeface};
use crate::game::{Cell, Move};

/// Each font size costs a glyph atlas, so there are only these.
const SIZES: [f32; 6] = [12.0, 14.0, 17.0, 21.0, 26.0, 34.0];

pub(super) fn plugin(app: &mut App) {
    let outdated = resource_changed::<Board>
        .or_eager(resource_changed::<Aim>)
        .or_eager(resource_changed::<Advice>)
        .or_eager(resource_changed::<Layout>)
        .or_eager(resource_changed::<Palette>);
    app.add_systems(Update, show_numbers.run_if(outdated).in_set(Step::Show));
}

#[derive(Component, Clone, Copy, PartialEq)]
enum Number {
    Cell(Move),
    SmallBoard(Cell),
}

impl Number {
    fn is_needed(self, board: &Board, aim: &Aim, advice: Advice) -> bool {
        let position = board.shown();
        match self {
            Self::Cell(place) => {
                let is_open =
                    position.play(place).is_ok() && !board.is_over() && board.review().is_none();
                let is_covered = aim.preview(board) == Some(place)
                    || matches!(advice, Advice::Given(hint) if hint.place == place);
                match position.small_boards() {
                    None => {
                        is_open || (board.review().is_some() && position.mark_at(place).is_none())
                    }
                    Some(boards) => {
                        is_open
                            && !is_covered
                            && (aim.is_typing || advice != Advice::None)
                            && boards.forced_board().or(aim.board) == place.board()
                    }
                }
            }
            Self::SmallBoard(_) => {
                (aim.is_typing && !board.is_over())
                    || aim.tapped.is_some()
                    || advice != Advice::None
                    || board.review().is_some()
            }
        }
    }

    fn spawn(
        self,
        commands: &mut Commands,
        layout: &Layout,
        palette: Palette,
        typeface: &Typeface,
    ) {
        let side = layout.board.width();
        let size = SIZES.into_iter().rfind(|&size| size <= side / 30.0).unwrap_or(SIZES[0]);
        let (cell, centre, style, ink) = match self {
            Self::Cell(place) if place.board().is_some() => {
                (place.cell(), cell_area(place).center(), Type::Small, Ink::QuietText)
            }
            Self::Cell(place) => (
                place.cell(),
                cell_area(place).min + Vec2::new(0.9, 1.1) * size / side,
                Type::Small,
                Ink::QuietText,
            ),
            // On the corner, where there is neither a line nor a mark.
            Self::SmallBoard(number) => {
                (number, tile_area(number).min + 0.008, Type::Caption, Ink::Background)
            }
        };
        let area = Rect::from_center_size(centre, Vec2::splat((size * 1.25).round() / side));
        let look = match self {
            Self::Cell(_) => Look::Unseen,
            Self::SmallBoard(_) => {
                Look::Tile { fill: Ink::QuietText, edge: Ink::QuietText, border: 0.0, radius: 1.0 }
            }
        };
        let digit = (
            Text2d::new(cell.to_string()),
            typeface.font(style, size),
            TextColor(palette.color(ink)),
            Transform::from_xyz(0.0, 0.0, 0.5),
        );
        commands.spawn((
            Name::new("Number"),
            self,
            Shape::new(look, area, Layer::Number),
            children![digit],
        ));
    }
}

fn show_numbers(
    mut commands: Commands,
    board: Res<Board>,
    aim: Res<Aim>,
    advice: Res<Advice>,
    layout: Res<Layout>,
    palette: Res<Palette>,
    typeface: Res<Typeface>,
    shown: Query<(Entity, &Number)>,
) {
    let variant = board.game().variant();
    let cells = variant.places().into_iter().map(Number::Cell);
    let all = cells.chain(variant.small_boards().iter().copied().map(Number::SmallBoard));
    let mut missing: Vec<Number> =
        all.filter(|number| number.is_needed(&board, &aim, *advice)).collect();
    for (entity, number) in &shown {
        if missing.contains(number) && !layout.is_changed() && !palette.is_changed() {
            missing.retain(|other| other != number);
        } else {
            commands.entity(entity).despawn();
        }
    }
    missing
        .into_iter()
        .for_each(|number| number.spawn(&mut commands, &layout, *palette, &typeface));
}
