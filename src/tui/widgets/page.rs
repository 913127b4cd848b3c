//! A page of text on top of a screen, which wraps to the width and scrolls.

use std::ops::ControlFlow;

use ratatui::widgets::StatefulWidget;

use super::{Scroll, Skyline};
use crate::tui::input::UP_DOWN;
use crate::tui::prelude::*;
use crate::tui::widgets::{Blank, Panel, middle, wrap};

/// Longer lines are hard to read.
const MAX_WIDTH: u16 = 84;
/// The width of a key and its meaning.
const KEY_COLUMN: u16 = 36;

#[derive(Debug, Clone)]
pub enum Entry {
    Heading(String),
    Text(String),
    /// An item of a list.
    Point(String),
    /// Something to type, under the item that it belongs to.
    Command(String),
    /// Some keys, and what they do.
    Key(String, &'static str),
}

/// The text that a [`PageView`] shows, and how far it is scrolled.
#[derive(Debug, Clone)]
pub struct Page {
    title: &'static str,
    pub entries: Vec<Entry>,
    scroll: Scroll,
}

impl Page {
    pub const HINTS: [Hint; 2] = [Hint::BACK, Hint::new(UP_DOWN, "scroll")];

    pub fn new(title: &'static str, entries: Vec<Entry>) -> Self {
        Self { title, entries, scroll: Scroll::default() }
    }

    /// Returns `Break` if the action closes the page.
    pub fn act(&mut self, action: Action) -> ControlFlow<()> {
        if matches!(action, Action::Back | Action::Confirm) {
            return ControlFlow::Break(());
        }
        self.scroll.act(action);
        ControlFlow::Continue(())
    }

    fn lay_out(&self, width: u16, theme: &Theme) -> Vec<Line<'static>> {
        let mut lines: Vec<Line> = Vec::new();
        // A wide page has two keys on a line.
        let mut has_free_column = false;
        for entry in &self.entries {
            match entry {
                Entry::Heading(heading) => {
                    lines.extend((!lines.is_empty()).then(Line::default));
                    lines.push(heading.clone().fg(theme.accent).bold().into());
                }
                Entry::Text(text) => lines.extend(wrap(text, width, theme.text)),
                Entry::Point(text) => lines.extend(point_lines(text, width, theme)),
                Entry::Command(command) => {
                    lines.extend(
                        wrap(command, width, theme.accent.bold()).into_iter().map(Line::centered),
                    );
                }
                Entry::Key(keys, meaning) => {
                    let spans =
                        [format!("{keys:17} ").bold(), format!("{meaning:18}").fg(theme.muted)];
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

/// An item of a list, with a bullet before its first line.
fn point_lines(text: &str, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let mut lines = wrap(text, width - 2, theme.text);
    for (index, line) in lines.iter_mut().enumerate() {
        let bullet = if index == 0 { "· " } else { "  " };
        line.spans.insert(0, bullet.fg(theme.muted));
    }
    lines
}

/// Shows a [`Page`] in a panel on top of a screen.
pub struct PageView<'a> {
    pub ui: Ui<'a>,
}

impl StatefulWidget for &PageView<'_> {
    type State = Page;

    fn render(self, area: Rect, buffer: &mut Buffer, page: &mut Page) {
        let ui = self.ui;
        let theme = self.ui.theme;
        let lines = page.lay_out(area.width.min(MAX_WIDTH) - 4, theme);
        let frame = middle(area, MAX_WIDTH, to_u16(lines.len()).saturating_add(2));
        let inside = Panel::inner(frame);
        let shown = page.scroll.settle(lines.len(), inside.height);

        ui.clicks.clear();
        // Slivers of the screen above and below would only distract.
        if area.width <= MAX_WIDTH {
            Blank(theme.on(theme.background)).render(area, buffer);
            Skyline { city: area.height / 6, scroll: 0, ui }.render(area, buffer);
        }
        let more = |is_cut: bool| is_cut.then_some("more");
        Panel::colored(page.title, theme.player, theme)
            .with_more(more(shown.start > 0), more(shown.end < lines.len()))
            .render(frame, buffer);
        Paragraph::new(lines[shown.clone()].to_vec()).render(inside, buffer);
    }
}
