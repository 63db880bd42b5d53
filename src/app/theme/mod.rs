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

use super::awake::keep_drawing;

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed::<Layout>
        .or_eager(resource_changed::<Palette>)
        .or_eager(resource_changed::<CurrentLanguage>);
    app.init_resource::<CurrentLanguage>()
        .add_systems(PostUpdate, keep_drawing.run_if(has_changed));
    app.add_plugins((settings::plugin, layout::plugin, palette::plugin, typeface::plugin));
}
