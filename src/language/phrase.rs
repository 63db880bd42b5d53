//! What to say, in no language yet.

use std::borrow::Cow;
use std::fmt;

use super::Language;
use super::direction::without_marks;
use crate::game::{Cell, Mark, Move, Variant};

/// A message by its id, with its variables: `say!("score", wins = 3)`.
macro_rules! say {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::language::Phrase::Message($id.into(), vec![$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use say;

/// It displays in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Phrase {
    /// With its id and its variables.
    Message(Cow<'static, str>, Vec<(&'static str, Phrase)>),
    /// Whole sentences, side by side.
    Sentences(Vec<Phrase>),
    /// Whole sentences, each on a line of its own.
    Lines(Vec<Phrase>),
    /// The same in every language, as a typed name, a link or a move is.
    Verbatim(String),
    /// A message can choose its plural by this.
    Number(u64),
}

/// How a sentence refers to a player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Who {
    You,
    Computer,
    Named(Phrase),
}

impl Phrase {
    pub const NONE: Self = Self::Sentences(Vec::new());

    /// One of the messages that every kind of board has, such as `classic-name`. `$length` is that
    /// of a winning run.
    pub fn of_board(variant: Variant, part: &str) -> Self {
        let description = variant.description();
        let variables = vec![("length", description.run_length.into())];
        Self::Message(format!("{}-{part}", description.kind).into(), variables)
    }

    /// Gives a message the variables `$who`, to choose its grammar by, and `$name`.
    pub fn about(self, who: Who) -> Self {
        self.with("who", who.kind()).with("name", who.name())
    }

    /// The same for a second player, as `$other` and `$other_name`.
    pub fn against(self, other: Who) -> Self {
        self.with("other", other.kind()).with("other_name", other.name())
    }

    /// Gives a message one more variable.
    pub fn with(mut self, name: &'static str, value: impl Into<Self>) -> Self {
        if let Self::Message(_, variables) = &mut self {
            variables.push((name, value.into()));
        }
        self
    }

    /// This, and then another sentence.
    pub fn then(self, next: Self) -> Self {
        Self::Sentences(vec![self, next])
    }
}

impl Who {
    fn kind(&self) -> String {
        let kind = match self {
            Self::You => "you",
            Self::Computer => "computer",
            Self::Named(_) => "named",
        };
        kind.to_owned()
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::You => say!("name-you"),
            Self::Computer => say!("name-computer"),
            Self::Named(name) => name,
        }
    }
}

impl Default for Phrase {
    fn default() -> Self {
        Self::NONE
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&without_marks(&Language::english().say(self)))
    }
}

macro_rules! phrases_from {
    ($wrap:expr, $($source:ty),*) => {$(
        impl From<$source> for Phrase {
            fn from(value: $source) -> Self {
                $wrap(value)
            }
        }
    )*};
}

fn verbatim(value: impl ToString) -> Phrase {
    Phrase::Verbatim(value.to_string())
}

fn number(value: impl TryInto<u64>) -> Phrase {
    Phrase::Number(value.try_into().unwrap_or_default())
}

// There is none from `&str`, so that an English literal cannot pass for a message.
phrases_from!(verbatim, String, Mark, Move, Cell);
phrases_from!(number, u8, u32, i32, usize);
