//! The real terminal. No other module of the full screen touches it.
//!
//! It is never asked a question and never waited for, so it cannot hold the game.
//!
//! ```text
//! reader, signals ─► Message ─► sequences ─► Event
//! Frame ─► ratatui's Terminal ─► backend ─► pen ─► output, at its pace
//! ```

mod backend;
mod event;
mod modes;
mod output;
mod pace;
pub mod palette;
mod pen;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
mod reader;
mod sequences;
#[cfg(test)]
mod tests;

use std::io;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::QueueableCommand;
use crossterm::clipboard::CopyToClipboard;
use ratatui::layout::Size;
use ratatui::{Frame, Terminal};

use super::keymap::{Key, REPAINT, SUSPEND};
use super::look::Colors;
use backend::CompactBackend;
pub use event::Event;
use event::Message;
pub use modes::Reports;
use output::{Output, Progress};
use sequences::Sequences;

/// A full queue holds back the reader, so a flood of input costs no memory.
const QUEUE_LENGTH: usize = 256;
/// `kill` continues a stopped job so that it can end. It needs this long to hear of that,
/// before it stops again.
const TIME_IN_BACKGROUND: Duration = Duration::from_millis(100);

/// The terminal in full-screen mode. Dropping it restores the terminal.
pub struct Tui {
    terminal: Terminal<CompactBackend<Output>>,
    messages: Receiver<Message>,
    sender: SyncSender<Message>,
    /// The reader starts once the terminal is ours.
    is_reading: bool,
    reports: Reports,
    sequences: Sequences,
    /// Whether a frame was skipped, and is still to be drawn.
    owes_frame: bool,
    /// Whether frames were dropped that the next one builds on.
    has_gaps: bool,
    /// While the terminal is not ours, when to look again.
    next_claim: Option<Instant>,
}

impl Tui {
    pub fn open(colors: Colors, reports: Reports) -> io::Result<Self> {
        let (sender, messages) = mpsc::sync_channel(QUEUE_LENGTH);
        // Before any mode changes, so that no signal finds the terminal unguarded.
        platform::watch(&sender)?;
        modes::restore_on_panic();
        let mut tui = Self {
            terminal: Terminal::new(CompactBackend::new(Output::new(), colors, window_size()))?,
            messages,
            sender,
            is_reading: false,
            reports,
            sequences: Sequences::default(),
            owes_frame: false,
            has_gaps: false,
            next_claim: None,
        };
        tui.claim()?;
        Ok(tui)
    }

    /// A way for another thread to make [`wait`](Self::wait) return.
    pub fn waker(&self) -> impl Fn() + Send + use<> {
        let sender = self.sender.clone();
        // A full queue wakes the loop anyway.
        move || drop(sender.try_send(Message::Event(Event::Woken)))
    }

    pub fn ask_for(&mut self, reports: Reports) -> io::Result<()> {
        // The codes must not land in the middle of a frame.
        if reports != self.reports && self.is_ready() {
            self.reports = reports;
            modes::change(reports)?;
        }
        Ok(())
    }

    /// Offers text to the terminal's clipboard. Returns `false` if it is not yet ready for that.
    pub fn copy(&mut self, text: &str) -> io::Result<bool> {
        let is_ready = self.is_ready();
        if is_ready {
            self.output().queue(CopyToClipboard::to_clipboard_from(text))?;
            // A terminal that does not know the code may print it.
            self.terminal.resize(self.terminal.size()?.into())?;
            self.owes_frame = true;
        }
        Ok(is_ready)
    }

    /// The size of the area that is drawn.
    pub fn size(&self) -> io::Result<Size> {
        self.terminal.size()
    }

    /// Draws a frame if the terminal is ready for one. If not, [`wait`](Self::wait)
    /// returns once it is.
    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.owes_frame = !self.is_ready();
        if !self.owes_frame {
            self.terminal.draw(draw)?;
            if std::mem::take(&mut self.has_gaps) {
                // Both buffers are then empty, so the next frame is sent whole.
                self.terminal.swap_buffers();
                self.owes_frame = true;
            }
        }
        Ok(())
    }

    /// Puts the next frame ahead of any that a slow terminal has yet to show.
    pub fn hurry(&mut self) {
        if modes::are_on() {
            self.output().drop_backlog();
            self.terminal.backend_mut().forget();
            self.has_gaps = true;
        }
    }

    /// Sleeps until there is an event, or until the deadline if there is one.
    pub fn wait(&mut self, deadline: Option<Instant>) -> io::Result<Option<Event>> {
        loop {
            if let Some(event) = self.sequences.next_event() {
                return self.intercept(event).map(Some);
            }
            match self.output().send()? {
                Progress::Normal => {}
                Progress::Stalled => return Ok(Some(Event::Away)),
                Progress::Dropped => return self.repaint().map(Some),
            }

            let (has_pending, busy_until) =
                (self.output().has_pending(), self.output().busy_until());
            let is_due = has_pending || self.owes_frame && self.is_ready();
            let own_deadlines = [
                is_due.then(Instant::now),
                busy_until.filter(|_| self.owes_frame),
                self.sequences.deadline(),
                self.next_claim,
            ];
            let until = own_deadlines.into_iter().chain([deadline]).flatten().min();
            if let Some(message) = self.receive(until)? {
                if let Some(event) = self.handle(message)? {
                    return Ok(Some(event));
                }
                continue;
            }

            let now = Instant::now();
            self.sequences.expire(now);
            if self.next_claim.is_some_and(|time| time <= now) {
                self.claim()?;
                return Ok(Some(Event::Away));
            }
            if let Some(event) = self.sequences.next_event() {
                return Ok(Some(event));
            }
            if deadline.is_some_and(|time| time <= now) || self.owes_frame && self.is_ready() {
                return Ok(None);
            }
        }
    }

    fn output(&mut self) -> &mut Output {
        self.terminal.backend_mut().writer_mut()
    }

    fn is_ready(&mut self) -> bool {
        modes::are_on() && !self.output().has_pending() && self.output().busy_until().is_none()
    }

    fn receive(&self, until: Option<Instant>) -> io::Result<Option<Message>> {
        match until.map(|time| time.saturating_duration_since(Instant::now())) {
            Some(Duration::ZERO) => Ok(self.messages.try_recv().ok()),
            Some(time) => Ok(self.messages.recv_timeout(time).ok()),
            None => self.messages.recv().map(Some).map_err(io::Error::other),
        }
    }

    fn handle(&mut self, message: Message) -> io::Result<Option<Event>> {
        match message {
            Message::Event(Event::Click(at)) => {
                Ok(self.terminal.backend().in_frame(at).map(Event::Click))
            }
            Message::Event(event) => Ok(Some(event)),
            Message::Key(key, time) => {
                self.sequences.read(key, time);
                Ok(None)
            }
            Message::Resized => self.repaint().map(Some),
            #[cfg(unix)]
            Message::JobChanged => self.step_aside(platform::stop_if_asked).map(Some),
            Message::Failed(error) => Err(error),
        }
    }

    /// Acts on the keys that are meant for the terminal, not for the game.
    fn intercept(&mut self, event: Event) -> io::Result<Event> {
        let is = |wanted| matches!(event, Event::Key(key) if key.is_press() && Key::from(key).as_latin() == wanted);
        if is(SUSPEND) {
            self.step_aside(platform::stop_job)
        } else if is(REPAINT) {
            self.repaint()
        } else {
            Ok(event)
        }
    }

    /// Hands the terminal back, lets `stop` stop us, and plans to claim it again.
    fn step_aside(&mut self, stop: fn() -> io::Result<()>) -> io::Result<Event> {
        self.output().clear();
        modes::leave();
        stop()?;
        let delay = if platform::is_in_background() { TIME_IN_BACKGROUND } else { Duration::ZERO };
        self.next_claim = Some(Instant::now() + delay);
        Ok(Event::Away)
    }

    /// Takes the terminal, or stops until it is ours to take.
    fn claim(&mut self) -> io::Result<()> {
        if platform::is_in_background() {
            return self.step_aside(platform::stop).map(drop);
        }
        self.next_claim = None;
        modes::enter(self.reports)?;
        if !std::mem::replace(&mut self.is_reading, true) {
            let sender = self.sender.clone();
            thread::Builder::new().spawn(move || reader::run(&sender))?;
        }
        self.repaint().map(drop)
    }

    /// Takes the terminal's size afresh, and makes the next frame a whole one.
    fn repaint(&mut self) -> io::Result<Event> {
        self.output().clear();
        self.terminal.backend_mut().resize(window_size());
        // Not `Terminal::clear`, which asks where the cursor is.
        self.terminal.resize(self.terminal.size()?.into())?;
        Ok(Event::Resized)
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
