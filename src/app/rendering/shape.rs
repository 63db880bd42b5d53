//! A shape on the board, and how it becomes a sprite.

use bevy::prelude::*;

use super::geometry::Geometry;
use super::{Animation, Glyph, Pictures};
use crate::app::Step;
use crate::app::theme::{Ink, Layout, Palette};
use crate::game::Move;

pub(super) fn plugin(app: &mut App) {
    let theme_changed = resource_changed::<Layout>.or_eager(resource_changed::<Palette>);
    app.add_systems(
        Update,
        (touch_all.run_if(theme_changed), draw_shapes).chain().in_set(Step::Paint),
    );
}

/// Measured on a board that is 1 by 1, so it knows nothing of the window or the theme.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(Sprite)]
pub struct Shape {
    pub look: Look,
    pub area: Rect,
    /// Clockwise, in radians.
    pub angle: f32,
    pub layer: Layer,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    /// Takes up room, but is not drawn.
    Unseen,
    /// Is not drawn either. It is not fitted to pixels, which would leave seams that take no click.
    HitArea,
    Glyph(Glyph, Ink),
    /// A rectangle with round corners.
    Tile {
        fill: Ink,
        edge: Ink,
        border: f32,
        radius: f32,
    },
}

impl Look {
    pub const THIN: f32 = 0.003;
    pub const MEDIUM: f32 = 0.0045;
    pub const THICK: f32 = 0.008;
    /// Of the lines between small cells.
    pub const RULE: f32 = 0.0025;

    pub(super) fn tile(geometry: Geometry, fill: Ink, edge: Ink, border: f32) -> Self {
        Self::Tile { fill, edge, border, radius: geometry.radius() }
    }

    pub(super) fn bar(ink: Ink, thickness: f32) -> Self {
        Self::Tile { fill: ink, edge: ink, border: 0.0, radius: thickness / 2.0 }
    }
}

/// From back to front.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Shadow,
    Group,
    Crosshair,
    Grid,
    Tile,
    Highlight,
    Line,
    Mark,
    /// Through a winning run.
    Stroke,
    Frame,
    Number,
    Confetti,
}

impl Shape {
    pub fn new(look: Look, area: Rect, layer: Layer) -> Self {
        Self { look, area, angle: 0.0, layer }
    }

    /// A tile the size of a cell. On a small one it keeps clear of the lines between cells.
    pub(super) fn on_cell(
        geometry: Geometry,
        place: Move,
        fill: Ink,
        edge: Ink,
        layer: Layer,
    ) -> Self {
        let cell = geometry.cell(place);
        if !geometry.description.has_small_cells() {
            return Self::new(Look::tile(geometry, fill, edge, Look::THICK), cell, layer);
        }
        let (border, radius) = (0.05 * cell.width(), 0.18 * cell.width());
        let inset = if geometry.is_paper() { border } else { 0.085 * cell.width() };
        Self::new(Look::Tile { fill, edge, border, radius }, cell.inflate(-inset), layer)
    }

    /// A line with round ends.
    pub fn bar(from: Vec2, to: Vec2, thickness: f32, ink: Ink, layer: Layer) -> Self {
        let size = Vec2::new(from.distance(to) + thickness, thickness);
        let look = Look::bar(ink, thickness);
        let area = Rect::from_center_size(from.midpoint(to), size);
        Self { look, area, angle: (to - from).to_angle(), layer }
    }

    /// Its centre and depth, and its size, with upright edges put between pixels to keep them sharp.
    pub(super) fn placement(&self, layout: &Layout) -> (Vec3, Vec2) {
        let (area, ratio) = (layout.on_screen(self.area), layout.pixel_ratio);
        let depth = f32::from(self.layer as u8);
        if self.look == Look::HitArea {
            return (layout.in_world(area.center()).extend(depth), area.size());
        }
        let size = (area.size() * ratio).round().max(Vec2::ONE);
        // A small mark is in the middle of its tile only if both are odd, or both even.
        let is_small_square = (6.0..24.0).contains(&size.x) && size.x == size.y;
        let is_made_odd = is_small_square && self.layer != Layer::Number;
        let size = if is_made_odd { (area.size() * ratio / 2.0).floor() * 2.0 + 1.0 } else { size };
        let half = Vec2::from_angle(self.angle).rotate(size).abs() / 2.0;
        let centre = (area.center() * ratio - half).round() + half;
        (layout.in_world(centre / ratio).extend(depth), size / ratio)
    }
}

fn touch_all(mut shapes: Query<&mut Shape>) {
    shapes.iter_mut().for_each(|mut shape| shape.set_changed());
}

fn draw_shapes(
    layout: Res<Layout>,
    palette: Res<Palette>,
    mut pictures: Pictures,
    mut changed: Query<
        (&Shape, Option<&ChildOf>, Option<&Animation>, &mut Sprite, &mut Transform),
        Or<(Changed<Shape>, Changed<Animation>)>,
    >,
    shapes: Query<&Shape>,
) {
    let ratio = layout.pixel_ratio;
    let pixels = |length: f32| (length * layout.board.width() * ratio).round();
    for (shape, child_of, animation, mut sprite, mut transform) in &mut changed {
        let (centre, size) = shape.placement(&layout);
        let parent = child_of.and_then(|child_of| shapes.get(child_of.parent()).ok());
        let origin = parent.map_or(Vec3::ZERO, |parent| parent.placement(&layout).0);
        let at_rest = Transform::from_translation(centre - origin)
            .with_rotation(Quat::from_rotation_z(-shape.angle));
        *transform =
            animation.map_or(at_rest, |animation| animation.pose(at_rest, layout.board.width()));

        let was_sliced = sprite.image_mode.uses_slices();
        *sprite = match shape.look {
            Look::Unseen | Look::HitArea => {
                Sprite { image: pictures.unseen(), custom_size: Some(size), ..default() }
            }
            Look::Glyph(glyph, ink) => Sprite {
                image: pictures.glyph(glyph, size.x * ratio),
                color: palette.color(ink),
                custom_size: Some(size),
                ..default()
            },
            // A line this thin has no room for corners.
            Look::Tile { fill, .. }
                if size.min_element() * ratio < 4.0
                    && !matches!(shape.layer, Layer::Line | Layer::Stroke) =>
            {
                Sprite::from_color(palette.color(fill), size)
            }
            Look::Tile { fill, edge, border, radius } => {
                let radius = pixels(radius).min((size.min_element() * ratio / 2.0).floor());
                // However small the board, the outline of a group in play is bolder than the others'.
                let is_bold = shape.layer == Layer::Group && border > Look::THIN;
                let least = if is_bold { 2.0 } else { f32::from(border > 0.0) };
                let border = pixels(border).max(least * ratio.round());
                let image = pictures.tile(
                    palette.color(fill),
                    palette.color(edge),
                    border,
                    radius,
                    shape.angle != 0.0,
                );
                // The image has a clear rim of one pixel, which keeps slanted edges smooth.
                let slicer = TextureSlicer {
                    border: BorderRect::all(radius + 1.0),
                    max_corner_scale: 1.0 / ratio,
                    ..default()
                };
                let (image_mode, custom_size) =
                    (SpriteImageMode::Sliced(slicer), Some(size + 2.0 / ratio));
                Sprite { image, image_mode, custom_size, ..default() }
            }
        };
        // Bevy keeps drawing a sprite's last slices until it has new ones, so it gets one whole slice.
        if was_sliced && !sprite.image_mode.uses_slices() {
            sprite.image_mode = SpriteImageMode::Sliced(default());
        }
    }
}
