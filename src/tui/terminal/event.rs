//! What the terminal's threads report, and what the event loop gets of it.

use std::io;
use std::time::Instant;

use crossterm::event::KeyEvent;
use ratatui::layout::{Position, Size};

use crate::tui::input::KeyState;

/// What the event loop has to act on.
#[derive(Debug, PartialEq, Eq)]
pub enum TerminalEvent {
    /// A press or a repeat.
    Key(KeyEvent),
    /// New information about a key that was pressed.
    KeyState(KeyEvent, KeyState),
    Paste(String),
    Typed(Typed),
    /// A press of the left button.
    Click(Position),
    /// A notch of the wheel: 1 for down, -1 for up.
    Wheel(isize),
    /// Holds the size of the area that is now drawn.
    Resized(Size),
    /// Another thread has something for the event loop.
    Woken,
    /// The player is not watching: the focus went elsewhere, we were suspended, or the
    /// terminal has stopped showing frames.
    Away,
    FocusGained,
    /// A signal, by number, that ends the program.
    Signal(u8),
}

/// Characters that arrived together, which may be keys or a paste.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Typed {
    pub text: String,
    /// The same characters as keys.
    pub events: Vec<TerminalEvent>,
}

impl TerminalEvent {
    /// Whether the player has done something, or has come back to the window.
    pub fn is_from_player(&self) -> bool {
        matches!(
            self,
            Self::Key(_) | Self::Paste(_) | Self::Typed(_) | Self::Click(_) | Self::FocusGained
        )
    }
}

/// What a background thread reports.
pub enum Message {
    /// Passed on to the event loop.
    Event(TerminalEvent),
    /// Keys that came together, and when. They may be parts of a sequence.
    Keys(Vec<KeyEvent>, Instant),
    Resized,
    /// We were asked to stop, or have been continued.
    #[cfg(unix)]
    JobChanged,
    Failed(io::Error),
}
