//! The images in `assets/sprites`, compiled in.
//!
//! Each comes in several sizes. Drawn at between half its size and its full size, an image is
//! neither jagged nor blurred, from a phone to a 4K screen.

use std::collections::HashMap;

use bevy::asset::RenderAssetUsages;
use bevy::ecs::system::SystemParam;
use bevy::image::{CompressedImageFormats, ImageSampler, ImageType};
use bevy::prelude::*;

use crate::game::Mark;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Decoded>();
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::app) enum Picture {
    Mark(Mark),
    Disc,
    Hoop,
}

macro_rules! files {
    ($name:literal: $($size:literal)*) => {
        &[$(($size, include_bytes!(concat!("../../../assets/sprites/", $name, "-", $size, ".png")))),*]
    };
}

impl Picture {
    /// Its PNG files with their widths, smallest first.
    fn files(self) -> &'static [(u16, &'static [u8])] {
        match self {
            Self::Mark(Mark::X) => files!("x": 32 64 128 256 512 1024),
            Self::Mark(Mark::O) => files!("o": 32 64 128 256 512 1024),
            Self::Disc => files!("disc": 8 16 32 64 128),
            Self::Hoop => files!("hoop": 8 16 32 64 128),
        }
    }
}

#[derive(Resource, Default)]
struct Decoded {
    sized: HashMap<(Picture, u16), Handle<Image>>,
    unseen: Option<Handle<Image>>,
}

/// Decodes each image when it is first needed.
#[derive(SystemParam)]
pub(in crate::app) struct Pictures<'w> {
    decoded: ResMut<'w, Decoded>,
    images: ResMut<'w, Assets<Image>>,
}

impl Pictures<'_> {
    /// The image to draw so many physical pixels wide, and its own width.
    pub fn sized(&mut self, picture: Picture, pixels: f32) -> (Handle<Image>, f32) {
        let files = picture.files();
        let too_small = files.partition_point(|&(width, _)| f32::from(width) < pixels);
        let (width, png) = files[too_small.min(files.len() - 1)];
        let image = self
            .decoded
            .sized
            .entry((picture, width))
            .or_insert_with(|| self.images.add(Self::decode(png)));
        (image.clone(), width.into())
    }

    /// An image that never goes to the GPU, so its sprites are skipped. Clear ones would be blended
    /// pixel by pixel, which is slow without a graphics card.
    pub fn unseen(&mut self) -> Handle<Image> {
        let image = || Image { asset_usage: RenderAssetUsages::MAIN_WORLD, ..default() };
        self.decoded.unseen.get_or_insert_with(|| self.images.add(image())).clone()
    }

    /// One of the game's own PNG files, which a test shows to be sound.
    pub fn decode(png: &[u8]) -> Image {
        let (format, compression) =
            (ImageType::Format(ImageFormat::Png), CompressedImageFormats::NONE);
        Image::from_buffer(
            png,
            format,
            compression,
            true,
            ImageSampler::linear(),
            RenderAssetUsages::default(),
        )
        .unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_decodes_to_its_size() {
        for picture in
            [Picture::Mark(Mark::X), Picture::Mark(Mark::O), Picture::Disc, Picture::Hoop]
        {
            for &(width, png) in picture.files() {
                assert_eq!(Pictures::decode(png).size(), UVec2::splat(width.into()));
            }
        }
    }
}
