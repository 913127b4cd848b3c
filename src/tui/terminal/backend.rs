//! A ratatui backend that sends few bytes, at the terminal's colour depth.
//!
//! The stock backend sends 25 bytes for an unchanged frame, both colours when one changes, and RGB
//! to terminals that garble it.

use std::collections::HashMap;
use std::io::{self, Write};

use ratatui::backend::{Backend, ClearType, WindowSize};
use ratatui::buffer::{Cell, CellWidth};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Modifier};

use super::escapes::{CellStyle, EscapeWriter};
use super::palette::{self, TerminalColor};
use crate::tui::style::Colors;

/// A larger terminal shows an area of this size in its middle, which bounds memory use.
const MAX_SIZE: Size = Size::new(320, 90);
const USUAL_CELLS: usize = 80 * 24;
const MAX_CACHED_SHADES: usize = 4096;

/// Synchronized output: a terminal that supports these codes never shows a half-drawn frame.
const FRAME_START: &[u8] = b"\x1b[?2026h";
const FRAME_END: &[u8] = b"\x1b[?2026l";

pub struct CompactBackend<W> {
    pub writer: W,
    /// Whether to leave out every cell that is not a letter, a digit or punctuation.
    pub text_only: bool,
    colors: Colors,
    /// The part of the terminal that is drawn on.
    area: Rect,
    escapes: EscapeWriter,
    /// Finding the nearest colour is slow.
    color_cache: HashMap<Color, TerminalColor>,
}

impl<W> CompactBackend<W> {
    pub fn new(writer: W, colors: Colors, terminal: Size) -> Self {
        Self {
            writer,
            text_only: false,
            colors,
            area: middle(terminal),
            escapes: EscapeWriter::new(),
            color_cache: HashMap::new(),
        }
    }

    pub fn resize(&mut self, terminal: Size) {
        self.area = middle(terminal);
    }

    /// Call this when some of the bytes that were written will never reach the terminal.
    pub fn forget_terminal_state(&mut self) {
        self.escapes.reset();
    }

    /// Where a position on the terminal is in the frame, if it is in it.
    pub fn in_frame(&self, at: Position) -> Option<Position> {
        self.area.contains(at).then(|| Position::new(at.x - self.area.x, at.y - self.area.y))
    }

    fn shade(&mut self, color: Color) -> TerminalColor {
        if self.colors == Colors::Rgb {
            return palette::shade(color, self.colors);
        }
        if self.color_cache.len() == MAX_CACHED_SHADES {
            self.color_cache.clear();
        }
        *self.color_cache.entry(color).or_insert_with(|| palette::shade(color, self.colors))
    }

    fn style(&mut self, cell: &Cell) -> CellStyle {
        let background = self.shade(cell.bg);
        let foreground = palette::readable_on(self.shade(cell.fg), background);
        // Many terminals show a bold basic colour as its bright variant, which the palette avoids.
        let mut modifier = cell.modifier;
        if matches!(foreground, TerminalColor::Basic(0..=6)) {
            modifier -= Modifier::BOLD;
        }
        CellStyle { background, foreground, modifier }
    }

    fn on_terminal(&self, at: Position) -> Position {
        Position::new(self.area.x + at.x, self.area.y + at.y)
    }
}

/// A cell that has to be sent.
struct Change<'a> {
    /// The style's [`order`](CellStyle::order), worked out once for the sort.
    order: u64,
    position: Position,
    style: CellStyle,
    cell: &'a Cell,
}

fn middle(terminal: Size) -> Rect {
    let width = terminal.width.min(MAX_SIZE.width);
    let height = terminal.height.min(MAX_SIZE.height);
    Rect::new((terminal.width - width) / 2, (terminal.height - height) / 2, width, height)
}

impl<W: Write> Backend for CompactBackend<W> {
    type Error = io::Error;

    fn draw<'a, I>(&mut self, content: I) -> io::Result<()>
    where
        I: Iterator<Item = (u16, u16, &'a Cell)>,
    {
        let mut changes = Vec::with_capacity(USUAL_CELLS);
        // The row and the column after the last cell that was taken.
        let mut covered_until = (0, 0);
        for (x, y, cell) in content {
            // ratatui asks for a blank over the second half of some emoji, which would erase them.
            let is_text = || cell.symbol().starts_with(|c: char| c.is_ascii_graphic());
            if (y, x) >= covered_until && (!self.text_only || is_text()) {
                covered_until = (y, x + cell.cell_width());
                let style = self.style(cell);
                changes.push(Change {
                    order: style.order(),
                    position: Position::new(x, y),
                    style,
                    cell,
                });
            }
        }
        // A change of colour costs more bytes than a jump of the cursor. The sort is stable, so
        // cells of one style stay in reading order.
        changes.sort_by_key(|change| change.order);
        for Change { position, style, cell, .. } in changes {
            self.escapes.draw(self.on_terminal(position), cell.symbol(), style);
        }
        Ok(())
    }

    /// The cursor is hidden for as long as the full screen is on.
    fn hide_cursor(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn show_cursor(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn get_cursor_position(&mut self) -> io::Result<Position> {
        Err(io::Error::new(io::ErrorKind::Unsupported, "the terminal is never asked a question"))
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> io::Result<()> {
        self.escapes.move_to(self.on_terminal(position.into()));
        Ok(())
    }

    fn clear(&mut self) -> io::Result<()> {
        // Whatever was not yet sent would be wiped anyway.
        self.escapes.bytes.clear();
        self.escapes.reset();
        self.escapes.bytes.extend(b"\x1b[2J");
        Ok(())
    }

    fn clear_region(&mut self, region: ClearType) -> io::Result<()> {
        match region {
            ClearType::All => self.clear(),
            _ => {
                Err(io::Error::new(io::ErrorKind::Unsupported, "only the whole screen is cleared"))
            }
        }
    }

    fn size(&self) -> io::Result<Size> {
        Ok(self.area.as_size())
    }

    fn window_size(&mut self) -> io::Result<WindowSize> {
        Ok(WindowSize { columns_rows: self.area.as_size(), pixels: Size::ZERO })
    }

    /// Sends the frame in one piece, or nothing if nothing has changed.
    fn flush(&mut self) -> io::Result<()> {
        if self.escapes.bytes.is_empty() {
            return Ok(());
        }
        let frame = [FRAME_START, &self.escapes.bytes, FRAME_END].concat();
        self.escapes.bytes.clear();
        self.writer.write_all(&frame)?;
        self.writer.flush()
    }
}
