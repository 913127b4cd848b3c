//! What shows in place of a screen that does not fit.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::widgets::{Paragraph, Widget};

use super::{middle, wrap};
use crate::util::num::cells;

pub struct TooSmall {
    pub least: Size,
    pub size: Size,
    pub has_game: bool,
}

impl Widget for &TooSmall {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let TooSmall { least, size, has_game } = *self;
        let comfort = if has_game { "\nYour game is kept." } else { "" };
        let full = format!("Terminal too small\nIt needs {least} and is {size}.{comfort}");
        let mut lines = wrap(&full, area.width, Style::new());
        if cells(lines.len()) > area.height {
            lines = vec![format!("{}{least}", if area.width < 10 { "" } else { "Need " }).into()];
        }
        let area = middle(area, area.width, cells(lines.len()));
        Paragraph::new(lines).centered().render(area, buffer);
    }
}
