//! A page of text on top of a screen, which wraps to the width and scrolls.

use std::ops::ControlFlow;

use ratatui::layout::Size;
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::Line;

use super::skyline;
use crate::num::{signed, unsigned};
use crate::tui::keys::{self, Action, Hint};
use crate::tui::paint::palette::{BLUE, GOLD, MUTED, TEXT};
use crate::tui::paint::{Surface, wrap};

/// Longer lines are hard to read.
const WIDEST: i32 = 84;
/// The width of a key and its meaning.
const KEY_COLUMN: i32 = 36;

#[derive(Debug, Clone)]
pub enum Entry {
    Heading(&'static str),
    Text(String),
    /// Shown as it is, so it must fit the narrowest screen.
    Line(Line<'static>),
    /// An item of a list.
    Point(&'static str),
    /// Some keys, and what they do.
    Key(&'static str, &'static str),
}

impl Entry {
    /// A heading and the points under it.
    pub fn section(heading: &'static str, points: &[&'static str]) -> Vec<Self> {
        std::iter::once(Self::Heading(heading))
            .chain(points.iter().copied().map(Self::Point))
            .collect()
    }
}

#[derive(Debug, Clone)]
pub struct Page {
    title: &'static str,
    entries: Vec<Entry>,
    /// The first line in view.
    top: i32,
}

impl Page {
    pub const HINTS: [Hint; 2] = [(keys::BACK, "back"), (keys::UP_DOWN, "scroll")];

    pub fn new(title: &'static str, entries: Vec<Entry>) -> Self {
        Self { title, entries, top: 0 }
    }

    pub fn scrolled_like(self, other: &Self) -> Self {
        Self { top: other.top, ..self }
    }

    /// Breaks when the page is to close.
    pub fn act(&mut self, action: Action, terminal: Size) -> ControlFlow<()> {
        // The frame and the hint line take three rows.
        let rows = i32::from(terminal.height) - 3;
        let step = match action {
            Action::Back | Action::Confirm => return ControlFlow::Break(()),
            Action::Up => -1,
            Action::Down => 1,
            Action::PageUp => -rows,
            Action::PageDown => rows,
            _ => 0,
        };
        let last_top = (signed(self.lines(terminal.width.into()).len()) - rows).max(0);
        self.top = (self.top.min(last_top) + step).clamp(0, last_top);
        ControlFlow::Continue(())
    }

    pub fn draw(&self, surface: &mut Surface) {
        let lines = self.lines(surface.width);
        let count = signed(lines.len());
        // Slivers of the screen above and below would only distract.
        if surface.width <= WIDEST {
            surface.fill(Color::Reset);
            skyline::draw(surface, surface.height / 6, 0);
        }
        let mut frame = surface.middle(WIDEST, count + 2);
        let mut inside = frame.panel(self.title, BLUE);
        let top = self.top.min(count - inside.height).max(0);
        let bottom = top + inside.height;
        for (y, line) in (0..inside.height).zip(lines.into_iter().skip(unsigned(top))) {
            inside.text(0, y, line);
        }
        if top > 0 {
            frame.right(0, " ↑ more ".fg(GOLD));
        }
        if bottom < count {
            frame.right(frame.height - 1, " ↓ more ".fg(GOLD));
        }
    }

    fn lines(&self, screen_width: i32) -> Vec<Line<'static>> {
        let width = screen_width.min(WIDEST) - 4;
        let mut lines: Vec<Line> = Vec::new();
        let mut has_free_column = false;
        for entry in &self.entries {
            match entry {
                Entry::Heading(heading) => {
                    lines.extend((!lines.is_empty()).then(Line::default));
                    lines.push(Line::styled(*heading, Style::new().fg(GOLD).bold()));
                }
                Entry::Line(line) => lines.push(line.clone()),
                Entry::Text(text) => lines.extend(wrap(text, width, TEXT)),
                Entry::Point(text) => {
                    for (index, mut line) in wrap(text, width - 2, TEXT).into_iter().enumerate() {
                        line.spans.insert(0, if index == 0 { "· " } else { "  " }.fg(MUTED));
                        lines.push(line);
                    }
                }
                Entry::Key(keys, meaning) => {
                    let spans = [format!("{keys:18}").bold(), format!("{meaning:18}").fg(MUTED)];
                    match lines.last_mut() {
                        Some(line) if has_free_column => line.spans.extend(spans),
                        _ => lines.push(Line::from_iter(spans)),
                    }
                }
            }
            has_free_column =
                matches!(entry, Entry::Key(..)) && !has_free_column && width >= 2 * KEY_COLUMN;
        }
        lines
    }
}
