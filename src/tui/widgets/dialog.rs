//! A box of centred lines on top of a screen.

use ratatui::style::Color;
use ratatui::text::Line;

use crate::num::signed;
use crate::tui::paint::Surface;

/// Short of rows, the box gives up its empty lines, then its frame, and then
/// the lines just before the last, which holds the buttons.
pub fn draw(surface: &mut Surface, color: Color, mut lines: Vec<Line>) {
    if signed(lines.len()) + 2 > surface.height {
        lines.retain(|line| line.width() > 0);
    }
    while lines.len() > 1 && signed(lines.len()) > surface.height {
        lines.remove(lines.len() - 2);
    }
    let (width, height) =
        (signed(lines.iter().map(Line::width).max().unwrap_or(0)), signed(lines.len()));
    let mut frame = surface.middle(width + 8, height + 2);
    if frame.height < height + 2 {
        frame.fill(Color::Reset);
        write(&mut frame, lines);
    } else {
        write(&mut frame.panel("", color), lines);
    }
}

/// Writes centred lines in the middle of the surface.
pub fn write(surface: &mut Surface, lines: Vec<Line>) {
    let top = ((surface.height - signed(lines.len())) / 2).max(0);
    for (y, line) in (top..).zip(lines) {
        surface.centered(y, line);
    }
}
