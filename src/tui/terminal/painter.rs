//! Finds what has changed from one ratatui buffer to the next.

use std::io;

use crossterm::terminal::{BeginSynchronizedUpdate, EndSynchronizedUpdate};
use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::layout::{Rect, Size};
use ratatui::style::Color;

use super::pen::{Pen, shows_ink};
use crate::setup::Colors;
use crate::tui::paint::palette::MUTED;

/// A larger terminal shows this much in its middle, so memory has a bound.
const LARGEST: Size = Size::new(320, 90);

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

        let is_repaint = std::mem::take(&mut self.needs_clearing);
        let mut changes = self.changes(is_repaint);
        self.pen.bytes.clear();
        if changes.is_empty() && !is_repaint {
            return Ok(&[]);
        }
        self.pen.send(&BeginSynchronizedUpdate)?;
        if is_repaint {
            self.pen.clear_screen()?;
        } else {
            // A change of colour costs more bytes than a jump of the cursor.
            changes.sort_by_cached_key(|&index| color_order(&self.next.content[index]));
        }
        for index in changes {
            self.pen.draw(self.next.pos_of(index).into(), &self.next.content[index])?;
        }
        self.pen.send(&EndSynchronizedUpdate)?;
        std::mem::swap(&mut self.shown, &mut self.next);
        Ok(&self.pen.bytes)
    }

    /// The indices of the cells to send. `Buffer::diff` finds much the same, but
    /// measures the width of every cell, which was a sixth of the time of a frame.
    ///
    /// Not every terminal clears to our background, so a repaint sends them all.
    fn changes(&self, is_repaint: bool) -> Vec<usize> {
        let mut changes = Vec::new();
        let (mut covered_until, mut uncovered_until) = (0, 0);
        for (index, (old, new)) in self.shown.content.iter().zip(&self.next.content).enumerate() {
            if !is_repaint && index >= uncovered_until && look_alike(old, new) {
                continue;
            }
            // A wide character hides the cell after it, which shows again when it goes.
            uncovered_until = index + usize::from(old.cell_width());
            if index >= covered_until {
                changes.push(index);
                covered_until = index + usize::from(new.cell_width());
            }
        }
        changes
    }
}

fn look_alike(old: &Cell, new: &Cell) -> bool {
    old.bg == new.bg
        && match (shows_ink(old), shows_ink(new)) {
            (true, true) => {
                old.fg == new.fg && old.modifier == new.modifier && old.symbol() == new.symbol()
            }
            (old, new) => old == new,
        }
}

/// Brings cells of the same colours together. Blanks need no ink. They go with the
/// colour of the lane marks, because most of them are what a moving mark leaves behind.
fn color_order(cell: &Cell) -> [[u8; 3]; 2] {
    [cell.bg, if shows_ink(cell) { cell.fg } else { MUTED }].map(|color| match color {
        Color::Rgb(r, g, b) => [r, g, b],
        Color::Indexed(index) => [index, 0, 0],
        _ => [0; 3],
    })
}
