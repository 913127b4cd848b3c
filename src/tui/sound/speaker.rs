//! The event loop's handle on the sound thread.

use std::sync::mpsc::{self, SyncSender};
use std::thread;

use super::worker::{SharedStatus, Status, Worker};
use super::{Audio, OpenDevice, SharedMixer, Sound, device};

/// Plays sounds. No method waits for the device.
///
/// The thread starts when the sound is first turned on, and lives as long as the speaker. On
/// Windows, cpal crashes if the thread that first used it has ended.
pub struct Speaker {
    mixer: SharedMixer,
    status: SharedStatus,
    requests: SyncSender<()>,
    unstarted_worker: Option<Worker>,
    spawn_error: Option<String>,
}

impl Speaker {
    /// `wake` is called when [`Self::failure`] has changed.
    pub fn new(wake: impl Fn() + Send + 'static) -> Self {
        Self::with_device(Box::new(device::open), wake)
    }

    pub(super) fn with_device(open: OpenDevice, wake: impl Fn() + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::sync_channel(1);
        let mixer = SharedMixer::default();
        let status = SharedStatus::default();
        let worker = Worker {
            open,
            mixer: mixer.clone(),
            status: status.clone(),
            requests: receiver,
            wake: Box::new(wake),
        };
        Self { mixer, status, requests: sender, unstarted_worker: Some(worker), spawn_error: None }
    }

    /// `None` turns the sound off.
    pub fn set(&mut self, audio: Option<Audio>) {
        self.mixer.lock().audio = audio.unwrap_or_default();
        if audio.is_none() {
            *self.status.lock() = Status::Off;
            return;
        }
        if self.is_off() {
            self.turn_on();
        }
        self.request();
    }

    /// Does nothing while the sound is off.
    pub fn play(&self, sound: Sound) {
        if !self.is_off() {
            self.mixer.lock().play(sound);
            self.request();
        }
    }

    /// If the device has failed, asks the sound thread to try it again.
    pub fn retry(&self) {
        if self.failure().is_some() {
            self.request();
        }
    }

    /// Why there is no sound, although it is on.
    pub fn failure(&self) -> Option<String> {
        match &*self.status.lock() {
            Status::Failed(reason) => Some(reason.clone()),
            _ => None,
        }
    }

    fn is_off(&self) -> bool {
        *self.status.lock() == Status::Off
    }

    fn turn_on(&mut self) {
        if let Some(worker) = self.unstarted_worker.take() {
            let spawned = thread::Builder::new().name("sound".to_owned()).spawn(|| worker.run());
            self.spawn_error = spawned.err().map(|error| error.to_string());
        }
        *self.status.lock() = self.spawn_error.clone().map_or(Status::Untried, Status::Failed);
    }

    fn request(&self) {
        // A full channel holds a request already.
        _ = self.requests.try_send(());
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        self.set(None);
    }
}
