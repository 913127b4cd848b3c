//! Sends frames to the terminal, and never makes the game wait for it.
//!
//! There is one rule: a frame is drawn only when the terminal has accepted the last one. So a slow
//! terminal gets fewer frames. No speed is measured or remembered, so a terminal that recovers gets
//! every frame again at once.

use std::io;
use std::time::{Duration, Instant};

use crossterm::QueueableCommand;
use crossterm::clipboard::CopyToClipboard;
use ratatui::layout::{Position, Size};
use ratatui::{Frame, Terminal};

use super::backend::CompactBackend;
use crate::tui::style::Colors;

/// A terminal that accepts nothing for this long has stalled.
const STALL: Duration = Duration::from_secs(1);

pub struct Output {
    /// The backend's writer holds the bytes that the terminal has yet to accept.
    terminal: Terminal<CompactBackend<Vec<u8>>>,
    /// Since when the terminal has accepted nothing.
    blocked_since: Option<Instant>,
    /// Whether the terminal shows something older than the game's state.
    pub is_outdated: bool,
}

impl Output {
    pub fn new(colors: Colors, size: Size) -> io::Result<Self> {
        let terminal = Terminal::new(CompactBackend::new(Vec::new(), colors, size))?;
        Ok(Self { terminal, blocked_since: None, is_outdated: false })
    }

    /// The size of the area that is drawn.
    pub fn size(&self) -> io::Result<Size> {
        self.terminal.size()
    }

    /// Where a position on the terminal is in the frame, if it is in it.
    pub fn in_frame(&self, position: Position) -> Option<Position> {
        self.terminal.backend().in_frame(position)
    }

    /// Whether the terminal has accepted all that was drawn.
    pub fn is_idle(&self) -> bool {
        self.terminal.backend().writer.is_empty()
    }

    /// Skips the frame if the terminal is still busy with the last one.
    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.is_outdated = !self.is_idle();
        if self.is_outdated {
            return Ok(());
        }
        self.terminal.draw(draw)?;
        if std::mem::take(&mut self.terminal.backend_mut().text_only) {
            // Both buffers are then empty, so the next frame is sent whole.
            self.terminal.swap_buffers();
            self.is_outdated = true;
        }
        Ok(())
    }

    /// Offers the waiting bytes to `write`, which returns how many the terminal accepted.
    /// Returns whether the terminal has been stalled for another second.
    pub fn send(
        &mut self,
        now: Instant,
        write: impl FnOnce(&[u8]) -> io::Result<usize>,
    ) -> io::Result<bool> {
        let pending = &mut self.terminal.backend_mut().writer;
        let accepted = if pending.is_empty() { 0 } else { write(pending)? };
        pending.drain(..accepted);
        let is_blocked = accepted == 0 && !pending.is_empty();
        self.blocked_since = is_blocked.then(|| self.blocked_since.unwrap_or(now));
        Ok(self.blocked_since.take_if(|since| now - *since >= STALL).is_some())
    }

    /// Drops the unsent bytes. The next frame is only its text, which even a slow terminal
    /// shows soon, and the frame after that is whole.
    pub fn drop_unsent(&mut self) {
        let backend = self.terminal.backend_mut();
        backend.writer.clear();
        backend.forget_terminal_state();
        backend.text_only = true;
    }

    /// Drops the unsent bytes, and makes the next frame a whole one on a cleared screen.
    pub fn repaint(&mut self, size: Size) -> io::Result<()> {
        self.terminal.backend_mut().writer.clear();
        self.terminal.backend_mut().resize(size);
        self.clear()
    }

    /// Offers text to the terminal's clipboard.
    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        self.terminal.backend_mut().writer.queue(CopyToClipboard::to_clipboard_from(text))?;
        // A terminal that does not know the escape sequence may print it.
        self.clear()
    }

    pub fn ring(&mut self) {
        self.terminal.backend_mut().writer.push(b'\x07');
    }

    fn clear(&mut self) -> io::Result<()> {
        self.is_outdated = true;
        // `Terminal::clear` would ask the terminal where the cursor is.
        self.terminal.resize(self.size()?.into())
    }
}
