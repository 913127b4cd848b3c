//! The two rows under a replay: what happened when, and where the viewer is.

use super::seek_index::{Mark, SeekIndex};
use crate::highway::TICKS_PER_SECOND;
use crate::messages;
use crate::tui::prelude::*;
use crate::tui::widgets::Blank;
use crate::util::text;

#[derive(Clone, Copy)]
pub struct Timeline<'a> {
    pub index: &'a SeekIndex,
    pub position: usize,
    /// The speed, or what the replay is doing if it is not playing.
    pub state: &'a str,
    pub ui: Ui<'a>,
}

impl Timeline<'_> {
    pub const ROWS: u16 = 2;

    /// The column of a position, in a bar whose last column is `last`.
    fn column(&self, position: usize, last: usize) -> usize {
        position * last / self.index.length.max(1)
    }

    fn marks(&self, last: usize) -> Line<'static> {
        let theme = self.ui.theme;
        let mut shown = vec![None; last + 1];
        for &(position, mark) in &self.index.marks {
            let cell = &mut shown[self.column(position, last)];
            *cell = Some(mark).max(*cell);
        }
        let glyphs = shown.into_iter().map(|mark| match mark {
            Some(Mark::Coin) => "$".fg(theme.coin),
            Some(Mark::NearMiss) => "!".fg(theme.good),
            Some(Mark::Crash) => "X".fg(theme.danger).bold(),
            None => " ".into(),
        });
        glyphs.collect()
    }

    fn bar(&self, last: usize) -> Line<'static> {
        let theme = self.ui.theme;
        let head = self.column(self.position, last);
        Line::from_iter([
            "━".repeat(head).fg(theme.player),
            "●".fg(theme.text),
            "·".repeat(last - head).fg(theme.border),
        ])
    }

    fn clock(&self) -> Line<'static> {
        let seconds = |ticks: usize| to_f64(10 * ticks / TICKS_PER_SECOND as usize) / 10.0;
        let text = format!("{:.1} / {:.1}", seconds(self.position), seconds(self.index.length));
        Line::from(text).right_aligned()
    }
}

impl Widget for &Timeline<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Timeline { index, state, ui, .. } = *self;
        let theme = ui.theme;
        let columns =
            Layout::horizontal([Length(11), Fill(1), Length(14)]).spacing(1).horizontal_margin(1);
        let [upper, lower] = area.layout(&Layout::vertical([1, 1]));
        let [name, marks, result] = upper.layout(&columns);
        let [playing, bar, clock] = lower.layout(&columns);
        let last = usize::from(bar.width - 1);

        Blank(theme.on(theme.background)).render(area, buffer);
        let driver = text::fitted(&index.recording.settings.name, name.width.into());
        driver.fg(theme.player).bold().render(name, buffer);
        self.marks(last).render(marks, buffer);
        let figure = messages::result(index.result).fg(theme.muted);
        figure.into_right_aligned_line().render(result, buffer);
        state.fg(theme.accent).bold().render(playing, buffer);
        self.bar(last).render(bar, buffer);
        self.clock().render(clock, buffer);
        for (column, cell) in marks.union(bar).columns().enumerate() {
            ui.clicks.add(cell, Action::Click((column * index.length).div_ceil(last)));
        }
    }
}
