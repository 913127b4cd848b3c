//! The Windows console, which has no job control and no way to write without waiting.

#![expect(clippy::unnecessary_wraps, reason = "the signatures match those for Unix")]

use std::io::{self, Write};
use std::sync::mpsc::SyncSender;
use std::time::Duration;

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::execute;
use ratatui::layout::Size;

use super::ThreadWork;
use super::event::{Message, TerminalEvent};

/// The number of SIGINT, for the exit status.
const INTERRUPT: u8 = 2;

/// `Stdout` converts to UTF-16, so the console's code page does not matter.
pub fn write(bytes: &[u8], _timeout: Duration) -> io::Result<usize> {
    let mut stdout = io::stdout();
    stdout.write_all(bytes).and_then(|()| stdout.flush())?;
    Ok(bytes.len())
}

pub fn drop_queued_output() {}

pub fn report_mouse(is_on: bool) {
    let _ = if is_on {
        execute!(io::stdout(), EnableMouseCapture)
    } else {
        execute!(io::stdout(), DisableMouseCapture)
    };
}

pub fn size() -> Size {
    crossterm::terminal::size().map_or(Size::ZERO, Size::from)
}

/// Reports Ctrl-Break and the closing of the window. Ctrl-C arrives as a key.
pub fn watch(sender: &SyncSender<Message>) -> io::Result<Vec<ThreadWork>> {
    if !crossterm::ansi_support::supports_ansi() {
        return Err(io::Error::other("this console has no escape sequences; try --plain"));
    }
    let sender = sender.clone();
    ctrlc::set_handler(move || drop(sender.send(Message::Event(TerminalEvent::Signal(INTERRUPT)))))
        .map_err(io::Error::other)?;
    // `ctrlc` has a thread of its own.
    Ok(Vec::new())
}

pub fn is_in_background() -> bool {
    false
}

pub fn stop() -> io::Result<()> {
    Ok(())
}

/// Ctrl-Z only pauses.
pub fn stop_job() -> io::Result<()> {
    Ok(())
}
