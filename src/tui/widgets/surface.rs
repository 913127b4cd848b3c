//! An area for sprites, which may hang over its edges.

use std::ops::Range;

use ratatui::layout::{Offset, Position};
use ratatui::style::Modifier;

use crate::tui::pixels::Sprite;
use crate::tui::prelude::*;
use crate::tui::style::Rgb;
use crate::tui::widgets::Blank;

/// An area of a buffer to draw glyphs on, which ignores whatever falls outside it.
///
/// Coordinates count from the surface's own corner, and may be negative. Indexing a ratatui
/// `Buffer` outside its area would panic.
pub struct Surface<'a> {
    pub width: i32,
    pub height: i32,
    buffer: &'a mut Buffer,
    /// Where the corner is in the buffer.
    origin: Offset,
    /// The cells of the buffer that may be changed.
    clip: Rect,
}

impl<'a> Surface<'a> {
    pub fn new(area: Rect, buffer: &'a mut Buffer) -> Self {
        let origin = Offset { x: area.x.into(), y: area.y.into() };
        let clip = area.intersection(buffer.area);
        Self { width: area.width.into(), height: area.height.into(), buffer, origin, clip }
    }

    /// A surface for a rectangle of this one, which may hang over the edges.
    pub fn part(&mut self, x: i32, y: i32, width: i32, height: i32) -> Surface<'_> {
        let width = width.max(0);
        let height = height.max(0);
        let origin = Offset { x: self.origin.x + x, y: self.origin.y + y };
        let fit = |value: i32| u16::try_from(value.max(0)).unwrap_or(u16::MAX);
        let left = fit(origin.x);
        let top = fit(origin.y);
        let wanted =
            Rect::new(left, top, fit(origin.x + width) - left, fit(origin.y + height) - top);
        Surface { width, height, buffer: self.buffer, origin, clip: self.clip.intersection(wanted) }
    }

    pub fn fill(&mut self, style: Style) {
        Blank(style).render(self.clip, self.buffer);
    }

    /// Draws one narrow glyph, on the background that is there unless the style has one.
    pub fn put(&mut self, x: i32, y: i32, glyph: char, style: impl Into<Style>) {
        if let Some(position) = self.position(x, y) {
            let cell = &mut self.buffer[position];
            cell.modifier = Modifier::empty();
            cell.set_char(glyph).set_style(style);
        }
    }

    /// Like [`put`](Self::put), but only in a blank cell between blank cells, so words stay clear.
    pub fn put_behind(&mut self, x: i32, y: i32, glyph: char, style: impl Into<Style>) {
        let is_blank = |x| self.position(x, y).is_some_and(|at| self.buffer[at].symbol() == " ");
        if (x - 1..=x + 1).all(is_blank) {
            self.put(x, y, glyph, style);
        }
    }

    /// Draws the same narrow glyph in a range of columns.
    pub fn run(&mut self, columns: Range<i32>, y: i32, glyph: char, style: impl Into<Style>) {
        let style = style.into();
        for x in columns.start.max(0)..columns.end.min(self.width) {
            self.put(x, y, glyph, style);
        }
    }

    /// Draws a row of narrow glyphs. Its spaces are see-through.
    pub fn art(&mut self, x: i32, y: i32, art: &str, style: impl Into<Style>) {
        let style = style.into();
        for (x, glyph) in (x..).zip(art.chars()).filter(|&(_, glyph)| glyph != ' ') {
            self.put(x, y, glyph, style);
        }
    }

    /// Draws a sprite made of glyphs, standing on the row above `ground`.
    pub fn sprite(&mut self, x: i32, ground: i32, sprite: &Sprite, color: Rgb) {
        for (y, row) in (ground - sprite.height()..).zip(&sprite.rows) {
            self.art(x, y, &String::from_utf8_lossy(row), color);
        }
    }

    /// Like [`art`](Self::art), but the spaces are drawn too.
    pub fn label(&mut self, x: i32, y: i32, text: &str, style: impl Into<Style>) {
        let style = style.into();
        for (x, glyph) in (x..).zip(text.chars()) {
            self.put(x, y, glyph, style);
        }
    }

    fn position(&self, x: i32, y: i32) -> Option<Position> {
        let position = Position::new(
            (self.origin.x + x).try_into().ok()?,
            (self.origin.y + y).try_into().ok()?,
        );
        self.clip.contains(position).then_some(position)
    }
}
