//! Turns the difference between two ratatui buffers into few bytes.
//!
//! This stands in for ratatui's backend, which sends 25 bytes for an unchanged
//! frame, both colours when one changes, and 256-colour codes for the basic 16.

use std::io::{self, Write};

use crossterm::Command;
use crossterm::cursor::{MoveRight, MoveTo};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Modifier};

use crate::setup::Colors;
use crate::tui::paint::palette::{self, Shade};

/// A larger terminal shows this much in its middle, so memory has a bound.
const LARGEST: Size = Size::new(320, 90);

const ATTRIBUTES: [(Modifier, Attribute, Attribute); 2] = [
    (Modifier::BOLD, Attribute::Bold, Attribute::NormalIntensity),
    (Modifier::REVERSED, Attribute::Reverse, Attribute::NoReverse),
];

pub struct Painter {
    shown: Buffer,
    next: Buffer,
    needs_clearing: bool,
    pen: Pen,
}

impl Painter {
    pub fn new(colors: Colors) -> Self {
        Self {
            shown: Buffer::default(),
            next: Buffer::default(),
            needs_clearing: true,
            pen: Pen::new(colors),
        }
    }

    pub fn size(&self) -> Size {
        self.next.area.as_size()
    }

    pub fn resize(&mut self, terminal: Size) {
        let (width, height) =
            (terminal.width.min(LARGEST.width), terminal.height.min(LARGEST.height));
        let area =
            Rect::new((terminal.width - width) / 2, (terminal.height - height) / 2, width, height);
        self.shown.resize(area);
        self.next.resize(area);
        self.needs_clearing = true;
    }

    /// The bytes that change the last frame into the one that `draw` makes.
    pub fn frame(&mut self, draw: impl FnOnce(&mut Buffer)) -> io::Result<&[u8]> {
        self.next.reset();
        draw(&mut self.next);

        self.pen.bytes.clear();
        self.pen.send(&BeginSynchronizedUpdate)?;
        let empty = self.pen.bytes.len();
        if std::mem::take(&mut self.needs_clearing) {
            self.pen.clear_screen()?;
            // Not every terminal clears to our background, so no cell counts as drawn.
            self.shown.content.fill(Cell::new("?"));
            self.shown.set_style(self.shown.area, Modifier::HIDDEN);
        }
        for (x, y, cell) in self.shown.diff_iter(&self.next) {
            self.pen.draw(Position { x, y }, cell)?;
        }
        std::mem::swap(&mut self.shown, &mut self.next);

        if self.pen.bytes.len() == empty {
            return Ok(&[]);
        }
        self.pen.send(&EndSynchronizedUpdate)?;
        Ok(&self.pen.bytes)
    }
}

/// Remembers the terminal's cursor and style, to send only what differs.
struct Pen {
    colors: Colors,
    bytes: Vec<u8>,
    cursor: Option<Position>,
    foreground: Option<Color>,
    background: Option<Color>,
    modifier: Modifier,
}

impl Pen {
    fn new(colors: Colors) -> Self {
        Self {
            colors,
            bytes: Vec::new(),
            cursor: None,
            foreground: None,
            background: None,
            modifier: Modifier::empty(),
        }
    }

    fn send(&mut self, command: &impl Command) -> io::Result<()> {
        crossterm::queue!(self.bytes, command)
    }

    fn clear_screen(&mut self) -> io::Result<()> {
        *self = Self { bytes: std::mem::take(&mut self.bytes), ..Self::new(self.colors) };
        self.send(&SetAttribute(Attribute::Reset))?;
        self.set_style(&Cell::EMPTY)?;
        self.send(&Clear(ClearType::All))
    }

    fn draw(&mut self, at: Position, cell: &Cell) -> io::Result<()> {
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
        let shows_ink = cell.symbol() != " " || cell.modifier.contains(Modifier::REVERSED);
        for (modifier, on, off) in ATTRIBUTES {
            let wanted = cell.modifier.contains(modifier);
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

/// Terminals disagree on the width of much that a name may hold. After such a
/// symbol the cursor is placed anew, so an error cannot shift the rest of the row.
fn is_surely_narrow(symbol: &str) -> bool {
    let mut chars = symbol.chars();
    matches!((chars.next(), chars.next()), (Some(' '..='~' | '\u{2500}'..='\u{259f}'), None))
}
