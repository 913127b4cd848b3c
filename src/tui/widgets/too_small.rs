//! What shows in place of a screen that does not fit.

use crate::tui::prelude::*;
use crate::tui::widgets::{middle, wrap};

/// A message that says how large the terminal has to be.
pub struct TooSmall {
    pub min_size: Size,
    pub size: Size,
    pub has_game: bool,
}

impl Widget for &TooSmall {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let TooSmall { min_size, size, has_game } = *self;
        let comfort = if has_game { "\nYour game is kept." } else { "" };
        let full = format!("Terminal too small\nIt needs {min_size} and is {size}.{comfort}");
        let mut lines = wrap(&full, area.width, Style::new());
        if to_u16(lines.len()) > area.height {
            let prefix = if area.width < 10 { "" } else { "Need " };
            lines = vec![format!("{prefix}{min_size}").into()];
        }
        let area = middle(area, area.width, to_u16(lines.len()));
        Paragraph::new(lines).centered().render(area, buffer);
    }
}
