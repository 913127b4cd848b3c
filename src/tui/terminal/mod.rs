//! The real terminal. No other module of the full screen touches it.
//!
//! The game never queries the terminal and never waits for it, so the terminal cannot block it.
//!
//! ```text
//! reader, signals ─► Message ─► sequences ─► held keys ─► TerminalEvent
//! Frame ─► ratatui's Terminal ─► backend ─► escapes ─► output
//! ```

mod backend;
mod escapes;
mod event;
pub mod held_keys;
mod modes;
pub mod output;
pub mod palette;

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
mod reader;
mod sequences;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::{Duration, Instant};
use std::{io, thread};

use ratatui::Frame;
use ratatui::layout::Size;

use super::input::{InputModes, Key, REPAINT, SUSPEND, typed_char};
use super::style::Colors;
use event::Message;
pub use event::{TerminalEvent, Typed};
use held_keys::HeldKeys;
use output::Output;
use sequences::{Input, Sequences};

/// A full queue holds back the reader, so a flood of input costs no memory.
const QUEUE_LENGTH: usize = 256;
/// `kill` continues a stopped job so that it can exit. The game waits this long for that signal
/// before it stops again.
const TIME_IN_BACKGROUND: Duration = Duration::from_millis(100);

/// The time limit for one attempt to write.
const WRITE_TIMEOUT: Duration = Duration::from_millis(10);
/// The longest wait for the release of the key that quits or suspends.
const RELEASE_TIMEOUT: Duration = Duration::from_millis(300);

/// What a thread will do once it starts.
type ThreadWork = Box<dyn FnOnce() + Send>;

/// The terminal in full-screen mode. Dropping it restores the terminal.
pub struct Tui {
    output: Output,
    messages: Receiver<Message>,
    sender: SyncSender<Message>,
    /// These start in the next `wait`, so that the first frame need not wait for them.
    unstarted_threads: Vec<ThreadWork>,
    /// The reader thread starts once the game is in the foreground.
    is_reading: bool,
    input_modes: InputModes,
    sequences: Sequences,
    held_keys: HeldKeys,
    /// The events that the event loop has not yet received.
    events: VecDeque<TerminalEvent>,
    /// While the game is suspended, when to try to take the terminal again.
    next_claim: Option<Instant>,
}

impl Tui {
    pub fn open(colors: Colors, input_modes: InputModes) -> io::Result<Self> {
        let (sender, messages) = mpsc::sync_channel(QUEUE_LENGTH);
        // Signals are caught before any mode changes, so none can leave the terminal unrestored.
        let unstarted_threads = platform::watch(&sender)?;
        modes::restore_on_panic();
        let mut tui = Self {
            output: Output::new(colors, window_size())?,
            messages,
            sender,
            unstarted_threads,
            is_reading: false,
            input_modes,
            sequences: Sequences::default(),
            held_keys: HeldKeys::new(cfg!(windows)),
            events: VecDeque::new(),
            next_claim: None,
        };
        tui.claim()?;
        Ok(tui)
    }

    /// A way for another thread to make [`wait`](Self::wait) return.
    pub fn waker(&self) -> impl Fn() + Send + use<> {
        let sender = self.sender.clone();
        // A full queue wakes the loop anyway.
        move || drop(sender.try_send(Message::Event(TerminalEvent::Woken)))
    }

    /// Starts a thread once the next frame has been sent.
    pub fn spawn_after_frame(&mut self, work: impl FnOnce() + Send + 'static) {
        self.unstarted_threads.push(Box::new(work));
    }

    /// Takes effect with the next frame.
    pub fn set_input_modes(&mut self, input_modes: InputModes) {
        self.input_modes = input_modes;
        self.held_keys.reset();
    }

    /// Offers text to the terminal's clipboard.
    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        self.output.copy(text)
    }

    pub fn ring(&mut self) {
        self.output.ring();
    }

    /// The size of the area that is drawn.
    pub fn size(&self) -> io::Result<Size> {
        self.output.size()
    }

    /// Input is read only after the first frame, which it would otherwise delay.
    pub fn has_drawn(&self) -> bool {
        self.unstarted_threads.is_empty()
    }

    /// Draws a frame if the terminal is ready for one. If not, [`wait`](Self::wait)
    /// returns once it is.
    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        if !modes::are_on() {
            return Ok(());
        }
        // A change of modes must not land in the middle of a frame.
        if self.output.is_idle() {
            modes::change(self.input_modes)?;
        }
        self.output.draw(draw)
    }

    /// Puts the next frame ahead of any that a slow terminal has yet to show.
    pub fn drop_queued_frames(&mut self) {
        if modes::are_on() {
            platform::drop_queued_output();
            self.output.drop_unsent();
        }
    }

    /// An event that has already come, if there is one.
    pub fn poll(&mut self) -> io::Result<Option<TerminalEvent>> {
        self.wait(Some(Instant::now()))
    }

    /// Sleeps until there is an event, or until the deadline if there is one.
    pub fn wait(&mut self, deadline: Option<Instant>) -> io::Result<Option<TerminalEvent>> {
        loop {
            if let Some(event) = self.events.pop_front() {
                return self.intercept(event).map(Some);
            }
            let write = |bytes: &[u8]| platform::write(bytes, WRITE_TIMEOUT);
            if modes::are_on() && self.output.send(Instant::now(), write)? {
                return Ok(Some(TerminalEvent::Away));
            }
            for work in self.unstarted_threads.drain(..) {
                thread::Builder::new().spawn(work)?;
            }

            let has_work = modes::are_on() && (!self.output.is_idle() || self.output.is_outdated);
            let deadlines =
                [has_work.then(Instant::now), self.sequences.deadline(), self.next_claim, deadline];
            if let Some(message) = self.receive(deadlines.into_iter().flatten().min())? {
                self.handle(message)?;
                continue;
            }

            let now = Instant::now();
            self.sequences.expire(now);
            self.queue_keys(now);
            if self.next_claim.is_some_and(|time| time <= now) {
                self.claim()?;
                return Ok(Some(TerminalEvent::Resized(self.size()?)));
            }
            let is_frame_due = has_work && self.output.is_idle();
            if self.events.is_empty() && (is_frame_due || deadline.is_some_and(|time| time <= now))
            {
                return Ok(None);
            }
        }
    }

    /// Waits for key releases, which on a slow link would otherwise land at the shell's prompt.
    pub fn wait_for_releases(&mut self) {
        let deadline = Instant::now() + RELEASE_TIMEOUT;
        let mut postponed = Vec::new();
        while self.held_keys.expects_release()
            && Instant::now() < deadline
            && let Ok(Some(message)) = self.receive(Some(deadline))
        {
            match message {
                Message::Keys(keys, time) => {
                    for key in keys {
                        self.held_keys.read(key, time);
                    }
                }
                other => postponed.push(other),
            }
        }
        // The game goes on after a suspend.
        for message in postponed {
            _ = self.sender.try_send(message);
        }
    }

    fn receive(&self, until: Option<Instant>) -> io::Result<Option<Message>> {
        match until.map(|time| time.saturating_duration_since(Instant::now())) {
            Some(Duration::ZERO) => Ok(self.messages.try_recv().ok()),
            Some(time) => Ok(self.messages.recv_timeout(time).ok()),
            None => self.messages.recv().map(Some).map_err(io::Error::other),
        }
    }

    fn handle(&mut self, message: Message) -> io::Result<()> {
        let event = match message {
            Message::Event(TerminalEvent::Click(at)) => {
                self.output.in_frame(at).map(TerminalEvent::Click)
            }
            Message::Event(event) => Some(event),
            Message::Keys(keys, time) => {
                for key in keys {
                    self.sequences.read(key, time);
                }
                self.queue_keys(time);
                None
            }
            Message::Resized => Some(self.repaint()?),
            #[cfg(unix)]
            Message::JobChanged => Some(self.suspend(platform::stop_if_asked)?),
            Message::Failed(error) => return Err(error),
        };
        self.events.extend(event);
        Ok(())
    }

    fn queue_keys(&mut self, time: Instant) {
        let mut text = String::new();
        let mut events = Vec::new();
        for input in self.sequences.take_inputs() {
            match input {
                Input::Key(key) => {
                    text.extend(typed_char(key));
                    events.extend(self.held_keys.read(key, time));
                }
                Input::FocusLost => self.events.push_back(TerminalEvent::Away),
            }
        }
        if text.is_empty() {
            self.events.extend(events);
        } else {
            self.events.push_back(TerminalEvent::Typed(Typed { text, events }));
        }
    }

    /// Acts on the events that concern the terminal.
    fn intercept(&mut self, event: TerminalEvent) -> io::Result<TerminalEvent> {
        match event {
            TerminalEvent::Key(key) if key.is_press() => match Key::from(key).as_latin() {
                SUSPEND => {
                    self.wait_for_releases();
                    return self.suspend(platform::stop_job);
                }
                REPAINT => return self.repaint(),
                _ => {}
            },
            TerminalEvent::Away => self.held_keys.reset(),
            _ => {}
        }
        Ok(event)
    }

    /// Restores the terminal, calls `stop` to stop the process, and schedules the next `claim`.
    fn suspend(&mut self, stop: fn() -> io::Result<()>) -> io::Result<TerminalEvent> {
        modes::leave();
        self.held_keys.reset();
        stop()?;
        let delay = if platform::is_in_background() { TIME_IN_BACKGROUND } else { Duration::ZERO };
        self.next_claim = Some(Instant::now() + delay);
        Ok(TerminalEvent::Away)
    }

    /// Takes the terminal, or stops the process if it is in the background.
    fn claim(&mut self) -> io::Result<()> {
        if platform::is_in_background() {
            return self.suspend(platform::stop).map(drop);
        }
        self.next_claim = None;
        modes::enter(self.input_modes)?;
        if !std::mem::replace(&mut self.is_reading, true) {
            let sender = self.sender.clone();
            self.spawn_after_frame(move || reader::run(&sender));
        }
        self.repaint().map(drop)
    }

    /// Reads the terminal's size again, and makes the next frame a whole one.
    fn repaint(&mut self) -> io::Result<TerminalEvent> {
        self.output.repaint(window_size())?;
        self.size().map(TerminalEvent::Resized)
    }
}

impl Drop for Tui {
    fn drop(&mut self) {
        modes::leave();
    }
}

/// A serial line, and some containers, report a size of 0.
fn window_size() -> Size {
    let side = |reported: u16, variable: &str, usual: u16| {
        let stated = || std::env::var(variable).ok()?.trim().parse().ok().filter(|&side| side > 0);
        if reported > 0 { reported } else { stated().unwrap_or(usual) }
    };
    let Size { width, height } = platform::size();
    Size::new(side(width, "COLUMNS", 80), side(height, "LINES", 24))
}
