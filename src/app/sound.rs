//! Which sound is due. The desktop and the web page each play it in their own way.

use bevy::prelude::*;

use super::Step;
use super::rules::Cue;
use super::settings::Settings;
use crate::game::Outcome;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Sound>().add_systems(Update, choose_sounds.in_set(Step::Present));
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sound {
    Move,
    Refusal,
    Win,
    Draw,
}

impl Sound {
    pub fn wav(self) -> &'static [u8] {
        match self {
            Self::Move => include_bytes!("../../assets/sounds/move.wav"),
            Self::Refusal => include_bytes!("../../assets/sounds/refusal.wav"),
            Self::Win => include_bytes!("../../assets/sounds/win.wav"),
            Self::Draw => include_bytes!("../../assets/sounds/draw.wav"),
        }
    }
}

fn choose_sounds(
    mut cues: MessageReader<Cue>,
    settings: Res<Settings>,
    mut sounds: MessageWriter<Sound>,
) {
    sounds.write_batch(cues.read().filter(|_| settings.sound).map(|cue| match cue {
        Cue::Placed => Sound::Move,
        Cue::Refused(_) => Sound::Refusal,
        Cue::Ended(Outcome::Win(_)) => Sound::Win,
        Cue::Ended(Outcome::Draw) => Sound::Draw,
    }));
}
