//! The real terminal. No other module of the full screen touches it.
//!
//! It is never asked a question, because a silent terminal would make us wait.

mod modes;
mod painter;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::Instant;

use crossterm::event::{self, KeyCode, KeyEvent, KeyModifiers};
use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use crate::setup::Colors;
use painter::Painter;

/// A full queue holds back the reader, so a flood of input costs no memory.
const QUEUE_LENGTH: usize = 256;

/// What the event loop has to act on.
#[derive(Debug, PartialEq, Eq)]
pub enum Event {
    Key(KeyEvent),
    Resized,
    /// The player is not watching: the focus went elsewhere, or we were suspended.
    Away,
    /// A signal, by number, that ends the program.
    Signal(u8),
}

/// What the background threads report.
enum Message {
    Input(io::Result<event::Event>),
    #[cfg(unix)]
    Signal(i32),
}

/// The terminal in full-screen mode. Dropping it restores the terminal.
pub struct Terminal {
    output: Box<dyn Write>,
    painter: Painter,
    messages: Receiver<Message>,
}

impl Terminal {
    pub fn open(colors: Colors) -> io::Result<Self> {
        let (sender, messages) = mpsc::sync_channel(QUEUE_LENGTH);
        // Before any mode changes, so that no signal finds the terminal unguarded.
        platform::watch(&sender)?;
        modes::restore_on_panic();
        let mut terminal =
            Self { output: platform::output()?, painter: Painter::new(colors), messages };
        modes::enter()?;
        terminal.measure();
        thread::Builder::new().spawn(move || read_input(&sender))?;
        Ok(terminal)
    }

    /// The size of the area that is drawn.
    pub fn size(&self) -> Size {
        self.painter.size()
    }

    /// Sends what changed since the last frame, in one write, or else nothing.
    pub fn draw(&mut self, draw: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        if modes::are_on() {
            self.output.write_all(self.painter.frame(draw)?)?;
            self.output.flush()?;
        }
        Ok(())
    }

    /// Sleeps until there is an event, or until the deadline if there is one.
    pub fn wait(&mut self, deadline: Option<Instant>) -> io::Result<Option<Event>> {
        let message = match deadline {
            Some(deadline) => {
                self.messages.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok()
            }
            None => Some(self.messages.recv().map_err(io::Error::other)?),
        };
        match message {
            None => Ok(None),
            Some(Message::Input(input)) => self.on_input(&input?),
            #[cfg(unix)]
            Some(Message::Signal(signal)) => self.on_signal(signal),
        }
    }

    fn on_input(&mut self, input: &event::Event) -> io::Result<Option<Event>> {
        Ok(match *input {
            // Windows reports the release of each key as well.
            event::Event::Key(key) if key.is_release() => None,
            event::Event::Key(key) if is_suspend(key) => {
                platform::suspend_job()?;
                Some(Event::Away)
            }
            event::Event::Key(key) => Some(Event::Key(key)),
            event::Event::FocusLost => Some(Event::Away),
            event::Event::Resize(..) => Some(self.measure()),
            _ => None,
        })
    }

    /// Takes the terminal's size afresh, and makes the next frame a full repaint.
    fn measure(&mut self) -> Event {
        self.painter.resize(platform::size());
        Event::Resized
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        modes::leave();
    }
}

fn is_suspend(key: KeyEvent) -> bool {
    key.code == KeyCode::Char('z') && key.modifiers == KeyModifiers::CONTROL
}

/// `event::poll` blocks past its time-out on a partial escape sequence, which
/// would freeze the game. So a thread does the blocking, and the loop keeps time.
fn read_input(sender: &SyncSender<Message>) {
    loop {
        let input = event::read();
        let failed = input.is_err();
        if sender.send(Message::Input(input)).is_err() || failed {
            return;
        }
    }
}
