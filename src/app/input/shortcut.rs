//! What each key means, on any keyboard layout.

use bevy::prelude::*;

/// A key going down, in the names of the W3C's keyboard events, which Bevy and browsers share.
pub(in crate::app) struct KeyPress<'a> {
    /// What the layout makes of it: `z`, `é`, `ArrowUp`.
    pub key: &'a str,
    /// Where it is on the keyboard: `KeyZ`, `Digit2`, `Numpad8`.
    pub code: &'a str,
    pub shift: bool,
    /// Ctrl, or Cmd.
    pub command: bool,
    pub alt: bool,
    /// Whether it is only being held.
    pub repeat: bool,
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) enum Shortcut {
    Digit(usize),
    /// Right and down are positive.
    Arrow(IVec2),
    Tab {
        backwards: bool,
    },
    Confirm,
    Escape,
    Undo,
    Redo,
    NewGame,
    Hint,
    Mute,
    Help,
}

impl KeyPress<'_> {
    pub fn shortcut(&self) -> Option<Shortcut> {
        let shortcut = match (self.command, self.letter()) {
            _ if self.alt => return None,
            (true, Some('z')) if !self.shift => Shortcut::Undo,
            (true, Some('z' | 'y')) => Shortcut::Redo,
            (true, _) => return None,
            (false, Some('r')) => Shortcut::NewGame,
            (false, Some('h')) => Shortcut::Hint,
            (false, Some('m')) => Shortcut::Mute,
            (false, _) if self.key == "?" => Shortcut::Help,
            (false, _) => self.digit().map(Shortcut::Digit).or_else(|| self.named())?,
        };
        let repeats = matches!(
            shortcut,
            Shortcut::Arrow(_) | Shortcut::Tab { .. } | Shortcut::Undo | Shortcut::Redo
        );
        (repeats || !self.repeat).then_some(shortcut)
    }

    /// The Latin letter typed. In another script, the one that the key has on a US keyboard.
    fn letter(&self) -> Option<char> {
        let typed: char = self.key.parse().ok()?;
        let letter =
            if typed.is_ascii() { typed } else { self.code.strip_prefix("Key")?.parse().ok()? };
        Some(letter.to_ascii_lowercase())
    }

    /// The digit typed, or else the key's own: French layouts need Shift, and the numpad Num Lock.
    fn digit(&self) -> Option<usize> {
        let printed = self.code.strip_prefix("Digit").or(self.code.strip_prefix("Numpad"));
        self.key.parse().ok().or_else(|| printed?.parse().ok())
    }

    fn named(&self) -> Option<Shortcut> {
        Some(match self.key {
            "ArrowLeft" => Shortcut::Arrow(IVec2::NEG_X),
            "ArrowRight" => Shortcut::Arrow(IVec2::X),
            "ArrowUp" => Shortcut::Arrow(IVec2::NEG_Y),
            "ArrowDown" => Shortcut::Arrow(IVec2::Y),
            "Tab" => Shortcut::Tab { backwards: self.shift },
            "Enter" | "Space" | " " => Shortcut::Confirm,
            "Escape" => Shortcut::Escape,
            _ => return None,
        })
    }
}
