//! A shape on the board, and how it becomes a sprite.

use std::fmt::Debug;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::motion::Motion;
use super::{Picture, Pictures};
use crate::app::layout::Layout;
use crate::app::palette::{Ink, Palette};
use crate::game::Mark;

/// Measured on a board that is 1 by 1, so it knows nothing of the window or the theme.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(Sprite)]
pub(super) struct Figure {
    pub shape: Shape,
    pub area: Rect,
    /// Clockwise, in radians.
    pub angle: f32,
    pub ink: Ink,
    /// From 0, lost in the background, to 1.
    pub strength: f32,
    pub layer: Layer,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Shape {
    /// Takes up room and can be picked, but is not drawn.
    Unseen,
    Mark(Mark),
    Rounded {
        radius: f32,
    },
    Frame {
        radius: f32,
    },
}

/// From back to front.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layer {
    Lit,
    LastMove,
    Advice,
    Grid,
    Stroke,
    Mark,
    BigMark,
    Frame,
    Badge,
    Number,
    Cell,
}

impl Layer {
    pub fn z(self) -> f32 {
        f32::from(self as u8)
    }
}

impl Figure {
    pub fn new(shape: Shape, area: Rect, ink: Ink, layer: Layer) -> Self {
        Self { shape, area, angle: 0.0, ink, strength: 1.0, layer }
    }

    /// A line with round ends.
    pub fn bar(from: Vec2, to: Vec2, thickness: f32, ink: Ink, layer: Layer) -> Self {
        let area =
            Rect::from_center_size(from.midpoint(to), Vec2::new(from.distance(to), thickness));
        Self {
            angle: (to - from).to_angle(),
            ..Self::new(Shape::Rounded { radius: thickness / 2.0 }, area, ink, layer)
        }
    }
}

/// The figures that are told apart by the component `K`.
#[derive(SystemParam)]
pub(super) struct Figures<'w, 's, K: Component> {
    commands: Commands<'w, 's>,
    existing: Query<'w, 's, (Entity, &'static K, &'static mut Figure)>,
}

impl<K: Component + Copy + PartialEq + Debug> Figures<'_, '_, K> {
    /// Spawns, updates and despawns until exactly these exist.
    pub fn show(&mut self, wanted: impl IntoIterator<Item = (K, Figure)>) {
        let mut missing: Vec<(K, Figure)> = wanted.into_iter().collect();
        for (entity, key, mut figure) in &mut self.existing {
            match missing.iter().position(|(wanted, _)| wanted == key) {
                Some(index) => {
                    figure.set_if_neq(missing.swap_remove(index).1);
                }
                None => self.commands.entity(entity).despawn(),
            }
        }
        for (key, figure) in missing {
            self.commands.spawn((Name::new(format!("{key:?}")), key, figure));
        }
    }
}

pub(super) fn draw_figures(
    layout: Res<Layout>,
    palette: Res<Palette>,
    mut pictures: Pictures,
    mut figures: Query<(Ref<Figure>, Option<&Motion>, &mut Sprite, &mut Transform)>,
) {
    for (figure, motion, mut sprite, mut transform) in &mut figures {
        if !(figure.is_changed() || motion.is_some() || layout.is_changed() || palette.is_changed())
        {
            continue;
        }
        let pose = motion.map_or(*figure, |motion| motion.pose(*figure));
        let (centre, size) =
            on_whole_pixels(layout.on_screen(pose.area), pose.angle, layout.pixel_ratio);
        *transform = Transform::from_translation(layout.in_world(centre).extend(pose.layer.z()))
            .with_rotation(Quat::from_rotation_z(-pose.angle));

        let mut stretched = |picture, radius: f32| {
            let diameter = 2.0 * radius * layout.board.width();
            let (image, width) = pictures.sized(picture, diameter * layout.pixel_ratio);
            let border = BorderRect::all(width / 2.0 - 0.5);
            (
                image,
                SpriteImageMode::Sliced(TextureSlicer {
                    border,
                    max_corner_scale: diameter / width,
                    ..default()
                }),
            )
        };
        let (image, image_mode) = match pose.shape {
            Shape::Unseen => (pictures.unseen(), SpriteImageMode::Auto),
            Shape::Rounded { radius } => stretched(Picture::Disc, radius),
            Shape::Frame { radius } => stretched(Picture::Hoop, radius),
            Shape::Mark(mark) => {
                // By its size at rest, so that it keeps one image while it grows.
                let pixels = layout.on_screen(figure.area).width() * layout.pixel_ratio;
                (pictures.sized(Picture::Mark(mark), pixels).0, SpriteImageMode::Auto)
            }
        };
        let color = palette.faded(pose.ink, pose.strength);
        *sprite = Sprite { image, image_mode, color, custom_size: Some(size), ..default() };
    }
}

/// A centre and size that put upright edges between pixels, so that all grid lines look alike.
fn on_whole_pixels(area: Rect, angle: f32, pixel_ratio: f32) -> (Vec2, Vec2) {
    let size = (area.size() * pixel_ratio).round().max(Vec2::ONE);
    let half = Vec2::from_angle(angle).rotate(size).abs() / 2.0;
    let centre = (area.center() * pixel_ratio - half).round() + half;
    (centre / pixel_ratio, size / pixel_ratio)
}
