//! An empty area in a style. ratatui's `Clear` would leave the terminal's own colours.

use ratatui::buffer::{Cell, CellWidth};

use crate::tui::prelude::*;

/// Erases an area, and gives it a style.
pub struct Blank(pub Style);

impl Widget for &Blank {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut blank = Cell::EMPTY;
        blank.set_style(self.0);
        for row in area.intersection(buffer.area).rows().filter(|row| !row.is_empty()) {
            let start = buffer.index_of(row.x, row.y);
            let end = start + usize::from(row.width);
            // A wide character across either edge must not be left in halves.
            if row.x > buffer.area.x && buffer.content[start - 1].cell_width() > 1 {
                buffer.content[start - 1].set_char(' ');
            }
            let overhang =
                row.right() < buffer.area.right() && buffer.content[end - 1].cell_width() > 1;
            for cell in &mut buffer.content[start..end + usize::from(overhang)] {
                // This is several times faster than cloning `blank`.
                cell.reset();
                cell.fg = blank.fg;
                cell.bg = blank.bg;
                cell.modifier = blank.modifier;
            }
        }
    }
}
