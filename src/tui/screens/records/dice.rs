//! The pages of figures: the classic race and the daily games.

use crate::profile::records::Records;
use crate::tui::prelude::*;
use crate::tui::session::Session;
use crate::tui::widgets::{BigText, middle, split_bottom};

/// A narrower page lists its figures one under another.
const WIDE: u16 = 60;

pub fn draw_classic(records: &Records, area: Rect, buffer: &mut Buffer, ui: Ui) {
    draw_figures(&records.dice.figures(), area, buffer, ui);
}

pub fn draw_daily(session: &Session, area: Rect, buffer: &mut Buffer, ui: Ui) {
    let records = &session.records;
    let streak = records.daily_streak(session.today);
    let (right, answered) = records.puzzles.totals();
    let rallies_won =
        records.rally.daily.values().filter(|first| first.result.is_some_and(|result| result.won));
    let figures = [
        ("streak", streak.current.to_string()),
        ("longest streak", streak.longest.to_string()),
        ("rallies won", rallies_won.count().to_string()),
        (
            "puzzles right",
            (100 * right)
                .checked_div(answered)
                .map_or("-".to_owned(), |percent| format!("{percent}%")),
        ),
    ];
    draw_figures(&figures, area, buffer, ui);
}

/// Each figure has a name and a value.
fn draw_figures(figures: &[(&str, String)], area: Rect, buffer: &mut Buffer, ui: Ui) {
    let theme = ui.theme;
    if area.width < WIDE {
        let line = |(name, value): &(&str, String)| {
            Line::from_iter([
                format!("{name:16}").fg(theme.muted),
                format!("{value:>6}").fg(theme.player).bold(),
            ])
        };
        let lines: Vec<_> = figures.iter().map(line).collect();
        return Paragraph::new(lines).render(middle(area, 22, to_u16(figures.len())), buffer);
    }
    let band = middle(area, area.width, 3 + area.width / 24);
    let columns = Layout::horizontal(figures.iter().map(|_| Fill(1))).split(band);
    for ((name, value), &column) in figures.iter().zip(columns.iter()) {
        let [number, label] = split_bottom(column, 1);
        let colors = [theme.player];
        let place = middle(number, number.width, number.height.saturating_sub(2));
        let big = BigText::new(value, &colors, ui.display);
        if big.fits(place) {
            big.render(place, buffer);
        } else {
            Line::from(value.as_str().fg(theme.player).bold())
                .centered()
                .render(middle(number, number.width, 1), buffer);
        }
        Line::from(name.fg(theme.muted)).centered().render(label, buffer);
    }
}
