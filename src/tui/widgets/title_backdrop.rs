//! The backdrop of the menus: the title over a city and a road, and a panel under it.

use ratatui::widgets::{Block, Borders, Padding};

use super::title_picture::TitlePicture;
use crate::tui::prelude::*;
use crate::tui::widgets::{Panel, middle, split_bottom, wrap};

/// The widest that the panel under the picture gets.
const PANEL_WIDTH: u16 = 76;
const LIST_WIDTH: u16 = 28;
/// Every menu's panel is this tall inside, so that the picture stays put between them.
const LIST_ROWS: u16 = 9;

/// The game's title over a panel, which has room for a list and describes the selected item.
pub struct TitleBackdrop<'a> {
    pub title: &'a str,
    pub description: &'a str,
    pub ui: Ui<'a>,
}

struct Areas {
    picture: Rect,
    panel: Rect,
    list: Rect,
    description: Rect,
}

impl Areas {
    fn new(area: Rect) -> Self {
        let gap = TitleBackdrop::gap(area);
        let is_narrow = area.width < 60;
        let description_rows = if is_narrow { 3 } else { 0 };
        let height = LIST_ROWS + (LIST_ROWS + 1) * gap + 2 + description_rows;
        let [picture, below] = split_bottom(area, height + 2 * gap);
        let panel = middle(below, PANEL_WIDTH + 20 * gap, height);
        let inside = Panel::inner(panel).inner(Margin::new(gap, gap));
        let [list, description] = if is_narrow {
            split_bottom(inside, description_rows)
        } else {
            let list = Rect { width: LIST_WIDTH, ..inside };
            [list, Rect { x: list.right() + 1, ..inside }.intersection(inside)]
        };
        Self { picture, panel, list, description }
    }
}

impl TitleBackdrop<'_> {
    /// Where the list goes.
    pub fn list_area(area: Rect) -> Rect {
        Areas::new(area).list
    }

    /// All the room in the panel, for a screen that has no description and does its own layout.
    pub fn inside(area: Rect) -> Rect {
        let Areas { list, description, .. } = Areas::new(area);
        list.union(description)
    }

    /// The empty rows that there is room for between its items.
    pub fn gap(area: Rect) -> u16 {
        (area.height >= 40).into()
    }

    fn render_description(&self, area: Rect, buffer: &mut Buffer) {
        let lines = wrap(self.description, area.width, self.ui.theme.muted);
        let place = middle(area, area.width, to_u16(lines.len()));
        Paragraph::new(lines).centered().render(place, buffer);
    }

    /// Draws a line down the left edge, and returns the area beside the line.
    fn render_divider(&self, area: Rect, buffer: &mut Buffer) -> Rect {
        let divider = Block::new().borders(Borders::LEFT).padding(Padding::new(2, 1, 0, 0));
        let beside = divider.inner(area);
        divider.border_style(self.ui.theme.border).render(area, buffer);
        beside
    }
}

impl Widget for &TitleBackdrop<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Areas { picture, panel, list, mut description } = Areas::new(area);
        TitlePicture { above_panel: picture, ui: self.ui }.render(area, buffer);
        Panel::new(self.title, self.ui.theme).render(panel, buffer);
        let is_beside_list = description.y == list.y;
        if is_beside_list && !self.description.is_empty() {
            description = self.render_divider(description, buffer);
        }
        self.render_description(description, buffer);
    }
}
