//! How each sound goes: a few soft mallet notes, worked out when it is played.

use std::f32::consts::TAU;
use std::num::NonZero;

use super::sound::Sound;

/// Samples a second, in one channel.
pub const SAMPLE_RATE: NonZero<u32> = NonZero::new(44_100).unwrap();

const LOUDNESS: f32 = 0.22;
/// A note that began at its full loudness would click. In seconds.
const ATTACK: f32 = 0.006;

/// The times are in seconds.
struct Note {
    start: f32,
    hertz: f32,
    length: f32,
}

impl Sound {
    fn notes(self) -> Vec<Note> {
        let note = |start, hertz, length| Note { start, hertz, length };
        match self {
            Self::Move => vec![note(0.0, 587.0, 0.1)],
            Self::Refusal => vec![note(0.0, 220.0, 0.1), note(0.08, 185.0, 0.14)],
            Self::Win => vec![
                note(0.0, 523.0, 0.2),
                note(0.09, 659.0, 0.2),
                note(0.18, 784.0, 0.2),
                note(0.27, 1047.0, 0.3),
            ],
            Self::Loss => {
                vec![note(0.0, 392.0, 0.22), note(0.16, 330.0, 0.22), note(0.32, 262.0, 0.36)]
            }
            Self::Draw => vec![note(0.0, 440.0, 0.2), note(0.18, 440.0, 0.28)],
        }
    }

    pub fn samples(self) -> Vec<f32> {
        let (notes, rate) = (self.notes(), SAMPLE_RATE.get() as f32);
        let end = notes.iter().map(|note| note.start + note.length).fold(0.0, f32::max);
        let times = (0..(end * rate) as u32).map(|index| index as f32 / rate);
        times.map(|time| notes.iter().map(|note| note.sample_at(time)).sum()).collect()
    }
}

impl Note {
    fn sample_at(&self, time: f32) -> f32 {
        let age = time - self.start;
        if !(0.0..self.length).contains(&age) {
            return 0.0;
        }
        let loudness = LOUDNESS * (age / ATTACK).min(1.0) * (1.0 - age / self.length).powi(3);
        let phase = TAU * self.hertz * age;
        loudness * (phase.sin() + 0.2 * (2.0 * phase).sin())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_soft_and_starts_and_ends_without_a_click() {
        for sound in [Sound::Move, Sound::Refusal, Sound::Win, Sound::Loss, Sound::Draw] {
            let samples = sound.samples();
            let peak = samples.iter().copied().map(f32::abs).fold(0.0, f32::max);
            assert!((0.1..0.5).contains(&peak), "{sound:?} peaks at {peak}");
            assert!(samples[0].abs() + samples.last().unwrap().abs() < 1e-4, "{sound:?}");
        }
    }

    #[test]
    fn a_note_has_its_pitch() {
        let samples = Sound::Move.samples();
        let waves = samples.windows(2).filter(|pair| pair[0] <= 0.0 && pair[1] > 0.0).count();
        // A tenth of a second at 587 Hz.
        assert_eq!(waves, 59);
    }
}
