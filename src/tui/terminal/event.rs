//! What the terminal's threads report, and what the event loop gets of it.

use std::io;

use crossterm::event::KeyEvent;

/// What the event loop has to act on.
#[derive(Debug, PartialEq, Eq)]
pub enum Event {
    Key(KeyEvent),
    /// The last key, Esc, was really the start of a longer sequence.
    NotEscape,
    Resized,
    /// The player is not watching: the focus went elsewhere, or we were suspended.
    Away,
    /// A signal, by number, that ends the program.
    #[cfg(unix)]
    Signal(u8),
}

/// What a background thread reports.
pub enum Message {
    /// For the event loop, as it is.
    Event(Event),
    Resized,
    /// Ctrl-Z.
    SuspendKey,
    #[cfg(unix)]
    SuspendSignal,
    #[cfg(unix)]
    Continued,
    Failed(io::Error),
}
