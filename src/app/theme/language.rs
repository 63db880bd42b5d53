//! The language that the window speaks.

use bevy::prelude::*;

use crate::language::Language;

/// Entities hold phrases, and are worded in the language of the moment.
#[derive(Resource, Deref)]
pub(crate) struct CurrentLanguage(pub &'static Language);

impl Default for CurrentLanguage {
    fn default() -> Self {
        Self(Language::english())
    }
}
