//! How a puzzle is named, `12` or `daily`, and the links `#puzzle-12-end` and `#lesson-ultimate-end`.

use percent_encoding::percent_decode_str;

use super::{Study, Task};
use crate::choice::Choice;
use crate::computer::Puzzle;
use crate::game::{Game, Variant, tidy};
use crate::series::Series;

const START: &str = "#puzzle-";
const END: &str = "end";

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PuzzleError {
    #[error("the link is cut off. A whole one ends like #puzzle-12-end")]
    CutOff,
    #[error("there is no such puzzle. Give a number from 1 to {}, or daily", Puzzle::all().len())]
    Unknown,
}

impl Series {
    /// The end of a link to the puzzle or the lesson on the screen, from its `#` on.
    pub fn study_link(&self) -> Option<String> {
        match self.exercise()?.task {
            Task::Puzzle(puzzle, _) => Some(format!("{START}{}-{END}", puzzle.id)),
            Task::Lesson(..) => Some(lesson_link(self.game().variant())),
            Task::Fix(_) | Task::Trial => None,
        }
    }
}

fn lesson_link(variant: Variant) -> String {
    format!("#lesson-{}-{END}", variant.id())
}

/// An id as somebody would type it, or else a link.
pub fn read_puzzle_id(text: &str) -> Result<Study, PuzzleError> {
    read_study_link(text).unwrap_or_else(|| {
        let text = tidy(text).to_ascii_lowercase();
        named(text.trim_start_matches("puzzle").trim_matches(['#', ' ', '.', '"', '\'']))
    })
}

/// The link in a pasted text, an argument or a page's address. `None` if there is no such link,
/// whole or broken.
pub fn read_study_link(text: &str) -> Option<Result<Study, PuzzleError>> {
    if text.len() > Game::READ_LIMIT {
        return None;
    }
    let text = tidy(&percent_decode_str(text).decode_utf8_lossy()).replace(['–', '—'], "-");
    let text = text.to_ascii_lowercase();
    if let Some(&variant) = Variant::ALL.iter().find(|&&it| text.contains(&lesson_link(it))) {
        return Some(Ok(Study::Lesson(variant)));
    }
    let links = text.split(START).skip(1).filter_map(|rest| {
        let fragment = rest.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').next()?;
        let mut words = fragment.split('-');
        // Anything else that begins with the same word is somebody's hashtag.
        let id = words
            .next()
            .filter(|id| "daily".starts_with(id) || id.starts_with(char::is_numeric))?;
        Some(if words.next() == Some(END) { named(id) } else { Err(PuzzleError::CutOff) })
    });
    // The first that works, or else the first fault.
    links.min_by_key(Result::is_err)
}

fn named(id: &str) -> Result<Study, PuzzleError> {
    if id == "daily" {
        return Ok(Study::DailyPuzzle);
    }
    id.parse().ok().and_then(Puzzle::with_id).map(Study::Puzzle).ok_or(PuzzleError::Unknown)
}
