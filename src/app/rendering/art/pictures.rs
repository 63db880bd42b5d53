//! The UI's pictures in more than one colour: games, faces, the logo, a graph and a QR code.

use bevy::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

use super::canvas::Canvas;
use super::drawing::Drawing;
use super::drawing::Form::{Arc, Path, Slab, Wedge};
use super::robots::{self, Mood};
use super::{animals, miniature, reactions};
use crate::app::theme::{Ink, Palette, Side, Tone};
use crate::computer::Level;
use crate::game::Game;
use crate::series::{Appearance, Colour, Reaction, Seats};

#[derive(Component, Clone, Debug, PartialEq)]
pub enum Picture {
    Game(Game, Seats),
    /// A game of the list, in the colours of its own two sides.
    Listed(Game, Seats, [Colour; 2]),
    /// A game with an arrow from its last move to the group that it sends to.
    Sending(Game),
    Person(Appearance),
    Robot(Level, Mood),
    Reaction(Reaction),
    Logo,
    Crown,
    QrCode(String),
    /// The first side's share of the chances, before the first move and after each, as far as it is known.
    Graph {
        chances: Vec<Option<f32>>,
        mistakes: Vec<usize>,
        /// The move that a line marks.
        open: usize,
    },
}

impl Picture {
    pub(super) fn paint(&self, size: UVec2, palette: Palette) -> Image {
        // Layout can round a square to a pixel less high than wide.
        let is_square = !matches!(self, Self::Graph { .. });
        let size = if is_square { UVec2::splat(size.x) } else { size };
        let mut canvas = Canvas::new(size, palette.color(Ink::Edge));
        let mut drawing = Drawing { canvas: &mut canvas, palette };
        match *self {
            Self::Person(appearance) => animals::paint(&mut drawing, appearance),
            Self::Robot(level, mood) => robots::paint(&mut drawing, level, mood),
            Self::Reaction(reaction) => reactions::paint(&mut drawing, reaction),
            Self::Crown => paint_crown(&mut drawing),
            Self::Logo => paint_logo(&mut canvas),
            Self::Game(ref game, seats) => miniature::paint(&mut canvas, game, seats, palette),
            Self::Listed(ref game, seats, colours) => {
                miniature::paint(&mut canvas, game, seats, Palette { colours, ..palette })
            }
            Self::Sending(ref game) => {
                miniature::paint(&mut canvas, game, Seats::default(), palette);
                miniature::paint_arrow(&mut canvas, game, palette);
            }
            Self::QrCode(ref text) => paint_qr_code(&mut canvas, text),
            Self::Graph { ref chances, ref mistakes, open } => {
                paint_graph(&mut canvas, chances, mistakes, open, palette)
            }
        }
        canvas.into()
    }
}

/// A tile that winks: its eyes are an X and an O. `scripts/make-assets` draws the icons to match.
#[rustfmt::skip]
fn paint_logo(canvas: &mut Canvas) {
    let mut drawing = Drawing { canvas, palette: Palette::default() };
    drawing.paint(Ink::Colour(Colour::Blue, Tone::Full), &[Slab([0.0, 0.0], [0.96, 0.96], 0.42)]);
    drawing.paint(Ink::White, &[
        Path(&[[-0.6, -0.42], [-0.2, -0.02]], 0.085),
        Path(&[[-0.2, -0.42], [-0.6, -0.02]], 0.085),
        Arc([0.0, -0.02], 0.6, [48.0, 132.0], 0.085),
    ]);
    drawing.palette.is_dark = true;
    drawing.paint(Ink::Colour(Colour::Gold, Tone::Full), &[Arc([0.4, -0.22], 0.22, [0.0, 360.0], 0.085)]);
}

#[rustfmt::skip]
fn paint_crown(drawing: &mut Drawing) {
    for (ink, swell) in [(Ink::Black, 0.2), (Ink::Yellow, 0.08)] {
        drawing.mirror(ink, &[
            Wedge([[-0.36, 0.45], [0.0, -0.6], [0.36, 0.45]], swell),
            Wedge([[-0.2, 0.45], [0.76, -0.36], [0.58, 0.45]], swell),
        ]);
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

fn paint_graph(
    canvas: &mut Canvas,
    chances: &[Option<f32>],
    mistakes: &[usize],
    open: usize,
    palette: Palette,
) {
    let area = canvas.area();
    let (pen, step) =
        ((area.height() / 40.0).clamp(2.0, 5.0), area.width() / (chances.len().max(2) - 1) as f32);
    let point = |index: usize| {
        let share = (*chances.get(index)?)?;
        Some(Vec2::new(index as f32 * step, (area.height() - 4.0 * pen).lerp(4.0 * pen, share)))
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
    let needle = ((open + 1) as f32 * step).round().min(area.width() - pen / 2.0);
    canvas.line(area.min.with_x(needle), area.max.with_x(needle), pen, palette.color(Ink::Text));
    let across = (3.2 * pen).min(1.6 * step).max(2.0 * pen);
    for dot in mistakes.iter().filter_map(|&index| point(index + 1)) {
        // The ring keeps it apart from its neighbours.
        canvas.line(dot, dot, 1.4 * across, palette.color(Ink::Tile));
        canvas.line(dot, dot, across, palette.color(Ink::Alarm));
    }
}
