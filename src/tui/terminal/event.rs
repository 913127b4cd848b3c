//! What the terminal's threads report, and what the event loop gets of it.

use std::io;
use std::time::Instant;

use crossterm::event::KeyEvent;
use ratatui::layout::Position;

/// What the event loop has to act on.
#[derive(Debug, PartialEq, Eq)]
pub enum Event {
    /// A press or a repeat.
    Key(KeyEvent),
    /// What has become known of a key that was pressed.
    KeyState(KeyEvent, KeyState),
    Paste(String),
    /// A press of the left button.
    Click(Position),
    /// A notch of the wheel: 1 for down, -1 for up.
    Wheel(isize),
    Resized,
    /// Another thread has something for the event loop.
    Woken,
    /// The player is not watching: the focus went elsewhere, we were suspended, or the
    /// terminal has stopped showing frames.
    Away,
    /// The focus has come back.
    Back,
    /// A signal, by number, that ends the program.
    Signal(u8),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum KeyState {
    /// The key is down, and the terminal will report its release.
    Held,
    Released,
    /// The release came together with the press, so the key may still be down.
    Unknown,
}

/// What a background thread reports.
pub enum Message {
    /// For the event loop, as it is.
    Event(Event),
    /// A key, which may be part of a sequence, and when it came.
    Key(KeyEvent, Instant),
    Resized,
    /// We were asked to stop, or have been continued.
    #[cfg(unix)]
    JobChanged,
    Failed(io::Error),
}
