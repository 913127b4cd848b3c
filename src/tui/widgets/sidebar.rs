//! A panel for a long list, which explains the selection and leaves room for a picture.

use ratatui::widgets::Wrap;

use super::bars::TopBar;
use super::menu;
use crate::tui::prelude::*;
use crate::tui::widgets::Panel;

const WIDTH: u16 = 38;

/// A top bar and a panel that describes the selected item, with room for a list and a picture.
pub struct Sidebar<'a> {
    title: &'a str,
    description: &'a str,
    /// Takes the place of the description.
    pub warning: Option<String>,
    items: u16,
    selected: usize,
    ui: Ui<'a>,
}

impl<'a> Sidebar<'a> {
    pub fn new(
        title: &'a str,
        description: &'a str,
        items: usize,
        selected: usize,
        ui: Ui<'a>,
    ) -> Self {
        Self { title, description, warning: None, items: to_u16(items), selected, ui }
    }

    /// The empty rows that there is room for between the items.
    pub fn gap(&self, area: Rect) -> u16 {
        (area.height >= 2 * self.items + 9).into()
    }

    pub fn list_area(area: Rect) -> Rect {
        Areas::new(area).list
    }

    /// A narrow screen has no room for a picture, and this area is then empty.
    pub fn picture_area(area: Rect) -> Rect {
        Areas::new(area).picture
    }
}

struct Areas {
    top: Rect,
    picture: Rect,
    panel: Rect,
    /// The list and the description are inside the panel.
    list: Rect,
    description: Rect,
}

impl Areas {
    fn new(area: Rect) -> Self {
        let [top, below] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
        let width = if area.width < 72 { area.width } else { WIDTH.max(area.width / 4) };
        let [panel, picture] = below.layout(&Layout::horizontal([Length(width), Fill(1)]));
        let description_rows = if area.height < 30 { 3 } else { 4 };
        let rows = Layout::vertical([Fill(1), Length(description_rows)]);
        let gap = u16::from(area.height > 23);
        let [list, description] = Panel::inner(panel).layout(&rows.spacing(gap));
        Self { top, picture, panel, list, description }
    }
}

impl Widget for &Sidebar<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Areas { top, panel, list, description, .. } = Areas::new(area);
        let theme = self.ui.theme;
        TopBar::new(self.title, theme).render(top, buffer);
        let shown = menu::in_view(self.items.into(), self.selected, list.height);
        let above = (shown.start > 0).then_some("more");
        let below = (shown.end < self.items.into()).then_some("more");
        Panel::new("", theme).with_more(above, below).render(panel, buffer);
        let text = match &self.warning {
            Some(warning) => warning.as_str().fg(theme.warning).bold(),
            None => self.description.fg(theme.muted),
        };
        Paragraph::new(text).wrap(Wrap { trim: true }).render(description, buffer);
    }
}
