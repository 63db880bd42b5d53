//! The numbers that say which key plays where.

use bevy::prelude::*;
use bevy::sprite::Anchor;

use super::figure::{Figure, Figures, Layer, Shape};
use super::marks::ghost_place;
use crate::app::input::{Aim, Digit, Focus};
use crate::app::layout::{Layout, cell_area, small_board_area};
use crate::app::palette::{Ink, Palette};
use crate::app::rules::Board;
use crate::app::typeface::Typeface;
use crate::game::{Cell, Position};

/// Every font size costs a glyph atlas that is never freed, so there are only these.
const FONT_SIZES: [f32; 9] = [10.0, 12.0, 14.0, 17.0, 20.0, 26.0, 34.0, 48.0, 72.0];

/// The width and line height of any digit, for a font size of 1.
const DIGIT_SHAPE: Vec2 = Vec2::new(0.572, 1.2);

#[derive(Component)]
pub(super) struct Number(Cell);

/// The disc behind a small board's number.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(super) struct Badge(Cell);

pub(super) fn spawn_numbers(mut commands: Commands) {
    for cell in Cell::ALL {
        commands.spawn((
            Name::new(format!("Number {cell}")),
            Number(cell),
            Text2d::new(cell.to_string()),
            Anchor::TOP_LEFT,
        ));
    }
}

pub(super) fn show_numbers(
    board: Res<Board>,
    aim: Res<Aim>,
    focus: Res<Focus>,
    layout: Res<Layout>,
    palette: Res<Palette>,
    typeface: Res<Typeface>,
    mut numbers: Query<(&Number, &mut Transform, &mut Visibility, &mut TextFont, &mut TextColor)>,
    mut badges: Figures<Badge>,
) {
    let position = board.shown();
    let ghost = ghost_place(&board, &aim, &focus);
    let share_of_board = if matches!(position, Position::Classic(_)) { 0.058 } else { 0.034 };
    let largest = layout.board.width() * share_of_board;
    let size = FONT_SIZES.into_iter().rfind(|&size| size <= largest).unwrap_or(FONT_SIZES[0]);

    let mut wanted_badges = Vec::new();
    for (&Number(cell), mut transform, mut visibility, mut font, mut color) in &mut numbers {
        let shown = match aim.digit(position, cell) {
            Ok(Digit::Plays(place)) if position.play(place).is_ok() && Some(place) != ghost => {
                Some((cell_area(place), Ink::QuietText))
            }
            Ok(Digit::PicksBoard) => {
                let radius = 0.68 * size / layout.board.width();
                let area = Rect::from_center_half_size(
                    small_board_area(cell).min + 0.004,
                    Vec2::splat(radius),
                );
                wanted_badges.push((
                    Badge(cell),
                    Figure::new(Shape::Rounded { radius }, area, Ink::QuietText, Layer::Badge),
                ));
                Some((area, Ink::Background))
            }
            _ => None,
        };
        visibility.set_if_neq(if shown.is_some() {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
        font.set_if_neq(typeface.regular(size));
        if let Some((area, ink)) = shown {
            // Centred by Bevy, a digit can fall between pixels and blur.
            let corner =
                (layout.on_screen(area).center() - size * DIGIT_SHAPE / 2.0) * layout.pixel_ratio;
            let corner = layout.in_world(corner.round() / layout.pixel_ratio);
            transform.set_if_neq(Transform::from_translation(corner.extend(Layer::Number.z())));
            color.set_if_neq(TextColor(palette.color(ink)));
        }
    }
    badges.show(wanted_badges);
}
