//! The sound thread, with a device that does what each test tells it to.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, ThreadId};
use std::time::Duration;

use crate::tui::sound::{Audio, DeviceResult, SharedMixer, Sound, Speaker, Stream};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(20);
const QUIET: Option<Audio> = Some(Audio { volume: 5, engine: None });
const DRIVING: Option<Audio> = Some(Audio { volume: 5, engine: Some(50.0) });

/// A call to open the device. The sound thread waits until the test answers.
struct Attempt {
    thread: ThreadId,
    mixer: SharedMixer,
    answer: Sender<Result<FakeStream, &'static str>>,
}

impl Attempt {
    fn fail(self) {
        self.answer.send(Err("no device")).unwrap();
    }

    /// Plays a tenth of a second so many times, and then reports an error. Returns the loudest
    /// sample, once the device has been closed.
    fn play(self, buffers: u32) -> f32 {
        let (samples, played) = mpsc::channel();
        self.answer.send(Ok(FakeStream { mixer: self.mixer, buffers, samples })).unwrap();
        played.iter().map(f32::abs).fold(0.0, f32::max)
    }
}

struct FakeStream {
    mixer: SharedMixer,
    buffers: u32,
    samples: Sender<f32>,
}

impl Stream for FakeStream {
    fn advance(&mut self) -> DeviceResult<()> {
        self.buffers = self.buffers.checked_sub(1).ok_or("unplugged")?;
        for _ in 0..800 {
            self.samples.send(self.mixer.lock().next_sample(8000))?;
        }
        Ok(())
    }
}

struct Rig {
    speaker: Speaker,
    attempts: Receiver<Attempt>,
    wakes: Receiver<()>,
}

impl Rig {
    fn new(audio: Option<Audio>) -> Self {
        let (attempt_sender, attempts) = mpsc::channel();
        let (wake_sender, wakes) = mpsc::channel();
        let open = move |mixer: &SharedMixer| -> DeviceResult<Box<dyn Stream>> {
            let (answer, answers) = mpsc::channel();
            let thread = thread::current().id();
            attempt_sender.send(Attempt { thread, mixer: mixer.clone(), answer })?;
            Ok(Box::new(answers.recv()??))
        };
        let mut speaker = Speaker::with_device(Box::new(open), move || _ = wake_sender.send(()));
        speaker.set(audio);
        Self { speaker, attempts, wakes }
    }

    fn attempt(&self) -> Attempt {
        self.attempts.recv_timeout(PATIENCE).unwrap()
    }

    fn next_report(&self) -> Option<String> {
        self.wakes.recv_timeout(PATIENCE).unwrap();
        self.speaker.failure()
    }

    /// Ends the thread, and checks that it did nothing that the test has not seen.
    fn finish(self) {
        drop(self.speaker);
        assert_eq!(
            self.attempts.recv_timeout(PATIENCE).err(),
            Some(RecvTimeoutError::Disconnected)
        );
        assert_eq!(self.wakes.try_iter().count(), 0);
    }
}

#[test]
fn one_thread_opens_the_device_however_often_the_sound_is_turned_on() {
    let mut rig = Rig::new(None);
    let mut threads = Vec::new();
    for _ in 0..3 {
        rig.speaker.set(QUIET);
        let attempt = rig.attempt();
        threads.push(attempt.thread);
        attempt.play(100);
        rig.speaker.set(None);
    }
    assert_eq!(threads, [threads[0]; 3]);
    rig.finish();
}

#[test]
fn a_device_that_changes_is_reopened_and_nothing_is_reported() {
    let rig = Rig::new(DRIVING);
    for _ in 0..3 {
        assert!(rig.attempt().play(2) > 0.0);
    }
    assert_eq!(rig.speaker.failure(), None);
    assert_eq!(rig.wakes.try_iter().count(), 0);
}

#[test]
fn a_failure_and_its_end_are_each_reported_once_and_missed_effects_are_dropped() {
    let rig = Rig::new(QUIET);
    let attempt = rig.attempt();
    rig.speaker.play(Sound::Crash);
    attempt.fail();
    assert_eq!(rig.next_report().as_deref(), Some("no device"));
    rig.attempt().fail();
    assert!(rig.attempt().play(100) == 0.0);
    assert_eq!(rig.next_report(), None);
    rig.speaker.play(Sound::Coin);
    assert!(rig.attempt().play(100) > 0.0);
    rig.finish();
}

#[test]
fn a_device_that_opens_but_takes_no_samples_has_failed() {
    let rig = Rig::new(QUIET);
    rig.attempt().play(0);
    assert_eq!(rig.next_report().as_deref(), Some("unplugged"));
}

#[test]
fn a_stalled_device_holds_nothing_up_and_is_not_reported_once_the_sound_is_off() {
    let mut rig = Rig::new(QUIET);
    let stalled = rig.attempt();
    for _ in 0..100 {
        rig.speaker.play(Sound::Coin);
        rig.speaker.set(DRIVING);
    }
    rig.speaker.set(None);
    stalled.fail();
    rig.finish();
}
