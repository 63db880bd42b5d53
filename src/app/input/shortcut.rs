//! What each key means, on any keyboard layout.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

/// A key going down, in the names of the W3C's keyboard events, which Bevy and browsers share.
pub struct KeyPress<'a> {
    /// What the layout makes of it: `z`, `é`, `ArrowUp`.
    pub key: &'a str,
    /// Where it is on the keyboard: `KeyZ`, `Digit2`, `Numpad8`.
    pub code: &'a str,
    pub modifiers: Modifiers,
    /// Whether it is only being held.
    pub repeat: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    pub shift: bool,
    pub control: bool,
    /// Cmd, or the Windows key.
    pub logo: bool,
    pub alt: bool,
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Digit(usize),
    /// Right and down are positive.
    Arrow(IVec2),
    /// Down is positive.
    Page(i8),
    Home,
    End,
    Confirm,
    Escape,
    Undo {
        is_held: bool,
    },
    Redo,
    Copy,
    Paste,
    NewGame,
    NextMistake,
    Hint,
    Mute,
    Help,
}

impl KeyPress<'_> {
    pub fn shortcut(&self) -> Option<Shortcut> {
        let Modifiers { shift, control, logo, alt } = self.modifiers;
        if alt {
            return None;
        }
        let shortcut = match (control || logo, self.letter()) {
            (true, Some('z')) if !shift => Shortcut::Undo { is_held: self.repeat },
            (true, Some('z' | 'y')) => Shortcut::Redo,
            (true, Some('c')) if !shift => Shortcut::Copy,
            (true, Some('v')) => Shortcut::Paste,
            (true, _) => return None,
            (false, Some('r')) => Shortcut::NewGame,
            (false, Some('n')) => Shortcut::NextMistake,
            (false, Some('h')) => Shortcut::Hint,
            (false, Some('m')) => Shortcut::Mute,
            (false, Some('?')) => Shortcut::Help,
            (false, _) => self.digit().map(Shortcut::Digit).or_else(|| self.named())?,
        };
        let repeats =
            matches!(shortcut, Shortcut::Arrow(_) | Shortcut::Undo { .. } | Shortcut::Redo);
        (repeats || !self.repeat).then_some(shortcut)
    }

    /// The character typed. In another script, the one that the key has on a US keyboard.
    fn letter(&self) -> Option<char> {
        let typed: char = self.key.parse().ok()?;
        let letter = if typed.is_ascii() {
            typed
        } else if self.code == "Slash" && self.modifiers.shift {
            '?'
        } else {
            self.code.strip_prefix("Key")?.parse().ok()?
        };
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
            "PageUp" => Shortcut::Page(-1),
            "PageDown" => Shortcut::Page(1),
            "Home" => Shortcut::Home,
            "End" => Shortcut::End,
            "Enter" | "Space" | " " => Shortcut::Confirm,
            "Escape" => Shortcut::Escape,
            _ => return None,
        })
    }
}

impl Modifiers {
    pub(super) fn includes(key: &Key) -> bool {
        matches!(key, Key::Shift | Key::Control | Key::Super | Key::Alt)
    }

    pub(super) fn held(keys: &ButtonInput<Key>) -> Self {
        let [shift, control, logo, alt] =
            [Key::Shift, Key::Control, Key::Super, Key::Alt].map(|key| keys.pressed(key));
        Self { shift, control, logo, alt }
    }

    /// Bevy counts key events, and so misses a Ctrl that is sticky or went down in another window.
    /// This puts the system's answer where Bevy's Tab navigation and text input look for it.
    pub(super) fn hold(self, codes: &mut ButtonInput<KeyCode>, keys: &mut ButtonInput<Key>) {
        for (is_held, code, key) in [
            (self.shift, KeyCode::ShiftLeft, Key::Shift),
            (self.control, KeyCode::ControlLeft, Key::Control),
            (self.logo, KeyCode::SuperLeft, Key::Super),
            (self.alt, KeyCode::AltLeft, Key::Alt),
        ] {
            if is_held {
                codes.press(code);
                keys.press(key);
            } else {
                codes.release(code);
                keys.release(key);
            }
        }
    }
}
