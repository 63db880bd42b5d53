//! The UI's larger pictures: a game in miniature, a graph of the chances and a QR code.

use bevy::prelude::*;

use qrcodegen::{QrCode, QrCodeEcc};

use super::Glyph;
use super::canvas::Canvas;
use crate::app::rendering::geometry::{
    TILE_RADIUS, cell_area, grid_area, mark_area, scaled, tile_area,
};
use crate::app::theme::{Ink, Palette, Side, Tone};
use crate::game::{Cell, Game, Move};
use crate::series::Seats;

#[derive(Component, Clone, Debug, PartialEq)]
pub enum Picture {
    Game(Game, Seats),
    /// A game with an arrow from its last move to the small board that it sends to.
    Sending(Game),
    QrCode(String),
    /// Blue's share of the chances, before the first move and after each, as far as it is known.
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
                game.moves()
                    .last()
                    .into_iter()
                    .for_each(|&last| paint_arrow(&mut canvas, last, palette));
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
    let pixels =
        |area: Rect| Rect { min: (area.min * width).round(), max: (area.max * width).round() };
    let ink = |mark, tone| palette.color(Side::of(mark, seats).ink(tone));
    let (hair, boards) = ((width / 120.0).round().max(1.0), position.small_boards());
    let winning: Vec<Cell> =
        position.winning_lines().iter().flat_map(|line| line.cells()).collect();

    for tile in Cell::ALL {
        let area = pixels(tile_area(tile));
        let holder =
            boards.map_or(position.mark_at(Move::new(None, tile)), |boards| boards.owner(tile));
        let is_forced = boards.is_some_and(|boards| boards.forced_board() == Some(tile));
        let (plain, edge) = (palette.color(Ink::Tile), palette.color(Ink::Edge));
        let (fill, edge, border) = match holder {
            Some(mark) if winning.contains(&tile) => {
                (ink(mark, Tone::Full), ink(mark, Tone::Full), hair)
            }
            Some(mark) if boards.is_some() => (ink(mark, Tone::Tint), ink(mark, Tone::Muted), hair),
            _ if is_forced => (plain, ink(position.turn(), Tone::Full), 2.0 * hair),
            _ => (plain, edge, hair),
        };
        canvas.tile(area, TILE_RADIUS * width * 1.3, edge);
        canvas.tile(area.inflate(-border), (TILE_RADIUS * width * 1.3 - border).max(0.0), fill);

        if let Some(mark) = holder {
            let color = if winning.contains(&tile) { plain } else { ink(mark, Tone::Full) };
            canvas.glyph(
                Glyph::of(mark, Move::new(None, tile), position),
                scaled(area, 0.58),
                color,
            );
        } else if boards.is_some() {
            let grid = pixels(grid_area(tile).inflate(-0.015));
            for third in [1.0, 2.0] {
                let at = ((grid_area(tile).min + grid_area(tile).size() * third / 3.0) * width)
                    .floor()
                    + 0.5;
                canvas.line(
                    grid.min.with_x(at.x),
                    grid.max.with_x(at.x),
                    hair * 0.5,
                    palette.color(Ink::Edge),
                );
                canvas.line(
                    grid.min.with_y(at.y),
                    grid.max.with_y(at.y),
                    hair * 0.5,
                    palette.color(Ink::Edge),
                );
            }
            for place in Cell::ALL.map(|cell| Move::new(Some(tile), cell)) {
                if let Some(mark) = position.mark_at(place) {
                    let area = scaled(mark_area(place), 1.1);
                    canvas.glyph(
                        Glyph::Mark(mark),
                        Rect { min: area.min * width, max: area.max * width },
                        ink(mark, Tone::Full),
                    );
                }
            }
        }
    }
}

fn paint_arrow(canvas: &mut Canvas, last: Move, palette: Palette) {
    let width = canvas.area().width();
    let (from, to) = (cell_area(last).center() * width, tile_area(last.cell()).center() * width);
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
        canvas.paint(strip, palette.color(Side::Orange.ink(Tone::Tint)), |at| within(at, -1.0));
        canvas.paint(strip, palette.color(Side::Blue.ink(Tone::Pale)), |at| within(at, above(at)));
    }
    let even = area.center().y.floor() + 0.5;
    canvas.line(area.min.with_y(even), area.max.with_y(even), 0.5, palette.color(Ink::Edge));
    for (from, to) in pieces() {
        canvas.line(from, to, pen, palette.color(Side::Blue.ink(Tone::Full)));
    }
    for dot in mistakes.iter().filter_map(|&index| point(index + 1)) {
        canvas.line(dot, dot, 4.0 * pen, palette.color(Ink::Alarm));
    }
}
