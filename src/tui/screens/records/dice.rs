//! The dice race's figures.

use crate::profile::records::DiceRecord;
use crate::tui::widgets::prelude::*;

pub struct DiceFigures<'a> {
    pub record: &'a DiceRecord,
    pub ui: Ui<'a>,
}

impl Widget for &DiceFigures<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (theme, figures) = (self.ui.theme, self.record.figures());
        let is_wide = area.width >= 64;
        let inside = if area.height < 4 {
            area
        } else {
            Panel::new(if is_wide { "Classic race" } else { "" }, theme).render(area, buffer);
            Panel::inner(area)
        };
        if area.height < 4 || !is_wide {
            let [won, tied, lost, streak, best] =
                figures.map(|(name, value)| format!("{name} {value}"));
            let text = format!("Classic: {won} · {tied} · {lost}\n{streak} · {best}");
            return Paragraph::new(text).centered().render(inside, buffer);
        }
        let columns: [Rect; 5] = inside.layout(&Layout::horizontal([Fill(1); 5]));
        for ((name, value), column) in figures.into_iter().zip(columns) {
            let [_, label] = column.layout(&Layout::vertical([Fill(1), Length(1)]));
            let (colors, place) = ([theme.player], column.inner(Margin::new(0, 1)));
            let big = BigText::new(&value, &colors, self.ui.display);
            if big.fits(place) {
                big.render(place, buffer);
            } else {
                let small = Line::from(value.fg(theme.player).bold()).centered();
                small.render(middle(column, column.width, 1), buffer);
            }
            Line::from(name.fg(theme.muted)).centered().render(label, buffer);
        }
    }
}
