//! Writes cells as few bytes.
//!
//! This stands in for ratatui's backend, which sends 25 bytes for an unchanged
//! frame, both colours when one changes, and 256-colour codes for the basic 16.

use std::io::{self, Write};

use crossterm::Command;
use crossterm::cursor::{MoveRight, MoveTo};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{Clear, ClearType};
use ratatui::buffer::Cell;
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};

use crate::setup::Colors;
use crate::tui::paint::palette::{self, Shade};

const ATTRIBUTES: [(Modifier, Attribute, Attribute); 2] = [
    (Modifier::BOLD, Attribute::Bold, Attribute::NormalIntensity),
    (Modifier::REVERSED, Attribute::Reverse, Attribute::NoReverse),
];

/// Remembers the terminal's cursor and style, to send only what differs.
pub struct Pen {
    colors: Colors,
    pub bytes: Vec<u8>,
    cursor: Option<Position>,
    foreground: Option<Color>,
    background: Option<Color>,
    modifier: Modifier,
}

impl Pen {
    pub fn new(colors: Colors) -> Self {
        Self {
            colors,
            bytes: Vec::new(),
            cursor: None,
            foreground: None,
            background: None,
            modifier: Modifier::empty(),
        }
    }

    pub fn send(&mut self, command: &impl Command) -> io::Result<()> {
        crossterm::queue!(self.bytes, command)
    }

    pub fn clear_screen(&mut self) -> io::Result<()> {
        *self = Self { bytes: std::mem::take(&mut self.bytes), ..Self::new(self.colors) };
        self.send(&SetAttribute(Attribute::Reset))?;
        self.set_style(&Cell::EMPTY)?;
        self.send(&Clear(ClearType::All))
    }

    pub fn draw(&mut self, at: Position, cell: &Cell) -> io::Result<()> {
        match self.cursor {
            Some(cursor) if cursor == at => {}
            Some(cursor) if cursor.y == at.y && cursor.x < at.x => {
                self.send(&MoveRight(at.x - cursor.x))?;
            }
            _ => self.send(&MoveTo(at.x, at.y))?,
        }
        self.set_style(cell)?;
        self.bytes.extend(cell.symbol().as_bytes());
        self.cursor = is_surely_narrow(cell.symbol()).then(|| Position::new(at.x + 1, at.y));
        Ok(())
    }

    fn set_style(&mut self, cell: &Cell) -> io::Result<()> {
        let shows_ink = shows_ink(cell);
        let mut modifiers = cell.modifier;
        // Many terminals show a bold basic hue as its bright twin, which the palette avoids.
        if self.colors == Colors::Ansi16
            && matches!(palette::ink(cell.fg, self.colors), Some(Shade::Basic(1..=6)))
        {
            modifiers.remove(Modifier::BOLD);
        }
        for (modifier, on, off) in ATTRIBUTES {
            let wanted = modifiers.contains(modifier);
            if wanted != self.modifier.contains(modifier)
                && (shows_ink || modifier == Modifier::REVERSED)
            {
                self.send(&SetAttribute(if wanted { on } else { off }))?;
                self.modifier.toggle(modifier);
            }
        }
        if shows_ink && self.foreground.replace(cell.fg) != Some(cell.fg) {
            self.set_color(30, palette::ink(cell.fg, self.colors))?;
        }
        if self.background.replace(cell.bg) != Some(cell.bg) {
            self.set_color(40, palette::paper(cell.bg, self.colors))?;
        }
        Ok(())
    }

    /// `base` is the code for black: 30 for the foreground, 40 for the background.
    fn set_color(&mut self, base: u8, shade: Option<Shade>) -> io::Result<()> {
        match shade {
            None => Ok(()),
            Some(Shade::Basic(index @ 0..8)) => write!(self.bytes, "\x1b[{}m", base + index),
            Some(Shade::Basic(bright)) => write!(self.bytes, "\x1b[{}m", base + 60 + bright - 8),
            Some(Shade::Indexed(index)) => write!(self.bytes, "\x1b[{};5;{index}m", base + 8),
            Some(Shade::Rgb(r, g, b)) => write!(self.bytes, "\x1b[{};2;{r};{g};{b}m", base + 8),
        }
    }
}

/// If not, the cell's foreground colour makes no difference.
pub fn shows_ink(cell: &Cell) -> bool {
    !matches!(cell.symbol().as_bytes(), b" ") || cell.modifier.contains(Modifier::REVERSED)
}

/// Terminals disagree on the width of much that a name may hold. After such a
/// symbol the cursor is placed anew, so an error cannot shift the rest of the row.
fn is_surely_narrow(symbol: &str) -> bool {
    let mut chars = symbol.chars();
    matches!((chars.next(), chars.next()), (Some(' '..='~' | '\u{2500}'..='\u{25cf}'), None))
}
