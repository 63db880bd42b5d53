//! The sizes and weights of text.

use bevy::platform::collections::HashSet;
use bevy::prelude::*;
use bevy::text::{FontAtlasSet, TextLayoutInfo};

use super::Layout;

pub const LINE_HEIGHT: f32 = 1.2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, drop_unused_atlases.run_if(resource_changed::<Layout>));
}

/// Each size of text has an atlas of 1 MB, which Bevy never frees.
fn drop_unused_atlases(mut atlases: ResMut<FontAtlasSet>, texts: Query<&TextLayoutInfo>) {
    let glyphs = texts.iter().flat_map(|text| &text.glyphs);
    let in_use: HashSet<_> = glyphs.map(|glyph| glyph.atlas_info.texture).collect();
    atlases.retain(|_, pages| pages.iter().any(|page| in_use.contains(&page.texture.id())));
}

/// A column's or a square's name as it is shown. The typeface's plain l would be read as a 1.
pub fn legible(name: impl ToString) -> String {
    name.to_string().replace('l', "ℓ")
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
            (Self::Strong | Self::Body, _) if layout.is_spacious() => 17.0,
            (Self::Small, _) if layout.is_spacious() => 14.0,
            (Self::Caption, _) if layout.is_spacious() => 13.0,
            (Self::Title, true) => 17.0,
            (Self::Title, false) if layout.is_wide && !layout.is_spacious() => 21.0,
            (Self::Title, false) => 24.0,
            (Self::Strong | Self::Body, true) => 13.0,
            (Self::Strong | Self::Body, false) => 15.0,
            (Self::Caption | Self::Small, _) => 12.0,
        }
    }

    /// At a size in pixels. [`Fonts`](super::Fonts) says which fonts that means.
    pub fn font(self, size: f32) -> TextFont {
        let is_bold = matches!(self, Self::Title | Self::Strong | Self::Caption);
        let weight = if is_bold { FontWeight::BOLD } else { FontWeight::MEDIUM };
        TextFont { font: FontSource::SansSerif, font_size: size.into(), weight, ..default() }
    }
}
