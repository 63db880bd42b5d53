//! Which fonts draw a text, and in what order. `scripts/fonts/cut.py` tells what each file holds.
//!
//! All text asks for sans-serif, and each character comes from the first font that has it: Noto
//! Sans, the language's own, those fetched for names, and then the system's. If none has it, it is a box.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::text::FontCx;
use fontique::{Blob, FamilyId, FontInfoOverride, GenericFamily, Script};
use skrifa::{FontRef, MetadataProvider};

use super::CurrentLanguage;
use super::language::choose_language;
use crate::app::Step;
use crate::language::Locale;

/// Each with its path under `assets/fonts`. On the web, a language's own fonts are not among them.
const COMPILED_IN: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/fonts.rs"));

pub(super) fn plugin(app: &mut App) {
    let order_fonts = order_fonts.run_if(resource_changed::<CurrentLanguage>);
    app.init_resource::<Fonts>();
    app.add_systems(Update, order_fonts.after(choose_language).in_set(Step::Theme));
}

/// The game's own fonts. They are not assets, so that the first frame can already measure its text.
#[derive(Resource)]
pub struct Fonts(Vec<FontFile>);

struct FontFile {
    /// Its path, less the weight and the extension.
    name: String,
    family: FamilyId,
    data: Blob<u8>,
}

/// For a text that has one font to itself, and nothing else.
#[derive(Component)]
pub struct OwnFont(pub FontSource);

impl FromWorld for Fonts {
    fn from_world(world: &mut World) -> Self {
        let (mut fonts, mut context) = (Self(Vec::new()), world.resource_mut::<FontCx>());
        for &(path, bytes) in COMPILED_IN {
            fonts.add(&mut context, path, bytes);
        }
        // A desktop with no font for a name's script can still draw it if another language has one.
        // The fallbacks for Han are tried last of all, whatever the script.
        let han = Script::from_bytes(*b"Hani");
        let mut last: Vec<_> = context.collection.fallback_families(han).collect();
        last.extend(fonts.under("languages/").map(|file| file.family));
        context.collection.set_fallbacks(han, last.into_iter());
        fonts
    }
}

impl Fonts {
    /// It is used from the next change of `CurrentLanguage`. What is not a font is ignored.
    pub fn add(
        &mut self,
        context: &mut FontCx,
        path: &str,
        bytes: impl AsRef<[u8]> + Send + Sync + 'static,
    ) {
        let stem = path.rsplit_once('.').map_or(path, |(stem, _)| stem);
        let name = stem.trim_end_matches("-Medium").trim_end_matches("-Bold");
        let data = Blob::new(Arc::new(bytes));
        // Under its own name, a cut-down font would hide the whole one on the system.
        let renamed = FontInfoOverride { family_name: Some(name), ..default() };
        for (family, _) in context.collection.register_fonts(data.clone(), Some(renamed)) {
            self.0.push(FontFile { name: name.to_owned(), family, data: data.clone() });
        }
    }

    /// What draws a language's name in the list, if Noto Sans does not.
    pub(crate) fn for_name_of(&self, locale: &Locale) -> Option<OwnFont> {
        let name = format!("language-names/{}", locale.tag);
        self.0.iter().any(|file| file.name == name).then(|| OwnFont(name.as_str().into()))
    }

    /// Whether a character can be drawn in a language without the system's help.
    #[cfg_attr(not(any(test, target_arch = "wasm32")), expect(dead_code))]
    pub fn has(&self, character: char, tag: &str) -> bool {
        let mut fonts = self.in_use(tag).filter_map(|file| FontRef::new(file.data.data()).ok());
        fonts.any(|font| font.charmap().map(character).is_some())
    }

    fn in_use(&self, tag: &str) -> impl Iterator<Item = &FontFile> {
        let prefixes = ["NotoSans".to_owned(), format!("languages/{tag}/"), "names/".to_owned()];
        prefixes.into_iter().flat_map(|prefix| self.under(prefix))
    }

    fn under(&self, prefix: impl AsRef<str>) -> impl Iterator<Item = &FontFile> {
        self.0.iter().filter(move |file| file.name.starts_with(prefix.as_ref()))
    }
}

fn order_fonts(
    fonts: Res<Fonts>,
    language: Res<CurrentLanguage>,
    mut context: ResMut<FontCx>,
    mut texts: Query<&mut TextFont>,
) {
    let mut families: Vec<_> = fonts.in_use(language.tag).map(|file| file.family).collect();
    families.dedup();
    context.collection.set_generic_families(GenericFamily::SansSerif, families.into_iter());
    texts.iter_mut().for_each(|mut font| font.set_changed());
}
