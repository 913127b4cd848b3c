//! What shows in place of a screen that does not fit.

use ratatui::layout::Size;

use crate::num::signed;
use crate::tui::paint::palette::TEXT;
use crate::tui::paint::{Surface, wrap};

pub fn draw(surface: &mut Surface, least: Size, has_game: bool) {
    let comfort = if has_game { "\nYour game is kept." } else { "" };
    let needed = format!("{}x{}", least.width, least.height);
    let full = format!(
        "Terminal too small\nIt needs {needed} and is {}x{}.{comfort}",
        surface.width, surface.height
    );
    let mut lines = wrap(&full, surface.width, TEXT);
    if signed(lines.len()) >= surface.height {
        lines =
            vec![if surface.width < 10 { needed.into() } else { format!("Need {needed}").into() }];
    }
    let top = ((surface.height - 1 - signed(lines.len())) / 2).max(0);
    for (y, line) in (top..).zip(lines) {
        surface.centered(y, line);
    }
}
