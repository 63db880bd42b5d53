//! Which sound is due. The desktop and the web page each play it in their own way.

use bevy::prelude::*;

use crate::app::Step;
use crate::app::rules::{Board, Cue};
use crate::app::theme::Settings;
use crate::app::ui::Alert;
use crate::game::Outcome;
use crate::online::Event as LiveEvent;
use crate::series::Effect;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Sound>();
    app.add_systems(Update, choose_sounds.run_if(on_message::<Cue>).in_set(Step::Show));
    app.add_systems(Update, sound_alerts.run_if(on_message::<Alert>).in_set(Step::Show));
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Move,
    Refusal,
    Win,
    Loss,
    Draw,
}

fn choose_sounds(
    mut cues: MessageReader<Cue>,
    board: Res<Board>,
    settings: Res<Settings>,
    mut sounds: MessageWriter<Sound>,
) {
    let after_a_turn = match board.series().outcome() {
        None => Sound::Move,
        Some(Outcome::Draw) => Sound::Draw,
        Some(Outcome::Win(mark)) if board.series().seats().is_person(mark) => Sound::Win,
        Some(Outcome::Win(_)) => Sound::Loss,
    };
    sounds.write_batch(cues.read().filter(|_| settings.sound).filter_map(|cue| match cue {
        Cue::Illegal(..) => Some(Sound::Refusal),
        Cue::Live(LiveEvent::Resigned(_) | LiveEvent::OutOfTime(_)) | Cue::OutOfTime => {
            Some(after_a_turn)
        }
        // The end of a game has had its sound already.
        Cue::Accepted(Effect::Solved) if !board.series().is_over() => Some(Sound::Win),
        Cue::Live(LiveEvent::Joined(_) | LiveEvent::Asked(_)) => Some(Sound::Move),
        _ => cue.placed().map(|_| after_a_turn),
    }));
}

/// The game on the screen makes its own sounds.
fn sound_alerts(
    mut alerts: MessageReader<Alert>,
    board: Res<Board>,
    settings: Res<Settings>,
    mut sounds: MessageWriter<Sound>,
) {
    let from_elsewhere =
        alerts.read().filter(|alert| alert.game != board.series().current().id).count();
    if settings.sound && from_elsewhere > 0 {
        sounds.write(Sound::Move);
    }
}
