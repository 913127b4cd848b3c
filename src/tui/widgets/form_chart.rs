//! A bar for the points that were given away in each race.

use ratatui::widgets::{Bar, BarChart};

use crate::dice::Rating;
use crate::messages::{self, counted};
use crate::profile::records::Form;
use crate::tui::prelude::*;
use crate::tui::style::Rgb;
use crate::tui::widgets::middle;

/// So that a run of good races does not fill the chart.
const MIN_SCALE: u32 = 25;
const MAX_BAR_WIDTH: u16 = 6;

/// Shows the latest races that fit, oldest first, with the points under each bar.
pub struct FormChart<'a> {
    pub given_away: &'a [u32],
    pub ui: Ui<'a>,
}

pub fn rating_color(rating: Rating, theme: &Theme) -> Rgb {
    if rating >= Rating::Solid { theme.good } else { theme.warning }
}

/// The grade and its figure, with as many words as fit.
pub fn form_line(form: Form, width: u16, theme: &Theme) -> Line<'static> {
    let figure = match width {
        72.. => format!("{}, over {}", messages::form(form), counted(form.races, "race", "s")),
        48.. => messages::form(form),
        _ => format!("{:.0} points a race", form.points),
    };
    let rating = messages::rating(form.rating()).fg(rating_color(form.rating(), theme)).bold();
    Line::from_iter(["Form: ".into(), rating, format!(", {figure}").into()])
}

impl Widget for &FormChart<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let pitch = (area.width / to_u16(self.given_away.len()).max(1)).clamp(3, MAX_BAR_WIDTH + 1);
        let room = usize::from(area.width / pitch).max(1);
        let shown = self.given_away.rchunks(room).next().unwrap_or_default();
        let scale = shown.iter().copied().fold(MIN_SCALE, u32::max).min(99);
        // A bar has eighths of a row. Even a flawless race gets one, so that every race has a bar.
        let sliver = scale.div_ceil(8 * u32::from(area.height.max(2) - 1));
        let bar = |&points: &u32| {
            let color = rating_color(Rating::of(f64::from(points) / 100.0), self.ui.theme);
            let label = points.min(99).to_string().fg(color);
            Bar::with_label(label, points.max(sliver).into()).text_value("").style(color)
        };
        let chart = BarChart::new(shown.iter().map(bar).collect::<Vec<_>>());
        let place = middle(area, pitch * to_u16(shown.len()), area.height);
        chart.max(scale.into()).bar_width(pitch - 1).render(place, buffer);
    }
}
