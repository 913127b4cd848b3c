//! The frame around a part of a screen.

use ratatui::widgets::{Block, BorderType};

use crate::tui::prelude::*;
use crate::tui::style::Rgb;
use crate::tui::widgets::Blank;

/// An empty box with a rounded frame and a title.
pub struct Panel<'a> {
    block: Block<'a>,
    theme: &'a Theme,
}

impl<'a> Panel<'a> {
    pub fn new(title: &str, theme: &'a Theme) -> Self {
        Self::with_colors(title, theme.border, theme.muted, theme)
    }

    /// A panel that stands out from the others.
    pub fn colored(title: &str, color: Rgb, theme: &'a Theme) -> Self {
        Self::with_colors(title, color, color, theme)
    }

    fn with_colors(title: &str, border_color: Rgb, title_color: Rgb, theme: &'a Theme) -> Self {
        let mut block =
            Block::bordered().border_type(BorderType::Rounded).border_style(border_color);
        if !title.is_empty() {
            block = block
                .title(Line::from_iter(["─".into(), format!(" {title} ").fg(title_color).bold()]));
        }
        Self { block, theme }
    }

    /// Writes what there is to scroll to, in the top and bottom edges.
    pub fn with_more(mut self, above: Option<&str>, below: Option<&str>) -> Self {
        let label = |text: String| Line::from(text.fg(self.theme.accent)).right_aligned();
        if let Some(text) = above {
            self.block = self.block.title_top(label(format!(" ↑ {text} ")));
        }
        if let Some(text) = below {
            self.block = self.block.title_bottom(label(format!(" ↓ {text} ")));
        }
        self
    }

    /// Writes a few quiet words in the bottom edge.
    pub fn with_caption(mut self, caption: Option<String>) -> Self {
        if let Some(caption) = caption {
            let line = Line::from(format!(" {caption} ").fg(self.theme.muted));
            self.block = self.block.title_bottom(line.centered());
        }
        self
    }

    /// The room inside a panel that is drawn in `area`.
    pub fn inner(area: Rect) -> Rect {
        area.inner(Margin::new(2, 1))
    }
}

impl Widget for &Panel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        Blank(self.theme.on(self.theme.background)).render(area, buffer);
        (&self.block).render(area, buffer);
    }
}

/// A rectangle of this size in the middle of an area, cut to fit.
///
/// Unlike `Rect::centered`, this runs no layout solver, and leaves an odd row or column after
/// the rectangle, where it is noticed less.
pub fn middle(area: Rect, width: u16, height: u16) -> Rect {
    let width = width.min(area.width);
    let height = height.min(area.height);
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// The first rows of an area, and the rest.
///
/// A `Layout` could do this, but solving each new one delays the first frame.
pub fn split_top(area: Rect, rows: u16) -> [Rect; 2] {
    let top = Rect { height: rows.min(area.height), ..area };
    [top, Rect { y: top.bottom(), height: area.height - top.height, ..area }]
}

/// An area without its last rows, and those rows.
pub fn split_bottom(area: Rect, rows: u16) -> [Rect; 2] {
    split_top(area, area.height.saturating_sub(rows))
}

/// Draws the lines in the middle of the area, each of them centred.
pub fn render_centered(frame: &mut Frame, lines: Vec<Line>, area: Rect) {
    let place = middle(area, area.width, to_u16(lines.len()));
    frame.render_widget(Paragraph::new(lines).centered(), place);
}
