//! Pictures as lists of simple forms, on a square from -1 to 1 with y downwards.

use bevy::prelude::*;

use super::canvas::{Canvas, rounded, segment};
use crate::app::theme::{Ink, Palette};

type Point = [f32; 2];

#[derive(Clone, Copy)]
pub(super) enum Form {
    /// Its centre and its two radii.
    Oval(Point, Point),
    /// Its centre, half its size, and the radius of its corners.
    Slab(Point, Point, f32),
    /// A triangle, swollen by a radius that rounds its corners.
    Wedge([Point; 3], f32),
    /// A stroke through these points, with half the pen's width.
    Path(&'static [Point], f32),
    /// Part of a circle: centre, radius, the angles in degrees clockwise from the right that it runs
    /// between, and half the pen's width.
    Arc(Point, f32, [f32; 2], f32),
}

impl Form {
    /// From a point to its edge, negative inside.
    pub fn distance(self, point: Vec2) -> f32 {
        match self {
            Self::Oval(centre, radii) => {
                let radii = Vec2::from(radii);
                (((point - Vec2::from(centre)) / radii).length() - 1.0) * radii.min_element()
            }
            Self::Slab(centre, half, radius) => {
                rounded(point, Rect::from_center_half_size(centre.into(), half.into()), radius)
            }
            Self::Wedge(corners, radius) => triangle(point, corners.map(Vec2::from)) - radius,
            Self::Path(points, pen) => path(point, points) - pen,
            Self::Arc(centre, radius, angles, pen) => {
                arc(point - Vec2::from(centre), radius, angles) - pen
            }
        }
    }

    fn bounds(self) -> Rect {
        let around = |points: &[Point], margin: f32| {
            let points = points.iter().map(|&point| Vec2::from(point));
            points.fold(Rect::EMPTY, |all, point| all.union_point(point)).inflate(margin)
        };
        match self {
            Self::Oval(centre, half) | Self::Slab(centre, half, _) => {
                Rect::from_center_half_size(centre.into(), half.into())
            }
            Self::Wedge(corners, radius) => around(&corners, radius),
            Self::Path(points, pen) => around(points, pen),
            Self::Arc(centre, radius, _, pen) => around(&[centre], radius + pen),
        }
    }
}

pub(super) fn path(point: Vec2, corners: &[Point]) -> f32 {
    let pieces = corners.windows(2).map(|ends| segment(point, ends[0].into(), ends[1].into()));
    pieces.fold(f32::MAX, f32::min)
}

/// The point is measured from the arc's centre.
pub(super) fn arc(point: Vec2, radius: f32, [from, to]: [f32; 2]) -> f32 {
    if to - from >= 360.0 || (point.to_angle().to_degrees() - from).rem_euclid(360.0) <= to - from {
        return (point.length() - radius).abs();
    }
    let end = |angle: f32| point.distance(Vec2::from_angle(angle.to_radians()) * radius);
    end(from).min(end(to))
}

fn triangle(point: Vec2, [a, b, c]: [Vec2; 3]) -> f32 {
    let edges = [(a, b), (b, c), (c, a)];
    let nearest = edges.iter().map(|&(from, to)| segment(point, from, to)).fold(f32::MAX, f32::min);
    let is_left = edges.map(|(from, to)| (to - from).perp_dot(point - from) > 0.0);
    let is_inside = is_left == [true; 3] || is_left == [false; 3];
    if is_inside { -nearest } else { nearest }
}

pub(super) struct Drawing<'a> {
    pub canvas: &'a mut Canvas,
    pub palette: Palette,
}

impl Drawing<'_> {
    pub fn paint(&mut self, ink: Ink, forms: &[Form]) {
        for &form in forms {
            self.fill(ink, form.bounds(), |point| form.distance(point));
        }
    }

    /// Paints the right half of each form, and its mirror image on the left.
    pub fn mirror(&mut self, ink: Ink, forms: &[Form]) {
        for &form in forms {
            let Rect { min, max } = form.bounds();
            let bounds = Rect { min: min.with_x(-max.x), max };
            self.fill(ink, bounds, |point| form.distance(point.with_x(point.x.abs())));
        }
    }

    fn fill(&mut self, ink: Ink, bounds: Rect, distance: impl Fn(Vec2) -> f32) {
        let (centre, half) = (self.canvas.area().center(), self.canvas.area().width() / 2.0);
        let bounds = Rect { min: centre + bounds.min * half, max: centre + bounds.max * half };
        let color = self.palette.color(ink);
        self.canvas.paint(bounds, color, |point| distance((point - centre) / half) * half);
    }
}
