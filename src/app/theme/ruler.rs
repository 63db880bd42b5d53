//! Measures a text before it is shown, with the fonts and the shaping that will draw it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::text::{ComputedTextBlock, FontCx, LayoutCx, TextBounds, TextPipeline};
use unicode_segmentation::UnicodeSegmentation;

use super::{CurrentLanguage, Layout, Type};
use crate::language::Phrase;

#[derive(SystemParam)]
pub struct Ruler<'w, 's> {
    layout: Res<'w, Layout>,
    language: Res<'w, CurrentLanguage>,
    font_assets: Res<'w, Assets<Font>>,
    pipeline: ResMut<'w, TextPipeline>,
    fonts: ResMut<'w, FontCx>,
    shaper: ResMut<'w, LayoutCx>,
    block: Local<'s, ComputedTextBlock>,
}

impl Ruler<'_, '_> {
    /// How wide some words would be on one line, in UI units.
    pub(crate) fn width(&mut self, words: &Phrase, style: Type) -> f32 {
        self.measure(&self.language.say(words), style)
    }

    /// The words, cut short with an ellipsis if they would be wider than `room`.
    pub(crate) fn shorten(&mut self, words: &Phrase, style: Type, room: f32) -> String {
        let text = self.language.say(words);
        let ends = text.grapheme_indices(true).rev();
        let cuts = ends.map(|(end, _)| format!("{}…", text[..end].trim_end()));
        let mut versions = [text.clone()].into_iter().chain(cuts);
        versions.find(|version| self.measure(version, style) <= room).unwrap_or_default()
    }

    fn measure(&mut self, text: &str, style: Type) -> f32 {
        if text.is_empty() {
            return 0.0;
        }
        let font = style.font(style.size(&self.layout));
        let span = (Entity::PLACEHOLDER, 0, text, &font, Color::NONE, default(), default());
        let shaped = self.pipeline.update_buffer(
            &self.font_assets,
            [span].into_iter(),
            LineBreak::NoWrap,
            Justify::Left,
            TextBounds::UNBOUNDED,
            1.0,
            &mut self.block,
            &mut self.fonts,
            &mut self.shaper,
            Vec2::ZERO,
            0.0,
        );
        shaped.map_or(0.0, |()| self.block.buffer().full_width())
    }
}
