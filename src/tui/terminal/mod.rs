//! The real terminal. No other module of the full screen touches it.
//!
//! It is never asked a question, because a silent terminal would make us wait.

mod event;
mod modes;
mod painter;
mod pen;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
mod reader;
mod sequences;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use crate::setup::Colors;
pub use event::Event;
use event::Message;
use painter::Painter;

/// A full queue holds back the reader, so a flood of input costs no memory.
const QUEUE_LENGTH: usize = 256;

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
        thread::Builder::new().spawn(move || reader::run(&sender))?;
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
        message.map(|message| self.handle(message)).transpose()
    }

    fn handle(&mut self, message: Message) -> io::Result<Event> {
        match message {
            Message::Event(event) => return Ok(event),
            Message::Resized => {
                self.measure();
                return Ok(Event::Resized);
            }
            Message::Failed(error) => return Err(error),
            Message::SuspendKey => platform::suspend_job()?,
            #[cfg(unix)]
            Message::SuspendSignal => platform::suspend()?,
            // After `bg`, the terminal is not ours to change.
            #[cfg(unix)]
            Message::Continued if platform::is_in_background() => platform::suspend()?,
            #[cfg(unix)]
            Message::Continued => {
                modes::enter()?;
                self.measure();
            }
        }
        Ok(Event::Away)
    }

    /// Takes the terminal's size afresh, and makes the next frame a full repaint.
    fn measure(&mut self) {
        self.painter.resize(platform::size());
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        modes::leave();
    }
}
