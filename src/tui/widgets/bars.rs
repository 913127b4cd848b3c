//! The bars at the top and the bottom of a screen.

use crate::tui::prelude::*;
use crate::tui::widgets::{Blank, wrap};

/// The columns between two hints. The wide gap is used if there is room for it.
const WIDE_GAP: u16 = 3;
const NARROW_GAP: u16 = 2;

/// The top row of a screen.
///
/// The right part is left out if there is no room for both parts.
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

/// A warning across the screen, under the top row.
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

/// The bottom row of a screen, which says what the keys do.
///
/// Hints that do not fit are left out. The last two, help and quit, are kept the longest.
pub struct HintLine<'a> {
    /// Comes before the hints.
    pub warning: Option<&'a str>,
    pub hints: &'a [Hint],
    pub ui: Ui<'a>,
}

/// A hint as it is shown: its keys, and then their meaning.
struct HintLabel {
    actions: &'static [Action],
    line: Line<'static>,
    width: u16,
}

impl HintLabel {
    fn new(hint: &Hint, ui: Ui) -> Self {
        let keys = ui.keymap.label(hint.actions).bold();
        let line = Line::from_iter([keys, Span::raw(" "), hint.meaning.fg(ui.theme.muted)]);
        Self { actions: hint.actions, width: to_u16(line.width()), line }
    }
}

fn total_width(labels: &[HintLabel], gap: u16) -> u16 {
    labels.iter().map(|label| label.width + gap).sum::<u16>().saturating_sub(gap)
}

impl HintLine<'_> {
    /// Returns the part of the area that is left for the hints.
    fn render_warning(&self, area: Rect, buffer: &mut Buffer) -> Rect {
        let Some(warning) = self.warning else { return area };
        let line = Line::from_iter([warning_sign(self.ui.theme), " ".into(), warning.bold()]);
        let taken = (to_u16(line.width()) + 2).min(area.width);
        line.render(area, buffer);
        Rect { x: area.x + taken, width: area.width - taken, ..area }
    }

    fn labels_within(&self, width: u16) -> Vec<HintLabel> {
        let mut labels: Vec<_> =
            self.hints.iter().map(|hint| HintLabel::new(hint, self.ui)).collect();
        while labels.len() > 1 && total_width(&labels, NARROW_GAP) > width {
            labels.remove(labels.len().saturating_sub(3));
        }
        labels
    }
}

impl Widget for &HintLine<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let theme = self.ui.theme;
        Blank(theme.on(theme.bar)).render(area, buffer);
        let mut rest = self.render_warning(area.inner(Margin::new(1, 0)), buffer);
        // The last hint may run into the right margin.
        let labels = self.labels_within(rest.width + 1);
        let gap = if total_width(&labels, WIDE_GAP) <= rest.width { WIDE_GAP } else { NARROW_GAP };
        for HintLabel { actions, line, width } in labels {
            let place = Rect { width, ..rest }.intersection(area);
            line.render(place, buffer);
            if let &[action] = actions {
                self.ui.clicks.add(place, action);
            }
            rest.x += width + gap;
        }
    }
}
