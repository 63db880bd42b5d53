//! The language that the window speaks: the one in the settings, or else the system's.

use bevy::prelude::*;

use super::Settings;
use crate::app::Step;
use crate::language::{Language, Locale};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CurrentLanguage>().init_resource::<SystemLanguage>();
    app.add_systems(Update, choose_language.in_set(Step::Theme));
}

/// Entities hold phrases, and are worded in the language of the moment.
///
/// It also counts as changed when a font has come, since all text must then be fitted again.
#[derive(Resource, Deref)]
pub(crate) struct CurrentLanguage(pub &'static Language);

impl Default for CurrentLanguage {
    fn default() -> Self {
        Self(Language::english())
    }
}

/// The nearest to what the desktop or the browser prefers.
#[derive(Resource)]
pub(crate) struct SystemLanguage(pub &'static Locale);

impl Default for SystemLanguage {
    fn default() -> Self {
        Self(Locale::english())
    }
}

impl Settings {
    /// A save may name a language that this version does not have.
    pub(crate) fn chosen_locale(&self) -> Option<&'static Locale> {
        self.language.as_deref().and_then(Locale::nearest)
    }

    pub(crate) fn locale(&self, system: &SystemLanguage) -> &'static Locale {
        self.chosen_locale().unwrap_or(system.0)
    }
}

/// On the web, the old language stays until the new one has been fetched.
pub(super) fn choose_language(
    settings: Res<Settings>,
    system: Res<SystemLanguage>,
    mut current: ResMut<CurrentLanguage>,
) {
    if (settings.is_changed() || system.is_changed() || current.is_changed())
        && let Some(wanted) = settings.locale(&system).language()
        && wanted.tag != current.tag
    {
        current.0 = wanted;
    }
}
