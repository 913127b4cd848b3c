//! A message with buttons.

use super::menu::Buttons;
use crate::tui::prelude::*;
use crate::tui::style::Rgb;
use crate::tui::widgets::{Blank, Panel, middle};

/// Centred lines over a row of buttons, in the middle of its area.
///
/// If the area is too short, the empty lines are left out, and then the last lines.
pub struct Card<'a> {
    pub lines: Vec<Line<'a>>,
    pub buttons: Buttons<'a>,
}

impl Card<'_> {
    fn width(&self) -> u16 {
        self.lines.iter().map(|line| to_u16(line.width())).fold(self.buttons.width(), u16::max)
    }

    fn lines_within(&self, rows: u16) -> Vec<Line<'_>> {
        let is_roomy = to_u16(self.lines.len()) < rows;
        self.lines.iter().filter(|line| is_roomy || line.width() > 0).cloned().collect()
    }
}

impl Widget for &Card<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let lines = self.lines_within(area.height);
        let area = middle(area, area.width, to_u16(lines.len()) + 1);
        let [text, buttons] = area.layout(&Layout::vertical([Fill(1), Length(1)]));
        Paragraph::new(lines).centered().render(text, buffer);
        self.buttons.render(buttons, buffer);
    }
}

/// A [`Card`] in a frame, on top of a screen.
///
/// The screen under the dialog takes no clicks. The frame is left out if there is no room for it.
pub struct Dialog<'a> {
    pub card: Card<'a>,
    pub color: Rgb,
    pub ui: Ui<'a>,
}

impl Widget for &Dialog<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let theme = self.ui.theme;
        let height = to_u16(self.card.lines_within(area.height.saturating_sub(2)).len()) + 3;
        let frame = middle(area, self.card.width() + 8, height);
        self.ui.clicks.clear();
        if frame.height < height {
            Blank(theme.on(theme.background)).render(frame, buffer);
            self.card.render(frame, buffer);
        } else {
            Panel::colored("", self.color, theme).render(frame, buffer);
            self.card.render(Panel::inner(frame), buffer);
        }
    }
}
