//! Finds the moves among everything else that a written game has in it.

use super::ReadError;
use super::annotations::without_marks;

/// These join a board to its cell, as in `5-1`, or one move to the next, as in `5-1-9`.
pub(super) const JOINERS: [char; 2] = ['-', '/'];

/// Besides spaces. A `#` follows a winning move.
const SEPARATORS: [char; 8] = [',', ';', '|', '、', '"', '\'', '`', '#'];
const AFTER_A_NUMBER: [char; 3] = ['.', ')', ':'];
const MARKS: [&str; 2] = ["X", "O"];
const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "½-½"];
const LABEL: &str = "moves:";

/// What follows the line that opens a Markdown code block, which may name a language.
pub(super) fn after_fence(text: &str) -> &str {
    match text.strip_prefix("```").and_then(|text| text.split_once(['\n', '\r'])) {
        Some((language, rest)) if language.chars().all(char::is_alphabetic) => rest.trim_start(),
        _ => text,
    }
}

/// A list without the label before it, the brackets around it and the punctuation after it.
pub(super) fn unwrapped(text: &str) -> &str {
    let start = text.to_ascii_lowercase().find(LABEL).map_or(0, |label| label + LABEL.len());
    text[start..]
        .trim_start_matches(|c| is_separator(c) || "[({*".contains(c))
        .trim_end_matches(|c| is_separator(c) || "])}*.。!?".contains(c))
}

/// The words that are moves: not their numbers, their marks or the result.
pub(super) fn moves(text: &str) -> Result<Vec<&str>, ReadError> {
    let mut words: Vec<&str> = split(text).collect();
    words.pop_if(|word| RESULTS.contains(word));
    if let [.., winner, verb] = words[..]
        && mark(winner).is_some()
        && verb.eq_ignore_ascii_case("wins")
    {
        words.truncate(words.len() - 2);
    }
    let mut moves = Vec::new();
    for word in with_marks_apart(without_numbers(&words)) {
        match mark(word) {
            None => moves.push(word),
            Some(turn) if turn == moves.len() % 2 => {}
            Some(_) => return Err(ReadError::WrongMark { number: moves.len() + 1 }),
        }
    }
    if moves.is_empty() { Err(ReadError::NoMoves) } else { Ok(moves) }
}

/// `X5 O1` as `X 5 O 1`. No board has a column `x`, so such a list cannot be one of squares.
fn with_marks_apart(words: Vec<&str>) -> Vec<&str> {
    if !words.first().is_some_and(|word| is_lettered(word) && mark(&word[..1]) == Some(0)) {
        return words;
    }
    let parts = words.into_iter().flat_map(|word| match word.split_at_checked(1) {
        Some((letter, number)) if is_lettered(word) => vec![letter, number],
        _ => vec![word],
    });
    parts.collect()
}

/// The parts of a list that has two numbers on each line, or between each comma and the next.
pub(super) fn pairs(text: &str) -> Option<Vec<&str>> {
    let is_pair = |part: &str| split(part).count() == 2 && split(part).all(is_digits);
    let cut_at = |ends: &[char]| {
        let parts = text.split(ends).map(str::trim).filter(|part| split(part).next().is_some());
        parts.clone().all(is_pair).then(|| parts.collect())
    };
    cut_at(&['\n', '\r']).or_else(|| cut_at(&['\n', '\r', ',', ';']))
}

/// The moves of a chain such as `5-1-9`, `b2-a3` or `h8i9`. Any other word stays whole, and `-1`
/// keeps its sign.
pub(super) fn unchained(word: &str) -> Vec<&str> {
    let links: Vec<&str> =
        word.split(JOINERS).map(without_marks).flat_map(cut_at_letters).collect();
    let is_chain = links.iter().all(|link| is_digits(link) || is_lettered(link));
    if is_chain { links } else { vec![word] }
}

/// `h8i9` as `h8` and `i9`.
fn cut_at_letters(word: &str) -> Vec<&str> {
    if !word.starts_with(|first: char| first.is_ascii_alphabetic()) {
        return vec![word];
    }
    let letters = word.match_indices(|letter: char| letter.is_ascii_alphabetic());
    let cuts: Vec<usize> = letters.map(|(at, _)| at).chain([word.len()]).collect();
    cuts.windows(2).map(|ends| &word[ends[0]..ends[1]]).collect()
}

pub(super) fn split(text: &str) -> impl Iterator<Item = &str> {
    // A hyphen on its own is a dash or a bullet.
    text.split(is_separator).map(without_marks).filter(|word| !matches!(*word, "" | "-"))
}

/// Drops the numbering of `1 X 55 2 O 51`, of `1. 55 51 2. 11`, or of `55 1... 51`.
fn without_numbers<'a>(words: &[&'a str]) -> Vec<&'a str> {
    let is_bare_number =
        |at: usize| is_digits(words[at]) && words.get(at + 1).copied().and_then(mark).is_some();
    if words.first() == Some(&"1") && is_bare_number(0) {
        return (0..words.len()).filter(|&at| !is_bare_number(at)).map(|at| words[at]).collect();
    }
    // Numbering starts at once and counts from 1, unlike the full stops of `1. 5. 9`.
    let mut numbers = words.iter().filter_map(|word| numbered(word)).zip(1..);
    let is_numbered = words.first().is_some_and(|word| numbered(word).is_some())
        && numbers.all(|((number, _), count)| number <= count);
    if !is_numbered {
        let moves = words.iter().enumerate().map(|(at, word)| without_resuming_number(word, at));
        return moves.filter(|word| !word.is_empty()).collect();
    }
    let words = words.iter().map(|word| numbered(word).map_or(*word, |(_, rest)| rest));
    // The dots of `1... 5` or `1. ... 5` stand for the move before.
    words
        .map(|word| word.strip_prefix("..").map_or(word, |rest| rest.trim_start_matches('.')))
        .filter(|word| !word.is_empty())
        .collect()
}

/// Even a list with no numbering may go on with `1...` after a comment. It has to fit the count of
/// the words before it, unlike the pauses of `5... 1... 9`.
fn without_resuming_number(word: &str, words_before: usize) -> &str {
    let fits = |number: usize| words_before > 0 && number <= words_before + 1;
    match word.split_once("...") {
        Some((number, rest)) if number.parse().is_ok_and(fits) => rest,
        _ => word,
    }
}

/// The number that `2.` or `2.E5` begins with, and what follows it. `1.5` is only a fraction.
fn numbered(word: &str) -> Option<(usize, &str)> {
    let (number, rest) = word.split_once(AFTER_A_NUMBER)?;
    let is_fraction = rest.len() == 1 && is_digits(rest);
    Some((number.parse().ok()?, rest)).filter(|_| !is_fraction)
}

/// 0 for `X` and 1 for `O`, the order in which they move.
fn mark(word: &str) -> Option<usize> {
    MARKS.iter().position(|mark| mark.eq_ignore_ascii_case(word.trim_end_matches(':')))
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || SEPARATORS.contains(&character)
}

/// Whether the word is a letter and then a number, as a square such as `b2` is.
pub(super) fn is_lettered(word: &str) -> bool {
    word.strip_prefix(|first: char| first.is_ascii_alphabetic()).is_some_and(is_digits)
}

fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}
