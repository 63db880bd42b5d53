//! How the game looks and sounds: the player's choices, and the system's behind them.

use bevy::prelude::*;

use crate::choice::Choice;
use crate::series::{Appearances, ServerUrl};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Settings>().init_resource::<SystemPreferences>();
}

#[derive(Resource, Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub theme: ThemeChoice,
    pub motion: MotionChoice,
    pub sound: bool,
    /// Whether those of a live game are offered and shown.
    pub reactions: bool,
    /// A language's tag. With none, the game follows the system.
    pub language: Option<String>,
    /// Of Player 1 and Player 2. Empty until they type one.
    pub names: [String; 2],
    pub appearances: Appearances,
    /// Whether the player has found the other boards and opponents, and needs no more offers.
    pub has_chosen: bool,
    /// Where the window sets up live games. With none, it hosts them itself.
    pub server: Option<ServerUrl>,
    /// In logical pixels, once a desktop's window has been resized.
    pub window_size: Option<UVec2>,
}

impl Default for Settings {
    fn default() -> Self {
        // A web page should not make a noise until it is asked to.
        Self {
            theme: ThemeChoice::System,
            motion: MotionChoice::System,
            sound: !cfg!(target_arch = "wasm32"),
            reactions: true,
            language: None,
            names: default(),
            appearances: default(),
            has_chosen: false,
            server: None,
            window_size: None,
        }
    }
}

impl Settings {
    pub fn is_dark(&self, system: SystemPreferences) -> bool {
        match self.theme {
            ThemeChoice::System => system.dark,
            theme => theme == ThemeChoice::Dark,
        }
    }

    pub fn reduces_motion(&self, system: SystemPreferences) -> bool {
        match self.motion {
            MotionChoice::System => system.reduced_motion,
            motion => motion == MotionChoice::Reduced,
        }
    }
}

/// What the desktop or the browser prefers, as far as it tells.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SystemPreferences {
    pub dark: bool,
    pub reduced_motion: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThemeChoice {
    System,
    Light,
    Dark,
}

impl Choice for ThemeChoice {
    const IDS: &[(Self, &str)] =
        &[(Self::System, "system"), (Self::Light, "light"), (Self::Dark, "dark")];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MotionChoice {
    System,
    Full,
    Reduced,
}

impl Choice for MotionChoice {
    const IDS: &[(Self, &str)] =
        &[(Self::System, "system"), (Self::Full, "full"), (Self::Reduced, "reduced")];
}
