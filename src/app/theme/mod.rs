//! Colours, type, layout and language, and the settings that they follow.

mod fonts;
mod language;
mod layout;
mod palette;
mod ruler;
mod settings;
mod typeface;

use bevy::prelude::*;

pub(super) use fonts::{Fonts, OwnFont};
pub(super) use language::{CurrentLanguage, SystemLanguage};
pub(super) use layout::{FOOTER_GAP, Layout, Panel, SMALLEST_WINDOW, TOUCH_TARGET};
pub(super) use palette::{Ink, Palette, Side, Tone};
pub(super) use ruler::Ruler;
pub(super) use settings::{MotionChoice, Settings, SystemPreferences, ThemeChoice};
pub(super) use typeface::{LINE_HEIGHT, Type, legible};

use super::awake::keep_drawing;

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed::<Layout>
        .or_eager(resource_changed::<Palette>)
        .or_eager(resource_changed::<CurrentLanguage>);
    app.add_systems(PostUpdate, keep_drawing.run_if(has_changed));
    app.add_plugins((settings::plugin, layout::plugin, palette::plugin, typeface::plugin));
    app.add_plugins((language::plugin, fonts::plugin));
}
