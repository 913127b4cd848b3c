//! Sound: the effects and the engine's note, played by a thread of their own.
//!
//! Each system's `device::play` is the only code that touches a sound device.

#[cfg_attr(all(feature = "sound", target_os = "linux"), path = "pulse.rs")]
#[cfg_attr(all(feature = "sound", any(target_os = "macos", windows)), path = "cpal.rs")]
mod device;
#[cfg_attr(
    not(all(feature = "sound", any(target_os = "linux", target_os = "macos", windows))),
    allow(dead_code, reason = "no device asks for samples")
)]
mod mixer;
#[cfg(test)]
mod tests;

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use serde::Deserialize;

use mixer::Mixer;

pub const MAX_VOLUME: u8 = 10;

/// An effect from `assets/sounds.toml`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sound {
    Die,
    Double,
    Dud,
    Ramp,
    Oil,
    Shunt,
    Win,
    Loss,
    Count,
    Go,
    Coin,
    /// Holds the length of the chain, which raises the pitch.
    NearMiss(#[serde(skip)] u32),
    Pass,
    Boost,
    Crash,
    Medal,
}

/// What holds between effects while the sound is on.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Audio {
    pub volume: u8,
    /// The speed of the car, while its engine can be heard.
    pub engine: Option<f64>,
}

#[derive(Clone, Default)]
struct SharedMixer(Arc<Mutex<Mixer>>);

impl SharedMixer {
    fn lock(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// No method waits for the device. Dropping the speaker ends its thread.
pub struct Speaker {
    mixer: SharedMixer,
    wake_device: SyncSender<()>,
    failures: Receiver<String>,
}

impl Speaker {
    /// `wake` is called when there is a failure.
    pub fn start(wake: impl Fn() + Send + 'static) -> Self {
        let ((wake_device, requests), (outbox, failures)) =
            (mpsc::sync_channel(1), mpsc::channel());
        let mixer = SharedMixer::default();
        let speaker = Self { mixer: mixer.clone(), wake_device, failures };
        // The first request tries the device, so that the player hears of a failure at once.
        let mut requests = [()].into_iter().chain(requests);
        _ = thread::Builder::new().spawn(move || {
            // The device is closed between sounds, so that silence costs no CPU.
            if let Err(error) = requests.try_for_each(|()| device::play(&mixer)) {
                _ = outbox.send(format!("The game plays on without sound: {error}."));
                wake();
            }
        });
        speaker
    }

    pub fn play(&self, sound: Sound) {
        self.mixer.lock().play(sound);
        _ = self.wake_device.try_send(());
    }

    pub fn set(&self, audio: Audio) {
        self.mixer.lock().audio = audio;
        if audio.engine.is_some() {
            _ = self.wake_device.try_send(());
        }
    }

    /// Why the sound has stopped. There is at most one failure.
    pub fn take_failure(&self) -> Option<String> {
        self.failures.try_recv().ok()
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        self.mixer.lock().audio = Audio::default();
    }
}
