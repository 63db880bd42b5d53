//! What people write about moves: comments, side lines and marks such as `??`.

/// These judge a move, alone or in pairs.
const MARKS: [char; 6] = ['!', '?', '‼', '⁇', '⁉', '⁈'];

/// The text without its `{comments}` and `(side lines)`. One that is never closed stays.
pub(super) fn without_asides(text: &str) -> String {
    let (mut kept, mut rest, mut follows_move) = (String::new(), text, false);
    while let Some(start) = rest.find(['{', '(']) {
        let (before, bracketed) = rest.split_at(start);
        follows_move = before.trim_end().chars().last().map_or(follows_move, ends_move);
        // A side line follows a move, and stands apart from it. So the brackets of `(5) (1)`,
        // `1. (4, 4)` and `5(1)` hold none, and the moves in them are not silently lost.
        let is_side_line = follows_move && !before.ends_with(char::is_alphanumeric);
        if bracketed.starts_with('(') && !is_side_line {
            kept += &rest[..=start];
            rest = &bracketed[1..];
            follows_move = false;
        } else if let Some(after) = after_aside(bracketed) {
            kept += before;
            kept.push(' ');
            rest = after;
        } else {
            break;
        }
    }
    kept + rest
}

fn ends_move(last: char) -> bool {
    last.is_alphanumeric() || last == '#' || MARKS.contains(&last)
}

/// What follows the aside that opens the text. A side line may have others and comments in it, and
/// a comment may have anything but a closing brace.
fn after_aside(text: &str) -> Option<&str> {
    let (mut depth, mut is_in_comment) = (0_usize, false);
    for (at, character) in text.char_indices() {
        match character {
            '{' => is_in_comment = true,
            '}' => is_in_comment = false,
            '(' if !is_in_comment => depth += 1,
            ')' if !is_in_comment => depth -= 1,
            _ => {}
        }
        if depth == 0 && !is_in_comment {
            return Some(&text[at + 1..]);
        }
    }
    None
}

/// A word without the marks at its end, which are those of `2??` or PGN's numbered ones, as in `2$4`.
pub(super) fn without_marks(mut word: &str) -> &str {
    while let Some((rest, code)) = word.rsplit_once('$')
        && code.parse::<u8>().is_ok()
    {
        word = rest;
    }
    word.trim_end_matches(MARKS)
}
