//! A game in miniature.

use bevy::prelude::*;

use super::Glyph;
use super::canvas::Canvas;
use crate::app::rendering::geometry::{Geometry, scaled};
use crate::app::theme::{Ink, Palette, Side, Tone};
use crate::game::{Game, Run, Square};
use crate::series::Seats;

/// The fewest rows of squared paper that a miniature shows.
const LEAST_ROWS: usize = 6;
/// In a cell of fewer pixels, a mark would be lost among the lines, so it is a dot of its colour.
const LEAST_CELL: f32 = 9.0;

pub(super) fn paint(canvas: &mut Canvas, game: &Game, seats: Seats, palette: Palette) {
    if Geometry::of_thumbnail(game.variant().description()).is_paper() {
        paint_paper(canvas, game, seats, palette);
    } else {
        paint_tiles(canvas, game, seats, palette);
    }
}

/// Only the part with the marks on it, since they would be specks on the whole.
fn paint_paper(canvas: &mut Canvas, game: &Game, seats: Seats, palette: Palette) {
    let (area, position) = (canvas.area(), game.position());
    let at = |square: Square| Vec2::new(square.column() as f32, square.row() as f32);
    let side = position.description().side as f32;
    let cells = game.moves().iter().map(|place| at(place.square()));
    let used =
        cells.map(|corner| Rect::from_corners(corner, corner + 1.0)).reduce(|a, b| a.union(b));
    let used = used.unwrap_or(Rect::new(0.0, 0.0, side, side));
    let rows = (used.size().max_element() + 1.0).max(LEAST_ROWS as f32).min(side);
    let first = (used.center() - rows / 2.0).round().clamp(Vec2::ZERO, Vec2::splat(side - rows));
    let (step, edge) = (area.width() / rows, palette.color(Ink::Edge));

    canvas.tile(area, area.width() * 0.05, edge);
    canvas.tile(area.inflate(-1.0), area.width() * 0.05 - 1.0, palette.color(Ink::Tile));
    for line in 1..rows as usize {
        let along = (line as f32 * step).floor() + 0.5;
        canvas.line(area.min.with_x(along), area.max.with_x(along), 0.4, edge);
        canvas.line(area.min.with_y(along), area.max.with_y(along), 0.4, edge);
    }
    let winning: Vec<Square> = position.winning_runs().into_iter().flat_map(Run::squares).collect();
    for &place in game.moves() {
        let Some(mark) = position.mark_at(place) else { continue };
        let corner = (at(place.square()) - first) * step;
        let cell = Rect::from_corners(corner, corner + step);
        let mut color = palette.color(Side::of(mark, seats).ink(Tone::Full));
        if winning.contains(&place.square()) {
            canvas.tile(cell, step * 0.15, color);
            color = palette.color(Ink::Tile);
        }
        canvas.glyph(Glyph::Mark(mark), scaled(cell, 0.7), color);
    }
}

fn paint_tiles(canvas: &mut Canvas, game: &Game, seats: Seats, palette: Palette) {
    let (width, position) = (canvas.area().width(), game.position());
    let description = position.description();
    let geometry = Geometry::of_thumbnail(description);
    let stretched = |area: Rect| Rect { min: area.min * width, max: area.max * width };
    let pixels =
        |area: Rect| Rect { min: (area.min * width).round(), max: (area.max * width).round() };
    let ink = |mark, tone| palette.color(Side::of(mark, seats).ink(tone));
    let (plain, edge) = (palette.color(Ink::Tile), palette.color(Ink::Edge));
    let (hair, radius) = ((width / 120.0).round().max(1.0), geometry.radius() * width * 1.3);
    let winning: Vec<Square> = position.winning_runs().into_iter().flat_map(Run::squares).collect();
    let is_tiny = width / (description.side as f32) < LEAST_CELL;

    for tile in description.tiles() {
        let (area, holder) = (pixels(geometry.tile(tile)), position.holder(tile));
        let (is_group, has_won) = (description.groups.is_some(), winning.contains(&tile));
        let (fill, outline, border) = match holder {
            Some(mark) if has_won => (ink(mark, Tone::Full), ink(mark, Tone::Full), hair),
            Some(mark) if is_group => (ink(mark, Tone::Tint), ink(mark, Tone::Muted), hair),
            None if position.forced_group() == Some(tile) && !is_tiny => {
                (plain, ink(position.turn(), Tone::Full), 2.0 * hair)
            }
            None if !game.moves().is_empty() && position.groups_in_play().contains(&tile) => {
                (plain, ink(position.turn(), Tone::Full), hair)
            }
            _ => (plain, edge, hair),
        };
        canvas.tile(area, radius, outline);
        canvas.tile(area.inflate(-border), (radius - border).max(0.0), fill);

        if let Some(mark) = holder {
            let place = description.place(tile);
            let glyph = Glyph::of(mark, place.is_some() && place == position.fading());
            let color = if has_won { plain } else { ink(mark, Tone::Full) };
            canvas.glyph(glyph, scaled(area, 0.58), color);
        } else if is_group && is_tiny {
            let across = description.cells_across_tile();
            let step = ((area.width() - 3.0) / across as f32).floor();
            let corner = (area.center() - (step * across as f32 - 1.0) / 2.0).floor();
            for place in description.places_in(tile) {
                let (column, row) =
                    (place.square().column() % across, place.square().row() % across);
                let min = corner + step * Vec2::new(column as f32, row as f32);
                let color = position
                    .mark_at(place)
                    .map_or(palette.color(Ink::ButtonHovered), |mark| ink(mark, Tone::Full));
                canvas.tile(Rect { min, max: min + step - 1.0 }, 1.0, color);
            }
        } else if is_group {
            let (inside, across) = (geometry.inside(tile), description.cells_across_tile());
            let grid = pixels(inside.inflate(-0.015));
            for line in 1..across {
                let at = inside.min + inside.size() * line as f32 / across as f32;
                let at = (at * width).floor() + 0.5;
                canvas.line(grid.min.with_x(at.x), grid.max.with_x(at.x), hair * 0.5, edge);
                canvas.line(grid.min.with_y(at.y), grid.max.with_y(at.y), hair * 0.5, edge);
            }
            for place in description.places_in(tile) {
                if let Some(mark) = position.mark_at(place) {
                    let area = stretched(scaled(geometry.mark(place), 1.1));
                    canvas.glyph(Glyph::Mark(mark), area, ink(mark, Tone::Full));
                }
            }
        }
    }
}

pub(super) fn paint_arrow(canvas: &mut Canvas, game: &Game, palette: Palette) {
    let (width, position) = (canvas.area().width(), game.position());
    let (Some(&last), Some(group)) = (game.moves().last(), position.forced_group()) else { return };
    let geometry = Geometry::of_thumbnail(position.description());
    let (from, to) = (geometry.cell(last).center() * width, geometry.tile(group).center() * width);
    let (back, color) = ((from - to).normalize_or_zero() * width * 0.06, palette.color(Ink::Text));
    let barbs = [-0.55, 0.55].map(|angle| to + Vec2::from_angle(angle).rotate(back));
    for start in [from - back, barbs[0], barbs[1]] {
        canvas.line(start, to, width * 0.018, color);
    }
}
