//! Noto Sans in two weights, compiled in so that the first frame already has its text.
//!
//! The files hold only the characters listed in `scripts/make-fonts`, to keep the download small.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Typeface>();
}

#[derive(Resource)]
pub(super) struct Typeface {
    regular: Handle<Font>,
    bold: Handle<Font>,
}

impl FromWorld for Typeface {
    fn from_world(world: &mut World) -> Self {
        let mut fonts = world.resource_mut::<Assets<Font>>();
        let mut add = |bytes: &[u8]| fonts.add(Font::from_bytes(bytes.to_vec()));
        Self {
            regular: add(include_bytes!("../../assets/fonts/NotoSans-Regular.ttf")),
            bold: add(include_bytes!("../../assets/fonts/NotoSans-Bold.ttf")),
        }
    }
}

impl Typeface {
    pub fn regular(&self, size: f32) -> TextFont {
        TextFont { font: self.regular.clone().into(), font_size: size.into(), ..default() }
    }

    pub fn bold(&self, size: f32) -> TextFont {
        TextFont { font: self.bold.clone().into(), ..self.regular(size) }
    }
}
