//! Plays sounds on a thread that holds the sound device only while it is in use.
//!
//! Bevy's audio, which is built on the same library, mixes silence for as long as the game is open.
//! That alone costs an idle game half a percent of a core.

use std::num::NonZero;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{iter, thread};

use bevy::prelude::*;
use rodio::buffer::SamplesBuffer;
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

use crate::app::Step;
use crate::app::platform::sound::Sound;
use crate::app::platform::tunes::SAMPLE_RATE;

const ONE_CHANNEL: NonZero<u16> = NonZero::<u16>::MIN;

/// Longer than any sound, and than the gap between quick moves.
const HOLD_DEVICE_FOR: Duration = Duration::from_secs(2);

/// A device that has just been opened can swallow the start of a sound.
const WARM_UP: Duration = Duration::from_millis(60);

pub(super) fn plugin(app: &mut App) {
    let (player, queue) = mpsc::channel();
    // Without a thread, as without a device, the game plays on in silence.
    let _ = thread::Builder::new().spawn(move || play_queue(&queue));
    let send_sounds = move |mut sounds: MessageReader<Sound>| {
        for &sound in sounds.read() {
            let _ = player.send(sound);
        }
    };
    app.add_systems(Update, send_sounds.after(Step::Show));
}

fn play_queue(queue: &Receiver<Sound>) {
    // Without a sound card, ALSA would print a screenful of complaints.
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();

    while let Ok(first) = queue.recv() {
        let device = open_device();
        thread::sleep(WARM_UP);
        let following = iter::from_fn(|| queue.recv_timeout(HOLD_DEVICE_FOR).ok());
        for sound in iter::once(first).chain(following) {
            if let Some(device) = &device {
                device.mixer().add(SamplesBuffer::new(ONE_CHANNEL, SAMPLE_RATE, sound.samples()));
            }
        }
    }
}

fn open_device() -> Option<MixerDeviceSink> {
    let builder = DeviceSinkBuilder::from_default_device().ok()?;
    let mut device = builder.with_error_callback(|_| {}).open_sink_or_fallback().ok()?;
    device.log_on_drop(false);
    Some(device)
}
