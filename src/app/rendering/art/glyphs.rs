//! The marks and the icons, as strokes of a round pen on a square from -1 to 1, with y downwards.

use bevy::prelude::*;

use super::drawing::{arc, path};
use crate::game::Mark;

/// From one stripe of a fading mark to the next.
const STRIPE: f32 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Glyph {
    Mark(Mark),
    /// A mark in stripes.
    Fading(Mark),
    /// A mark so broad that it shows on both sides of the winning line.
    Bold(Mark),
    Star,
    Tick,
    NoEntry,
    Question,
    Undo,
    Redo,
    Bulb,
    Plus,
    Menu,
    Chart,
    Again,
    Back,
    Next,
    Up,
    Down,
    Play,
    Robot,
    Grid,
    Copy,
    Paste,
    Send,
    Bin,
    Pencil,
    Flag,
    Close,
    Globe,
    Download,
    Bell,
    People,
    Sun,
    Moon,
    Screen,
    Speaker,
    Silent,
    Book,
    Target,
    Calendar,
    Smile,
}

enum Stroke {
    Path(&'static [[f32; 2]]),
    /// Centre, radius, and the angles that it runs between, clockwise from the right, in degrees.
    Arc([f32; 2], f32, f32, f32),
}

use Stroke::{Arc, Path};

impl Glyph {
    pub fn of(mark: Mark, is_fading: bool) -> Self {
        if is_fading { Self::Fading(mark) } else { Self::Mark(mark) }
    }

    /// From a point to the edge of the ink, negative inside.
    pub(super) fn distance(self, point: Vec2) -> f32 {
        let (pen, strokes) = self.strokes();
        let ink =
            strokes.iter().map(|stroke| stroke.distance(point)).fold(f32::MAX, f32::min) - pen;
        let stripes = (point.y.rem_euclid(STRIPE) - STRIPE / 2.0).abs() - STRIPE * 0.28;
        if matches!(self, Self::Fading(_)) { ink.max(stripes) } else { ink }
    }

    /// The pixels to add on each side of a small mark's lines, which would otherwise be hairs.
    pub(super) fn extra_ink(self, half_size: f32) -> f32 {
        let (Self::Mark(_) | Self::Tick | Self::Question) = self else { return 0.0 };
        ((0.28 * half_size).min(1.1) - self.strokes().0 * half_size).max(0.0)
    }

    /// Half the pen's width, and its strokes.
    #[rustfmt::skip]
    fn strokes(self) -> (f32, &'static [Stroke]) {
        const ICON: f32 = 0.095;
        match self {
            Self::Mark(Mark::X) => (0.165, &[Path(&[[-0.76, -0.76], [0.76, 0.76]]), Path(&[[0.76, -0.76], [-0.76, 0.76]])]),
            Self::Mark(Mark::O) => (0.165, &[Arc([0.0, 0.0], 0.8, 0.0, 360.0)]),
            Self::Fading(mark) => Self::Mark(mark).strokes(),
            Self::Bold(Mark::X) => (0.25, &[Path(&[[-0.68, -0.68], [0.68, 0.68]]), Path(&[[0.68, -0.68], [-0.68, 0.68]])]),
            Self::Bold(Mark::O) => (0.2, &[Arc([0.0, 0.0], 0.74, 0.0, 360.0)]),
            Self::Star => (0.24, &[Path(&[[0.0, -0.72], [0.42, 0.58], [-0.68, -0.22], [0.68, -0.22], [-0.42, 0.58], [0.0, -0.72]])]),
            Self::Tick => (0.14, &[Path(&[[-0.66, 0.06], [-0.2, 0.52], [0.66, -0.5]])]),
            Self::Question => (0.15, &[Arc([0.0, -0.38], 0.42, 180.0, 435.0), Path(&[[0.11, 0.03], [0.0, 0.1], [0.0, 0.28]]), Path(&[[0.0, 0.78], [0.0, 0.78]])]),
            Self::Undo => (ICON, &[Path(&[[-0.35, -0.65], [-0.72, -0.28], [-0.35, 0.09]]), Path(&[[-0.7, -0.28], [0.25, -0.28]]), Arc([0.25, 0.2], 0.48, 270.0, 450.0), Path(&[[0.25, 0.68], [-0.2, 0.68]])]),
            Self::Redo => (ICON, &[Path(&[[0.35, -0.65], [0.72, -0.28], [0.35, 0.09]]), Path(&[[0.7, -0.28], [-0.25, -0.28]]), Arc([-0.25, 0.2], 0.48, 90.0, 270.0), Path(&[[-0.25, 0.68], [0.2, 0.68]])]),
            Self::Bulb => (ICON, &[Arc([0.0, -0.27], 0.55, 130.0, 410.0), Path(&[[-0.35, 0.15], [-0.26, 0.45], [0.26, 0.45], [0.35, 0.15]]), Path(&[[-0.18, 0.8], [0.18, 0.8]])]),
            Self::Plus => (ICON, &[Path(&[[0.0, -0.68], [0.0, 0.68]]), Path(&[[-0.68, 0.0], [0.68, 0.0]])]),
            Self::Menu => (ICON, &[Path(&[[-0.7, -0.55], [0.7, -0.55]]), Path(&[[-0.7, 0.0], [0.7, 0.0]]), Path(&[[-0.7, 0.55], [0.7, 0.55]])]),
            Self::Chart => (ICON, &[Path(&[[-0.78, 0.55], [-0.3, -0.2], [0.15, 0.25], [0.78, -0.55]])]),
            Self::Again => (ICON, &[Arc([0.0, 0.05], 0.66, 15.0, 325.0), Path(&[[0.64, -0.75], [0.64, -0.27], [0.16, -0.27]])]),
            Self::Back => (ICON, &[Path(&[[0.28, -0.62], [-0.34, 0.0], [0.28, 0.62]])]),
            Self::Next => (ICON, &[Path(&[[-0.28, -0.62], [0.34, 0.0], [-0.28, 0.62]])]),
            Self::Up => (ICON, &[Path(&[[-0.62, 0.28], [0.0, -0.34], [0.62, 0.28]])]),
            Self::Down => (ICON, &[Path(&[[-0.62, -0.28], [0.0, 0.34], [0.62, -0.28]])]),
            Self::Play => (ICON, &[Path(&[[-0.45, -0.66], [0.65, 0.0], [-0.45, 0.66], [-0.45, -0.66]])]),
            Self::Robot => (ICON, &[Path(&[[-0.72, -0.38], [0.72, -0.38], [0.72, 0.72], [-0.72, 0.72], [-0.72, -0.38]]), Path(&[[0.0, -0.38], [0.0, -0.8]]), Path(&[[-0.3, 0.05], [-0.3, 0.22]]), Path(&[[0.3, 0.05], [0.3, 0.22]])]),
            Self::Grid => (ICON, &[Path(&[[-0.28, -0.76], [-0.28, 0.76]]), Path(&[[0.28, -0.76], [0.28, 0.76]]), Path(&[[-0.76, -0.28], [0.76, -0.28]]), Path(&[[-0.76, 0.28], [0.76, 0.28]])]),
            Self::Copy => (ICON, &[Path(&[[-0.3, -0.3], [0.72, -0.3], [0.72, 0.75], [-0.3, 0.75], [-0.3, -0.3]]), Path(&[[-0.72, 0.3], [-0.72, -0.72], [0.3, -0.72]])]),
            Self::Paste => (ICON, &[Path(&[[-0.3, -0.6], [-0.62, -0.6], [-0.62, 0.78], [0.62, 0.78], [0.62, -0.6], [0.3, -0.6]]), Path(&[[-0.28, -0.8], [0.28, -0.8], [0.28, -0.38], [-0.28, -0.38], [-0.28, -0.8]])]),
            Self::Send => (ICON, &[Path(&[[0.0, 0.25], [0.0, -0.78]]), Path(&[[-0.36, -0.42], [0.0, -0.78], [0.36, -0.42]]), Path(&[[-0.66, 0.0], [-0.66, 0.75], [0.66, 0.75], [0.66, 0.0]])]),
            Self::Bin => (ICON, &[Path(&[[-0.72, -0.48], [0.72, -0.48]]), Path(&[[-0.22, -0.8], [0.22, -0.8]]), Path(&[[-0.52, -0.48], [-0.42, 0.78], [0.42, 0.78], [0.52, -0.48]])]),
            Self::Pencil => (ICON, &[Path(&[[-0.72, 0.72], [-0.62, 0.24], [0.38, -0.76], [0.76, -0.38], [-0.24, 0.62], [-0.72, 0.72]])]),
            Self::Close => (ICON, &[Path(&[[-0.5, -0.5], [0.5, 0.5]]), Path(&[[0.5, -0.5], [-0.5, 0.5]])]),
            Self::Globe => (ICON, &[Arc([0.0, 0.0], 0.78, 0.0, 360.0), Path(&[[-0.76, 0.0], [0.76, 0.0]]), Arc([0.7, 0.0], 1.04, 132.0, 228.0), Arc([-0.7, 0.0], 1.04, 312.0, 408.0)]),
            Self::Download => (ICON, &[Path(&[[0.0, -0.78], [0.0, 0.25]]), Path(&[[-0.36, -0.11], [0.0, 0.25], [0.36, -0.11]]), Path(&[[-0.66, 0.2], [-0.66, 0.75], [0.66, 0.75], [0.66, 0.2]])]),
            Self::Bell => (ICON, &[Arc([0.0, -0.25], 0.48, 180.0, 360.0), Path(&[[-0.48, -0.25], [-0.48, 0.15], [-0.7, 0.48], [0.7, 0.48], [0.48, 0.15], [0.48, -0.25]]), Path(&[[-0.12, 0.8], [0.12, 0.8]])]),
            Self::People => (ICON, &[Arc([-0.32, -0.36], 0.3, 0.0, 360.0), Arc([-0.32, 0.74], 0.54, 180.0, 360.0), Arc([0.34, -0.36], 0.3, 265.0, 455.0), Arc([0.32, 0.74], 0.54, 280.0, 360.0)]),
            Self::Sun => (ICON, &[Arc([0.0, 0.0], 0.34, 0.0, 360.0), Path(&[[0.0, -0.68], [0.0, -0.84]]), Path(&[[0.0, 0.68], [0.0, 0.84]]), Path(&[[-0.68, 0.0], [-0.84, 0.0]]), Path(&[[0.68, 0.0], [0.84, 0.0]]), Path(&[[0.49, 0.49], [0.6, 0.6]]), Path(&[[-0.49, 0.49], [-0.6, 0.6]]), Path(&[[0.49, -0.49], [0.6, -0.6]]), Path(&[[-0.49, -0.49], [-0.6, -0.6]])]),
            Self::Moon => (ICON, &[Arc([0.0, 0.0], 0.74, 10.0, 260.0), Arc([0.42, -0.42], 0.63, 61.0, 209.0)]),
            Self::Screen => (ICON, &[Path(&[[-0.76, -0.6], [0.76, -0.6], [0.76, 0.36], [-0.76, 0.36], [-0.76, -0.6]]), Path(&[[-0.34, 0.72], [0.34, 0.72]])]),
            Self::Speaker => (ICON, &[Path(&[[-0.78, -0.24], [-0.46, -0.24], [-0.04, -0.62], [-0.04, 0.62], [-0.46, 0.24], [-0.78, 0.24], [-0.78, -0.24]]), Arc([0.0, 0.0], 0.4, 325.0, 395.0), Arc([0.0, 0.0], 0.78, 318.0, 402.0)]),
            Self::Silent => (ICON, &[Path(&[[-0.78, -0.24], [-0.46, -0.24], [-0.04, -0.62], [-0.04, 0.62], [-0.46, 0.24], [-0.78, 0.24], [-0.78, -0.24]]), Path(&[[0.34, -0.24], [0.8, 0.24]]), Path(&[[0.8, -0.24], [0.34, 0.24]])]),
            Self::NoEntry => (0.11, &[Arc([0.0, 0.0], 0.72, 0.0, 360.0), Path(&[[-0.5, 0.5], [0.5, -0.5]])]),
            Self::Book => (ICON, &[Path(&[[0.0, -0.42], [-0.34, -0.62], [-0.8, -0.62], [-0.8, 0.48], [-0.34, 0.48], [0.0, 0.68], [0.34, 0.48], [0.8, 0.48], [0.8, -0.62], [0.34, -0.62], [0.0, -0.42], [0.0, 0.68]])]),
            Self::Target => (ICON, &[Arc([0.0, 0.0], 0.78, 0.0, 360.0), Arc([0.0, 0.0], 0.4, 0.0, 360.0), Arc([0.0, 0.0], 0.04, 0.0, 360.0)]),
            Self::Calendar => (ICON, &[Path(&[[-0.72, -0.56], [0.72, -0.56], [0.72, 0.74], [-0.72, 0.74], [-0.72, -0.56]]), Path(&[[-0.72, -0.14], [0.72, -0.14]]), Path(&[[-0.34, -0.82], [-0.34, -0.56]]), Path(&[[0.34, -0.82], [0.34, -0.56]])]),
            Self::Smile => (ICON, &[Arc([0.0, 0.0], 0.8, 0.0, 360.0), Arc([0.0, 0.0], 0.44, 35.0, 145.0), Path(&[[-0.27, -0.3], [-0.27, -0.18]]), Path(&[[0.27, -0.3], [0.27, -0.18]])]),
            Self::Flag => (ICON, &[Path(&[[-0.55, 0.8], [-0.55, -0.72], [0.68, -0.72], [0.35, -0.3], [0.68, 0.12], [-0.55, 0.12]])]),
        }
    }
}

impl Stroke {
    fn distance(&self, point: Vec2) -> f32 {
        match *self {
            Path(corners) => path(point, corners),
            Arc(centre, radius, from, to) => arc(point - Vec2::from(centre), radius, [from, to]),
        }
    }
}
