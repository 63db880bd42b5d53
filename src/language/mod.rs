//! Words as data. Code chooses a [`Phrase`], and a [`Language`] says it from its Fluent messages.

mod phrase;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use unic_langid::LanguageIdentifier;

pub(crate) use phrase::{Phrase, Who, say};

/// They are compiled in, so that the first frame already has its words.
const ENGLISH_FILES: [&str; 7] = [
    include_str!("../../assets/locales/en/boards.ftl"),
    include_str!("../../assets/locales/en/coach.ftl"),
    include_str!("../../assets/locales/en/errors.ftl"),
    include_str!("../../assets/locales/en/learn.ftl"),
    include_str!("../../assets/locales/en/live.ftl"),
    include_str!("../../assets/locales/en/play.ftl"),
    include_str!("../../assets/locales/en/sheets.ftl"),
];

static ENGLISH: LazyLock<Language> = LazyLock::new(|| Language::new("en", &ENGLISH_FILES));

pub(crate) struct Language(FluentBundle<FluentResource>);

impl Language {
    pub fn english() -> &'static Self {
        &ENGLISH
    }

    /// A message that is badly written is left out. The tests see to it that none is.
    fn new(tag: &str, files: &[&str]) -> Self {
        let tag: LanguageIdentifier = tag.parse().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![tag]);
        // Fluent would put direction marks around each variable, which no terminal should be sent.
        bundle.set_use_isolating(false);
        for &file in files {
            let messages = FluentResource::try_new(file.to_owned());
            bundle.add_resource_overriding(messages.unwrap_or_else(|(readable, _)| readable));
        }
        Self(bundle)
    }

    pub fn say(&self, phrase: &Phrase) -> String {
        match phrase {
            Phrase::Verbatim(text) => text.clone(),
            Phrase::Number(number) => number.to_string(),
            Phrase::Message(id, variables) => self.say_message(id, variables),
            Phrase::Sentences(sentences) => {
                let said = sentences.iter().map(|sentence| self.say(sentence));
                said.filter(|text| !text.is_empty()).collect::<Vec<_>>().join(" ")
            }
        }
    }

    fn say_message(&self, id: &str, variables: &[(&str, Phrase)]) -> String {
        let Some(pattern) = self.0.get_message(id).and_then(|message| message.value()) else {
            debug_assert!(false, "there is no message {id}");
            return id.to_owned();
        };
        let value = |phrase: &Phrase| match *phrase {
            Phrase::Number(number) => FluentValue::from(number),
            _ => FluentValue::from(self.say(phrase)),
        };
        let values: FluentArgs = variables.iter().map(|(name, it)| (*name, value(it))).collect();
        let mut errors = Vec::new();
        let text = self.0.format_pattern(pattern, Some(&values), &mut errors).into_owned();
        debug_assert_eq!(errors, [], "in the message {id}");
        text
    }
}
