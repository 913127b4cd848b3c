//! The two rows under a replay: what happened when, and where the viewer is.

use super::seek_index::{Mark, SeekIndex};
use crate::highway::TICKS_PER_SECOND;
use crate::messages;
use crate::tui::widgets::prelude::*;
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
}

impl Widget for &Timeline<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Timeline { index, position, state, ui } = *self;
        let theme = self.ui.theme;
        Blank(theme.on(theme.background)).render(area, buffer);
        let columns =
            Layout::horizontal([Length(11), Fill(1), Length(14)]).spacing(1).horizontal_margin(1);
        let [[name, marks, result], [playing, bar, clock]] =
            area.layout(&Layout::vertical([1, 1])).map(|row| row.layout(&columns));
        let seconds = |ticks: usize| to_f64(10 * ticks / TICKS_PER_SECOND as usize) / 10.0;
        text::fitted(&index.recording.settings.name, name.width.into())
            .fg(theme.player)
            .bold()
            .render(name, buffer);
        messages::result(index.result)
            .fg(theme.muted)
            .into_right_aligned_line()
            .render(result, buffer);
        state.fg(theme.accent).bold().render(playing, buffer);
        Line::from(format!("{:.1} / {:.1}", seconds(position), seconds(index.length)))
            .right_aligned()
            .render(clock, buffer);

        let last = usize::from(bar.width - 1);
        let column = |position: usize| position * last / index.length.max(1);
        let mut shown = vec![None; last + 1];
        for &(position, mark) in &index.marks {
            shown[column(position)] = Some(mark).max(shown[column(position)]);
        }
        let glyphs = shown.into_iter().map(|mark| match mark {
            Some(Mark::Coin) => "$".fg(theme.coin),
            Some(Mark::NearMiss) => "!".fg(theme.good),
            Some(Mark::Crash) => "X".fg(theme.danger).bold(),
            None => " ".into(),
        });
        glyphs.collect::<Line>().render(marks, buffer);
        let head = column(position);
        let track = [
            "━".repeat(head).fg(theme.player),
            "●".fg(theme.text),
            "·".repeat(last - head).fg(theme.border),
        ];
        Line::from_iter(track).render(bar, buffer);
        for (column, cell) in marks.union(bar).columns().enumerate() {
            ui.clicks.add(cell, Action::Click((column * index.length).div_ceil(last)));
        }
    }
}
