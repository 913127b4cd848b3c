//! The Windows console, which has no signals and no job control.
//!
//! Ctrl-C arrives as a key, and closing the window ends the process.

#![expect(clippy::unnecessary_wraps, reason = "the signatures match those for Unix")]

use std::io;
use std::sync::mpsc::SyncSender;

use ratatui::layout::Size;

use super::event::Message;

/// `Stdout` converts to UTF-16, so the console's code page does not matter.
pub fn output() -> io::Result<Box<dyn io::Write>> {
    if !crossterm::ansi_support::supports_ansi() {
        return Err(io::Error::other("this console has no escape sequences; try --plain"));
    }
    Ok(Box::new(io::stdout()))
}

pub fn size() -> Size {
    crossterm::terminal::size().map_or(Size::ZERO, Size::from)
}

pub fn watch(_sender: &SyncSender<Message>) -> io::Result<()> {
    Ok(())
}

/// Ctrl-Z only pauses.
pub fn suspend_job() -> io::Result<()> {
    Ok(())
}
