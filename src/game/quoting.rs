//! Typed text, made safe to repeat in a message.

use unicode_segmentation::UnicodeSegmentation;

/// How much of a bad move an error message repeats.
const QUOTED_CHARACTERS: usize = 12;

/// The text as it was typed, with escapes for what cannot be seen, such as a control character or
/// one that reorders the text around it.
pub(crate) fn escaped(text: &str) -> String {
    text.graphemes(true).map(escaped_grapheme).collect()
}

/// As [`escaped`], but cut short if it is long. No cut falls inside an emoji or an escape.
pub(super) fn quoted(word: &str) -> String {
    let mut quote = String::new();
    for next in word.graphemes(true).map(escaped_grapheme) {
        if quote.chars().count() + next.chars().count() > QUOTED_CHARACTERS {
            return quote + "...";
        }
        quote += &next;
    }
    quote
}

fn escaped_grapheme(grapheme: &str) -> String {
    let parts: String = grapheme.chars().filter(|&character| !is_joiner(character)).collect();
    let is_printable = parts.escape_debug().eq(parts.chars());
    // Beside ASCII a joiner joins nothing, and would only hide why the text was refused.
    if is_printable && !parts.is_ascii() {
        grapheme.to_owned()
    } else {
        grapheme.escape_default().to_string()
    }
}

/// These have no look of their own, but make one emoji, flag or letter out of several.
fn is_joiner(character: char) -> bool {
    matches!(character, '\u{200c}' | '\u{200d}' | '\u{e0020}'..='\u{e007f}')
}
