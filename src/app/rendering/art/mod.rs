//! All the game's art, painted at the size that it is shown, so it is sharp from a phone to 4K.

mod animals;
mod canvas;
mod drawing;
mod glyphs;
mod miniature;
mod pictures;
mod reactions;
mod robots;

use bevy::asset::RenderAssetUsages;
use bevy::ecs::system::SystemParam;
use bevy::image::ImageSampler;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

pub use glyphs::Glyph;
pub use pictures::Picture;
pub use robots::Mood;

use crate::app::Step;
use crate::app::theme::{Layout, Palette};
use canvas::{Canvas, rounded};

pub(super) fn plugin(app: &mut App) {
    // An image lives on only while something shows it, so resizing leaves nothing behind.
    let theme_changed = resource_changed::<Layout>.or_eager(resource_changed::<Palette>);
    let forget = |mut painted: ResMut<Painted>| painted.0.clear();
    app.init_resource::<Painted>();
    app.add_systems(Update, forget.run_if(theme_changed).in_set(Step::Spawn));
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Recipe {
    Unseen,
    Glyph(Glyph, u32),
    Tile { fill: [u8; 4], edge: [u8; 4], border: u32, radius: u32, is_slanted: bool },
}

#[derive(Resource, Default)]
struct Painted(HashMap<Recipe, Handle<Image>>);

/// Paints each image when it is first needed. Sizes are in physical pixels.
#[derive(SystemParam)]
pub struct Pictures<'w> {
    painted: ResMut<'w, Painted>,
    images: ResMut<'w, Assets<Image>>,
}

impl Pictures<'_> {
    /// White, for a sprite or a node to tint.
    pub fn glyph(&mut self, glyph: Glyph, size: f32) -> Handle<Image> {
        let size = size.round() as u32;
        self.cached(Recipe::Glyph(glyph, size), || {
            let mut canvas = Canvas::new(UVec2::splat(size), Color::WHITE);
            canvas.glyph(glyph, canvas.area(), Color::WHITE);
            canvas.into()
        })
    }

    /// Four corners with a pixel between them, to be sliced and stretched.
    pub fn tile(
        &mut self,
        fill: Color,
        edge: Color,
        border: f32,
        radius: f32,
        is_slanted: bool,
    ) -> Handle<Image> {
        let bytes = |color: Color| color.to_srgba().to_u8_array();
        let recipe = Recipe::Tile {
            fill: bytes(fill),
            edge: bytes(edge),
            border: border as u32,
            radius: radius as u32,
            is_slanted,
        };
        self.cached(recipe, || {
            let mut canvas = Canvas::new(UVec2::splat(2 * radius as u32 + 3), edge);
            let area = canvas.area().inflate(-1.0);
            canvas.paint(area, fill, |point| rounded(point, area, radius) + border / 2.0);
            if border > 0.0 {
                canvas.paint(area, edge, |point| {
                    (rounded(point, area, radius) + border / 2.0).abs() - border / 2.0
                });
            }
            // Upright, its pixels are the screen's. Smoothing would change none, and is slow in software.
            let sampler = if is_slanted { ImageSampler::linear() } else { ImageSampler::nearest() };
            Image { sampler, ..canvas.into() }
        })
    }

    /// An image that never goes to the GPU, so its sprites are skipped. Clear ones would be blended
    /// pixel by pixel, which is slow without a graphics card.
    pub fn unseen(&mut self) -> Handle<Image> {
        self.cached(Recipe::Unseen, || Image {
            asset_usage: RenderAssetUsages::MAIN_WORLD,
            ..default()
        })
    }

    /// Painted afresh, since no two are alike.
    pub fn picture(&mut self, picture: &Picture, size: Vec2, palette: Palette) -> Handle<Image> {
        self.images.add(picture.paint(size.round().as_uvec2(), palette))
    }

    fn cached(&mut self, recipe: Recipe, paint: impl FnOnce() -> Image) -> Handle<Image> {
        self.painted.0.entry(recipe).or_insert_with(|| self.images.add(paint())).clone()
    }
}
