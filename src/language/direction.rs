//! Unicode's unseen marks, which keep a sentence and the names in it each in its own direction.

const RIGHT_TO_LEFT_MARK: char = '\u{200f}';
const ISOLATE: char = '\u{2068}';
const END_OF_ISOLATE: char = '\u{2069}';

/// A text runs the way of its first letter, which in an Arabic sentence may well be X or O.
pub(super) fn right_to_left(text: &str) -> String {
    format!("{RIGHT_TO_LEFT_MARK}{text}")
}

/// A Hebrew name at the start of an English sentence would turn all of it round.
pub(super) fn within_left_to_right(text: String) -> String {
    if text.contains(is_right_to_left) { format!("{ISOLATE}{text}{END_OF_ISOLATE}") } else { text }
}

/// For a terminal, which might print them.
pub(super) fn without_marks(text: &str) -> String {
    text.replace([RIGHT_TO_LEFT_MARK, ISOLATE, END_OF_ISOLATE], "")
}

/// Whether it is in one of the blocks that Unicode keeps for such scripts.
fn is_right_to_left(character: char) -> bool {
    matches!(
        u32::from(character),
        0x590..=0x8ff | 0xfb1d..=0xfdff | 0xfe70..=0xfefc | 0x10800..=0x10fff | 0x1e800..=0x1efff
    )
}
