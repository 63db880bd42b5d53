//! Pixels to paint on. A shape is the distance from any point to its edge, negative inside.

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use super::Glyph;

pub(super) struct Canvas {
    size: UVec2,
    /// In sRGB, row by row.
    pixels: Vec<Vec4>,
}

impl Canvas {
    /// It is clear, but of a colour, since smoothing a stretched image mixes clear pixels in.
    pub fn new(size: UVec2, unseen: Color) -> Self {
        let size = size.max(UVec2::ONE);
        let clear = unseen.with_alpha(0.0).to_srgba().to_vec4();
        Self { size, pixels: vec![clear; size.element_product() as usize] }
    }

    pub fn area(&self) -> Rect {
        Rect::from_corners(Vec2::ZERO, self.size.as_vec2())
    }

    /// Paints a shape that lies within `bounds`.
    pub fn paint(&mut self, bounds: Rect, color: Color, distance: impl Fn(Vec2) -> f32) {
        let (color, bounds) =
            (color.to_srgba().to_vec4(), bounds.inflate(1.0).intersect(self.area()).as_urect());
        for y in bounds.min.y..bounds.max.y {
            for x in bounds.min.x..bounds.max.x {
                let cover =
                    (0.5 - distance(UVec2::new(x, y).as_vec2() + 0.5)).clamp(0.0, 1.0) * color.w;
                if cover > 0.0 {
                    let pixel = &mut self.pixels[(y * self.size.x + x) as usize];
                    let alpha = cover + pixel.w * (1.0 - cover);
                    *pixel = pixel.lerp(color, cover / alpha).with_w(alpha);
                }
            }
        }
    }

    pub fn glyph(&mut self, glyph: Glyph, area: Rect, color: Color) {
        let extra = glyph.extra_ink(area.width() / 2.0);
        let half = area.width() / 2.0 - extra;
        self.paint(area, color, |point| {
            glyph.distance((point - area.center()) / half) * half - extra
        });
    }

    pub fn tile(&mut self, area: Rect, radius: f32, color: Color) {
        self.paint(area, color, |point| rounded(point, area, radius));
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, thickness: f32, color: Color) {
        let bounds = Rect::from_corners(from, to).inflate(thickness);
        self.paint(bounds, color, |point| segment(point, from, to) - thickness / 2.0);
    }
}

impl From<Canvas> for Image {
    fn from(Canvas { size, pixels }: Canvas) -> Self {
        let bytes = pixels
            .into_iter()
            .flat_map(|pixel| pixel.to_array().map(|part| (part * 255.0 + 0.5) as u8));
        Self::new(
            Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
            TextureDimension::D2,
            bytes.collect(),
            TextureFormat::Rgba8UnormSrgb,
            RenderAssetUsages::default(),
        )
    }
}

pub(super) fn rounded(point: Vec2, area: Rect, radius: f32) -> f32 {
    let outside = (point - area.center()).abs() - area.half_size() + radius;
    outside.max(Vec2::ZERO).length() + outside.max_element().min(0.0) - radius
}

pub(super) fn segment(point: Vec2, from: Vec2, to: Vec2) -> f32 {
    let along = (point - from).dot(to - from) / from.distance_squared(to).max(f32::EPSILON);
    point.distance(from.lerp(to, along.clamp(0.0, 1.0)))
}
