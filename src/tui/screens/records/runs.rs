//! A table of runs: those of one road, or the best of each stage.

use std::sync::Arc;

use ratatui::widgets::{Row, Table};

use crate::highway::tour::{Medal, Stage};
use crate::profile::records::{Entry, Records, TOP, TableId};
use crate::profile::replays::ReplayId;
use crate::tui::widgets::menu::in_view;
use crate::tui::widgets::prelude::*;
use crate::util::text;

/// A frame, a row of headings and ten runs.
pub const ROWS: u16 = 13;
/// The width at which a table has all its columns.
pub const WIDTH: u16 = 66;
const MAX_NAME: usize = 60;

pub struct RunRow {
    cells: [String; 6],
    /// If its recording is at hand.
    pub replay: Option<ReplayId>,
}

pub struct Runs {
    title: String,
    headings: [&'static str; 6],
    /// Whether the first run is the best.
    is_ranked: bool,
    pub rows: Vec<RunRow>,
}

impl Runs {
    /// Each road's table, and then the tour's.
    pub fn all(records: &Records) -> Vec<Self> {
        let at_hand = |id: &Option<ReplayId>| id.clone().filter(|id| records.has_recording(id));
        let of_road =
            |(rank, Entry { name, score, distance, date, seed, replay, .. }): (u32, &Entry)| {
                RunRow {
                    cells: [
                        rank.to_string(),
                        text::fitted(name, MAX_NAME),
                        score.to_string(),
                        distance.to_string(),
                        date.to_string(),
                        seed.to_string(),
                    ],
                    replay: at_hand(replay),
                }
            };
        let roads = records.tables().into_iter().map(|(board, entries)| Self {
            title: board.title(),
            headings: ["#", "Name", "Score", "Distance", "Date", "Seed"],
            is_ranked: board != TableId::Daily,
            rows: (1..).zip(entries).map(of_road).collect(),
        });
        let of_stage = |stage: &Arc<Stage>| {
            let best = records.stage(stage)?;
            let (medal, name) = (
                Medal::name_of(stage.medal(best.time)).to_owned(),
                text::fitted(&best.name, 12).trim_end().to_owned(),
            );
            let cells = [
                stage.number().to_string(),
                stage.title.clone(),
                best.time.to_string(),
                medal,
                best.date.to_string(),
                name,
            ];
            Some(RunRow { cells, replay: at_hand(&best.replay) })
        };
        let tour = Self {
            title: "The tour".to_owned(),
            headings: ["#", "Stage", "Time", "Medal", "Date", "Name"],
            is_ranked: false,
            rows: Stage::tour().iter().filter_map(of_stage).collect(),
        };
        roads.chain([tour]).collect()
    }
}

#[derive(Clone, Copy)]
pub struct RunsView<'a> {
    pub runs: &'a Runs,
    /// The row, if this is the table that the keys act on.
    pub selected: Option<usize>,
    pub ui: Ui<'a>,
}

impl Widget for &RunsView<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (RunsView { runs, selected, ui }, theme, inside) =
            (*self, self.ui.theme, Panel::inner(area));
        let gap = u16::from(area.height > ROWS);
        let room = ((inside.height - 1) / (1 + gap)).min(to_u16(TOP));
        let shown = in_view(runs.rows.len(), selected.unwrap_or(0), room);
        let panel = if selected.is_some() {
            Panel::colored(&runs.title, theme.player, theme)
        } else {
            Panel::new(&runs.title, theme)
        };
        panel.with_more(None, (shown.end < runs.rows.len()).then_some("more")).render(area, buffer);

        // A narrow table gives up its last column, and then its fourth.
        let last_width =
            runs.rows.iter().map(|run| Line::from(&*run.cells[5]).width()).fold(9, usize::max);
        let widths = [4, 0, 7, 8, 10, to_u16(last_width)];
        let is_shown = |column: usize| inside.width >= [0, 0, 0, 49, 0, 52 + widths[5]][column];
        let row = |cells: [String; 6]| {
            let aligned = |(column, text): (usize, String)| match column {
                1 | 4 => Line::from(text),
                _ => Line::from(text).right_aligned(),
            };
            let cells = cells.into_iter().enumerate().filter(|&(column, _)| is_shown(column));
            Row::new(cells.map(aligned)).top_margin(gap)
        };
        let places = if runs.is_ranked { room.into() } else { shown.len() };
        let rows = (shown.start..shown.start + places).map(|index| {
            let Some(RunRow { cells, replay }) = runs.rows.get(index) else {
                return row([&(index + 1).to_string(), "·", "", "", "", ""].map(str::to_owned))
                    .style(theme.muted);
            };
            let mut cells = cells.clone();
            cells[0] = format!("{}{:>3}", if replay.is_some() { "▸" } else { "" }, cells[0]);
            let style =
                if index == 0 && runs.is_ranked { theme.accent.bold() } else { theme.text.into() };
            row(cells).style(if selected == Some(index) { style.reversed() } else { style })
        });
        let constraints = (0..6)
            .filter(|&column| is_shown(column))
            .map(|column| if column == 1 { Fill(1) } else { Length(widths[column]) });
        let table = Table::new(rows, constraints)
            .header(row(runs.headings.map(str::to_owned)).style(theme.muted))
            .column_spacing(if inside.width < 40 { 1 } else { 2 });
        Widget::render(table, inside, buffer);
        if runs.rows.is_empty() {
            "No runs yet".fg(theme.muted).render(middle(inside, 11, 1), buffer);
        }
        let places = inside.rows().skip((1 + 2 * gap).into()).step_by((1 + gap).into());
        for (index, place) in shown.zip(places).filter(|_| selected.is_some()) {
            ui.clicks.add(place, Action::Click(index));
        }
    }
}
