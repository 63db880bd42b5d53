//! What a note is made of.

use super::next_steps::NextStep;
use crate::language::Phrase;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Note {
    pub words: Phrase,
    pub next_steps: Vec<NextStep>,
    pub is_trouble: bool,
}

impl Note {
    pub fn new(words: Phrase) -> Self {
        Self { words, next_steps: Vec::new(), is_trouble: false }
    }

    pub fn with(mut self, steps: impl IntoIterator<Item = NextStep>) -> Self {
        self.next_steps.extend(steps);
        self
    }
}
