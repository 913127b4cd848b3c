//! The status line.

use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::run::Run;
use crate::highway::TOP_VELOCITY;
use crate::num::{floor, round, signed, unsigned};
use crate::tui::paint::Surface;
use crate::tui::paint::palette::{BAR, BLUE, GOLD, LINE, RED};

const GAUGE_WIDTH: i32 = 10;

pub fn draw(surface: &mut Surface, run: &Run) {
    surface.fill(BAR);
    let (game, player) = (&run.game, run.game.player());
    let (warning, clock) = if run.is_short_of_time() {
        ("!", Style::new().fg(RED).reversed())
    } else {
        ("", Style::new())
    };
    let gap = if surface.width >= 72 { "   " } else { " " };
    let mut line = Line::from_iter([
        Span::styled(format!(" Time {}{warning} ", game.time_left().ceil()), clock.bold()),
        gap[1..].into(),
        format!("Score {}", game.score()).fg(GOLD).bold(),
        gap.into(),
        // Padded, so that the rest of the line holds still.
        format!("Speed {:<3}", round(player.velocity())).fg(BLUE).bold(),
        gap.into(),
        format!("Distance {}", floor(player.distance())).into(),
    ]);
    if signed(line.width()) + GAUGE_WIDTH + 2 <= surface.width {
        let full = unsigned(round(player.velocity() / TOP_VELOCITY * f64::from(GAUGE_WIDTH)));
        let gauge = [
            " ".into(),
            "■".repeat(full).fg(BLUE),
            "·".repeat(unsigned(GAUGE_WIDTH) - full).fg(LINE),
        ];
        line.spans.splice(5..5, gauge);
    }
    surface.text(0, 0, line);
}
