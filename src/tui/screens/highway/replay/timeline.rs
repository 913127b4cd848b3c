//! The two rows under a replay: what happened when, and where the viewer is.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::reel::{Mark, Reel};
use crate::highway::TICKS_PER_SECOND;
use crate::plain::phrases;
use crate::tui::action::Action;
use crate::tui::ui::Ui;
use crate::tui::widgets::Blank;
use crate::util::num::real;
use crate::util::text;

#[derive(Clone, Copy)]
pub struct Timeline<'a> {
    pub reel: &'a Reel,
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
        let (Timeline { reel, position, state, ui }, theme) = (*self, self.ui.theme);
        Blank(theme.on(theme.background)).render(area, buffer);
        let columns =
            Layout::horizontal([Length(11), Fill(1), Length(14)]).spacing(1).horizontal_margin(1);
        let [[name, marks, result], [playing, bar, clock]] =
            area.layout(&Layout::vertical([1, 1])).map(|row| row.layout(&columns));
        let seconds = |ticks: usize| real(10 * ticks / TICKS_PER_SECOND as usize) / 10.0;
        text::fitted(&reel.recording.settings.name, name.width.into())
            .fg(theme.player)
            .bold()
            .render(name, buffer);
        phrases::result(reel.result)
            .fg(theme.muted)
            .into_right_aligned_line()
            .render(result, buffer);
        state.fg(theme.accent).bold().render(playing, buffer);
        Line::from(format!("{:.1} / {:.1}", seconds(position), seconds(reel.length)))
            .right_aligned()
            .render(clock, buffer);

        let last = usize::from(bar.width - 1);
        let column = |position: usize| position * last / reel.length.max(1);
        let mut shown = vec![None; last + 1];
        for &(position, mark) in &reel.marks {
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
        for (index, cell) in marks.union(bar).columns().enumerate() {
            ui.clicks.add(cell, Action::Click((index * reel.length).div_ceil(last)));
        }
    }
}
