//! The UI's larger pictures: a game in miniature, a graph of the chances and a QR code.

use bevy::prelude::*;

use qrcodegen::{QrCode, QrCodeEcc};

use super::Glyph;
use super::canvas::Canvas;
use crate::app::rendering::geometry::{Geometry, scaled};
use crate::app::theme::{Ink, Palette, Side, Tone};
use crate::game::{Game, Run, Square};
use crate::series::Seats;

#[derive(Component, Clone, Debug, PartialEq)]
pub enum Picture {
    Game(Game, Seats),
    /// A game with an arrow from its last move to the group that it sends to.
    Sending(Game),
    QrCode(String),
    /// The first side's share of the chances, before the first move and after each, as far as it is known.
    Graph {
        chances: Vec<Option<f32>>,
        mistakes: Vec<usize>,
    },
}

impl Picture {
    pub(super) fn paint(&self, size: UVec2, palette: Palette) -> Image {
        let mut canvas = Canvas::new(size, palette.color(Ink::Edge));
        match self {
            Self::Game(game, seats) => paint_game(&mut canvas, game, *seats, palette),
            Self::Sending(game) => {
                paint_game(&mut canvas, game, Seats::default(), palette);
                paint_arrow(&mut canvas, game, palette);
            }
            Self::QrCode(text) => paint_qr_code(&mut canvas, text),
            Self::Graph { chances, mistakes } => {
                paint_graph(&mut canvas, chances, mistakes, palette)
            }
        }
        canvas.into()
    }
}

fn paint_game(canvas: &mut Canvas, game: &Game, seats: Seats, palette: Palette) {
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

    for tile in description.tiles() {
        let (area, holder) = (pixels(geometry.tile(tile)), position.holder(tile));
        let (is_group, has_won) = (description.groups.is_some(), winning.contains(&tile));
        let (fill, outline, border) = match holder {
            Some(mark) if has_won => (ink(mark, Tone::Full), ink(mark, Tone::Full), hair),
            Some(mark) if is_group => (ink(mark, Tone::Tint), ink(mark, Tone::Muted), hair),
            None if position.forced_group() == Some(tile) => {
                (plain, ink(position.turn(), Tone::Full), 2.0 * hair)
            }
            _ => (plain, edge, hair),
        };
        canvas.tile(area, radius, outline);
        canvas.tile(area.inflate(-border), (radius - border).max(0.0), fill);

        if let Some(mark) = holder {
            let place = description.place(tile);
            let glyph = place.map_or(Glyph::Mark(mark), |place| Glyph::of(mark, place, position));
            let color = if has_won { plain } else { ink(mark, Tone::Full) };
            canvas.glyph(glyph, scaled(area, 0.58), color);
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

fn paint_arrow(canvas: &mut Canvas, game: &Game, palette: Palette) {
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

/// Black on white in either theme, with a margin and in whole pixels, as cameras need it.
fn paint_qr_code(canvas: &mut Canvas, text: &str) {
    const MARGIN: i32 = 3;
    let Ok(code) = QrCode::encode_text(text, QrCodeEcc::Low) else { return };
    let area = canvas.area();
    let module = (area.width() / (code.size() + 2 * MARGIN) as f32).floor().max(1.0);
    let corner = (area.center() - module * code.size() as f32 / 2.0).round();
    canvas.tile(area, module, Color::WHITE);
    canvas.paint(area, Color::BLACK, |point| {
        let IVec2 { x, y } = ((point - corner) / module).floor().as_ivec2();
        if code.get_module(x, y) { -1.0 } else { 1.0 }
    });
}

fn paint_graph(canvas: &mut Canvas, chances: &[Option<f32>], mistakes: &[usize], palette: Palette) {
    let area = canvas.area();
    let (pen, step) =
        ((area.height() / 40.0).clamp(2.0, 5.0), area.width() / (chances.len().max(2) - 1) as f32);
    let point = |index: usize| {
        let share = (*chances.get(index)?)?;
        Some(Vec2::new(index as f32 * step, (area.height() - 2.0 * pen).lerp(2.0 * pen, share)))
    };
    let pieces = || (0..chances.len()).filter_map(|index| point(index).zip(point(index + 1)));

    canvas.tile(area, 0.0, palette.color(Ink::Sunken));
    for (from, to) in pieces() {
        let strip = Rect::new(from.x, 0.0, to.x, area.height());
        let above = |at: Vec2| from.y.lerp(to.y, (at.x - from.x) / step) - at.y;
        let within =
            |at: Vec2, distance| if (from.x..to.x).contains(&at.x) { distance } else { 1.0 };
        canvas.paint(strip, palette.color(Side::Second.ink(Tone::Tint)), |at| within(at, -1.0));
        canvas.paint(strip, palette.color(Side::First.ink(Tone::Pale)), |at| within(at, above(at)));
    }
    let even = area.center().y.floor() + 0.5;
    canvas.line(area.min.with_y(even), area.max.with_y(even), 0.5, palette.color(Ink::Edge));
    for (from, to) in pieces() {
        canvas.line(from, to, pen, palette.color(Side::First.ink(Tone::Full)));
    }
    for dot in mistakes.iter().filter_map(|&index| point(index + 1)) {
        canvas.line(dot, dot, 4.0 * pen, palette.color(Ink::Alarm));
    }
}
