//! The coach: each move's chances as a bar.

use ratatui::widgets::{Row, Table, Wrap};

use crate::dice::Move;
use crate::dice::solver::Advice;
use crate::messages;
use crate::tui::widgets::prelude::*;

/// The columns of the move and of the mark.
const NAME: u16 = 8;
const MARK: u16 = 5;
const MAX_DECIMALS: usize = 3;

pub struct Coach<'a> {
    /// With none, there are two players, and it says why it has none.
    pub advice: Option<Advice>,
    pub theme: &'a Theme,
}

impl Widget for &Coach<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let theme = self.theme;
        let Some(advice) = self.advice else {
            let text = format!("No coach here: {}.", messages::NO_COACH).fg(theme.muted);
            let place = middle(area, area.width, 3);
            return Paragraph::new(text).centered().wrap(Wrap { trim: true }).render(place, buffer);
        };
        let gap = u16::from(area.height >= 5);
        let colors = [theme.player, theme.muted, theme.rival];
        let figures = |texts: [String; 3]| {
            texts
                .into_iter()
                .zip(colors)
                .map(|(text, color)| Line::styled(text, color).right_aligned())
        };
        let decimals = decimals(advice);
        let figure = 5 + to_u16(decimals) + u16::from(decimals == 1);
        let bar_width = area.width.saturating_sub(NAME + 3 * figure + MARK);
        let rows = Move::ALL.map(|choice| {
            let (shares, is_best) = (advice.chances(choice).shares(), choice == advice.best());
            let piece = |column: u16| {
                let share = (f64::from(column) + 0.5) / f64::from(bar_width);
                let part =
                    usize::from(share > shares[0]) + usize::from(share > shares[0] + shares[1]);
                Span::styled(["█", "▒", "░"][part], colors[part])
            };
            let name =
                messages::move_name(choice).fg(if is_best { theme.accent } else { theme.text });
            let mut cells = vec![name.into(), (0..bar_width).map(piece).collect::<Line>()];
            cells.extend(figures(shares.map(|share| format!("{:.decimals$}%", 100.0 * share))));
            cells.extend(is_best.then(|| Line::styled(" best", theme.accent.bold())));
            Row::new(cells).top_margin(gap)
        });
        let headings = figures(["win", "tie", "lose"].map(str::to_owned));
        let figure = Length(figure);
        Table::new(rows, [Length(NAME), Fill(1), figure, figure, figure, Length(MARK)])
            .header(Row::new([Line::default(), Line::default()].into_iter().chain(headings)))
            .column_spacing(0)
            .render(middle(area, area.width, 3 + 2 * gap), buffer);
    }
}

/// Enough to tell apart the two chances that decide which move is best.
fn decimals(advice: Advice) -> usize {
    let [regular, double] = Move::ALL.map(|choice| advice.chances(choice).shares());
    let Some((one, other)) =
        regular.into_iter().zip(double).find(|(one, other)| one.total_cmp(other).is_ne())
    else {
        return 0;
    };
    let differ = |&decimals: &usize| {
        format!("{:.decimals$}", 100.0 * one) != format!("{:.decimals$}", 100.0 * other)
    };
    (0..MAX_DECIMALS).find(differ).unwrap_or(MAX_DECIMALS)
}
