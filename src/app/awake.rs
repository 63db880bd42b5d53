//! The game sleeps unless some module has a reason for it not to.
//!
//! Each module adds one of the two systems here to `PostUpdate`, under its own run condition. One
//! that needs a frame only later says so in each frame until then, with [`Awake::wake_after`].

use std::time::Duration;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Awake>().init_resource::<TimeToThink>();
}

/// What this frame has asked of the next. `platform/sleep.rs` takes it at the end of each.
#[derive(Resource, Default)]
pub struct Awake {
    pub must_draw: bool,
    pub must_think: bool,
    pub longest_sleep: Option<Duration>,
}

impl Awake {
    /// Asks for one frame, so long after the start of this one.
    pub fn wake_after(&mut self, wait: Duration) {
        self.longest_sleep = Some(self.longest_sleep.map_or(wait, |other| other.min(wait)));
    }
}

/// How long a search may run in one frame. It is longer while the picture is still.
#[derive(Resource)]
pub struct TimeToThink(pub Duration);

impl Default for TimeToThink {
    fn default() -> Self {
        Self(Duration::from_millis(1))
    }
}

/// Something on the screen has changed, or is about to.
pub fn keep_drawing(mut awake: ResMut<Awake>) {
    awake.must_draw = true;
}

/// A search needs more frames, though they need not be drawn.
pub fn keep_thinking(mut awake: ResMut<Awake>) {
    awake.must_think = true;
}
