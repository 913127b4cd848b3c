//! The backdrop of a long list: a picture, and a panel that explains the selection.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::bars::TopBar;
use super::{Panel, Skyline, middle};
use crate::tui::ui::Ui;
use crate::util::num::cells;

const WIDEST: u16 = 76;

pub struct Sheet<'a> {
    title: &'a str,
    blurb: &'a str,
    /// Takes the place of the blurb.
    pub warning: Option<String>,
    items: u16,
    ui: Ui<'a>,
}

impl<'a> Sheet<'a> {
    pub fn new(title: &'a str, blurb: &'a str, items: usize, ui: Ui<'a>) -> Self {
        Self { title, blurb, warning: None, items: cells(items), ui }
    }

    /// The empty rows that there is room for between the items.
    pub fn gap(&self, area: Rect) -> u16 {
        (area.height >= 2 * self.items + 24).into()
    }

    pub fn list_area(&self, area: Rect) -> Rect {
        self.areas(area)[3]
    }

    /// The top bar, the picture, the panel, and in that the list and the blurb.
    fn areas(&self, area: Rect) -> [Rect; 5] {
        let rows = self.items + (self.items - 1) * self.gap(area);
        let blurb_rows = if area.width < 60 { 3 } else { 2 };
        let height = (rows + blurb_rows + 3).min(area.height - 1);
        let [top, picture, below] =
            area.layout(&Layout::vertical([Length(1), Fill(1), Length(height)]));
        let panel =
            middle(below, if area.width > WIDEST + 8 { WIDEST } else { area.width }, height);
        let [list, blurb] =
            Panel::inner(panel).layout(&Layout::vertical([Fill(1), Length(blurb_rows)]).spacing(1));
        [top, picture, panel, list, blurb]
    }
}

impl Widget for &Sheet<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let ([top, picture, panel, list, blurb], theme) = (self.areas(area), self.ui.theme);
        TopBar::new(self.title, theme).render(top, buffer);
        Skyline { city: picture.height / 3, scroll: 0, ui: self.ui }.render(picture, buffer);
        let more = (list.height < self.items).then_some("more");
        Panel::new("", theme).with_more(None, more).render(panel, buffer);
        let text = match &self.warning {
            Some(warning) => warning.as_str().fg(theme.warning).bold(),
            None => self.blurb.fg(theme.muted),
        };
        Paragraph::new(text).wrap(Wrap { trim: true }).render(blurb, buffer);
    }
}
