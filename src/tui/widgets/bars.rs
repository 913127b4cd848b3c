//! The bars at the top and the bottom of a screen.

use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use crate::num::unsigned;
use crate::tui::keys::Hint;
use crate::tui::paint::palette::{BAR, GOLD, MUTED, ORANGE, TEXT};
use crate::tui::paint::{Surface, wrap};

/// Draws the screen's name in the top row. Returns the column after it.
pub fn title(surface: &mut Surface, name: &str) -> i32 {
    surface.rows(0, 1).fill(BAR);
    surface.text(1, 0, name.fg(GOLD).bold())
}

/// Lays a message across the screen, under the top row.
pub fn notice(surface: &mut Surface, message: &str) {
    for (y, line) in (1..).zip(wrap(message, surface.width - 3, TEXT)) {
        surface.rows(y, 1).fill(BAR);
        surface.put(0, y, '!', Style::new().fg(ORANGE).bold().reversed());
        surface.text(2, y, line);
    }
}

/// Shows as many hints as fit. The last two, help and quit, are the last to go.
pub fn hint_line(surface: &mut Surface, hints: &[Hint]) {
    let mut hints = hints.to_vec();
    let room = unsigned(surface.width - 1);
    let width = |hints: &[Hint], gap: usize| {
        let widths = hints
            .iter()
            .map(|(binding, meaning)| binding.label.chars().count() + 1 + meaning.len() + gap);
        widths.sum::<usize>().saturating_sub(gap)
    };
    while hints.len() > 1 && width(&hints, 2) > room {
        hints.remove(hints.len().saturating_sub(3));
    }
    let gap = if width(&hints, 3) < room { "   " } else { "  " };
    let spans = hints.iter().flat_map(|&(binding, meaning)| {
        [binding.label.bold(), Span::raw(" "), meaning.fg(MUTED), Span::raw(gap)]
    });
    surface.fill(BAR);
    surface.text(1, 0, spans.collect::<Line>());
}
