//! The status line.

use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::run::Run;
use crate::highway::TOP_VELOCITY;
use crate::num::{floor, round, signed, unsigned};
use crate::tui::paint::Surface;
use crate::tui::paint::palette::{BAR, BLUE, GOLD, LINE, MUTED, RED};

const GAUGE_WIDTH: i32 = 10;

pub fn draw(surface: &mut Surface, run: &Run, to_beat: Option<u64>) {
    surface.fill(BAR);
    let (game, player) = (&run.game, run.game.player());
    let (warning, clock) = if run.is_short_of_time() {
        ("!", Style::new().fg(RED).reversed())
    } else {
        ("", Style::new())
    };
    let gap = if surface.width >= 72 { "   " } else { "  " };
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
    let best = match to_beat {
        Some(best) => format!("Best {best}"),
        None if run.setup.autopilot => "Autopilot".to_owned(),
        None => String::new(),
    };
    // These widths hold the longest figures, so the gauge does not come and go.
    if surface.width >= if best.is_empty() { 62 } else { 78 } {
        let full = unsigned(round(player.velocity() / TOP_VELOCITY * f64::from(GAUGE_WIDTH)));
        let gauge = [
            " ".into(),
            "■".repeat(full).fg(BLUE),
            "·".repeat(unsigned(GAUGE_WIDTH) - full).fg(LINE),
        ];
        line.spans.splice(5..5, gauge);
    }
    let end = surface.text(0, 0, line);
    if end + signed(best.len()) + 2 <= surface.width {
        let is_beaten = to_beat.is_some_and(|best| game.score() > best);
        surface.right(0, if is_beaten { best.fg(GOLD).reversed() } else { best.fg(MUTED) });
    }
}
