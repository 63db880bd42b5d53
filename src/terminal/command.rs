//! What a typed line asks for.

use super::lines::Typed;
use crate::computer::Branch;
use crate::game::tidy;
use crate::series::{Intent, Jump, Series, Study};

#[allow(clippy::large_enum_variant, reason = "there is one at a time, for one typed line")]
pub(super) enum Command {
    Do(Intent),
    Hint,
    Moves,
    Help,
    Quit,
    EndOfInput,
    /// It is neither a command nor a legal move, for this reason.
    Invalid(String),
}

impl Command {
    pub fn read(typed: &Typed, series: &Series) -> Self {
        let line = match typed {
            Typed::Line(line) => tidy(line).to_lowercase(),
            Typed::TooLong => return Self::Invalid("the line is over 1,024 bytes".to_owned()),
            Typed::EndOfInput => return Self::EndOfInput,
        };
        let is_over = series.is_over() || series.exercise().is_some_and(|it| it.is_done());
        let may_review = is_over || series.review().is_some();
        // The terminal follows one live game, so it cannot leave that for another.
        let may_practise = may_review && series.current().live.is_none();
        Self::Do(match line.as_str() {
            "quit" => return Self::Quit,
            "n" | "no" if is_over => return Self::Quit,
            "moves" => return Self::Moves,
            "hint" => return Self::Hint,
            "help" => return Self::Help,
            "y" | "yes" if is_over => Intent::NewGame,
            "new" => Intent::NewGame,
            "undo" => Intent::Undo,
            "redo" => Intent::Redo,
            "review" => Intent::OpenReview,
            "next" if may_review => Intent::Review(Jump::Next),
            "back" if may_review => Intent::Review(Jump::Back),
            "first" if may_review => Intent::Review(Jump::First),
            "last" if may_review => Intent::Review(Jump::Last),
            "mistake" if may_review => Intent::Review(Jump::NextMistake),
            "why" if may_review => Intent::Review(Jump::Line(Branch::Worse)),
            "better" if may_review => Intent::Review(Jump::Line(Branch::Better)),
            "try" if may_practise => Intent::TryFromHere(None),
            "fix" if may_practise => Intent::Learn(Study::OwnMistakes),
            text => match series.position().parse_move(text) {
                Ok(place) => Intent::Play(place),
                Err(cause) => return Self::Invalid(cause.to_string()),
            },
        })
    }
}
