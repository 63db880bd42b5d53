//! Noto Sans in two weights, compiled in so that the first frame already has its text.
//!
//! The files hold only the scripts listed in `scripts/make-fonts`, to keep the download small.

use bevy::platform::collections::HashSet;
use bevy::prelude::*;
use bevy::text::{FontAtlasSet, TextLayoutInfo};
use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};

use super::Layout;

pub const LINE_HEIGHT: f32 = 1.2;

const MEDIUM: &[u8] = include_bytes!("../../../assets/fonts/NotoSans-Medium.ttf");
const BOLD: &[u8] = include_bytes!("../../../assets/fonts/NotoSans-Bold.ttf");

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Typeface>();
    app.add_systems(Last, drop_unused_atlases.run_if(resource_changed::<Layout>));
}

/// Each size of text has an atlas of 1 MB, which Bevy never frees.
fn drop_unused_atlases(mut atlases: ResMut<FontAtlasSet>, texts: Query<&TextLayoutInfo>) {
    let glyphs = texts.iter().flat_map(|text| &text.glyphs);
    let in_use: HashSet<_> = glyphs.map(|glyph| glyph.atlas_info.texture).collect();
    atlases.retain(|_, pages| pages.iter().any(|page| in_use.contains(&page.texture.id())));
}

/// A size and weight of text, by its purpose.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    Title,
    Strong,
    Body,
    Caption,
    Small,
}

impl Type {
    /// In UI units.
    pub fn size(self, layout: &Layout) -> f32 {
        match (self, layout.is_compact) {
            (Self::Title, _) if layout.is_spacious() => 24.0,
            (Self::Strong | Self::Body, _) if layout.is_spacious() => 17.0,
            (Self::Small, _) if layout.is_spacious() => 14.0,
            (Self::Title, true) => 17.0,
            (Self::Title, false) if layout.is_wide => 21.0,
            (Self::Title, false) => 24.0,
            (Self::Strong | Self::Body, true) => 13.0,
            (Self::Strong | Self::Body, false) => 15.0,
            (Self::Caption | Self::Small, _) => 12.0,
        }
    }

    /// How wide a text would be on one line, in UI units, but for kerning.
    pub fn width(self, text: &str, layout: &Layout) -> f32 {
        let Ok(font) = FontRef::new(if self.is_bold() { BOLD } else { MEDIUM }) else {
            return 0.0;
        };
        let metrics = font.glyph_metrics(Size::new(self.size(layout)), LocationRef::default());
        let glyphs = font.charmap();
        text.chars().filter_map(|letter| metrics.advance_width(glyphs.map(letter)?)).sum()
    }

    /// A text cut short with an ellipsis, if it would be wider than `room`.
    pub fn shorten(self, text: &str, room: f32, layout: &Layout) -> String {
        let cuts = text.char_indices().rev().map(|(end, _)| format!("{}…", text[..end].trim_end()));
        let mut versions = [text.to_owned()].into_iter().chain(cuts);
        versions.find(|version| self.width(version, layout) <= room).unwrap_or_default()
    }

    fn is_bold(self) -> bool {
        matches!(self, Self::Title | Self::Strong | Self::Caption)
    }
}

#[derive(Resource)]
pub struct Typeface {
    medium: Handle<Font>,
    bold: Handle<Font>,
}

impl FromWorld for Typeface {
    fn from_world(world: &mut World) -> Self {
        let mut fonts = world.resource_mut::<Assets<Font>>();
        let [medium, bold] = [MEDIUM, BOLD].map(|file| fonts.add(Font::from_bytes(file.to_vec())));
        Self { medium, bold }
    }
}

impl Typeface {
    pub fn font(&self, style: Type, size: f32) -> TextFont {
        let font = if style.is_bold() { &self.bold } else { &self.medium };
        TextFont { font: font.clone().into(), font_size: size.into(), ..default() }
    }

    pub fn can_draw(letter: char) -> bool {
        FontRef::new(BOLD).is_ok_and(|font| font.charmap().map(letter).is_some())
    }
}
