//! All the I/O of the full screen. The runtime performs the app's effects, and turns whatever
//! happens outside the app into events.

mod exit_messages;
mod network;
mod saver;
mod workers;

use std::collections::VecDeque;
use std::time::{Duration, Instant};
use std::{io, thread};

use ratatui::Frame;

use super::app::App;
use super::event::Event;
use super::session::{Effect, Job};
use super::sound::Speaker;
use super::terminal::{TerminalEvent, Tui};
use crate::util::calendar;
use network::Network;
use saver::Saver;
use workers::Workers;

/// How long a flood of input may hold back the next frame.
const MAX_BATCH: Duration = Duration::from_millis(10);
/// Saving usually takes less, so a result is usually on disk before it is on the screen.
const SAVE_TIMEOUT: Duration = Duration::from_millis(20);
/// For reading the records before the first key acts, and for the last save.
const LONG_SAVE_TIMEOUT: Duration = Duration::from_secs(1);
/// Solving usually takes less, so a screen that only waits for it is usually never drawn.
const WORK_TIMEOUT: Duration = Duration::from_millis(80);

/// The exit status after SIGINT. Like Ctrl-C, that signal is the player's own wish to leave.
const INTERRUPTED: u8 = 130;

pub struct Runtime {
    tui: Tui,
    saver: Saver,
    workers: Workers,
    network: Network,
    speaker: Speaker,
    events: VecDeque<Event>,
    /// When the loop last woke.
    last_wake: Instant,
    /// Until when the next frame may wait for a save that has just begun.
    save_deadline: Instant,
    /// How long the next reload of the records may take. `None` once this batch has had one.
    reload_timeout: Option<Duration>,
    sound_failure: Option<String>,
    /// Each text that has been offered to the clipboard.
    copied: Vec<String>,
}

impl Runtime {
    pub fn open(app: &App) -> io::Result<Self> {
        let launch = &app.session.launch;
        let mut tui = Tui::open(launch.colors, app.input_modes)?;
        let (mut saver, saving) = Saver::new(launch.record.clone(), tui.waker());
        saver.send(vec![Job::Reload]);
        let mut events = VecDeque::new();
        if launch.start.needs_records() {
            thread::Builder::new().spawn(saving)?;
            let results = saver.collect(Instant::now() + LONG_SAVE_TIMEOUT);
            events.extend(results.into_iter().map(|result| Event::Saved(result.into())));
        } else {
            tui.spawn_after_frame(saving);
        }
        events.push_back(Event::Started(tui.size()?));
        Ok(Self {
            speaker: Speaker::new(tui.waker()),
            tui,
            saver,
            workers: Workers::new(),
            network: Network::new(),
            events,
            last_wake: Instant::now(),
            save_deadline: Instant::now(),
            reload_timeout: Some(LONG_SAVE_TIMEOUT),
            sound_failure: None,
            copied: Vec::new(),
        })
    }

    /// An event that should be handled before the next frame is drawn.
    pub fn ready_event(&mut self, app: &App) -> io::Result<Option<Event>> {
        if self.events.is_empty() && app.is_waiting() {
            self.queue_work(self.last_wake + WORK_TIMEOUT);
        }
        if self.events.is_empty()
            && self.tui.has_drawn()
            && self.last_wake.elapsed() < MAX_BATCH
            && let Some(event) = self.tui.poll()?
        {
            self.queue_input(event, app);
        }
        if self.events.is_empty() {
            self.queue_saves(if app.is_live() { Instant::now() } else { self.save_deadline });
            self.queue_work(Instant::now());
            self.events.extend(self.network.collect());
            self.queue_sound_failure();
        }
        Ok(self.events.pop_front())
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.tui.draw(draw)
    }

    /// Sleeps until something happens, or until the app's picture changes by itself.
    pub fn wait_for_event(&mut self, app: &App) -> io::Result<Event> {
        let delay = app.next_wake().unwrap_or(app.session.until_midnight());
        let input = self.tui.wait(Some(self.last_wake + delay))?;
        let before = std::mem::replace(&mut self.last_wake, Instant::now());
        self.reload_timeout.get_or_insert(SAVE_TIMEOUT);
        self.speaker.retry();
        if let Some(event) = input {
            self.queue_input(event, app);
        }
        Ok(Event::TimePassed(self.last_wake - before, calendar::now()))
    }

    pub fn perform(&mut self, effects: Vec<Effect>) -> io::Result<()> {
        let mut jobs = Vec::new();
        for effect in effects {
            match effect {
                Effect::Save(job) => jobs.push(job),
                Effect::Start(owner, work) => self.workers.start(owner, work, self.tui.waker())?,
                Effect::Link(request) => self.network.perform(request, self.tui.waker()),
                Effect::Bell => self.tui.ring(),
                Effect::Copy(text) => self.copy(text)?,
                Effect::SetInputModes(modes) => self.tui.set_input_modes(modes),
                Effect::DropQueuedFrames => self.tui.drop_queued_frames(),
                Effect::SetAudio(audio) => self.speaker.set(audio),
                Effect::Play(sound) => self.speaker.play(sound),
            }
        }
        if !jobs.is_empty() {
            self.save(jobs, SAVE_TIMEOUT);
        }
        Ok(())
    }

    /// However the loop ended, a game in progress counts, and what is unsaved gets a last try.
    pub fn close(mut self, mut app: App) {
        match app.exit_status() {
            Some(0) => self.tui.wait_for_releases(),
            Some(INTERRUPTED) => {}
            _ => self.network.interrupt(),
        }
        app.quit();
        _ = self.perform(app.take_effects());
        drop(self.tui);
        self.network.wait_until_closed();
        for event in self.events.into_iter().chain(self.network.collect()) {
            match event {
                Event::Saved(result) => _ = app.session.settle(*result),
                Event::LiveResult(update) => app.session.record(*update),
                _ => {}
            }
        }
        let jobs = app
            .take_effects()
            .into_iter()
            .filter_map(|effect| if let Effect::Save(job) = effect { Some(job) } else { None });
        self.saver.send(jobs.chain([Job::Reload]).collect());
        for result in self.saver.collect(Instant::now() + LONG_SAVE_TIMEOUT) {
            app.session.settle(result);
        }
        exit_messages::print(self.copied, app.session.exit_notices());
    }

    /// Another window may have played, so the records are read again before a key acts in a menu.
    fn queue_input(&mut self, event: TerminalEvent, app: &App) {
        if event.is_from_player()
            && app.is_idle()
            && let Some(timeout) = self.reload_timeout.take()
        {
            self.save(vec![Job::Reload], timeout);
            self.queue_saves(self.save_deadline);
        }
        self.events.push_back(Event::Terminal(event));
    }

    fn save(&mut self, jobs: Vec<Job>, timeout: Duration) {
        // A saver that is stuck must not delay every frame.
        if !self.saver.is_busy() || timeout == LONG_SAVE_TIMEOUT {
            self.save_deadline = Instant::now() + timeout;
        }
        self.saver.send(jobs);
    }

    fn queue_saves(&mut self, deadline: Instant) {
        let results = self.saver.collect(deadline).into_iter();
        self.events.extend(results.map(|result| Event::Saved(result.into())));
    }

    fn queue_work(&mut self, deadline: Instant) {
        self.events.extend(self.workers.collect(deadline));
    }

    fn queue_sound_failure(&mut self) {
        let failure = self.speaker.failure();
        if failure != self.sound_failure {
            self.sound_failure.clone_from(&failure);
            self.events.push_back(Event::SoundFailure(failure));
        }
    }

    fn copy(&mut self, text: String) -> io::Result<()> {
        self.tui.copy(&text)?;
        self.copied.retain(|earlier| *earlier != text);
        self.copied.push(text);
        Ok(())
    }
}
