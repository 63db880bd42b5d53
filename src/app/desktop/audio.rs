//! Plays sounds with Bevy's audio.

use bevy::prelude::*;

use crate::app::Step;
use crate::app::sound::Sound;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, play_sounds.after(Step::Present));
}

fn play_sounds(
    mut commands: Commands,
    mut due: MessageReader<Sound>,
    mut sources: ResMut<Assets<AudioSource>>,
    players: Query<(Entity, &Sound)>,
) {
    let Some(&sound) = due.read().last() else { return };
    // With no sound device a player never finishes, so each sound replaces its last.
    for (entity, _) in players.iter().filter(|&(_, &playing)| playing == sound) {
        commands.entity(entity).despawn();
    }
    let source = sources.add(AudioSource { bytes: sound.wav().into() });
    commands.spawn((Name::new("Sound"), sound, AudioPlayer(source), PlaybackSettings::DESPAWN));
}
