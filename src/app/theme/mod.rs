//! Colours, type, layout and language, and the settings that they follow.

mod language;
mod layout;
mod palette;
mod settings;
mod typeface;

use bevy::prelude::*;

pub(super) use language::CurrentLanguage;
pub(super) use layout::{Layout, Panel, SMALLEST_WINDOW, TOUCH_TARGET};
pub(super) use palette::{Ink, Palette, Side, Tone};
pub(super) use settings::{MotionChoice, Settings, SystemPreferences, ThemeChoice};
pub(super) use typeface::{LINE_HEIGHT, Type, Typeface};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CurrentLanguage>();
    app.add_plugins((settings::plugin, layout::plugin, palette::plugin, typeface::plugin));
}
