//! The status line.

use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::run::Run;
use crate::highway::TOP_VELOCITY;
use crate::tui::theme::Theme;
use crate::tui::widgets::bars::TopBar;
use crate::util::num::{floor, round};

const GAUGE_WIDTH: u8 = 10;

pub fn bar<'a>(run: &Run, to_beat: Option<u64>, width: u16, theme: &'a Theme) -> TopBar<'a> {
    let (game, player) = (&run.game, run.game.player());
    let (warning, clock) = if run.is_short_of_time() {
        ("!", Style::from(theme.danger).reversed())
    } else {
        ("", Style::new())
    };
    let gap = if width >= 72 { "   " } else { "  " };
    let mut line = Line::from_iter([
        Span::styled(format!(" Time {}{warning} ", game.time_left().ceil()), clock.bold()),
        gap[1..].into(),
        format!("Score {}", game.score()).fg(theme.accent).bold(),
        gap.into(),
        // Padded, so that the rest of the line holds still.
        format!("Speed {:<3}", round(player.velocity())).fg(theme.player).bold(),
        gap.into(),
        format!("Distance {}", floor(player.distance())).into(),
    ]);
    let best = match to_beat {
        Some(best) => format!("Best {best}"),
        None if run.setup.autopilot => "Autopilot".to_owned(),
        None => String::new(),
    };
    // These widths hold the longest figures, so the gauge does not come and go.
    if width >= if best.is_empty() { 62 } else { 78 } {
        let full = round(player.velocity() / TOP_VELOCITY * f64::from(GAUGE_WIDTH));
        let step = |step| if step < full { "■".fg(theme.player) } else { "·".fg(theme.border) };
        line.spans.splice(5..5, [" ".into()].into_iter().chain((0..GAUGE_WIDTH.into()).map(step)));
    }
    let is_beaten = to_beat.is_some_and(|best| game.score() > best);
    let best = if is_beaten { best.fg(theme.accent).reversed() } else { best.fg(theme.muted) };
    TopBar { left: line, right: best.into(), theme }
}
