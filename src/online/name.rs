//! A player's name, which comes from a stranger and is shown on one line.

use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer};
use unicode_segmentation::UnicodeSegmentation;

/// The most characters in a name, as a reader counts them: a flag is one.
pub const LONGEST_NAME: usize = 20;
/// One character can carry any number of accents, so the bytes need a bound of their own.
const MOST_BYTES: usize = 256;

/// Unicode's unseen characters that break a line or change the direction of text.
const LAYOUT_CHARACTERS: [RangeInclusive<char>; 6] = [
    '\u{61c}'..='\u{61c}',
    '\u{200b}'..='\u{200b}',
    '\u{200e}'..='\u{200f}',
    '\u{2028}'..='\u{202e}',
    '\u{2060}'..='\u{206f}',
    '\u{feff}'..='\u{feff}',
];

/// The rest of Unicode's default-ignorable characters, and the blank braille and music signs. Emoji
/// and some scripts need them beside other characters, but alone they show nothing.
const BLANK_CHARACTERS: [RangeInclusive<char>; 15] = [
    '\u{ad}'..='\u{ad}',
    '\u{34f}'..='\u{34f}',
    '\u{115f}'..='\u{1160}',
    '\u{17b4}'..='\u{17b5}',
    '\u{180b}'..='\u{180f}',
    '\u{200c}'..='\u{200d}',
    '\u{2800}'..='\u{2800}',
    '\u{3164}'..='\u{3164}',
    '\u{fe00}'..='\u{fe0f}',
    '\u{ffa0}'..='\u{ffa0}',
    '\u{fff0}'..='\u{fffb}',
    '\u{1bca0}'..='\u{1bca3}',
    '\u{1d159}'..='\u{1d159}',
    '\u{1d173}'..='\u{1d17a}',
    '\u{e0000}'..='\u{e0fff}',
];

/// Keeps what can be printed on one line, and cannot steer a terminal or reorder the text around it.
/// A name that would show nothing becomes empty.
pub fn clean_name(name: &str) -> String {
    let printable: String =
        name.chars().filter(|&c| !c.is_control() && !is_in(&LAYOUT_CHARACTERS, c)).collect();
    let mut name = trim(&printable).graphemes(true).take(LONGEST_NAME).collect::<Vec<_>>();
    while is_name_too_long(&name.concat()) {
        name.pop();
    }
    trim(&name.concat()).to_owned()
}

/// Whether a name is past the limit at which [`clean_name`] cuts it.
pub fn is_name_too_long(name: &str) -> bool {
    name.len() > MOST_BYTES || name.graphemes(true).count() > LONGEST_NAME
}

/// Both sides clean what they receive, since neither can vouch for the other.
pub fn read_name<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    Ok(clean_name(&String::deserialize(deserializer)?))
}

/// Removes the blanks from both ends, but not one that is part of the last character.
fn trim(name: &str) -> &str {
    let is_blank = |c: char| c.is_whitespace() || is_in(&BLANK_CHARACTERS, c);
    let name = name.trim_start_matches(is_blank);
    let last = name.grapheme_indices(true).rfind(|(_, whole)| !whole.chars().all(is_blank));
    last.map_or("", |(start, whole)| &name[..start + whole.len()])
}

fn is_in(ranges: &[RangeInclusive<char>], character: char) -> bool {
    ranges.iter().any(|range| range.contains(&character))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_shows_nothing_is_no_name() {
        let blanks =
            "\u{3164}\u{2800}\u{115f}\u{ffa0}\u{200d}\u{200c}\u{fe0f}\u{e0041}\u{ad} \u{a0}";
        for blank in blanks.chars() {
            assert_eq!(clean_name(&blank.to_string().repeat(3)), "", "{blank:?}");
        }
        assert_eq!(clean_name(blanks), "");
        assert_eq!(clean_name(&format!("{}Ann {blanks}", blanks.repeat(9))), "Ann");
    }

    #[test]
    fn joiners_stay_where_they_join() {
        for name in ["👩\u{200d}🚀", "I ❤\u{fe0f}", "علی\u{200c}رضا"] {
            assert_eq!(clean_name(name), name);
        }
    }

    #[test]
    fn a_name_is_cut_between_whole_characters() {
        let longest = format!("{}🇳🇴", "a".repeat(19));
        assert!(!is_name_too_long(&longest));
        assert!(is_name_too_long(&format!("{longest}b")));
        assert_eq!(clean_name(&format!("{longest}🇸🇪")), longest);

        let heaped = format!("Zoe{}", "\u{308}".repeat(200));
        assert!(is_name_too_long(&heaped));
        assert_eq!(clean_name(&heaped), "Zo");
    }
}
