//! A part of the frame that can be drawn on without ever leaving it.

use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Widget};

use super::palette;
use crate::num::signed;
use crate::setup::Look;

/// Coordinates count from the surface's own corner and may lie outside it.
/// ratatui panics there; here, what does not fit is simply not drawn.
pub struct Surface<'a> {
    pub width: i32,
    pub height: i32,
    pub look: Look,
    buffer: &'a mut Buffer,
    /// Where the corner is in the buffer.
    origin: (i32, i32),
    /// The cells of the buffer that may be changed.
    clip: Rect,
}

impl<'a> Surface<'a> {
    pub fn new(buffer: &'a mut Buffer, look: Look) -> Self {
        let clip = buffer.area;
        let origin = (clip.x.into(), clip.y.into());
        Self { width: clip.width.into(), height: clip.height.into(), look, buffer, origin, clip }
    }

    pub fn part(&mut self, x: i32, y: i32, width: i32, height: i32) -> Surface<'_> {
        let (width, height) = (width.max(0), height.max(0));
        let origin = (self.origin.0 + x, self.origin.1 + y);
        let fit = |value: i32| u16::try_from(value.max(0)).unwrap_or(u16::MAX);
        let (left, top) = (fit(origin.0), fit(origin.1));
        let wanted =
            Rect::new(left, top, fit(origin.0 + width) - left, fit(origin.1 + height) - top);
        Surface {
            width,
            height,
            look: self.look,
            buffer: self.buffer,
            origin,
            clip: self.clip.intersection(wanted),
        }
    }

    pub fn rows(&mut self, y: i32, height: i32) -> Surface<'_> {
        self.part(0, y, self.width, height)
    }

    /// A part in the middle, no larger than the surface.
    pub fn middle(&mut self, width: i32, height: i32) -> Surface<'_> {
        let (width, height) = (width.min(self.width), height.min(self.height));
        self.part((self.width - width) / 2, (self.height - height) / 2, width, height)
    }

    /// Blanks the surface with a background colour.
    pub fn fill(&mut self, background: Color) {
        let mut blank = Cell::EMPTY;
        blank.bg = background;
        for row in self.clip.rows().filter(|row| !row.is_empty()) {
            let start = self.buffer.index_of(row.x, row.y);
            self.buffer.content[start..start + usize::from(row.width)].fill(blank.clone());
            // A wide character just outside would reach into the surface.
            if row.x > self.buffer.area.x && self.buffer.content[start - 1].cell_width() > 1 {
                self.buffer.content[start - 1].set_char(' ');
            }
        }
    }

    /// Draws one narrow glyph, on the background that is there unless the style has one.
    pub fn put(&mut self, x: i32, y: i32, glyph: char, style: impl Into<Style>) {
        if let Some(position) = self.position(x, y) {
            let cell = &mut self.buffer[position];
            cell.modifier = ratatui::style::Modifier::empty();
            cell.set_char(glyph).set_style(style);
        }
    }

    /// Like [`put`](Self::put), but only in the open, never on or between words.
    pub fn put_behind(&mut self, x: i32, y: i32, glyph: char, style: impl Into<Style>) {
        let is_blank = |x| self.position(x, y).is_some_and(|at| self.buffer[at].symbol() == " ");
        if (x - 1..=x + 1).all(is_blank) {
            self.put(x, y, glyph, style);
        }
    }

    /// Draws the same narrow glyph in a range of columns.
    pub fn run(
        &mut self,
        columns: std::ops::Range<i32>,
        y: i32,
        glyph: char,
        style: impl Into<Style>,
    ) {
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

    /// Writes text of any script, cut at the right edge. Returns the column after it.
    pub fn text<'t>(&mut self, x: i32, y: i32, text: impl Into<Line<'t>>) -> i32 {
        let Some(start) = self.position(x, y) else {
            return x;
        };
        // Text without a colour of its own must not take that of what it covers.
        let mut line: Line = text.into();
        line.style = Style::new().fg(palette::TEXT).not_bold().not_reversed().patch(line.style);
        let (end, _) = self.buffer.set_line(start.x, start.y, &line, self.clip.right() - start.x);
        x + i32::from(end - start.x)
    }

    pub fn centered<'t>(&mut self, y: i32, text: impl Into<Line<'t>>) {
        let line = text.into();
        self.text(((self.width - signed(line.width())) / 2).max(0), y, line);
    }

    /// Writes text that ends one column short of the right edge.
    pub fn right<'t>(&mut self, y: i32, text: impl Into<Line<'t>>) {
        let line = text.into();
        self.text((self.width - 1 - signed(line.width())).max(0), y, line);
    }

    /// Blanks the surface, frames it, and returns the padded inside.
    pub fn panel(&mut self, title: &str, border: Color) -> Surface<'_> {
        self.fill(Color::Reset);
        if !self.clip.is_empty() {
            Block::bordered()
                .border_type(BorderType::Rounded)
                .border_style(border)
                .render(self.clip, self.buffer);
        }
        if !title.is_empty() {
            let color = if border == palette::LINE { palette::MUTED } else { border };
            self.part(2, 0, self.width - 4, 1).text(0, 0, format!(" {title} ").fg(color).bold());
        }
        self.part(2, 1, self.width - 4, self.height - 2)
    }

    fn position(&self, x: i32, y: i32) -> Option<Position> {
        let position = Position::new(
            (self.origin.0 + x).try_into().ok()?,
            (self.origin.1 + y).try_into().ok()?,
        );
        self.clip.contains(position).then_some(position)
    }
}
