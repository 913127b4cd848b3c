//! The full-screen front end, and the loop that runs it.
//!
//! ```text
//! terminal ─► Event ─► keymap ─► Action ─► App ─► screens ─► widgets ─► Frame ─► terminal
//! ```

mod app;
mod config;
mod input;
mod pixels;
mod route;
mod screen;
mod screens;
mod session;
mod sound;
mod style;
mod terminal;
#[cfg(test)]
mod tests;
mod widgets;

use std::io::Write;
use std::process::ExitCode;
use std::time::{Duration, Instant};
use std::{io, thread};

use crate::error::{Error, print_error};
use crate::util::calendar;
use app::App;
pub use config::{Config, Loaded};
pub use route::{RaceStart, Route};
pub use session::Launch;
use session::saver::Saver;
use session::{Effect, Job};
use sound::Speaker;
pub use style::{Camera, Colors, Glyphs, Graphics, ThemeName};
use terminal::{Event, Tui};

/// How long a flood of input may hold back the next frame.
const MAX_BATCH: Duration = Duration::from_millis(10);
/// Saving usually takes less, so a result is usually on disk before it is on the screen.
const SAVE_TIMEOUT: Duration = Duration::from_millis(20);
/// For reading the records before the first key acts, and for the last save.
const LONG_SAVE_TIMEOUT: Duration = Duration::from_secs(1);
/// How long a stalled terminal may hold up the last messages.
const EXIT_MESSAGE_TIMEOUT: Duration = Duration::from_millis(300);

/// Plays until the player quits.
pub fn run(launch: Launch) -> Result<ExitCode, Error> {
    let (colors, record) = (launch.colors, launch.record.clone());
    let app = App::new(launch, calendar::now());
    let mut tui = Tui::open(colors, app.input_modes).map_err(Error::Terminal)?;
    let (saver, work) = Saver::new(record, tui.waker());
    if app.session.launch.start.needs_records() {
        thread::Builder::new().spawn(work).map_err(Error::Terminal)?;
    } else {
        tui.spawn_after_frame(work);
    }
    let speaker = Speaker::new(tui.waker());
    let mut event_loop = EventLoop { app, tui, saver, speaker, copied: Vec::new() };
    let status = event_loop.run();
    event_loop.finish();
    status.map_err(Error::Terminal)
}

struct EventLoop {
    app: App,
    tui: Tui,
    saver: Saver,
    speaker: Speaker,
    /// Each text that has been offered to the clipboard.
    copied: Vec<String>,
}

impl EventLoop {
    fn run(&mut self) -> io::Result<ExitCode> {
        let must_wait = self.app.session.launch.start.needs_records();
        self.exchange(
            vec![Job::Reload],
            if must_wait { LONG_SAVE_TIMEOUT } else { Duration::ZERO },
        );
        self.app.start(self.tui.size()?);
        let (mut clock, mut is_first_input) = (Instant::now(), true);
        loop {
            self.perform_effects()?;
            self.tui.draw(|frame| self.app.draw(frame))?;

            let delay = self.app.next_wake().unwrap_or(self.app.session.until_midnight());
            let mut next = self.tui.wait(Some(clock + delay))?;
            let now = Instant::now();
            self.app.advance(now - clock, calendar::now());
            clock = now;

            let mut has_reloaded = false;
            while let Some(event) = next {
                // Another window may have played since the records were read.
                if matches!(
                    event,
                    Event::Key(_)
                        | Event::Click(_)
                        | Event::Paste(_)
                        | Event::Burst(..)
                        | Event::FocusGained
                ) && !has_reloaded
                    && self.app.is_idle()
                {
                    has_reloaded = true;
                    if std::mem::take(&mut is_first_input) {
                        self.exchange(vec![Job::Reload], LONG_SAVE_TIMEOUT);
                    } else {
                        self.save(vec![Job::Reload]);
                    }
                }
                match event {
                    Event::Key(key) => self.app.key(key),
                    Event::KeyState(key, state) => self.app.key_state(key, state),
                    Event::Click(position) => self.app.click(position),
                    Event::Wheel(lines) => self.app.wheel(lines),
                    Event::Paste(text) => self.app.paste(&text),
                    Event::Burst(text, _) if self.app.is_pasted(&text) => self.app.paste(&text),
                    Event::Burst(_, keys) => self.tui.put_back(keys),
                    Event::Woken | Event::FocusGained => {}
                    Event::Resized => self.app.resize(self.tui.size()?),
                    Event::Away => self.app.hide(),
                    Event::Signal(number) => return Ok(ExitCode::from(128 + number)),
                }
                if self.app.has_quit() {
                    self.tui.wait_for_releases();
                    return Ok(ExitCode::SUCCESS);
                }
                next = if now.elapsed() < MAX_BATCH { self.tui.wait(Some(now))? } else { None };
            }
        }
    }

    fn perform_effects(&mut self) -> io::Result<()> {
        let mut jobs = Vec::new();
        for effect in self.app.take_effects() {
            match effect {
                Effect::Save(job) => jobs.push(job),
                Effect::Copy(text) => {
                    self.tui.copy(&text)?;
                    self.copied.retain(|earlier| *earlier != text);
                    self.copied.push(text);
                }
                Effect::SetInputModes(modes) => self.tui.set_input_modes(modes),
                // If a thread cannot start, its work is done when the result is first needed.
                Effect::Solve(solution) => {
                    _ = thread::Builder::new().spawn(move || solution.solve());
                }
                Effect::SimulateRivals(stage) => {
                    _ = thread::Builder::new().spawn(move || _ = stage.rivals());
                }
                Effect::DropQueuedFrames => self.tui.drop_queued_frames(),
                Effect::SetAudio(audio) => self.speaker.set(audio),
                Effect::Play(sound) => self.speaker.play(sound),
            }
        }
        self.speaker.retry();
        self.app.session.set_sound_failure(self.speaker.failure());
        self.save(jobs);
        Ok(())
    }

    fn save(&mut self, jobs: Vec<Job>) {
        let may_wait = !self.saver.is_busy() && !self.app.is_live();
        self.exchange(jobs, if may_wait { SAVE_TIMEOUT } else { Duration::ZERO });
    }

    fn exchange(&mut self, jobs: Vec<Job>, timeout: Duration) {
        for result in self.saver.exchange(jobs, timeout) {
            self.app.session.saved(result);
        }
    }

    /// However the loop ended, a game in progress counts, and what is unsaved gets a last try.
    fn finish(mut self) {
        self.app.quit();
        let _ = self.perform_effects();
        let Self { app: App { mut session, .. }, tui, mut saver, copied, .. } = self;
        drop(tui);
        for result in saver.exchange(vec![Job::Reload], LONG_SAVE_TIMEOUT) {
            session.saves.settle(result);
        }
        print_exit_messages(copied, session.saves.exit_notices());
    }
}

/// What was copied is also printed, since not every terminal lets programs set the clipboard.
fn print_exit_messages(copied: Vec<String>, notices: Vec<String>) {
    let (done, is_done) = std::sync::mpsc::channel::<()>();
    let _ = thread::Builder::new().spawn(move || {
        for message in copied {
            let _ = writeln!(io::stdout(), "{message}");
        }
        notices.iter().for_each(print_error);
        drop(done);
    });
    let _ = is_done.recv_timeout(EXIT_MESSAGE_TIMEOUT);
}
