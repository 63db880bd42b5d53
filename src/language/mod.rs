//! Words as data. Code chooses a [`Phrase`], and a [`Language`] says it from its Fluent messages.

mod direction;
mod locale;
mod phrase;
#[cfg(test)]
mod tests;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

pub(crate) use locale::Locale;
pub(crate) use phrase::{Phrase, Who, say};

pub(crate) struct Language {
    pub tag: &'static str,
    pub is_right_to_left: bool,
    messages: FluentBundle<FluentResource>,
}

impl Language {
    /// A message that is badly written is left out. The tests see to it that none is.
    fn new(tag: &'static str, source: &str) -> Self {
        let mut messages = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
        let resource = FluentResource::try_new(source.to_owned());
        messages.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        let mut language = Self { tag, is_right_to_left: false, messages };
        language.is_right_to_left = language.say(&say!("language-direction")) == "rtl";
        // In such a text, a move, a link or a name in Latin letters must keep its own direction.
        language.messages.set_use_isolating(language.is_right_to_left);
        language
    }

    pub fn say(&self, phrase: &Phrase) -> String {
        match phrase {
            Phrase::Verbatim(text) => text.clone(),
            Phrase::Number(number) => number.to_string(),
            Phrase::Message(id, variables) => self.say_message(id, variables),
            Phrase::Lines(lines) => {
                lines.iter().map(|line| self.say(line)).collect::<Vec<_>>().join("\n")
            }
            Phrase::Sentences(sentences) => {
                let said = sentences.iter().map(|sentence| self.say(sentence));
                let join = |first: String, second: String| {
                    self.say(&say!("sentences", first = first, second = second))
                };
                said.filter(|text| !text.is_empty()).reduce(join).unwrap_or_default()
            }
        }
    }

    /// In English, if this language lacks the message.
    fn say_message(&self, id: &str, variables: &[(&str, Phrase)]) -> String {
        let speaker = if self.messages.has_message(id) { self } else { Self::english() };
        let Some(pattern) = speaker.messages.get_message(id).and_then(|it| it.value()) else {
            debug_assert!(false, "there is no message {id}");
            return id.to_owned();
        };
        let value = |phrase: &Phrase| match *phrase {
            Phrase::Number(number) => FluentValue::from(number),
            _ if speaker.is_right_to_left => FluentValue::from(self.say(phrase)),
            _ => FluentValue::from(direction::within_left_to_right(self.say(phrase))),
        };
        let values: FluentArgs = variables.iter().map(|(name, it)| (*name, value(it))).collect();
        let mut errors = Vec::new();
        let text = speaker.messages.format_pattern(pattern, Some(&values), &mut errors);
        debug_assert_eq!(errors, [], "in the message {id} of {}", speaker.tag);
        if speaker.is_right_to_left { direction::right_to_left(&text) } else { text.into_owned() }
    }
}
