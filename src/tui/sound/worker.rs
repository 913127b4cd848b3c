//! The sound thread: it opens the device for each sound, and again after an error.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::{DeviceResult, OpenDevice, SharedMixer, Stream};

/// The least time between an error and the next attempt.
const RETRY_PAUSE: Duration = Duration::from_millis(200);

#[derive(Debug, Default, PartialEq, Eq)]
pub enum Status {
    #[default]
    Off,
    Untried,
    Working,
    Failed(String),
}

#[derive(Clone, Default)]
pub struct SharedStatus(Arc<Mutex<Status>>);

impl SharedStatus {
    pub fn lock(&self) -> MutexGuard<'_, Status> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// How one use of the device ended.
enum Outcome {
    Finished,
    /// The device played and then stopped, as it does when headphones are plugged in.
    Interrupted,
    Failed(String),
}

pub struct Worker {
    pub open: OpenDevice,
    pub mixer: SharedMixer,
    pub status: SharedStatus,
    pub requests: Receiver<()>,
    pub wake: Box<dyn Fn() + Send>,
}

impl Worker {
    /// Returns once the speaker is dropped.
    pub fn run(mut self) {
        let mut last_request = Instant::now();
        let mut timeout = Duration::MAX;
        loop {
            match self.requests.recv_timeout(timeout) {
                Ok(()) => last_request = Instant::now(),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
            timeout = match self.play() {
                Outcome::Finished => Duration::MAX,
                Outcome::Interrupted => {
                    thread::sleep(RETRY_PAUSE);
                    Duration::ZERO
                }
                Outcome::Failed(reason) => {
                    // These effects would otherwise all play when the device comes back.
                    self.mixer.lock().clear();
                    self.report(Status::Failed(reason));
                    thread::sleep(RETRY_PAUSE);
                    // Doubles with each attempt, so that a game left alone uses no CPU.
                    last_request.elapsed()
                }
            };
        }
    }

    /// The device is closed between sounds, so that silence costs no CPU.
    fn play(&mut self) -> Outcome {
        if !self.needs_device() {
            return Outcome::Finished;
        }
        let mut stream = match self.start_stream() {
            Ok(stream) => stream,
            Err(error) => return Outcome::Failed(error.to_string()),
        };
        self.report(Status::Working);
        while !self.mixer.lock().is_idle() {
            if stream.advance().is_err() {
                return Outcome::Interrupted;
            }
        }
        Outcome::Finished
    }

    fn needs_device(&self) -> bool {
        let is_idle = self.mixer.lock().is_idle();
        match *self.status.lock() {
            Status::Off => false,
            Status::Working => !is_idle,
            // The player is told whether there is a device, even with nothing to play.
            Status::Untried | Status::Failed(_) => true,
        }
    }

    /// A device may open and yet play nothing, so it only counts once it has taken samples.
    fn start_stream(&mut self) -> DeviceResult<Box<dyn Stream>> {
        let mut stream = (self.open)(&self.mixer)?;
        stream.advance()?;
        Ok(stream)
    }

    fn report(&self, new: Status) {
        let mut status = self.status.lock();
        if *status == Status::Off {
            return;
        }
        let has_changed = matches!(*status, Status::Failed(_)) != matches!(new, Status::Failed(_));
        *status = new;
        drop(status);
        if has_changed {
            (self.wake)();
        }
    }
}
