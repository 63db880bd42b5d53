//! The languages that there are, and which of them suits a player.

use std::cmp::Reverse;
use std::sync::OnceLock;

use super::Language;

// `scripts/build.rs` makes `LOCALES` and `ENGLISH` from the folders of `assets/locales`.
include!(concat!(env!("OUT_DIR"), "/locales.rs"));

/// A language that is shipped, whether or not its messages are at hand.
pub(crate) struct Locale {
    pub tag: &'static str,
    /// What it calls itself.
    pub name: &'static str,
    compiled_in: Option<&'static str>,
    language: OnceLock<Language>,
}

impl Locale {
    const fn new(tag: &'static str, name: &'static str, compiled_in: Option<&'static str>) -> Self {
        Self { tag, name, compiled_in, language: OnceLock::new() }
    }

    pub fn all() -> &'static [Self] {
        &LOCALES
    }

    pub fn english() -> &'static Self {
        ENGLISH
    }

    /// The nearest of the same language: `es` for `es-MX`, and `pt-BR` for `pt_PT.UTF-8`.
    ///
    /// The page has to choose before the game is there, and does the same in `index.html`.
    pub fn nearest(tag: &str) -> Option<&'static Self> {
        let subtags = |tag: &str| -> Vec<String> {
            tag.trim().split(['-', '_', '.', '@']).map(str::to_ascii_lowercase).collect()
        };
        let wanted = subtags(tag);
        let candidates = LOCALES.iter().map(|locale| (locale, subtags(locale.tag)));
        let best =
            candidates.filter(|(_, own)| own.first() == wanted.first()).max_by_key(|(_, own)| {
                (own.iter().filter(|subtag| wanted.contains(subtag)).count(), Reverse(own.len()))
            });
        best.map(|(locale, _)| locale)
    }

    /// For the first of a system's languages that the game has. `C` asks for no translation.
    pub fn preferred(tags: impl IntoIterator<Item = impl AsRef<str>>) -> &'static Self {
        let mut tags = tags.into_iter().take_while(|tag| !["C", "POSIX"].contains(&tag.as_ref()));
        tags.find_map(|tag| Self::nearest(tag.as_ref())).unwrap_or(ENGLISH)
    }

    /// `None` on the web, until its messages have been [fetched](Self::load).
    pub fn language(&'static self) -> Option<&'static Language> {
        self.compiled_in.map(|messages| self.load(messages)).or(self.language.get())
    }

    pub fn load(&'static self, messages: &str) -> &'static Language {
        self.language.get_or_init(|| Language::new(self.tag, messages))
    }
}

impl Language {
    pub fn english() -> &'static Self {
        ENGLISH.load(english_messages())
    }
}

pub(super) fn english_messages() -> &'static str {
    ENGLISH.compiled_in.unwrap_or_default()
}
