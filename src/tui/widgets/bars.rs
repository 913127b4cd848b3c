//! The bars at the top and the bottom of a screen.

use crate::tui::widgets::prelude::*;

/// The top row. What is on the right gives way if there is no room for both.
pub struct TopBar<'a> {
    pub left: Line<'a>,
    pub right: Line<'a>,
    pub theme: &'a Theme,
}

impl<'a> TopBar<'a> {
    pub fn new(name: &'a str, theme: &'a Theme) -> Self {
        let left = Line::from_iter([" ".into(), name.fg(theme.accent).bold()]);
        Self { left, right: Line::default(), theme }
    }
}

impl Widget for &TopBar<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        Blank(self.theme.on(self.theme.bar)).render(area, buffer);
        let (end, _) = buffer.set_line(area.x, area.y, &self.left, area.width);
        let start = area.right().saturating_sub(to_u16(self.right.width()) + 1);
        if end < start {
            buffer.set_line(start, area.y, &self.right, area.right() - start);
        }
    }
}

/// A message across the screen, under the top row.
pub struct Notice<'a> {
    pub message: &'a str,
    pub ui: Ui<'a>,
}

impl Widget for &Notice<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let theme = self.ui.theme;
        let mut lines = wrap(self.message, area.width - 3, theme.text);
        for line in &mut lines {
            line.spans.splice(..0, [warning_sign(theme), " ".into()]);
        }
        let area = Rect { y: area.y + 1, height: to_u16(lines.len()), ..area }.intersection(area);
        Blank(theme.on(theme.bar)).render(area, buffer);
        Paragraph::new(lines).render(area, buffer);
    }
}

fn warning_sign(theme: &Theme) -> Span<'static> {
    "!".fg(theme.warning).bold().reversed()
}

/// As many hints as fit. The last two, help and quit, are the last to go.
pub struct HintLine<'a> {
    /// Comes before the hints.
    pub warning: Option<&'a str>,
    pub hints: &'a [Hint],
    pub ui: Ui<'a>,
}

impl Widget for &HintLine<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Ui { theme, keymap, clicks, .. } = self.ui;
        Blank(theme.on(theme.bar)).render(area, buffer);
        let line = |&Hint { actions, meaning }| {
            let key = keymap.label(actions).bold();
            let line = Line::from_iter([key, Span::raw(" "), meaning.fg(theme.muted)]);
            (actions, to_u16(line.width()), line)
        };
        let mut hints: Vec<_> = self.hints.iter().map(line).collect();
        let mut rest = area.inner(Margin::new(1, 0));
        if let Some(warning) = self.warning {
            let line = Line::from_iter([warning_sign(theme), " ".into(), warning.bold()]);
            let taken = (to_u16(line.width()) + 2).min(rest.width);
            line.render(rest, buffer);
            rest.x += taken;
            rest.width -= taken;
        }
        let width = |hints: &[(_, u16, _)], gap| {
            hints.iter().map(|(_, width, _)| width + gap).sum::<u16>().saturating_sub(gap)
        };
        while hints.len() > 1 && width(&hints, 2) > rest.width + 1 {
            hints.remove(hints.len().saturating_sub(3));
        }
        let gap = if width(&hints, 3) <= rest.width { 3 } else { 2 };
        for (actions, width, line) in hints {
            let place = Rect { width, ..rest }.intersection(area);
            line.render(place, buffer);
            if let &[action] = actions {
                clicks.add(place, action);
            }
            rest.x += width + gap;
        }
    }
}
